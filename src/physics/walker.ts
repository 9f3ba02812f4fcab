// How a hero moves. Navigation and the bot run this same code to look ahead.

import { Button, type Buttons, sideways, upwards } from '../core/buttons.ts';
import {
  type Cell,
  centreOf,
  clamp,
  countDown,
  type Facing,
  facingOf,
  percent,
  TILE,
  tileOf,
} from '../core/units.ts';
import { type Body, fall, feelForFooting, moveBody } from './body.ts';
import {
  bearsWeight,
  columnToward,
  FOOTING,
  feetRow,
  type Grid,
  isLadder,
  isOnIce,
  paceIn,
  Tile,
  tileAt,
  tilesUnder,
} from './grid.ts';
import { isSteered } from './solid.ts';
import { sweepX, sweepY } from './sweep.ts';

/** The feel of the game. Speeds are thousandths of a tile a tick; times are ticks. */
export const FEEL = {
  halfWidth: 400,
  halfHeight: 450,

  runSpeed: 150,
  creepSpeed: 18,
  climbSpeed: 125,

  jumpSpeed: 390,
  coyoteTicks: 7,
  bufferTicks: 8,
  /** How far a jump may slide to get round a corner that it only clipped. */
  cornerNudge: 300,
  /** A faster rise than this does not catch a ladder, so that one can jump up it. */
  fastestGrab: 220,

  /** The most by which speed changes in a tick, on ice. */
  iceGrip: 7,
  dashSpeed: 300,
  dashTicks: 10,
  dashCooldown: 45,
  pogoTicks: 20,
} as const;

export interface Walker extends Body {
  facing: Facing;
  climbing: boolean;
  /** Last tick's buttons, to tell a press from a hold. */
  held: Buttons;
  /** Down has been pressed since the last drop or climb, so it will drop through a platform. */
  mayDrop: boolean;
  coyote: number;
  jumpBuffer: number;
  airJumpsUsed: number;
  dashBuffer: number;
  dashTicks: number;
  dashCooldown: number;
  /** A sideways speed that takes the place of the buttons', for so many ticks. */
  steer: number;
  steerTicks: number;
  /** Ticks for which a blade is held out below. */
  pogoTicks: number;
}

/** What effects change about walking. */
export interface Mobility {
  /** Percent of the run speed, in the air and on the ground. */
  speed: number;
  groundSpeed: number;
  airJumps: number;
  /** Whether an attack aimed down is a pogo. Only a look-ahead asks, since it makes no real attack. */
  canPogo: boolean;
}

export const PLAIN_MOBILITY: Mobility = {
  speed: 100,
  groundSpeed: 100,
  airJumps: 0,
  canPogo: true,
};

export const runSpeedOf = ({ grounded }: Walker, { speed, groundSpeed }: Mobility): number =>
  percent(FEEL.runSpeed, grounded ? groundSpeed : speed);

/** What happened in a tick of walking, as bit flags. */
export const Feat = {
  jumped: 1,
  dashed: 2,
  landed: 4,
  wallJumped: 8,
  dashJumped: 16,
  pogoed: 32,
} as const;

/** A further thing that every walker can do. It runs before a jump is tried, and gives its feats. */
export type Technique = (grid: Grid, walker: Walker, buttons: Buttons) => number;

export const TECHNIQUES: Technique[] = [];

export function walkerAt(cell: Cell): Walker {
  return {
    x: centreOf(cell.x),
    y: cell.y * TILE + FEEL.halfHeight,
    halfWidth: FEEL.halfWidth,
    halfHeight: FEEL.halfHeight,
    vx: 0,
    vy: 0,
    push: 0,
    grounded: true,
    riding: 0,
    facing: 1,
    climbing: false,
    held: 0,
    mayDrop: false,
    coyote: 0,
    jumpBuffer: 0,
    airJumpsUsed: 0,
    dashBuffer: 0,
    dashTicks: 0,
    dashCooldown: 0,
    steer: 0,
    steerTicks: 0,
    pogoTicks: 0,
  };
}

/** The walker alone, to try moves on. A spread of a whole player makes a look-ahead several times slower. */
export const copyOfWalker = (walker: Walker): Walker => ({
  x: walker.x,
  y: walker.y,
  halfWidth: walker.halfWidth,
  halfHeight: walker.halfHeight,
  vx: walker.vx,
  vy: walker.vy,
  push: walker.push,
  grounded: walker.grounded,
  riding: walker.riding,
  facing: walker.facing,
  climbing: walker.climbing,
  held: walker.held,
  mayDrop: walker.mayDrop,
  coyote: walker.coyote,
  jumpBuffer: walker.jumpBuffer,
  airJumpsUsed: walker.airJumpsUsed,
  dashBuffer: walker.dashBuffer,
  dashTicks: walker.dashTicks,
  dashCooldown: walker.dashCooldown,
  steer: walker.steer,
  steerTicks: walker.steerTicks,
  pogoTicks: walker.pogoTicks,
});

