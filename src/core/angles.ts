import type { Point } from './units.ts';
import { divide } from './units.ts';

const ONE = 10_000;

// Whole degrees from 0 to 90. A table, because Math.sin differs between processors.
const SINES: readonly number[] = [
  0, 175, 349, 523, 698, 872, 1045, 1219, 1392, 1564, 1736, 1908, 2079, 2250, 2419, 2588, 2756,
  2924, 3090, 3256, 3420, 3584, 3746, 3907, 4067, 4226, 4384, 4540, 4695, 4848, 5000, 5150, 5299,
  5446, 5592, 5736, 5878, 6018, 6157, 6293, 6428, 6561, 6691, 6820, 6947, 7071, 7193, 7314, 7431,
  7547, 7660, 7771, 7880, 7986, 8090, 8192, 8290, 8387, 8480, 8572, 8660, 8746, 8829, 8910, 8988,
  9063, 9135, 9205, 9272, 9336, 9397, 9455, 9511, 9563, 9613, 9659, 9703, 9744, 9781, 9816, 9848,
  9877, 9903, 9925, 9945, 9962, 9976, 9986, 9994, 9998, 10000,
];

/** Angles are whole degrees, anticlockwise from the right. */
export const Angle = { right: 0, up: 90, left: 180, down: 270 } as const;

export const normalise = (degrees: number): number => ((degrees % 360) + 360) % 360;

function sine(degrees: number): number {
  const angle = normalise(degrees);
  const half = angle % 180;
  const size = SINES[half > 90 ? 180 - half : half] as number;
  return angle < 180 ? size : 0 - size;
}

export const runAlong = (angle: number, length: number): number =>
  divide(sine(angle + 90) * length, ONE);
export const riseAlong = (angle: number, length: number): number =>
  divide(sine(angle) * length, ONE);

export function angleOf(dx: number, dy: number): number {
  let angle = 0;
  while (angle < 90 && sine(angle) * Math.abs(dx) < sine(angle + 90) * Math.abs(dy)) angle++;
  if (dx < 0) angle = 180 - angle;
  return normalise(dy < 0 ? 360 - angle : angle);
}

export function distance(from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const angle = angleOf(dx, dy);
  return runAlong(angle, dx) + riseAlong(angle, dy);
}
