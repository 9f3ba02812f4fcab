// The second hero's coming and going. While they are gone the run keeps them, out of the world.

import { heroWith } from '../content/kits/kit.ts';
import { DEFAULT_KIT, KITS } from '../content/kits/kits.ts';
import { burdened } from '../content/vices/vices.ts';
import { isWithin, seconds } from '../core/units.ts';
import { hasEffect, NOBODY } from '../engine/actors/actor.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { placeHero } from '../engine/actors/hero-turn.ts';
import { SIGHT } from '../engine/actors/senses.ts';
import { addEffect, effectsOfKind, removeEffect } from '../engine/effects/holding.ts';
import { trigger } from '../engine/effects/triggers.ts';
import { isSealed } from '../engine/encounters/members.ts';
import type { KitId, Refusal } from '../engine/ids.ts';
import { canStand, restingCell } from '../engine/navigation/resting.ts';
import type { Absence, Pair } from '../engine/pair.ts';
import type { World } from '../engine/world.ts';
import { emitBy, partyOf } from '../engine/world.ts';
import { dispose } from '../physics/disposal.ts';
import { Tile, tileAt } from '../physics/grid.ts';
import { isClear } from '../physics/sweep.ts';
import { isInHarm, placeAt, raise, reviveIfDown } from './falling.ts';
import { stockFor } from './furnish.ts';
import { catchUp, outfit } from './outfit.ts';

/** Time to see where one is. */
const GRACE = seconds(1);
const LONGEST_LAG = seconds(10);

/** The second hero, while they are in the world. */
export const partnerIn = (world: World): Hero | undefined => partyOf(world)[1];

/** The second hero, while they are out of the world but expected back. */
export function partnerAway({ pair }: World): Hero | undefined {
  const hero = pair?.absence?.hero;
  return hero && hasEffect(hero, 'away') ? hero : undefined;
}

/** The hero of a seat, wherever they are. It is the same object from their first `join` on. */
export const heroInSeat = (world: World, seat: number): Hero | undefined =>
  partyOf(world)[seat] ?? (seat === 1 ? world.pair?.absence?.hero : undefined);

/** One who has been here before comes back as they were, whatever `kit` says. */
export function join(world: World, kit: KitId = DEFAULT_KIT): Refusal | null {
  if (partnerIn(world)) return 'hasPartner';
  world.pair ??= { absence: null, stock: stockFor(world), departure: null };
  const { absence } = world.pair;
  const partner = absence?.hero ?? newPartner(world, kit);
  world.pair.absence = null;
  world.heroes.splice(1, 0, partner);
  if (hasEffect(world.heroes[0], 'expected')) addEffect(partner, 'expected');
  if (!absence || absence.isBehind) comeToFloor(world, partner, absence);
  else if (!canStay(world, absence)) placeBesideFirst(world, partner);
  removeEffect(partner, 'away');
  if (absence) partner.safe = Math.max(partner.safe, GRACE);
  emitBy(world, partner, { type: 'join' });
  return null;
}

function newPartner(world: World, kit: KitId): Hero {
  const partner = burdened(heroWith(KITS[kit]), world.vice);
  partner.id = world.nextId++;
  // The gear is given in silence.
  const said = world.events.length;
  if (world.depth > 1) outfit(world, partner, world.depth);
  world.events.length = said;
  return partner;
}

function comeToFloor(world: World, partner: Hero, absence: Absence | null): void {
  if (absence && world.depth > absence.depth) catchUp(world, partner, world.depth);
  placeBesideFirst(world, partner);
  reviveIfDown(partner);
  greetFloor(world, partner);
}

/** The last floor's omen lifts, this one's falls, and whatever waits for a new floor happens. */
export function greetFloor(world: World, hero: Hero): void {
  const omen = world.route.at(-1)?.omen;
  for (const { id } of effectsOfKind(hero, 'omen')) removeEffect(hero, id);
  if (omen) addEffect(hero, omen);
  trigger(world, hero, 'arrive', {});
}

/** After a moment's lag, or with one's friend in sight, one is best off just where one was. */
function canStay(world: World, { hero, tick }: Absence): boolean {
  const [first] = world.heroes;
  if (!restingCell(world.level, hero) || isInHarm(world, hero)) return false;
  const wasLag = hasEffect(hero, 'away') && world.tick - tick <= LONGEST_LAG;
  if (wasLag && !world.encounters.some((fight) => isSealed(world, fight))) return true;
  return (
    isWithin(SIGHT, first.x - hero.x, first.y - hero.y) &&
    isClear(world.level, first.x, first.y, hero.x, hero.y)
  );
}

function placeBesideFirst(world: World, partner: Hero): void {
  const [first] = world.heroes;
  const { x, y } = first.safeGround;
  const ground = [x - first.facing, x].find(
    (column) =>
      canStand(world.level, column, y) && !(tileAt(world.level, column, y) & Tile.harmful),
  );
  partner.facing = first.facing;
  // One who rides a machine has left their last ground behind.
  if (ground === undefined || first.riding !== 0) placeAt(world, partner, first);
  else placeHero(world, partner, { x: ground, y });
}

export function leave(world: World): Refusal | null {
  const partner = partnerIn(world) ?? partnerAway(world);
  if (!partner) return 'noPartner';
  raiseFirst(world, partner);
  if (partnerIn(world)) withdraw(world, partner);
  removeEffect(partner, 'away');
  emitBy(world, partner, { type: 'leave' });
  return null;
}

/** As `leave`, but they are waited for: they still raise a friend who falls. */
export function goAway(world: World): Refusal | null {
  const partner = partnerIn(world);
  if (!partner) return 'noPartner';
  withdraw(world, partner);
  addEffect(partner, 'away');
  emitBy(world, partner, { type: 'away' });
  return null;
}

/** What they had begun goes with them. */
function withdraw(world: World, partner: Hero): void {
  const pair = world.pair as Pair;
  world.heroes.splice(1, 1);
  dispose(world.hitboxes, ({ owner }) => owner === partner.id);
  Object.assign(partner, { load: NOBODY, offer: null, held: 0, riding: 0 });
  if (world.heroes[0].load === partner.id) world.heroes[0].load = NOBODY;
  pair.absence = { hero: partner, tick: world.tick, depth: world.depth, isBehind: false };
  if (pair.departure?.by === partner.id) pair.departure = null;
}

/** From any distance, and with the last of their health, so that no run is lost to a friend's bad line. */
export function raiseFirst(world: World, partner: Hero | undefined): void {
  const [first] = world.heroes;
  if (partner?.hp && first.hp === 0) raise(world, partner, first);
}

export function beginFloorForPair(world: World, pair: Pair): void {
  pair.stock = stockFor(world);
  pair.departure = null;
  if (pair.absence) pair.absence.isBehind = true;
}
