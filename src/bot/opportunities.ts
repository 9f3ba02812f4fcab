// Props that are worth a blow, since what they set off would catch enemies and spare the player,
// and those that it would not.

import type { Advice } from '../content/bosses/boss.ts';
import { Angle } from '../core/angles.ts';
import type { Point } from '../core/units.ts';
import { isWithin, tiles } from '../core/units.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import { ENEMIES } from '../engine/actors/enemy-definition.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { SIGHT } from '../engine/actors/senses.ts';
import { liftableBy, loadOf } from '../engine/actors/throwing.ts';
import { linesAhead } from '../engine/combat/hitbox.ts';
import { hitboxesOf } from '../engine/combat/launch.ts';
import type { World } from '../engine/world.ts';
import { bodyOf } from '../physics/body.ts';
import type { Box } from '../physics/box.ts';
import { MISS, overlaps } from '../physics/box.ts';
import { isClear, reachAlong } from '../physics/sweep.ts';
import type { Aim, AttackReach } from './reach.ts';
import { aimAt } from './reach.ts';

/** It keeps this far outside what a prop would strike. */
const BERTH = tiles(1);
/** No prop strikes further than this. */
const DANGER_RANGE = { across: tiles(4), up: tiles(6) };
const THROW_RANGE = { least: tiles(3.5), across: tiles(8), up: tiles(1.2) };
/** How far along the ground it expects a spilt fire to matter. */
const SPILL_RANGE = { across: tiles(5), up: tiles(0.6) };

export function propsWorthHitting(world: World, hero: Hero, foes: readonly Enemy[]): Enemy[] {
  return world.props.filter((prop) => {
    if (prop.windup > 0 || !isWithin(SIGHT, prop.x - hero.x, prop.y - hero.y)) return false;
    const catches = catchOf(world, hero, prop);
    return !catches(hero, BERTH) && foes.some((foe) => catches(foe, 0));
  });
}

/** What is at hand, if there is an enemy to throw it at: level, in the open, and beyond its blast. */
export function throwWorthMaking(world: World, hero: Hero, foes: readonly Enemy[]): Advice {
  const load = loadOf(world, hero) ?? liftableBy(world, hero);
  if (!load || load.windup > 0) return {};
  const isTooNear = (foe: Enemy): boolean =>
    hero.load !== load.id && Math.abs(foe.x - hero.x) < THROW_RANGE.least;
  const inLine = foes.filter(
    (foe) =>
      foe !== load &&
      isWithin(THROW_RANGE, foe.x - hero.x, foe.y - hero.y) &&
      isClear(world.level, hero.x, hero.y, foe.x, foe.y),
  );
  const [throwAt] = inLine;
  return throwAt && !inLine.some(isTooNear) ? { lift: load, throwAt } : {};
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
