import { DEFAULT_SHAPE } from '../../content/zones/shapes.ts';
import { ZONES } from '../../content/zones/zones.ts';
import { chance, pick, stream } from '../../core/random.ts';
import type { EffectId, ShapeId, ZoneId } from '../../engine/ids.ts';
import { floorIndexOf } from '../route.ts';

/** With the seed, all that decides a floor. */
export interface FloorRequest {
  depth: number;
  zone: ZoneId;
  /** A descent, if none is given. */
  shape?: ShapeId;
  /** 1 or 2. */
  altars?: number;
  /** Only one that has a style changes the layout. */
  omen?: EffectId;
}

/** Of the runs that cross a zone. */
const SET_PIECE_SHARE = 50;

export const shapeOf = ({ shape }: FloorRequest): ShapeId => shape ?? DEFAULT_SHAPE;

/** A zone's set piece is on one of its floors or on none, whichever exits are taken. It never opens a run. */
export function hasSetPiece(seed: string, { zone, depth }: FloorRequest): boolean {
  const random = stream(seed, 'set piece', zone);
  const first = depth - floorIndexOf(depth);
  const depths = ZONES[zone].floors.map((_, index) => first + index).filter((other) => other > 1);
  return chance(random, SET_PIECE_SHARE) && pick(random, depths) === depth;
}
