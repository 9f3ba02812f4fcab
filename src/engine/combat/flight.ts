// Shots that change course, and what follows where a shot ends.

import { angleOf, riseAlong, runAlong } from '../../core/angles.ts';
import type { Point } from '../../core/units.ts';
import { isWithin, percent, seconds, tiles } from '../../core/units.ts';
import type { Grid } from '../../physics/grid.ts';
import { isClear } from '../../physics/sweep.ts';
import type { World } from '../world.ts';
import type { Hitbox } from './hitbox.ts';
import { lineAt, pointAt, spend } from './hitbox.ts';

/** Percent of its speed that a bounce keeps: off the wall, and along it. */
const BOUNCE = { off: -55, along: 80 };
const HOMING = { speed: tiles(0.36), ticks: seconds(1.5) };
const CATCH = { across: tiles(0.5), up: tiles(0.5) };

/** A shot's place follows from its age, so a new course is the launch that would have led to it. */
function steer(shot: Hitbox, age: number, from: Point, velocity: Point): void {
  shot.vx = velocity.x;
  shot.vy = velocity.y + shot.fall * age;
  shot.angle = angleOf(velocity.x, velocity.y);
  shot.sparesOrigin = false;
  const astray = pointAt(shot, age);
  shot.originX += from.x - astray.x;
  shot.originY += from.y - astray.y;
}

/** For a shot whose flight in this tick meets a wall. */
export function bounce(grid: Grid, shot: Hitbox): void {
  const { x, y } = pointAt(shot, shot.age);
  const to = pointAt(shot, shot.age + 1);
  const meetsSide = !isClear(grid, x, y, to.x, y);
  const meetsFloor = !meetsSide || !isClear(grid, x, y, x, to.y);
  const velocity = {
    x: percent(to.x - x, meetsSide ? BOUNCE.off : BOUNCE.along),
    y: percent(to.y - y, meetsFloor ? BOUNCE.off : BOUNCE.along),
  };
  steer(shot, shot.age + 1, { x, y }, velocity);
}

/** On its way back it can hit everything again. */
export function turnBack(shot: Hitbox): void {
  steer(shot, shot.age + 1, pointAt(shot, shot.age), { x: 0 - shot.vx, y: 0 - shot.vy });
  shot.flight = 'homes';
  shot.struck = [shot.owner];
  shot.ticks = shot.age + HOMING.ticks;
}

export function home(shot: Hitbox, owner: Point): void {
  const from = pointAt(shot, shot.age);
  const [dx, dy] = [owner.x - from.x, owner.y - from.y];
  const angle = angleOf(dx, dy);
  const { speed } = HOMING;
  if (isWithin(CATCH, dx, dy)) spend(shot);
  else steer(shot, shot.age, from, { x: runAlong(angle, speed), y: riseAlong(angle, speed) });
}

/** Call before a hitbox's tick, and call the result after it: if it has ended, its sequel begins. */
export function watchForEnd(world: World, hitbox: Hitbox): () => void {
  const { x0: x, y0: y } = lineAt(hitbox, hitbox.age);
  return () => {
    if (hitbox.age < hitbox.ticks) return;
    const { chain, struck } = hitbox;
    for (const next of hitbox.sequel.splice(0))
      world.hitboxes.push(
        Object.assign(next, { x, y, originX: x, originY: y, chain, struck: [...struck] }),
      );
  };
}
