// How an attack moves its wielder, and where one that seeks comes down.

import { riseAlong, runAlong } from '../../core/angles.ts';
import type { Point } from '../../core/units.ts';
import { centreOf, isWithin, percent, TILE, tileOf, tiles, whole } from '../../core/units.ts';
import type { Actor } from '../../engine/actors/actor.ts';
import { opposes } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { aimOf, isAirborne } from '../../engine/actors/hero.ts';
import { SIGHT } from '../../engine/actors/senses.ts';
import { pullTo } from '../../engine/combat/pull.ts';
import { canStand } from '../../engine/navigation/resting.ts';
import { tileKindAt } from '../../engine/terrain/changes.ts';
import type { World } from '../../engine/world.ts';
import { actorsIn } from '../../engine/world.ts';
import { bodyOf, fall, moveBody } from '../../physics/body.ts';
import type { Grid } from '../../physics/grid.ts';
import { cellsUnder, FOOTING, Tile, tilesUnder } from '../../physics/grid.ts';
import { isClear, sweepX } from '../../physics/sweep.ts';
import { WEAPONS } from './armoury.ts';

/** A step ends this far short of an enemy, so that it does not carry the wielder past. */
const ARMS_LENGTH = tiles(0.9);
/** With no enemy to seek, percent of the range at which it lands. */
const IDLE_THROW = 70;

const enemiesAhead = (world: World, hero: Hero, across: number, up: number): Actor[] =>
  actorsIn(world)
    .filter((other) => opposes(hero, other))
    .filter(
      ({ x, y }) =>
        (x - hero.x) * hero.facing >= 0 && isWithin({ across, up }, x - hero.x, y - hero.y),
    );

/** Pushes the player along the ground, but never off it or into harm. */
export function stepWith(world: World, hero: Hero, step: number): void {
  const { level } = world;
  if (step === 0 || !hero.grounded || hero.timers.aim > 0) return;
  const inTheWay = step > 0 ? enemiesAhead(world, hero, SIGHT.across, tiles(1.5)) : [];
  const isSafe = (push: number): boolean => {
    const body = Object.assign(bodyOf(hero), { push, grounded: true });
    while (body.push !== 0) {
      fall(body);
      moveBody(level, body, FOOTING);
      const isTooNear = inTheWay.some(
        ({ x, halfWidth }) => (x - body.x) * hero.facing < halfWidth + ARMS_LENGTH,
      );
      const isHarmful = tilesUnder(level, body, 0, -1) & (Tile.hazard | Tile.harmful);
      if (isTooNear || isHarmful || !canStand(level, tileOf(body.x), tileOf(body.y))) return false;
    }
    return true;
  };
  const pushes = [100, 80, 60, 40].map((share) => percent(step * hero.facing, share));
  hero.push = pushes.find(isSafe) ?? hero.push;
}

export const canSeek = (grid: Grid, from: Point, { x, y }: Point, range: number): boolean =>
  isWithin({ across: range, up: SIGHT.up }, x - from.x, y - from.y) &&
  isClear(grid, from.x, from.y, x, y);

/** Where the nearest enemy ahead will be in so many ticks. Aimed up or down, it seeks nothing. */
export function soughtPoint(world: World, hero: Hero, range: number, ticks: number): Point {
  const { level } = world;
  const distance = ({ x, y }: Point): number => Math.abs(x - hero.x) + Math.abs(y - hero.y);
  const [nearest] = enemiesAhead(world, hero, range, SIGHT.up)
    .filter((enemy) => canSeek(level, hero, enemy, range))
    .sort((a, b) => distance(a) - distance(b));
  if (nearest && hero.timers.aim === 0)
    return { x: nearest.x + sweepX(level, nearest, whole(nearest.vx * ticks)), y: nearest.y };
  const [aim, far] = [aimOf(hero), percent(range, IDLE_THROW)];
  const { x, y } = hero;
  return { x: x + sweepX(level, hero, runAlong(aim, far)), y: y + riseAlong(aim, far) };
}

/** Any blade can, but for one that has a plunge of its own. */
export const canPogoWith = (hero: Hero, weapon = hero.weapon): boolean =>
  WEAPONS[weapon].light[0]?.shape !== 'shot' && !WEAPONS[weapon].plunge;

/** A lash from the air, or upward, finds the nearest ring ahead or overhead, and pulls the hero up to it. */
export function lashRing(world: World, hero: Hero, reach: number): void {
  const { level } = world;
  if (!isAirborne(hero) && riseAlong(aimOf(hero), TILE) <= 0) return;
  const distance = ({ x, y }: Point): number => Math.abs(x - hero.x) + Math.abs(y - hero.y);
  const [ring] = cellsUnder({ x: hero.x, y: hero.y, halfWidth: reach, halfHeight: reach })
    .filter(({ x, y }) => tileKindAt(level, x, y)?.id === 'whipRing')
    .map(({ x, y }) => ({ x: centreOf(x), y: centreOf(y) }))
    .filter(
      ({ x, y }) =>
        (x - hero.x) * hero.facing > -TILE && y > hero.y && isClear(level, hero.x, hero.y, x, y),
    )
    .sort((a, b) => distance(a) - distance(b));
  if (ring) pullTo(world, hero, ring);
}
