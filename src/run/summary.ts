// The world as `--json` prints it and `expect` reads it. Positions are in tiles.
import { cellOf } from '../core/units.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import { tierOf } from '../engine/actors/player.ts';
import { weaponDamage } from '../engine/effects/stats.ts';
import type { GameEvent } from '../engine/events.ts';
import { hashOf, type World } from '../engine/world.ts';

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