export function walk(grid: Grid, walker: Walker, buttons: Buttons, mobility: Mobility): number {
  const wasGrounded = walker.grounded;
  remember(walker, buttons);
  if (walker.dashTicks + walker.steerTicks === 0)
    walker.facing = facingOf(sideways(buttons), walker.facing);

  let feats = tryDash(walker);
  for (const technique of TECHNIQUES) feats |= technique(grid, walker, buttons);
  if (walker.dashTicks > 0) {
    walker.vx = walker.facing * FEEL.dashSpeed;
    walker.vy = 0;
    liftOntoLedge(grid, walker, FEEL.cornerNudge);
    moveBody(grid, walker, FOOTING);
    feelForFooting(grid, walker);
    return feats;
  }

  feats |= tryJump(walker, mobility);
  const wanted = walker.steerTicks > 0 ? walker.steer : stride(grid, walker, buttons, mobility);
  const slides = wanted !== walker.vx && walker.grounded && isOnIce(grid, walker);
  walker.vx = slides ? walker.vx + clamp(wanted - walker.vx, -FEEL.iceGrip, FEEL.iceGrip) : wanted;
  const footing = holdLadder(grid, walker, buttons)
    ? Tile.solid | Tile.platform
    : fallFreely(grid, walker, buttons);
  if (walker.grounded && buttons & Button.clamber) liftOntoLedge(grid, walker, TILE);
  else if (walker.climbing || walker.coyote === 0) liftOntoLedge(grid, walker, FEEL.cornerNudge);
  moveBody(grid, walker, footing);
  if (walker.grounded) walker.climbing = false;
  return walker.grounded && !wasGrounded ? feats | Feat.landed : feats;
}

/** Keeps early presses and late footing alive for a few ticks. */
function remember(walker: Walker, buttons: Buttons): void {
  const pressed = buttons & ~walker.held;
  const supported = walker.grounded || walker.climbing;
  walker.held = buttons;
  if (pressed & Button.down) walker.mayDrop = true;
  walker.jumpBuffer = pressed & Button.jump ? FEEL.bufferTicks + 1 : countDown(walker.jumpBuffer);
  walker.dashBuffer = pressed & Button.dash ? FEEL.bufferTicks + 1 : countDown(walker.dashBuffer);
  walker.coyote = supported ? FEEL.coyoteTicks + 1 : countDown(walker.coyote);
  walker.dashTicks = countDown(walker.dashTicks);
  walker.dashCooldown = countDown(walker.dashCooldown);
  walker.steerTicks = supported ? 0 : countDown(walker.steerTicks);
  walker.pogoTicks = supported ? 0 : countDown(walker.pogoTicks);
  if (supported) walker.airJumpsUsed = 0;
}

function tryDash(walker: Walker): number {
  if (walker.dashBuffer === 0 || walker.dashCooldown > 0 || walker.dashTicks > 0) return 0;
  walker.dashBuffer = 0;
  walker.dashTicks = FEEL.dashTicks;
  walker.dashCooldown = FEEL.dashCooldown;
  walker.climbing = false;
  walker.steerTicks = 0;
  walker.push = 0;
  return Feat.dashed;
}

function tryJump(walker: Walker, mobility: Mobility): number {
  if (walker.jumpBuffer === 0) return 0;
  if (walker.coyote === 0) {
    if (walker.airJumpsUsed >= mobility.airJumps) return 0;
    walker.airJumpsUsed++;
  }
  walker.jumpBuffer = 0;
  launchUpward(walker);
  return Feat.jumped;
}

export function launchUpward(walker: Walker): void {
  walker.vy = FEEL.jumpSpeed;
  walker.coyote = 0;
  walker.climbing = false;
  walker.grounded = false;
  walker.riding = 0;
}

/** Off whatever the blade below has met. It gives back the dash, and any jumps in the air. */
export function rebound(walker: Walker): void {
  launchUpward(walker);
  walker.pogoTicks = 0;
  walker.dashCooldown = 0;
  walker.airJumpsUsed = 0;
}

