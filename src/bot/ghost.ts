import { type Walker, walkerAt } from '../physics/walker.ts';

/** A copy of the player's body alone, for the bot to try things on. */
export function ghostOf(walker: Walker): Walker {
  // Field by field: a spread of the whole player makes every look-ahead several times slower.
  const ghost = walkerAt({ x: 0, y: 0 });
  ghost.x = walker.x;
  ghost.y = walker.y;
  ghost.vx = walker.vx;
  ghost.vy = walker.vy;
  ghost.push = walker.push;
  ghost.grounded = walker.grounded;
  ghost.facing = walker.facing;
  ghost.climbing = walker.climbing;
  ghost.held = walker.held;
  ghost.coyote = walker.coyote;
  ghost.jumpBuffer = walker.jumpBuffer;
  ghost.airJumpsUsed = walker.airJumpsUsed;
  ghost.dashBuffer = walker.dashBuffer;
  ghost.dashTicks = walker.dashTicks;
  ghost.dashCooldown = walker.dashCooldown;
  return ghost;
}
