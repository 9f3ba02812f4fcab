// What is worth picking up, and when to let fly.

import type { Advice } from '../content/bosses/boss.ts';
import type { Point } from '../core/units.ts';
import { tiles } from '../core/units.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import { ENEMIES, isMassive } from '../engine/actors/enemy-definition.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { canBeLifted, liftableBy, loadOf } from '../engine/actors/throwing.ts';
import type { World } from '../engine/world.ts';
import type { Grid } from '../physics/grid.ts';
import { isClear } from '../physics/sweep.ts';
import { isNear } from './reach.ts';

const THROW_RANGE = { across: tiles(6.5), up: tiles(0.7) };
/** It goes this far out of its way for a prop, and carries one this far to an enemy. */
const DETOUR = { across: tiles(8), up: tiles(3) };
const HAUL = { across: tiles(20), up: tiles(11) };
/** With an enemy this near, there is no time to fetch anything, and no room for a blast. */
const TOO_NEAR = { across: tiles(3), up: tiles(2) };

/** The errands that leave its hands free. */
const HANDS_FREE = ['lift', 'hurl', 'fetch', 'retreat'];

export const isInLine = (grid: Grid, from: Point, foe: Enemy): boolean =>
  isNear(THROW_RANGE, from, foe) && isClear(grid, from.x, from.y, foe.x, foe.y);

/** A throw goes level, so it is for one that keeps to the ground. */
export const isWorthAThrow = (hero: Hero, foe: Enemy): boolean =>
  ENEMIES[foe.type].moves !== 'flies' && !foe.hanging && isNear(HAUL, hero, foe);

/** What goes off is handled only with no enemy close. Anything else is worth fetching under a heavy's nose. */
function hasTimeFor(hero: Hero, load: Enemy, foes: readonly Enemy[]): boolean {
  const isPressing = (foe: Enemy): boolean =>
    ENEMIES[load.type].action !== null || (foe.alert > 0 && !isMassive(foe));
  return !foes.some(
    (foe) => isPressing(foe) && (isNear(TOO_NEAR, hero, foe) || isNear(TOO_NEAR, load, foe)),
  );
}

/** The props near by that it could fetch, if there is anyone to throw them at. */
export function missilesFor({ props }: World, hero: Hero, foes: readonly Enemy[]): Enemy[] {
  if (!foes.some((foe) => isWorthAThrow(hero, foe))) return [];
  return props.filter(
    (prop) =>
      isNear(DETOUR, hero, prop) &&
      prop.grounded &&
      prop.windup === 0 &&
      canBeLifted(prop) &&
      hasTimeFor(hero, prop, foes),
  );
}

/**
 * It lifts what it came for, or what is at hand with an enemy in line, and throws at the first in line,
 * or away if its errand needs its hands. Null while it is to go on carrying.
 */
export function throwWorthMaking(
  world: World,
  hero: Hero,
  foes: readonly Enemy[],
  errand: { kind: string; enemy?: Enemy } | undefined,
): Advice | null {
  const carried = loadOf(world, hero);
  const load = carried ?? liftableBy(world, hero);
  if (!load) return {};
  const others = foes.filter((foe) => foe !== load);
  const throwAt = others.find((foe) => isInLine(world.level, hero, foe));
  if (carried) {
    const isSteady = hero.grounded && hero.timers.aim === 0;
    const isDue = throwAt || (errand && !HANDS_FREE.includes(errand.kind));
    return load.windup > 0 || (isSteady && isDue) ? { throwAt } : null;
  }
  const hasTime = !ENEMIES[load.type].action || hasTimeFor(hero, load, others);
  const isWanted = (errand?.kind === 'lift' && errand.enemy === load) || (throwAt && hasTime);
  return isWanted && load.windup === 0 ? { lift: load } : {};
}
