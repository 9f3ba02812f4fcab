import { earn } from '../content/loot/gold.ts';
import { choiceInReach, collect, distanceAcross, isAt, swap } from '../content/loot/pickups.ts';
import { canOffer, offerUrn } from '../content/secret/door.ts';
import { isBehindGate } from '../content/tiles/gates.ts';
import { type Cell, cellOf, centreOf, TILE, tiles } from '../core/units.ts';
import { NOBODY } from '../engine/actors/actor.ts';
import { friendAtHand, liftFriend } from '../engine/actors/boosting.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import { leversIn } from '../engine/actors/enemy-definition.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { lift, liftableBy } from '../engine/actors/throwing.ts';
import { bossIn } from '../engine/encounters/members.ts';
import type { Loot } from '../engine/items.ts';
import type { Altar } from '../engine/places.ts';
import type { Area } from '../engine/terrain/level.ts';
import { emit, emitBy, refuse, type World } from '../engine/world.ts';
import { MISS, overlaps } from '../physics/box.ts';
import { hurlLoad } from './actions.ts';
import { useExit } from './departure.ts';
import { canRaise, fallenInReach, raise } from './falling.ts';
import { altarInReach, eventInReach, openOffer } from './offers.ts';

/** Wide enough that a player with no key-up need not stop on the very tile. */
const REACH = { chest: tiles(0.5), exit: tiles(0.5), prop: tiles(0.8), merchant: tiles(3) };

export type Usable =
  | 'raise'
  | 'chest'
  | 'weapon'
  | 'shop'
  | 'exit'
  | 'altar'
  | 'offering'
  | 'event'
  | 'work'
  | 'lift'
  | 'boost'
  | 'hurl';

const boxOf = ({ x, y, width, height }: Area) => ({
  x: x * TILE + (width * TILE) / 2,
  y: y * TILE + (height * TILE) / 2,
  halfWidth: (width * TILE) / 2 + REACH.exit,
  halfHeight: (height * TILE) / 2,
});

const chestInReach = ({ chests }: World, hero: Hero) =>
  chests.find((chest) => isAt(hero, chest, REACH.chest));

const workableInReach = (world: World, hero: Hero): Enemy | undefined =>
  leversIn(world).find((prop) => isAt(hero, cellOf(prop), REACH.prop));

/** The index of the nearest, or -1. */
export function exitInReach({ level }: World, hero: Hero): number {
  const distances = level.exits.map((exit) => {
    const box = boxOf(exit);
    return overlaps(hero, box) && !isBehindGate(level, exit) ? Math.abs(box.x - hero.x) : MISS;
  });
  const least = distances.reduce((a, b) => Math.min(a, b), MISS);
  return least === MISS ? -1 : distances.indexOf(least);
}

/** The nearer is used. A weapon that lies on the site itself is taken from a step away. */
function isWeaponFirst(hero: Hero, weapon: Cell, site: Cell): boolean {
  if (weapon.x === site.x) return !isAt(hero, site);
  return distanceAcross(hero, weapon) < distanceAcross(hero, site);
}

/** What the use key would act on now. */
export function usableHere(world: World, hero: Hero): Usable | null {
  const { level } = world;
  if (chestInReach(world, hero)) return 'chest';
  if (fallenInReach(world, hero) && canRaise(hero)) return 'raise';
  const altar = altarInReach(world, hero);
  const site = altar ?? eventInReach(world, hero);
  const weapon = choiceInReach(world, hero);
  if (altar && canOffer(world, hero, altar)) return 'offering';
  if (site && !(weapon && isWeaponFirst(hero, weapon, site))) return altar ? 'altar' : 'event';
  const isAtExit = exitInReach(world, hero) >= 0;
  if (isAtExit && !isExitSealed(world)) return 'exit';
  if (weapon) return 'weapon';
  if (level.merchant && isAt(hero, level.merchant, REACH.merchant)) return 'shop';
  if (hero.load !== NOBODY) return 'hurl';
  if (workableInReach(world, hero)) return 'work';
  if (liftableBy(world, hero)) return 'lift';
  if (isAtExit) return 'exit';
  return friendAtHand(world, hero) ? 'boost' : null;
}

export const isExitSealed = (world: World): boolean =>
  world.stage === 'arena' && bossIn(world) !== undefined;

/** Held, it opens chests, raises a friend and takes exits on the way. All else needs a fresh press. */
export function use(world: World, hero: Hero, pressed: boolean): void {
  const usable = usableHere(world, hero);
  const chest = chestInReach(world, hero);
  if (chest) {
    const at = { x: centreOf(chest.x), y: centreOf(chest.y) };
    world.chests.splice(world.chests.indexOf(chest), 1);
    emit(world, { type: 'chest', id: hero.id, ...at });
    earn(world, hero, chest.gold, at);
    collect(world, hero, chest.contents);
  } else if (usable === 'raise') raise(world, hero, fallenInReach(world, hero) as Hero);
  else if (usable === 'exit' && !isExitSealed(world))
    useExit(world, hero, exitInReach(world, hero), pressed);
  else if (usable === 'exit' && pressed) refuse(world, hero, 'exitSealed');
  else if ((usable === 'altar' || usable === 'event') && pressed) openOffer(world, hero);
  else if (usable === 'offering' && pressed)
    offerUrn(world, hero, altarInReach(world, hero) as Altar);
  else if (usable === 'weapon' && pressed) swap(world, hero, choiceInReach(world, hero) as Loot);
  else if (usable === 'work' && pressed) (workableInReach(world, hero) as Enemy).hp = 0;
  else if (usable === 'lift' && pressed) lift(world, hero, liftableBy(world, hero) as Enemy);
  else if (usable === 'hurl' && pressed) hurlLoad(world, hero);
  else if (usable === 'boost' && pressed)
    liftFriend(world, hero, friendAtHand(world, hero) as Hero);
  else if (usable === 'shop' && pressed) emitBy(world, hero, { type: 'shop' });
  else if (pressed && fallenInReach(world, hero)) refuse(world, hero, 'tooLittleHealth');
}
