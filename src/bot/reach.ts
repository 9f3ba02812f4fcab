// Whether an attack would land, found by trying its real strikes.

import type { WeaponAttack } from '../content/weapons/equipment.ts';
import { canSeek } from '../content/weapons/handling.ts';
import { Angle } from '../core/angles.ts';
import type { Point } from '../core/units.ts';
import { facingOf, isWithin, tiles } from '../core/units.ts';
import { FIRST_HERO } from '../engine/actors/hero.ts';
import { SIGHT } from '../engine/actors/senses.ts';
import type { Hitbox } from '../engine/combat/hitbox.ts';
import { lineAt, pointAt } from '../engine/combat/hitbox.ts';
import { hitboxesOf } from '../engine/combat/launch.ts';
import type { Box, Segment } from '../physics/box.ts';
import { boundsOfBoxes, boxAround, entryAlong, MISS, overlaps } from '../physics/box.ts';
import type { Grid } from '../physics/grid.ts';
import { Tile, tilesUnder } from '../physics/grid.ts';
import { isClear } from '../physics/sweep.ts';
import { FEEL } from '../physics/walker.ts';

/** Sideways or upright, with 0 for the other. */
export type Aim = Point;

/** One strike, launched from (0, 0) in the open, and the lines that it then covers. */
interface Path {
  hitbox: Hitbox;
  scale: number;
  lines: Segment[];
}

/** The paths of an attack made one way, inside a box that bounds them all. */
interface Footprint extends Box {
  aim: Aim;
  paths: Path[];
}

export type AttackReach = readonly Footprint[];

/** A shot at anything further is likely to find it gone. */
const LONGEST_SHOT = tiles(8);
/** It counts on a strike's line, and not on this much of the thickness round it. */
const MARGIN = tiles(0.2);
const AIMS = [
  [{ x: 1, y: 0 }, Angle.right],
  [{ x: -1, y: 0 }, Angle.left],
  [{ x: 0, y: 1 }, Angle.up],
  [{ x: 0, y: -1 }, Angle.down],
] as const;
const OPEN_AIR: Grid = {
  width: 64,
  height: 64,
  tiles: new Array<number>(64 * 64).fill(0),
  solids: [],
};
const MIDDLE = tiles(32);

export function reachOf({ strikes, blow }: WeaponAttack): AttackReach {
  const ahead = strikes.filter(({ sparesOrigin }) => !sparesOrigin);
  return AIMS.map(([aim, angle]) => {
    const wielder = { id: FIRST_HERO, x: MIDDLE, y: MIDDLE, facing: facingOf(aim.x, 1) };
    const target = { x: MIDDLE + aim.x * LONGEST_SHOT, y: MIDDLE + aim.y * LONGEST_SHOT };
    const paths = ahead.flatMap((strike) =>
      hitboxesOf(OPEN_AIR, wielder, [strike], Object.assign({}, blow, { aim: angle, target })).map(
        (hitbox) => {
          hitbox.originX -= MIDDLE;
          hitbox.originY -= MIDDLE;
          return { hitbox, scale: strike.scale, lines: linesOf(hitbox) };
        },
      ),
    );
    return { aim, paths, ...boundsOf(paths) };
  });
}

function linesOf(hitbox: Hitbox): Segment[] {
  const ages = hitbox.shape === 'stab' ? 1 : hitbox.ticks;
  return Array.from({ length: ages }, (_, age) => lineAt(hitbox, age)).filter(
    ({ x1, y1 }) => Math.max(Math.abs(x1), Math.abs(y1)) <= LONGEST_SHOT,
  );
}

function boundsOf(paths: readonly Path[]): Box {
  const boxes = paths.flatMap(({ hitbox, lines }) =>
    lines.map((line) => boxAround(line, hitbox.radius)),
  );
  return boxes.length > 0 ? boundsOfBoxes(boxes) : { x: 0, y: 0, halfWidth: 0, halfHeight: 0 };
}

/** A way to aim, and the strikes that would then meet the enemy. */
export interface Opening {
  aim: Aim;
  landing: Path[];
}

/** The first way of aiming from a point whose leading strike would meet an enemy. */
export function aimAt(grid: Grid, from: Point, enemy: Box, reach: AttackReach): Opening | null {
  const { halfWidth, halfHeight } = enemy;
  const target = { x: enemy.x - from.x, y: enemy.y - from.y, halfWidth, halfHeight };
  for (const footprint of reach) {
    const { aim, paths } = footprint;
    if (!overlaps(footprint, target) || aim.x * target.x < 0 || aim.y * target.y < 0) continue;
    if (aim.y !== 0 && (Math.abs(target.y) > SIGHT.up || isAtLadder(grid, from))) continue;
    const landing = paths.filter((path) => meets(path, target));
    if (landing[0] === paths[0] && landing[0] && isOpen(grid, from, enemy, landing[0].hitbox))
      return { aim, landing };
  }
  return null;
}

/** The same for an attack that finds its own way to an enemy within range. */
export function seekOut(
  grid: Grid,
  from: Point,
  enemy: Box,
  reach: AttackReach,
  range: number,
): Opening | null {
  const { aim, paths } = reach[enemy.x < from.x ? 1 : 0] as Footprint;
  return canSeek(grid, from, enemy, range) ? { aim, landing: paths.slice(0, 1) } : null;
}

const meets = ({ hitbox, lines }: Path, target: Box): boolean =>
  lines.some((line) => entryAlong(line, target, Math.max(0, hitbox.radius - MARGIN)) !== MISS);

/** There, Up and Down climb. */
const isAtLadder = (grid: Grid, { x, y }: Point): boolean =>
  (tilesUnder(grid, { x, y, halfWidth: FEEL.halfWidth, halfHeight: FEEL.halfHeight }, 0, -1) &
    Tile.ladder) !==
  0;

function isOpen(grid: Grid, { x, y }: Point, enemy: Box, hitbox: Hitbox): boolean {
  const start = hitbox.shape === 'shot' ? pointAt(hitbox, 0) : { x: 0, y: 0 };
  const isLevel = Math.abs(enemy.y - y) < enemy.halfHeight;
  return (
    isClear(grid, x, y, x + start.x, y + start.y) &&
    isClear(grid, x, y, enemy.x, isLevel ? y : enemy.y)
  );
}

export const isNear = (range: { across: number; up: number }, a: Point, b: Point): boolean =>
  isWithin(range, a.x - b.x, a.y - b.y);
