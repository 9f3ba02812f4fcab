import { Angle, riseAlong, runAlong } from '../../core/angles.ts';
import { divide, type Facing, type Point, percent, tiles, whole } from '../../core/units.ts';
import { bodyOf } from '../../physics/body.ts';
import { FOOTING, type Grid } from '../../physics/grid.ts';
import { isClear, sweepY } from '../../physics/sweep.ts';
import type { EffectId } from '../ids.ts';
import type { World } from '../world.ts';
import { type Hitbox, pointAt } from './hitbox.ts';
import type { Attack, Strike } from './strike.ts';

export interface Wielder extends Point {
  id: number;
  facing: Facing;
}

/** All that differs between two uses of one attack. */
export interface Blow {
  source: string;
  /** The teams that it hurts. */
  mask: number;
  aim: number;
  /** The damage of a strike with this scale. It is a function so that it is rounded once. */
  damage: (scale: number) => number;
  knockback: number;
  target?: Point;
  /** Ticks of telegraph. */
  delay?: number;
  /** Percent of a blade's length, or of a shot's speed. */
  range?: number;
  heavy?: boolean;
  upgraded?: boolean;
  affix?: EffectId;
}

const FURTHEST_ANCHOR = tiles(11);

/** Adds an attack to the world, as part of the chain of any trigger that is running. */
export function launch(world: World, wielder: Wielder, attack: Attack, blow: Blow): Hitbox[] {
  const hitboxes = hitboxesOf(world.level, wielder, attack, blow);
  for (const hitbox of hitboxes) {
    hitbox.chain = world.chain;
    world.hitboxes.push(hitbox);
  }
  return hitboxes;
}

/** The hitboxes of an attack, less any that would start in or beyond a wall. */
export function hitboxesOf(grid: Grid, wielder: Wielder, attack: Attack, blow: Blow): Hitbox[] {
  return attack.flatMap((strike) => {
    const origin = originOf(grid, wielder, strike, targetOf(wielder, strike, blow));
    if (!origin) return [];
    const hitbox = hitboxOf(wielder, strike, blow, origin);
    const start = pointAt(hitbox, 0);
    return strike.shape !== 'shot' || isClear(grid, origin.x, origin.y, start.x, start.y)
      ? [hitbox]
      : [];
  });
}

const targetOf = (wielder: Wielder, { isReversed }: Strike, { target = wielder }: Blow): Point =>
  isReversed ? { x: 2 * wielder.x - target.x, y: target.y } : target;

function originOf(grid: Grid, wielder: Wielder, strike: Strike, target: Point): Point | null {
  const base = strike.anchor === 'wielder' ? wielder : target;
  const x = base.x + whole(wielder.facing * strike.dx);
  const y = base.y + strike.dy;
  if (!isClear(grid, base.x, base.y, x, y)) return null;
  if (strike.anchor === 'wielder' || strike.anchor === 'target') return { x, y };
  const probe = bodyOf({ x, y, halfWidth: 1, halfHeight: tiles(0.1) });
  const travel = strike.anchor === 'floor' ? -FURTHEST_ANCHOR : FURTHEST_ANCHOR;
  return { x, y: y + sweepY(grid, probe, travel, FOOTING) };
}

function hitboxOf(wielder: Wielder, strike: Strike, blow: Blow, origin: Point): Hitbox {
  const { range = 100 } = blow;
  const target = targetOf(wielder, strike, blow);
  const isShot = strike.shape === 'shot';
  const angle = aimFrom(strike.anchor, blow.aim) + whole(wielder.facing * strike.angle);
  const velocity =
    strike.fall > 0 && strike.speed === 0
      ? lob(strike, target.x - origin.x, strike.carries ? 0 : target.y - origin.y)
      : {
          x: runAlong(angle, percent(strike.speed, range)),
          y: riseAlong(angle, percent(strike.speed, range)),
        };
  return {
    x: origin.x,
    y: origin.y,
    halfWidth: 0,
    halfHeight: 0,
    mask: blow.mask,
    struck: [wielder.id],
    owner: wielder.id,
    source: blow.source,
    affix: blow.affix ?? null,
    chain: [],
    shape: strike.shape,
    look: strike.look,
    upgraded: blow.upgraded ?? false,
    heavy: strike.heavy || (blow.heavy ?? false),
    age: 0 - strike.at - (blow.delay ?? 0),
    ticks: strike.ticks,
    follows: strike.anchor === 'wielder',
    offsetX: origin.x - wielder.x,
    offsetY: origin.y - wielder.y,
    originX: origin.x,
    originY: origin.y,
    angle,
    turn: whole(wielder.facing * strike.turn),
    reach: isShot ? strike.reach : percent(strike.reach, range),
    radius: strike.radius,
    vx: velocity.x,
    vy: velocity.y,
    fall: strike.fall,
    pierces: !isShot || strike.pierces,
    flight: strike.flight,
    sequel: strike.sequel.map((next) => sequelOf(wielder, strike, next, blow)),
    tip: strike.tip,
    carries: strike.carries,
    sparesOrigin: strike.sparesOrigin,
    element: strike.element,
    damage: blow.damage(strike.scale),
    knockback: percent(blow.knockback, strike.knockback),
  };
}

function sequelOf({ id, facing }: Wielder, first: Strike, next: Strike, blow: Blow): Hitbox {
  const strike: Strike = {
    ...next,
    anchor: 'target',
    scale: percent(next.scale, first.scale),
    heavy: next.heavy || first.heavy,
    element: first.element ?? next.element,
  };
  const origin = { x: 0, y: 0 };
  return hitboxOf({ id, facing, ...origin }, strike, Object.assign({}, blow, { delay: 0 }), origin);
}

function aimFrom(anchor: Strike['anchor'], aim: number): number {
  if (anchor === 'floor') return Angle.up;
  return anchor === 'ceiling' ? Angle.down : aim;
}

const lob = ({ ticks, fall }: Strike, dx: number, dy: number): Point => ({
  x: divide(dx, ticks),
  y: divide(dy + (fall * ticks * (ticks - 1)) / 2, ticks),
});