/** Takes the walker one way for so many ticks, whatever the buttons say. */
export function propel(walker: Walker, speed: number, ticks: number): void {
  walker.steer = speed;
  walker.steerTicks = ticks;
  walker.facing = facingOf(speed, walker.facing);
  walker.dashTicks = 0;
}

function stride(grid: Grid, walker: Walker, buttons: Buttons, mobility: Mobility): number {
  const direction = sideways(buttons);
  if (direction === 0) return 0;
  if (!(buttons & Button.creep))
    return direction * paceIn(grid, walker, runSpeedOf(walker, mobility));

  const dx = direction * FEEL.creepSpeed;
  const floorAhead = bearsWeight(grid, columnToward(walker.x + dx, direction), feetRow(walker) - 1);
  const safe = walker.grounded && floorAhead && !(tilesUnder(grid, walker, dx) & Tile.hazard);
  return safe ? dx : 0;
}

/** The column of the nearest ladder that the walker touches, `dy` from where it is. */
export function ladderAt(grid: Grid, walker: Walker, dy = 0): number | null {
  const bottom = tileOf(walker.y + dy - walker.halfHeight);
  const top = tileOf(walker.y + dy + walker.halfHeight - 1);
  const near = columnToward(walker.x, walker.facing);
  if ((tileAt(grid, near, bottom) | tileAt(grid, near, top)) & Tile.ladder) return near;
  const far = tileOf(walker.x - walker.halfWidth) + tileOf(walker.x + walker.halfWidth - 1) - near;
  return (tileAt(grid, far, bottom) | tileAt(grid, far, top)) & Tile.ladder ? far : null;
}

function holdLadder(grid: Grid, walker: Walker, buttons: Buttons): boolean {
  const climb = upwards(buttons);
  if (!walker.climbing && (climb === 0 || walker.vy > FEEL.fastestGrab)) return false;

  // Going down looks just under the feet, which finds a ladder whose top is being stood on.
  const column = ladderAt(grid, walker, climb < 0 ? -1 : 0);
  if (column === null) {
    if (walker.climbing) walker.vy = 0;
    walker.climbing = false;
    return false;
  }
  const onItsFloor = walker.grounded && !isLadder(grid, column, feetRow(walker) - 1);
  if (climb < 0 && onItsFloor) return false;

  walker.climbing = true;
  walker.mayDrop = false;
  walker.vy = climb * FEEL.climbSpeed;
  if (walker.vx === 0)
    walker.vx = clamp(centreOf(column) - walker.x, -FEEL.runSpeed, FEEL.runSpeed);
  return true;
}

/** Applies gravity, and gives the kinds of tile that will stop the fall. */
function fallFreely(grid: Grid, walker: Walker, buttons: Buttons): number {
  if (buttons & Button.cut && walker.vy > 0) walker.vy >>= 1;
  fall(walker);
  if (walker.vy > 0) nudgePastCeiling(grid, walker);
  const isDown = upwards(buttons) < 0 && sideways(buttons) === 0;
  if (!(isDown && walker.grounded && walker.mayDrop)) return FOOTING;
  walker.mayDrop = false;
  // What a boss steers hangs over its pool, and Down is also how one strikes at it.
  const isCarried = grid.solids.some((solid) => solid.id === walker.riding && isSteered(solid));
  return isCarried ? FOOTING : Tile.solid;
}

/** A head that clips a corner slides round it, unless the walker is steering into the corner. */
function nudgePastCeiling(grid: Grid, walker: Walker): void {
  if (sweepY(grid, walker, walker.vy, Tile.solid) === walker.vy) return;
  const offCentre = centreOf(columnToward(walker.x, walker.facing)) - walker.x;
  const slack = TILE / 2 - walker.halfWidth;
  const dx = offCentre - clamp(offCentre, 0 - slack, slack);
  if (Math.abs(dx) > FEEL.cornerNudge || dx * walker.vx < 0) return;
  if (!(tilesUnder(grid, walker, dx, walker.vy) & Tile.solid)) walker.x += dx;
}

/** Feet that clip a ledge are lifted onto it, unless that would hurt. */
function liftOntoLedge(grid: Grid, walker: Walker, furthest: number): void {
  if (walker.vx === 0) return;
  const lift = (feetRow(walker) + 1) * TILE - (walker.y - walker.halfHeight);
  if (lift > furthest || sweepX(grid, walker, walker.vx) === walker.vx) return;
  const blocked = tilesUnder(grid, walker, 0, lift) | tilesUnder(grid, walker, walker.vx, lift);
  if (!(blocked & (Tile.solid | Tile.hazard))) walker.y += lift;
}
