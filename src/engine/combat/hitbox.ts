// A hitbox is a thick line whose place follows from its age. A negative age is a strike still to
// come: the rest of a flurry, or an enemy's telegraph.

import { riseAlong, runAlong } from '../../core/angles.ts';
import { divide, type Point, whole } from '../../core/units.ts';
import type { Segment } from '../../physics/box.ts';
import { boxAround } from '../../physics/box.ts';
import type { Sensor } from '../../physics/contacts.ts';
import type { Grid } from '../../physics/grid.ts';
import { clipToWalls } from '../../physics/sweep.ts';
import type { EffectId, ElementId } from '../ids.ts';
import type { Tag } from './hit.ts';
import type { Look, Strike } from './strike.ts';

/** Its box, the one of a Sensor, only bounds it for the broad phase. */
export interface Hitbox extends Sensor {
  owner: number;
  /** The weapon, charm or enemy behind it. */
  source: string;
  affix: EffectId | null;
  /** The effects that led to it, which its hits will not set off. */
  chain: readonly string[];
  shape: Strike['shape'];
  look: Look;
  upgraded: boolean;
  heavy: boolean;
  age: number;
  ticks: number;
  /** Whether its origin keeps to its owner, and at what offset. */
  follows: boolean;
  offsetX: number;
  offsetY: number;
  originX: number;
  originY: number;
  angle: number;
  turn: number;
  reach: number;
  radius: number;
  vx: number;
  vy: number;
  fall: number;
  pierces: boolean;
  flight: Strike['flight'] | 'homes';
  /** Made at (0, 0), and moved to where it ends. */
  sequel: Hitbox[];
  tip: number;
  carries: boolean;
  sparesOrigin: boolean;
  element: ElementId | null;
  damage: number;
  knockback: number;
}

export const isActive = (hitbox: Hitbox): boolean => hitbox.age >= 0 && hitbox.age < hitbox.ticks;
export const isSpent = (hitbox: Hitbox): boolean => hitbox.age >= hitbox.ticks;

/** A stab of no length, which strikes all round its origin. */
export const isBurst = ({ shape, reach }: Hitbox): boolean => shape === 'stab' && reach === 0;
export const isBlade = (hitbox: Hitbox): boolean => hitbox.shape !== 'shot' && !isBurst(hitbox);

export function tagsOf({ shape, follows, heavy, element }: Hitbox): Tag[] {
  const tags: Tag[] = ['blow'];
  if (shape === 'shot') tags.push('shot');
  else if (follows) tags.push('melee');
  if (heavy) tags.push('heavy');
  if (element) tags.push(element);
  return tags;
}

/** Ends a hitbox. The disposal phase takes it away. */
export function spend(hitbox: Hitbox): void {
  hitbox.age = hitbox.ticks;
}

export const angleAt = (hitbox: Hitbox, age: number): number =>
  hitbox.angle + divide(hitbox.turn * age, Math.max(1, hitbox.ticks - 1));

/** Where a shot is after so many ticks of flight; at 0, where a blade's tip begins. */
export function pointAt(hitbox: Hitbox, age: number): Point {
  const drop = whole((hitbox.fall * age * (age - 1)) / 2);
  return {
    x: hitbox.originX + runAlong(hitbox.angle, hitbox.reach) + whole(hitbox.vx * age),
    y: hitbox.originY + riseAlong(hitbox.angle, hitbox.reach) + whole(hitbox.vy * age) - drop,
  };
}

/** The line that it covers in one tick: a blade from hilt to tip, or a stretch of a shot's flight. */
export function lineAt(hitbox: Hitbox, age: number): Segment {
  const { originX, originY, reach } = hitbox;
  if (hitbox.shape !== 'shot') {
    const angle = angleAt(hitbox, age);
    return {
      x0: originX,
      y0: originY,
      x1: originX + runAlong(angle, reach),
      y1: originY + riseAlong(angle, reach),
    };
  }
  // The first stretch runs from the wielder, so that a shot cannot skip a target at their feet.
  const from = age === 0 ? { x: originX, y: originY } : pointAt(hitbox, age);
  const to = pointAt(hitbox, age + 1);
  return { x0: from.x, y0: from.y, x1: to.x, y1: to.y };
}

/** Each line that it has yet to cover, tick by tick and cut at walls: what a telegraph shows. */
export function linesAhead(grid: Grid, hitbox: Hitbox): Segment[] {
  const lines: Segment[] = [];
  for (let age = Math.max(0, hitbox.age); age < hitbox.ticks; age++) {
    const uncut = lineAt(hitbox, age);
    const line = hitbox.shape === 'stab' && lines[0] ? lines[0] : clipToWalls(grid, uncut);
    lines.push(line);
    if (hitbox.shape === 'shot' && line !== uncut) break;
  }
  return lines;
}

export function follow(hitbox: Hitbox, owner: Point): void {
  hitbox.originX = owner.x + hitbox.offsetX;
  hitbox.originY = owner.y + hitbox.offsetY;
  if (hitbox.shape === 'shot' && hitbox.age >= 0) hitbox.follows = false;
}

export function bound(hitbox: Hitbox, line: Segment): void {
  const { x, y, halfWidth, halfHeight } = boxAround(line, hitbox.radius);
  hitbox.x = x;
  hitbox.y = y;
  hitbox.halfWidth = halfWidth;
  hitbox.halfHeight = halfHeight;
}
