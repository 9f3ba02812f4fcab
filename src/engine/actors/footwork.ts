// The quick steps of a fight: in, back, and over a shot. None of them ends in harm's way.

import { percent, tileOf, tiles } from '../../core/units.ts';
import { bodyOf, fall, moveBody } from '../../physics/body.ts';
import type { Grid } from '../../physics/grid.ts';
import { FOOTING, feetRow, safeLanding } from '../../physics/grid.ts';
import { sweepX } from '../../physics/sweep.ts';
import type { Hitbox } from '../combat/hitbox.ts';
import { isActive, pointAt } from '../combat/hitbox.ts';
import type { World } from '../world.ts';
import type { Enemy } from './enemy.ts';

/** In percent. Where a whole step will not do, it tries these shares of one. */
const SHARES = [100, 70, 45];
const LEAP = { speed: 330, ticksAhead: 8, band: tiles(0.8) };

/** Gives an enemy that stands on the ground as much of a push as keeps it there, and clear of walls. */
export function takeStep(grid: Grid, enemy: Enemy, push: number): void {
  if (push === 0 || !enemy.grounded) return;
  const pushes = SHARES.map((share) => percent(push, share));
  enemy.push = pushes.find((tried) => isSafeStep(grid, enemy, tried)) ?? enemy.push;
}

function isSafeStep(grid: Grid, enemy: Enemy, push: number): boolean {
  const body = Object.assign(bodyOf(enemy), { push, grounded: true });
  const row = feetRow(enemy);
  while (body.push !== 0) {
    if (sweepX(grid, body, body.push) !== body.push) return false;
    fall(body);
    moveBody(grid, body, FOOTING);
    const toe = tileOf(body.x + Math.sign(push) * body.halfWidth);
    if (safeLanding(grid, toe, row, 0) === null) return false;
  }
  return true;
}

/** Jumps, if a hero's shot is about to reach it. */
export function leapShots({ hitboxes }: World, enemy: Enemy): void {
  const isComing = (shot: Hitbox): boolean => {
    if (shot.shape !== 'shot' || shot.owner !== enemy.target || !isActive(shot)) return false;
    const [now, soon] = [pointAt(shot, shot.age), pointAt(shot, shot.age + LEAP.ticksAhead)];
    return (now.x - enemy.x) * (soon.x - enemy.x) <= 0 && Math.abs(soon.y - enemy.y) < LEAP.band;
  };
  if (enemy.grounded && hitboxes.some(isComing)) enemy.vy = LEAP.speed;
}
