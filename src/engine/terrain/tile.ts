// One row of the table of terrain.

import type { Cell } from '../../core/units.ts';
import { Tile } from '../../physics/grid.ts';
import type { Actor } from '../actors/actor.ts';
import type { Tag } from '../combat/hit.ts';
import { DefinitionError, register, requireAtLeast } from '../definitions.ts';
import type { EffectId, ElementId, SoundId, TileId } from '../ids.ts';
import type { TileLook } from '../looks.ts';
import type { World } from '../world.ts';
import type { ActiveTile } from './level.ts';

/** A hit's tag, or the weight of a body. */
export type Stimulus = Tag | 'tread';

export interface TileDefinition {
  name: string;
  /** One plain sentence for the inspect screen. Scenery that needs none has none. */
  description: string;
  /** Its character in plain-text maps, and in a level's `marks`. */
  mark: string;
  /** Words that mean it anywhere in a name in an editor's map, with spaces between. */
  synonyms: string;
  /** The `Tile` flags that physics sees. Those that follow from the fields below are added. */
  flags: number;
  /** What it deals to whoever touches it, unless the map says otherwise, and with which element. */
  damage: number;
  element: ElementId | null;
  /** It kills any enemy but a heavy or a boss. */
  isDeadly: boolean;
  /** A status for whoever touches it. */
  gives: EffectId | null;
  /** What it becomes when it is touched by one of these. */
  on: Partial<Record<Stimulus, TileId>>;
  /** When one such tile reacts, so does every one that is joined to it. */
  conducts: boolean;
  /** After so long it becomes another tile or, with none named, the one that it covered. */
  after: { ticks: number; becomes?: TileId } | null;
  /** Something that it does again and again. */
  every: { ticks: number; run: (world: World, self: ActiveTile) => void } | null;
  onAppear?: (world: World, cell: Cell) => void;
  onTouch?: (world: World, actor: Actor) => void;
  /** It is no more than air, so gas and flames can lie over it. */
  isOpen: boolean;
  /** A zone may have its own. With none, it is drawn as air. */
  look?: TileLook;
  /** Made as it appears, and as it gives way to a tile that makes none. */
  sound?: SoundId;
  endSound?: SoundId;
}

export const TILES = {} as Record<TileId, TileDefinition>;

export type TileKind = TileDefinition & {
  id: TileId;
  /** Whether it has anything in `on`. Most of a floor has not. */
  reacts: boolean;
};
/** By character code, since every look at the terrain comes here. */
const byMark: (TileKind | undefined)[] = new Array(256).fill(undefined);
const reactiveTags = new Set<Tag>();

export function tile(
  details: Pick<TileDefinition, 'name' | 'mark'> & Partial<TileDefinition>,
): TileDefinition {
  const made: TileDefinition = {
    description: '',
    synonyms: '',
    flags: Tile.empty,
    damage: 0,
    element: null,
    isDeadly: false,
    gives: null,
    on: {},
    conducts: false,
    after: null,
    every: null,
    isOpen: false,
    onAppear: undefined,
    onTouch: undefined,
    look: undefined,
    sound: undefined,
    endSound: undefined,
    ...details,
  };
  const { name, damage, after, every, gives, on, onTouch } = made;
  requireAtLeast(0, name, { damage });
  requireAtLeast(1, name, { after: after?.ticks ?? 1, every: every?.ticks ?? 1 });
  if (damage > 0) made.flags |= after ? Tile.harmful : Tile.hazard;
  if (damage > 0 || gives || on.tread || onTouch) made.flags |= Tile.responsive;
  return made;
}

export function registerTiles<Tiles extends Record<string, TileDefinition>>(tiles: Tiles): Tiles {
  register(TILES, tiles);
  for (const [id, definition] of Object.entries(tiles)) {
    const { mark, on, after } = definition;
    if (mark.length !== 1 || tileOfMark(mark))
      throw new DefinitionError(`${id}: its mark must be one character that no other tile has`);
    const unknown = [...Object.values(on), after?.becomes].find(
      (next) => next && !Object.hasOwn(TILES, next),
    );
    if (unknown) throw new DefinitionError(`${id}: there is no tile "${unknown}"`);
    byMark[mark.charCodeAt(0)] = {
      id: id as TileId,
      reacts: Object.keys(on).length > 0,
      ...definition,
    };
    for (const tag of Object.keys(on)) reactiveTags.add(tag as Tag);
  }
  return tiles;
}

export const tileOfMark = (mark: string): TileKind | undefined => byMark[mark.charCodeAt(0)];

/** Whether any kind of tile reacts to a tag. Most blows can skip the terrain altogether. */
export const stirsTerrain = (tag: Tag): boolean => reactiveTags.has(tag);
