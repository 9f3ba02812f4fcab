// The world as `--json` prints it and `expect` reads it. Positions are in tiles.

import { fightOf } from '../content/bosses/vitium/turns/state.ts';
import { charmsOf } from '../content/charms/charms.ts';
import { eliteTraitOf } from '../content/enemies/elite.ts';
import { buffsOf } from '../content/loot/drinking.ts';
import { KEPT_SLOTS } from '../content/weapons/armoury.ts';
import { sidearmOf, tierOf, weaponDamage } from '../content/weapons/equipment.ts';
import { cellOf, divide, TILE } from '../core/units.ts';
import type { Actor } from '../engine/actors/actor.ts';
import { ticksLeftOf } from '../engine/actors/actor.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import { ENEMIES, leversIn } from '../engine/actors/enemy-definition.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { effectsOfKind } from '../engine/effects/holding.ts';
import { barsOf, currentEncounter, encounterOf } from '../engine/encounters/members.ts';
import type { GameEvent } from '../engine/events.ts';
import type { EffectId } from '../engine/ids.ts';
import type { Lying } from '../engine/items.ts';
import { cornerOf } from '../engine/machines/machine.ts';
import { actorWithId, hashOf, partyOf, type World } from '../engine/world.ts';
import { partnerAway } from './party.ts';
import { pointsOf } from './score.ts';

/** Statuses that were timers in the JSON of 0.1.0, whose fields must stay. No new one belongs here. */
const TIMED = ['shield', 'vanish', 'vanishCooldown', 'lastStand', 'lastStandCooldown'] as const;

const statusesOf = (actor: Actor): EffectId[] => effectsOfKind(actor, 'status').map(({ id }) => id);

const withoutBody = <Thing extends Lying>({ body: _, ...thing }: Thing) => thing;

export function summarise(world: World) {
  const { seed, tick, depth, stage, outcome, cause, ranked } = world;
  const [hero, partner = partnerAway(world)] = partyOf(world);
  const encounter = currentEncounter(world);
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
    player: summariseHero(world, hero),
    partner: partner ? summariseHero(world, partner) : null,
    encounter: encounter
      ? { id: encounter.id, phase: encounter.phase, bars: barsOf(world, encounter) }
      : null,
    enemies: world.enemies.map((enemy) => summariseEnemy(world, enemy)),
    props: world.props.map((prop) => summariseEnemy(world, prop)),
    machines: [
      ...world.level.solids.map((solid) => ({ type: solid.type, ...cornerOf(solid, solid) })),
      ...leversIn(world).map((lever) => ({ type: lever.type, ...cellOf(lever) })),
    ],
    loot: world.loot.map(withoutBody),
    coins: world.coins.map(withoutBody),
    chests: world.chests.map(withoutBody),
    stock: world.stock,
    dealt: world.dealt,
    exits: world.level.exits,
    departure: world.pair?.departure ?? null,
    route: world.route,
    onward: world.onward,
    altars: world.altars.map(({ x, y, kind, state, charms }) => ({ x, y, kind, state, charms })),
    event: world.event,
    offer: hero.offer?.options ?? null,
  };
}

export type Summary = ReturnType<typeof summarise>;

function summariseHero(world: World, hero: Hero) {
  const { hp, maxHp, gold, weapon, kills, slots, upgrades, bag } = hero;
  return {
    ...cellOf(hero),
    hp,
    maxHp,
    gold,
    weapon,
    tier: tierOf(hero, weapon),
    damage: weaponDamage(hero, weapon),
    facing: hero.facing === 1 ? 'right' : 'left',
    grounded: hero.grounded,
    carrying: actorWithId(world, hero.load)?.type ?? null,
    offer: hero.offer?.options ?? null,
    kills,
    tiers: Object.fromEntries(KEPT_SLOTS.map((name, slot) => [name, slots[slot]?.tier])),
    slots,
    sidearm: sidearmOf(hero),
    upgrades,
    bag,
    buffs: buffsOf(hero),
    charms: charmsOf(hero),
    statuses: statusesOf(hero),
    timers: {
      ...hero.timers,
      safe: hero.safe,
      ...Object.fromEntries(TIMED.map((id) => [id, ticksLeftOf(hero, id)])),
    },
  };
}

function summariseEnemy(world: World, enemy: Enemy) {
  const { id, type, hp, maxHp } = enemy;
  const trait = eliteTraitOf(enemy);
  const fight = fightOf(enemy);
  const boss = ENEMIES[type].encounter && {
    phase: encounterOf(world, enemy)?.phase,
    turn: fight?.turn ?? 0,
    armour: enemy.armour,
    intent: fight?.intent ?? null,
    cards: fight?.cards ?? 0,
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
