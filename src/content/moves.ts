// Moves beyond running, jumping and climbing. Each export is one, and its name is its id.

import type { Buttons } from '../core/buttons.ts';
import { Button, buttonToward, POGO, sideways } from '../core/buttons.ts';
import type { Facing } from '../core/units.ts';
import { divide, TILE, tiles } from '../core/units.ts';
import { move } from '../engine/navigation/move-definition.ts';
import { JUMP } from '../engine/navigation/plain-moves.ts';
import { canStand } from '../engine/navigation/resting.ts';
import { GRAVITY } from '../physics/body.ts';
import type { Grid } from '../physics/grid.ts';
import { FOOTING, isSolid, placeOf, Tile, tileAt, tilesUnder } from '../physics/grid.ts';
import { sweepX, sweepY } from '../physics/sweep.ts';
import type { Walker } from '../physics/walker.ts';
import { FEEL, Feat, launchUpward, propel, rebound } from '../physics/walker.ts';

const SIDES: readonly Facing[] = [-1, 1];

const WALL = {
  slideSpeed: 90,
  /** A wall this near can be kicked, which is three ticks' grace at a run. */
  reach: tiles(0.5),
  /** A kick crosses a shaft four tiles wide, and is too long and low to come back higher. */
  kickSpeed: 190,
  kickTicks: 16,
  jumpSpeed: 340,
  /** In tiles and ticks: the tallest climb that navigation tries. */
  tallest: 16,
  longest: 220,
};

const isWallWithin = (grid: Grid, walker: Walker, side: number, reach: number): boolean =>
  sweepX(grid, walker, side * reach) !== side * reach;

const isInAir = ({ grounded, climbing, dashTicks }: Walker): boolean =>
  !grounded && !climbing && dashTicks === 0;

const steerOf = ({ steer, steerTicks }: Walker, buttons: Buttons): number =>
  steerTicks > 0 ? Math.sign(steer) : sideways(buttons);

function slide(grid: Grid, walker: Walker, toward: number): void {
  if (walker.vy < 0 && toward !== 0 && isWallWithin(grid, walker, toward, 1))
    walker.vy = Math.max(walker.vy, GRAVITY - WALL.slideSpeed);
}

/** Whether the rest of a rise will take the walker over the top of a wall. */
function willClear(grid: Grid, walker: Walker, side: number): boolean {
  const rise = walker.vy > 0 ? divide(walker.vy * walker.vy, 2 * GRAVITY) : 0;
  return !(tilesUnder(grid, walker, side * WALL.reach, rise) & Tile.solid);
}

function kick(grid: Grid, walker: Walker, toward: number): number {
  const { facing, steer, steerTicks, vy } = walker;
  // Just off the ground, or just short of it, a jump is meant as a plain one.
  if (walker.coyote > 0 || (vy < 0 && sweepY(grid, walker, -WALL.reach, FOOTING) > -WALL.reach))
    return 0;
  const side = [facing, -facing].find(
    (way) => !(steerTicks > 0 && way * steer < 0) && isWallWithin(grid, walker, way, WALL.reach),
  );
  if (!side || (side === toward && willClear(grid, walker, side))) return 0;
  walker.jumpBuffer = 0;
  walker.vy = WALL.jumpSpeed;
  propel(walker, -side * WALL.kickSpeed, WALL.kickTicks);
  return Feat.jumped | Feat.wallJumped;
}

export const wallJump = move({
  name: 'wall jump',
  technique(grid, walker, buttons) {
    if (!isInAir(walker)) return 0;
    slide(grid, walker, steerOf(walker, buttons));
    return walker.jumpBuffer > 0 ? kick(grid, walker, steerOf(walker, buttons)) : 0;
  },
  plan({ grid, ledges }, { x, y }, propose) {
    const walls = SIDES.filter((side) => isSolid(grid, x + side, y + JUMP.up));
    const tried = new Set<number>();
    for (let row = y + 1; walls.length > 0 && row <= y + WALL.tallest; row++) {
      // Past a ceiling over its start, it has at most one more kick to go.
      if (row > y + 3 && [x - 1, x, x + 1].every((column) => isSolid(grid, column, row - 3))) break;
      for (const dx of row > y + JUMP.up ? [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5] : []) {
        const goal = { x: x + dx, y: row };
        const ledge = canStand(grid, goal.x, row) && ledges[placeOf(grid, goal)];
        if (!ledge || tried.has(ledge)) continue;
        tried.add(ledge);
        for (const side of walls) propose(goal, 0, side);
      }
    }
  },
  pilot(grid, { goal }, walker, age, steer) {
    const ahead = buttonToward(walker.facing);
    if (age === 0) return ahead | Button.jump;
    if (walker.y - walker.halfHeight >= goal.y * TILE - FEEL.cornerNudge || age > WALL.longest)
      return steer;
    const isTime = walker.vy < 2 * GRAVITY && isWallWithin(grid, walker, walker.facing, WALL.reach);
    return isTime ? ahead | (Button.jump & ~walker.held) : ahead;
  },
  suits: ({ rise, climbs }) => climbs && rise >= JUMP.up,
});

