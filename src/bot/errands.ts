// The things that are worth doing on a floor, and the places from which each can be done.

import { EVENTS } from '../content/events/index.ts';
import { judgeFind } from '../content/loot/finds.ts';
import { hasRoomFor } from '../content/loot/inventory.ts';
import { isThrown } from '../content/weapons/armoury.ts';
import { type Cell, cellOf, centreOf, isWithin, TILE, tiles } from '../core/units.ts';
import { NOBODY } from '../engine/actors/actor.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import { isSummoned } from '../engine/actors/enemy.ts';
import { leversIn } from '../engine/actors/enemy-definition.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { bearerOf, bossIn, isSealed } from '../engine/encounters/members.ts';
import type { Loot } from '../engine/items.ts';
import { touches } from '../engine/navigation/reach.ts';
import { canRest, canStand } from '../engine/navigation/resting.ts';
import { altarStateFor } from '../engine/places.ts';
import type { Area } from '../engine/terrain/level.ts';
import type { World } from '../engine/world.ts';
import { friendOf } from '../engine/world.ts';
import type { Grid, Place } from '../physics/grid.ts';
import { isClear } from '../physics/sweep.ts';
import { FEEL } from '../physics/walker.ts';
import { isExitSealed } from '../run/use.ts';
import { adviceFor } from './advice.ts';
import { type AttackOption, bestDamageOf, openingFor, worthOf } from './attack-choice.ts';
import { isInLine, isWorthAThrow, missilesFor } from './missiles.ts';
import type { Manner } from './styles.ts';
import type { Taste } from './taste.ts';

type Visit =
  | 'work'
  | 'fetch'
  | 'weapon'
  | 'chest'
  | 'altar'
  | 'event'
  | 'shop'
  | 'exit'
  | 'stroll'
  | 'post'
  | 'raise'
  | 'follow';

/** The key names an errand from one plan to the next. */
export type Errand =
  | { kind: 'fight'; key: string; enemy: Enemy; option: AttackOption; standOff: number }
  | { kind: 'retreat'; key: string; enemy: Enemy; standOff: number }
  | { kind: 'lift'; key: string; enemy: Enemy }
  | { kind: 'hurl'; key: string; enemy: Enemy }
  | { kind: Visit; key: string; area: Area };

const SAFE_DISTANCE = tiles(7);
const CLEAR_OF_A_BLAST = tiles(4.5);
const AT_HAND = { across: tiles(1), up: tiles(0.4) };
/** In tiles. */
const HEEL = 2;

export const errandAt = (kind: Visit, { x, y }: Cell): Errand => ({
  kind,
  key: `${kind} ${x} ${y}`,
  area: { x, y, width: 1, height: 1 },
});

export const retreatFrom = (prop: Enemy): Errand => ({
  kind: 'retreat',
  key: `retreat ${prop.id}`,
  enemy: prop,
  standOff: CLEAR_OF_A_BLAST,
});

export const exitsIn = (world: World): Errand[] =>
  isExitSealed(world) ? [] : world.level.exits.map((area) => ({ kind: 'exit', key: 'exit', area }));

/** All there is to do before the exit. */
export function choresIn(
  world: World,
  hero: Hero,
  options: readonly AttackOption[],
  taste: Taste,
): Errand[] {
  const { enemies, loot, coins, chests, level } = world;
  const { manner } = taste;
  const { place, strike } = adviceFor(world, hero);
  if (strike) return [dealWith(world, hero, strike, options, manner)];
  if (place) return [errandAt('post', cellOf(place))];
  const isArmed = hero.load !== NOBODY && !bossIn(world);
  const errandsFor = (found: Loot): Errand[] => {
    if (judgeFind(hero, found) === 'choice')
      return taste.gainFrom(hero, found) > 0 ? [errandAt('weapon', found)] : [];
    return hasRoomFor(hero, found) ? [errandAt('fetch', found)] : [];
  };
  return [
    // Servants come without end, and fall with their master.
    ...quarryIn(world, enemies, manner)
      .filter((enemy) => !isSummoned(enemy))
      .map(
        (enemy): Errand =>
          isArmed && isWorthAThrow(hero, enemy)
            ? { kind: 'hurl', key: `hurl ${hero.load} ${enemy.id}`, enemy }
            : dealWith(world, hero, enemy, options, manner),
      ),
    ...loot.flatMap(errandsFor),
    ...coins.map((cell) => errandAt('fetch', cell)),
    ...chests.map((cell) => errandAt('chest', cell)),
    ...world.altars
      .filter((altar) => altarStateFor(altar, hero) === 'awake')
      .map((altar) => errandAt('altar', altar)),
    ...(world.event && !world.event.isSpent && !EVENTS[world.event.id].isSecret
      ? [errandAt('event', world.event)]
      : []),
    ...(level.merchant ? [errandAt('shop', level.merchant)] : []),
  ];
}

