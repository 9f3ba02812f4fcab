// The world as `--json` prints it and `expect` reads it. Positions are in tiles.
import { cellOf } from '../core/units.ts';
import type { Enemy } from '../enemies/enemy.ts';
import type { GameEvent } from './events.ts';
import { tierOf } from './player.ts';
import { weaponDamage } from './stats.ts';
import { hashOf, type World } from './world.ts';

export function summarise(world: World) {
  const { seed, tick, depth, stage, outcome, cause, ranked, player } = world;
  const { hp, maxHp, gold, weapon, kills, tiers, upgrades, bag, buffs, charms, timers } = player;
  return {
    seed,
    tick,
    depth,
    name: world.level.name,
    stage,
    outcome,
    cause,
    ranked,
    hash: hashOf(world),
    player: {
      ...cellOf(player),
      hp,
      maxHp,
      gold,
      weapon,
      tier: tierOf(player, weapon),
      damage: weaponDamage(player, weapon),
      facing: player.facing === 1 ? 'right' : 'left',
      grounded: player.grounded,
      kills,
      tiers,
      upgrades,
      bag,
      buffs,
      charms,
      timers,
    },
    enemies: world.enemies.map(summariseEnemy),
    loot: world.loot,
    coins: world.coins,
    chests: world.chests,
    stock: world.stock,
    exits: world.level.exits,
  };
}

export type Summary = ReturnType<typeof summarise>;

function summariseEnemy(enemy: Enemy) {
  const { id, type, hp, maxHp, fight } = enemy;
  const boss = fight && {
    phase: fight.mind.phase,
    turn: fight.turn,
    armour: fight.armour,
    intent: fight.intent,
    cards: fight.cards,
  };
  return { id, type, ...cellOf(enemy), hp, maxHp, ...boss };
}

export const summariseEvent = (event: GameEvent): GameEvent =>
  'x' in event ? { ...event, ...cellOf(event) } : event;
