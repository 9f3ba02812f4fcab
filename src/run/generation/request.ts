import type { ShapeId, ZoneId } from '../../engine/ids.ts';

/** With the seed, all that decides a floor. */
export interface FloorRequest {
  depth: number;
  zone: ZoneId;
  /** A descent, if none is given. The first floor always is one. */
  shape?: ShapeId;
  /** 1 or 2. */
  altars?: number;
  /** Only `flooded` and `overgrown` change the layout. */
  omen?: string | null;
}
