// The world as `--json` prints it and `expect` reads it. Positions are in tiles.

import { charmsOf } from '../content/charms/charms.ts';
import { eliteTraitOf } from '../content/enemies/elite.ts';
import { buffsOf } from '../content/loot/drinking.ts';
import { KEPT_SLOTS } from '../content/weapons/armoury.ts';
import { sidearmOf, tierOf, weaponDamage } from '../content/weapons/equipment.ts';
import { cellOf, divide, TILE } from '../core/units.ts';
import type { Actor } from '../engine/actors/actor.ts';
import { ticksLeftOf } from '../engine/actors/actor.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import { effectsOfKind } from '../engine/effects/holding.ts';
import type { GameEvent } from '../engine/events.ts';
import type { EffectId } from '../engine/ids.ts';
import { hashOf, type World } from '../engine/world.ts';
import { pointsOf } from './score.ts';

/** Statuses that were timers in the JSON of 0.1.0, whose fields must stay. No new one belongs here. */
const TIMED = ['shield', 'vanish', 'vanishCooldown', 'lastStand', 'lastStandCooldown'] as const;

const statusesOf = (actor: Actor): EffectId[] => effectsOfKind(actor, 'status').map(({ id }) => id);

export function summarise(world: World) {
  const { seed, tick, depth, stage, outcome, cause, ranked } = world;
  const [player] = world.heroes;
  const { hp, maxHp, gold, weapon, kills, slots, upgrades, bag } = player;
  return {
    seed,
    kit: world.kit,
    vice: world.vice,
    tick,
    depth,
    name: world.level.name,
    stage,
    outcome,
    cause,
    ranked,
    points: pointsOf(world),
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
      tiers: Object.fromEntries(KEPT_SLOTS.map((name, slot) => [name, slots[slot]?.tier])),
      slots,
      sidearm: sidearmOf(player),
      upgrades,
      bag,
      buffs: buffsOf(player),
      charms: charmsOf(player),
      statuses: statusesOf(player),
      timers: {
        ...player.timers,
        safe: player.safe,
        ...Object.fromEntries(TIMED.map((id) => [id, ticksLeftOf(player, id)])),
      },
    },
    enemies: world.enemies.map(summariseEnemy),
    props: world.props.map(summariseEnemy),
    loot: world.loot,
    coins: world.coins,
    chests: world.chests,
    stock: world.stock,
    dealt: world.dealt,
    exits: world.level.exits,
    route: world.route,
    onward: world.onward,
    altars: world.altars.map(({ x, y, kind, state, charms }) => ({ x, y, kind, state, charms })),
    event: world.event,
    offer: world.offer?.options ?? null,
  };
}

export type Summary = ReturnType<typeof summarise>;

function summariseEnemy(enemy: Enemy) {
  const { id, type, hp, maxHp, fight } = enemy;
  const trait = eliteTraitOf(enemy);
  const boss = fight && {
    phase: fight.mind.phase,
    turn: fight.turn,
    armour: enemy.armour,
    intent: fight.intent,
    cards: fight.cards,
  };
  return {
    id,
    type,
    ...cellOf(enemy),
    hp,
    maxHp,
    statuses: statusesOf(enemy),
    ...(trait && { trait }),
    ...boss,
  };
}

export function summariseEvent(event: GameEvent): GameEvent {
  if (!('x' in event)) return event;
  const leap = 'dx' in event && { dx: divide(event.dx, TILE), dy: divide(event.dy, TILE) };
  return { ...event, ...cellOf(event), ...leap };
}