const LEAP = {
  /** A jump this soon after a dash has ended still counts. */
  grace: 5,
  ticks: 60,
  /** In tiles, on the level. */
  length: 11,
};

export const dashJump = move({
  name: 'dash-jump',
  technique(grid, walker, buttons) {
    const { facing, steer } = walker;
    if (walker.steerTicks > 0 && Math.abs(steer) === FEEL.dashSpeed) {
      const brakes =
        sideways(buttons) === -facing ||
        buttons & Button.up ||
        isWallWithin(grid, walker, facing, 1);
      if (brakes) walker.steerTicks = 0;
    }
    const isDashing =
      walker.dashTicks > 0 || walker.dashCooldown > FEEL.dashCooldown - FEEL.dashTicks - LEAP.grace;
    if (walker.jumpBuffer === 0 || walker.coyote === 0 || !isDashing) return 0;
    walker.jumpBuffer = 0;
    launchUpward(walker);
    propel(walker, facing * FEEL.dashSpeed, LEAP.ticks);
    return Feat.jumped | Feat.dashJumped;
  },
  plan({ grid, ledges }, { x, y }, propose) {
    if (!canStand(grid, x, y)) return;
    for (const side of SIDES) {
      if (isSolid(grid, x + side, y) || isSolid(grid, x + 2 * side, y + 1)) continue;
      propose({ x: x + side * (LEAP.length + JUMP.down), y }, 0, side);
      if (canStand(grid, x + side, y)) continue;
      // From the end of a ledge it can also brake, to come down on one that is nearer.
      for (let out = JUMP.across + 1; out < LEAP.length; out++)
        for (let row = y - JUMP.up; row <= y + JUMP.up; row++) {
          const goal = { x: x + side * out, y: row };
          const isNearEnd = canStand(grid, goal.x, row) && !canStand(grid, goal.x - side, row);
          if (isNearEnd && ledges[placeOf(grid, goal)]) propose(goal, 0, side);
        }
    }
  },
  pilot(_grid, { runUp }, walker, age, steer) {
    const ahead = buttonToward(runUp);
    if (age === 0) return ahead | Button.dash | Button.jump;
    return steer !== ahead && walker.steerTicks > 0 ? buttonToward(-runUp) : steer;
  },
  suits: null,
});

const POGO_REACH = tiles(1);
/** In tiles: the widest bed of spikes that navigation tries. */
const WIDEST_BED = 20;

const isSpringyBelow = (grid: Grid, walker: Walker, reach: number): boolean =>
  (tilesUnder(grid, walker, 0, sweepY(grid, walker, -reach, FOOTING)) & Tile.springy) !== 0;

/** This is the pogo off terrain. One off a creature, a prop or a shot is a blow: see combat/pogo.ts. */
export const pogo = move({
  name: 'pogo',
  technique(grid, walker) {
    if (walker.pogoTicks === 0 || walker.vy > 0 || !isSpringyBelow(grid, walker, POGO_REACH))
      return 0;
    rebound(walker);
    return Feat.pogoed;
  },
  plan({ grid }, { x, y }, propose) {
    for (const side of SIDES) {
      const isBed = (out: number): boolean =>
        [0, 1, 2, 3].some((down) => tileAt(grid, x + side * out, y - down) & Tile.springy);
      let out = 1;
      while (out < WIDEST_BED && isBed(out)) out++;
      if (out > JUMP.across) propose({ x: x + side * out, y });
    }
  },
  pilot(grid, _plan, walker, age, steer) {
    if (age === 0) return steer | Button.jump;
    return walker.vy < 0 && [1, 2].some((down) => isSpringyBelow(grid, walker, down * POGO_REACH))
      ? steer | POGO
      : steer;
  },
  suits: null,
});