/** Fetching something to throw, which comes before the fight that it is for. */
export const liftsIn = (world: World, hero: Hero, { manner }: Taste): Errand[] =>
  hero.load !== NOBODY || bossIn(world)
    ? []
    : missilesFor(world, hero, quarryIn(world, world.enemies, manner)).map((enemy) => ({
        kind: 'lift',
        key: `lift ${enemy.id}`,
        enemy,
      }));

/** Those of some enemies that it is willing to fight. */
export const quarryIn = (world: World, enemies: Enemy[], { hunts }: Manner): Enemy[] =>
  hunts || isExitSealed(world) || world.encounters.some((fight) => isSealed(world, fight))
    ? enemies
    : [];

function dealWith(
  world: World,
  hero: Hero,
  enemy: Enemy,
  options: readonly AttackOption[],
  { standOff, dodges }: Manner,
): Errand {
  const { id, hp } = bearerOf(world, enemy);
  const { countsBlows, givesRoom } = adviceFor(world, hero);
  if (dodges && givesRoom)
    return { kind: 'retreat', key: `retreat ${id} ${world.tick}`, enemy, standOff: SAFE_DISTANCE };
  const worth = (option: AttackOption): number =>
    isThrown(option.weapon)
      ? 0
      : worthOf(option, enemy, bestDamageOf(world, hero, enemy, option), countsBlows);
  const worths = options.map(worth);
  const option = options[worths.indexOf(Math.max(...worths))] as AttackOption;
  // Each wound makes it a new errand, so only a fight that goes nowhere is given up.
  return { kind: 'fight', key: `fight ${id} ${hp}`, enemy, option, standOff };
}

/** Whether an errand can be done from a place. */
export function serves(
  world: World,
  hero: Hero,
  errand: Errand,
  cell: Cell,
  place: Place,
): boolean {
  const grid = world.level;
  if (errand.kind === 'retreat')
    return (
      Math.abs(centreOf(cell.x) - errand.enemy.x) >= errand.standOff &&
      canStand(grid, cell.x, cell.y)
    );
  const stance = { x: centreOf(cell.x), y: cell.y * TILE + FEEL.halfHeight };
  if (errand.kind === 'lift')
    return (
      isWithin(AT_HAND, stance.x - errand.enemy.x, stance.y - errand.enemy.y) &&
      canStand(grid, cell.x, cell.y)
    );
  if (errand.kind === 'hurl')
    return isInLine(grid, stance, errand.enemy) && canStand(grid, cell.x, cell.y);
  if (errand.kind === 'fight') {
    return (
      Math.abs(stance.x - errand.enemy.x) >= errand.standOff &&
      openingFor(world, hero, stance, errand.enemy, errand.option) !== null &&
      canStand(grid, cell.x, cell.y)
    );
  }
  const { kind, area } = errand;
  if (kind === 'follow') return isAtHeel(grid, cell, area);
  if (cell.x < area.x || cell.x >= area.x + area.width) return false;
  // What can be walked to is not jumped at from below.
  const isOnGround = kind !== 'exit' && canStand(grid, area.x, area.y);
  return isOnGround ? cell.y === area.y : touches(grid, place, area);
}

const isAtHeel = (grid: Grid, { x, y }: Cell, leader: Cell): boolean =>
  Math.abs(x - leader.x) <= HEEL &&
  Math.abs(y - leader.y) <= 1 &&
  canRest(grid, x, y) &&
  isClear(grid, centreOf(x), centreOf(y), centreOf(leader.x), centreOf(leader.y));

export function isDone(world: World, hero: Hero, errand: Errand): boolean {
  const { loot, coins, chests } = world;
  if (errand.kind === 'lift' && hero.load !== NOBODY) return true;
  if (errand.kind === 'hurl' && hero.load === NOBODY) return true;
  if ('enemy' in errand) return errand.enemy.hp === 0;
  const isThere = ({ x, y }: Cell): boolean => x === errand.area.x && y === errand.area.y;
  if (errand.kind === 'raise') return friendOf(world, hero)?.hp !== 0;
  if (errand.kind === 'chest') return !chests.some(isThere);
  if (errand.kind === 'work') return !leversIn(world).map(cellOf).some(isThere);
  if (errand.kind === 'weapon') return !loot.some(isThere);
  return (
    errand.kind === 'fetch' &&
    !coins.some(isThere) &&
    !loot.some(
      (item) => isThere(item) && hasRoomFor(hero, item) && judgeFind(hero, item) !== 'choice',
    )
  );
}
