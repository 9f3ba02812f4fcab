// The shapes that a floor can have. Any zone can be built in any of them.
import type { ShapeId } from '../../engine/ids.ts';

export interface Shape {
  name: string;
  /** One line, for the label of an exit. */
  description: string;
}

export const SHAPES = {
  descent: { name: 'Descent', description: 'Rooms that wind down from storey to storey.' },
  shaft: { name: 'Shaft', description: 'Three deep wells, one after another.' },
  gallery: { name: 'Gallery', description: 'A long hall, with a high road and a low one.' },
  cavern: { name: 'Cavern', description: 'One great cave, with islands in the air.' },
  ring: { name: 'Ring', description: 'Up and round a locked altar, whose key an elite holds.' },
} as const satisfies Record<string, Shape>;

/** That of a floor that names none. */
export const DEFAULT_SHAPE: ShapeId = 'descent';

export const SHAPE_IDS = Object.keys(SHAPES) as ShapeId[];

/** Those that the first floor can have. It has no elite to hold a ring's key. */
export const OPENING_SHAPES = SHAPE_IDS.filter((id) => id !== 'ring');
