// Which solids are near a place. Each is listed in the squares, about two tiles wide, that its track
// comes near. Squares that are far apart share a bucket.

import type { Point } from '../core/units.ts';
import { tiles } from '../core/units.ts';
import type { Box } from './box.ts';
import type { Solid } from './solid.ts';
import { trackOf } from './solid.ts';

const SQUARE_BITS = 11;
const BUCKETS = { across: 128, up: 32 };
const MARGIN = tiles(2);
const FEW = 2;
const NONE: readonly Solid[] = [];

const bucketOf = (column: number, row: number): number =>
  (row & (BUCKETS.up - 1)) * BUCKETS.across + (column & (BUCKETS.across - 1));

type Buckets = (readonly Solid[])[];

/** Tracks never move, so a list is indexed once. Null for one that is not worth it. */
const indices = new WeakMap<readonly Solid[], Buckets | null>();

/** Nearly every search is of the same list as the one before. */
const latest: { solids: readonly Solid[]; buckets: Buckets | null } = {
  solids: NONE,
  buckets: null,
};

/** Copies for a look ahead, which is over before an index of them would pay. */
export function copiesOf(solids: readonly Solid[]): Solid[] {
  const copies = solids.map((solid) => ({ ...solid }));
  if (copies.length > FEW) indices.set(copies, null);
  return copies;
}

/** At least those whose tracks come within `reach` of a point, in their order. */
export function solidsNear<S extends Solid>(
  solids: readonly S[],
  { x, y }: Point,
  reach: number,
): readonly S[] {
  if (solids.length <= FEW || reach > MARGIN) return solids;
  if (solids !== latest.solids) turnTo(solids);
  const { buckets } = latest;
  return buckets ? (buckets[bucketOf(x >> SQUARE_BITS, y >> SQUARE_BITS)] as readonly S[]) : solids;
}

function turnTo(solids: readonly Solid[]): void {
  if (!indices.has(solids)) indices.set(solids, indexOf(solids));
  latest.solids = solids;
  latest.buckets = indices.get(solids) ?? null;
}

function indexOf(solids: readonly Solid[]): Buckets {
  const buckets = new Array<readonly Solid[]>(BUCKETS.across * BUCKETS.up).fill(NONE);
  const squaresRound = (middle: number, half: number): [number, number] => [
    (middle - half - MARGIN) >> SQUARE_BITS,
    (middle + half + MARGIN) >> SQUARE_BITS,
  ];
  for (const solid of solids) {
    const { x, y, halfWidth, halfHeight } = trackOf(solid);
    const [left, right] = squaresRound(x, halfWidth);
    const [bottom, top] = squaresRound(y, halfHeight);
    for (let row = bottom; row <= top; row++)
      for (let column = left; column <= right; column++) {
        const listed = buckets[bucketOf(column, row)] as readonly Solid[];
        if (listed.at(-1) !== solid) buckets[bucketOf(column, row)] = [...listed, solid];
      }
  }
  return buckets;
}

/** Those that a box could meet within `travel`. */
export const solidsAround = <S extends Solid>(
  solids: readonly S[],
  box: Box,
  travel: number,
): readonly S[] =>
  solidsNear(solids, box, Math.max(box.halfWidth, box.halfHeight) + Math.abs(travel) + 1);
