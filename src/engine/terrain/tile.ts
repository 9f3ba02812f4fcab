// One row of the table of terrain.

import { Tile } from '../../physics/grid.ts';
import type { Tag } from '../combat/hit.ts';
import { DefinitionError, register, requireAtLeast } from '../definitions.ts';
import type { TileId } from '../ids.ts';
import type { TileLook } from '../looks.ts';

export interface TileDefinition {
  name: string;
  /** Its character in plain-text maps, and in a level's `marks`. */
  mark: string;
  /** The `Tile` flags that physics sees. A tile that does damage is a hazard too. */
  flags: number;
  /** What it deals to whoever touches it, unless the map says otherwise. */
  damage: number;
  /** What it becomes when a hit with one of these tags touches it. */
  on: Partial<Record<Tag, TileId>>;
  /** A zone may have its own. With none, it is drawn as air. */
  look?: TileLook;
}

export const TILES = {} as Record<TileId, TileDefinition>;

export type TileKind = TileDefinition & { id: TileId };
const byMark = new Map<string, TileKind>();
const reactiveTags = new Set<Tag>();

export function tile(
  details: Pick<TileDefinition, 'name' | 'mark'> & Partial<TileDefinition>,
): TileDefinition {
  const { name, damage = 0, flags = Tile.empty } = details;
  requireAtLeast(0, name, { damage });
  return { on: {}, ...details, damage, flags: damage > 0 ? flags | Tile.hazard : flags };
}

export function registerTiles<Tiles extends Record<string, TileDefinition>>(tiles: Tiles): Tiles {
  register(TILES, tiles);
  for (const [id, definition] of Object.entries(tiles)) {
    const { mark, on } = definition;
    if (mark.length !== 1 || byMark.has(mark))
      throw new DefinitionError(`${id}: its mark must be one character that no other tile has`);
    const unknown = Object.values(on).find((next) => !Object.hasOwn(TILES, next));
    if (unknown) throw new DefinitionError(`${id}: there is no tile "${unknown}"`);
    byMark.set(mark, { ...definition, id: id as TileId });
    for (const tag of Object.keys(on)) reactiveTags.add(tag as Tag);
  }
  return tiles;
}

export const tileOfMark = (mark: string): TileKind | undefined => byMark.get(mark);

/** Whether any kind of tile reacts to a tag. Most blows can skip the terrain altogether. */
export const stirsTerrain = (tag: Tag): boolean => reactiveTags.has(tag);
