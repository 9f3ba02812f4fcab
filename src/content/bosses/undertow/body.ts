// A long body: the head swims a course of straight lines, and each coil follows in its wake.

import { distance } from '../../../core/angles.ts';
import type { Point } from '../../../core/units.ts';
import { divide, facingOf, tiles } from '../../../core/units.ts';
import type { Enemy } from '../../../engine/actors/enemy.ts';

export interface Swimmer {
  /** The corners that the head has yet to reach, and those that it has turned, nearest first. */
  course: Point[];
  wake: Point[];
  speed: number;
}

const SPACING = tiles(1.5);

function toward(from: Point, to: Point, length: number): Point {
  const full = distance(from, to);
  if (length >= full) return { x: to.x, y: to.y };
  return {
    x: from.x + divide((to.x - from.x) * length, full),
    y: from.y + divide((to.y - from.y) * length, full),
  };
}

/** Turns here, and takes a new course. */
export function setCourse(head: Enemy<Swimmer>, speed: number, ...course: Point[]): void {
  head.state.wake.unshift({ x: head.x, y: head.y });
  Object.assign(head.state, { course, speed });
}

export function swim(head: Enemy<Swimmer>): void {
  const { course, wake, speed } = head.state;
  const [next] = course;
  if (!next) return;
  head.facing = facingOf(next.x - head.x, head.facing);
  Object.assign(head, toward(head, next, speed));
  if (head.x === next.x && head.y === next.y) wake.unshift(course.shift() as Point);
}

/** Lays the coils along the wake, and forgets what lies beyond the last. */
export function trail(head: Enemy<Swimmer>, coils: readonly Enemy[]): void {
  const { wake } = head.state;
  let at: Point = head;
  let corner = 0;
  for (const coil of coils) {
    const ahead = at;
    for (let left = SPACING; left > 0 && corner < wake.length; ) {
      const next = wake[corner] as Point;
      const gap = distance(at, next);
      at = toward(at, next, left);
      if (gap <= left) corner++;
      left -= gap;
    }
    Object.assign(coil, { x: at.x, y: at.y });
    coil.facing = facingOf(ahead.x - at.x, coil.facing);
  }
  wake.splice(corner + 1);
}
