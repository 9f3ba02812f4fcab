import { Angle, angleOf } from '../../core/angles.ts';
import { divide, percent, tileOf, tiles } from '../../core/units.ts';
import { type Body, bodyOf, moveBody } from '../../physics/body.ts';
import { MISS } from '../../physics/box.ts';
import { FOOTING, feetRow, type Grid, safeLanding, Tile, tilesUnder } from '../../physics/grid.ts';
import { sweepX, sweepY, wallAlong } from '../../physics/sweep.ts';
import { type Hitbox, lineAt, pointAt } from '../combat/hitbox.ts';
import { launch } from '../combat/launch.ts';
import { lengthOf } from '../combat/strike.ts';
import { statOf } from '../effects/stats.ts';
import type { World } from '../world.ts';
import { Team } from './actor.ts';
import type { Enemy } from './enemy.ts';
import type { EnemyAction } from './enemy-definition.ts';
import { ENEMIES } from './enemy-definition.ts';
import { targetOf } from './targets.ts';

const KNOCKBACK = 150;
const LONGEST_LEAP_DOWN = 9;
const SNAP_TICKS = 6;
const NEAREST_LEAD = tiles(1);

export type Assault = Pick<EnemyAction, 'attack' | 'aim' | 'windup' | 'rest'> &
  Partial<Pick<EnemyAction, 'hurtsAll' | 'isReckless'>>;

/** Starts a telegraph, aimed where the player was last seen, and the strikes that will follow it. */
export function windUp(
  world: World,
  enemy: Enemy,
  { attack, aim, windup, rest, hurtsAll, isReckless }: Assault,
): void {
  const level = enemy.facing === 1 ? Angle.right : Angle.left;
  const x = aim === 'ahead' ? aheadOfTarget(world, enemy, windup) : enemy.seenX;
  const hitboxes = launch(world, enemy, attack, {
    source: enemy.type,
    mask: Team.heroes | Team.props | (hurtsAll ? Team.foes : 0),
    aim: aim === 'free' ? angleOf(enemy.seenX - enemy.x, enemy.seenY - enemy.y) : level,
    damage: (scale) => percent(ENEMIES[enemy.type].damage, scale),
    knockback: KNOCKBACK,
    target: { x, y: enemy.seenY },
    delay: windup,
  });
  const lunge = hitboxes.find((hitbox) => hitbox.carries);
  if (lunge) lunge.ticks = (isReckless ? recklessTicks : safeLungeTicks)(world.level, enemy, lunge);
  // With nowhere to go, it strikes where it stands, or the edge of a ledge would be safe from it.
  if (lunge?.ticks === 0 && enemy.grounded)
    Object.assign(lunge, { vx: 0, vy: 0, fall: 0, ticks: SNAP_TICKS });
  enemy.windup = windup;
  enemy.lunge = lunge?.ticks ?? 0;
  enemy.rest = (lunge ? 0 : lengthOf(attack)) + divide(100 * rest, statOf(enemy, 'attackSpeed'));
  enemy.pursuit = null;
}

/** Where its target will be in so many ticks if they keep going, short of any wall and of the enemy itself. */
function aheadOfTarget(world: World, enemy: Enemy, ticks: number): number {
  const hero = targetOf(world, enemy);
  if (!enemy.sees) return enemy.seenX;
  const x = hero.x + sweepX(world.level, hero, hero.vx * ticks);
  return (x - enemy.x) * enemy.facing > NEAREST_LEAD ? x : enemy.x + enemy.facing * NEAREST_LEAD;
}

/** Moves a body along one tick of the lunge that carries it. */
export function carry(grid: Grid, body: Body, lunge: Hitbox, age: number): void {
  const from = pointAt(lunge, age);
  const to = pointAt(lunge, age + 1);
  body.vx = to.x - from.x;
  body.vy = to.y - from.y;
  body.push = 0;
  moveBody(grid, body, Tile.solid);
  body.vy = 0;
}

/** A lunge ends at a wall, or else at the last point from which the enemy comes down unhurt. */
function safeLungeTicks(grid: Grid, enemy: Enemy, lunge: Hitbox): number {
  const flies = ['flies', 'attached'].includes(ENEMIES[enemy.type].moves);
  const isCharge = !flies && lunge.vy === 0;
  const body = bodyOf(enemy);
  const hasFooting = (x: number): boolean =>
    safeLanding(grid, tileOf(x), feetRow(body), isCharge ? 0 : LONGEST_LEAP_DOWN) !== null;
  let safeTicks = 0;
  for (let age = 0; age < lunge.ticks; age++) {
    carry(grid, body, lunge, age);
    const left = hasFooting(body.x - body.halfWidth);
    const right = hasFooting(body.x + body.halfWidth - 1);
    const runsOffLedge = isCharge && !(lunge.vx > 0 ? right : left);
    if (runsOffLedge || tilesUnder(grid, body) & Tile.hazard) break;
    if (flies ? body.y > body.halfHeight : left && right) safeTicks = age + 1;
    // A body that brushes a wall goes on, for as long as it is where its hitbox is.
    const lag = Math.abs(enemy.x + lunge.vx * (age + 1) - body.x);
    if (lag > lunge.radius || wallAlong(grid, lineAt(lunge, age)) !== MISS) break;
  }
  return safeTicks;
}

/** A reckless charge ends only at a wall, or where the ground does. */
function recklessTicks(grid: Grid, enemy: Enemy, lunge: Hitbox): number {
  const body = bodyOf(enemy);
  for (let age = 0; age < lunge.ticks; age++) {
    carry(grid, body, lunge, age);
    if (sweepX(grid, body, enemy.facing) === 0 || sweepY(grid, body, -1, FOOTING) !== 0)
      return age + 1;
  }
  return lunge.ticks;
}
