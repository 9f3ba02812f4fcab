// Props that are worth a blow, since what they set off would catch enemies and spare the player,
// and those that it would not.

import { Angle } from '../core/angles.ts';
import type { Point } from '../core/units.ts';
import { isWithin, percent, tileOf, tiles } from '../core/units.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import { isProp } from '../engine/actors/enemy.ts';
import { ENEMIES, isMassive } from '../engine/actors/enemy-definition.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { SIGHT } from '../engine/actors/senses.ts';
import { isBurst, linesAhead } from '../engine/combat/hitbox.ts';
import { hitboxesOf } from '../engine/combat/launch.ts';
import type { World } from '../engine/world.ts';
import { bodyOf, fall, moveBody } from '../physics/body.ts';
import type { Box } from '../physics/box.ts';
import { MISS, overlaps } from '../physics/box.ts';
import type { Grid } from '../physics/grid.ts';
import { FOOTING, feetRow, safeLanding } from '../physics/grid.ts';
import { reachAlong } from '../physics/sweep.ts';
import type { Threat } from './perception.ts';
import type { Aim, AttackReach } from './reach.ts';
import { aimAt } from './reach.ts';

/** It keeps this far outside what a prop would strike. */
const BERTH = tiles(1);
const WARY_RANGE = { across: tiles(8), up: tiles(4) };
const LONGEST_SAFE_FALL = 12;
/** No prop strikes further than this. */
const DANGER_RANGE = { across: tiles(4), up: tiles(6) };
/** How far along the ground it expects a spilt fire to matter. */
const SPILL_RANGE = { across: tiles(5), up: tiles(0.6) };

export function propsWorthHitting(world: World, hero: Hero, foes: readonly Enemy[]): Enemy[] {
  return world.props.filter((prop) => {
    if (prop.windup > 0 || !isWithin(SIGHT, prop.x - hero.x, prop.y - hero.y)) return false;
    const catches = catchOf(world, hero, prop);
    return !catches(hero, BERTH) && foes.some((foe) => catches(foe, 0));
  });
}

/** A prop near by that it has seen is about to go off. */
export const litPropNear = (
  world: World,
  hero: Hero,
  threats: readonly Threat[],
): Enemy | undefined =>
  world.props.find(
    ({ id, windup, x, y }) =>
      windup > 0 &&
      isWithin(WARY_RANGE, x - hero.x, y - hero.y) &&
      threats.some(({ hitbox }) => hitbox.owner === id && isBurst(hitbox)),
  );

/** Whether a blow with this push would leave an enemy in a hazard, or over nothing. */
export function wouldKnockIntoHarm(grid: Grid, foe: Enemy, push: number): boolean {
  if (!foe.grounded || isProp(foe) || isMassive(foe)) return false;
  const body = { ...bodyOf(foe), push: percent(push, ENEMIES[foe.type].knockbackTaken) };
  while (body.push !== 0) {
    fall(body);
    moveBody(grid, body, FOOTING);
  }
  return safeLanding(grid, tileOf(body.x), feetRow(body), LONGEST_SAFE_FALL) === null;
}

/** Whether an attack from a point would also hit a prop whose end would catch whoever stood there. */
export function wouldBackfire(
  world: World,
  hero: Hero,
  from: Point,
  reach: AttackReach,
  aim: Aim,
): boolean {
  return world.props.some((prop) => {
    const isNear = isWithin(DANGER_RANGE, prop.x - from.x, prop.y - from.y);
    if (!isNear || prop.windup > 0 || !ENEMIES[prop.type].action) return false;
    const body = Object.assign(bodyOf(hero), { x: from.x, y: from.y });
    const widened = Object.assign(bodyOf(prop), { halfWidth: prop.halfWidth + BERTH / 2 });
    const isHit = overlaps(body, prop) || aimAt(world.level, from, widened, reach)?.aim === aim;
    return isHit && catchOf(world, hero, prop)(body, 0);
  });
}

function catchOf(
  { level }: World,
  hero: Hero,
  prop: Enemy,
): (actor: Box, berth: number) => boolean {
  const { action, on } = ENEMIES[prop.type];
  if (action) {
    const blow = {
      source: prop.type,
      mask: 0,
      aim: prop.facing === 1 ? Angle.right : Angle.left,
      damage: () => 0,
      knockback: 0,
    };
    const paths = hitboxesOf(level, prop, action.attack, blow).map((hitbox) => ({
      lines: linesAhead(level, hitbox),
      radius: hitbox.radius,
    }));
    return (actor, berth) =>
      paths.some(({ lines, radius }) =>
        lines.some((line) => reachAlong(level, line, radius + berth, actor) !== MISS),
      );
  }
  // One that acts as it breaks, such as a brazier, does so away from the blow.
  const away = Math.sign(prop.x - hero.x);
  return ({ x, y }) =>
    on.die !== undefined &&
    (x - prop.x) * away > 0 &&
    isWithin(SPILL_RANGE, x - prop.x, y - prop.y);
}
