// What each tile of a Tiled layer is taken for.
import type { Cell, Point } from '../core/units.ts';
import type { Area } from '../engine/terrain/level.ts';
import { checkSize } from '../maps/findings.ts';
import {
  GROUND,
  guessed,
  isSoil,
  isTile,
  likeliest,
  meaningOfName,
  namesCollision,
  SCENERY,
} from './meanings.ts';
import { blockOf } from './shapes.ts';
import { type Budget, label, numbered, type Piece, rectangle, type SketchLayer } from './sketch.ts';
import { decodeTiles, isOnItsSide, unflipped } from './tiled-data.ts';
import { drawnOffset, drawnSize, type Library, type TileFacts } from './tiled-library.ts';
import type { TiledLayer, TiledMap } from './tiled-schema.ts';

export interface PlacedLayer extends SketchLayer {
  layer: TiledLayer;
  /** In pixels, with that of its groups. */
  offset: Point;
}

/** An empty tile is much less work than a painted one. */
const COST_OF_EMPTY = 1 / 8;
/** In tiles: a picture that comes just to the middle of a cell does not cover it. */
const HAIR = 0.001;

export function piecesOfTiles(
  map: TiledMap,
  placed: PlacedLayer,
  isInfinite: boolean,
  library: Library,
  budget: Budget,
): Piece[] {
  const painted = [...cellsByTile(map, placed, isInfinite, budget)].map(([gid, cells]) => ({
    gid,
    tile: library.tile(unflipped(gid)),
    cells,
  }));
  const rocks = painted.filter(({ tile }) => isTile(tile?.meaning, 'wall'));
  // Where some tiles say that they are solid, the others are not, unless the layer is all collision.
  const isPicky =
    !namesCollision(placed.layer.name ?? '') && rocks.some(({ tile }) => !tile?.meaning?.isGuess);
  // A slope or a stone says only that it is among other ground.
  const others = isPicky ? guessed(SCENERY) : rocks.length > 0 ? guessed(GROUND) : null;
  return painted.map(({ gid, tile, cells }) => ({
    isInherited: true,
    source: placed.source,
    meaning: placed.meaning,
    ...settle(placed, tile, isPicky || !placed.meaning ? others : null),
    names: [numbered(placed, unflipped(gid)), ...(tile?.names ?? [])],
    layer: placed,
    form: cells,
    stamp: stampOf(tile, isOnItsSide(gid), { x: map.tilewidth, y: map.tileheight }),
  }));
}

/** What a tile is, where that is not just what its layer is. `others` is for one that says nothing. */
function settle(
  layer: SketchLayer,
  tile: TileFacts | undefined,
  others: Piece['meaning'],
): Partial<Piece> {
  const some = (which: string, meaning: Piece['meaning'], name?: string): Partial<Piece> => ({
    source: `${layer.source}, ${which}`,
    meaning,
    name,
  });
  const isOpenToGround = !layer.meaning || isTile(layer.meaning, 'wall');
  if (tile?.meaning) {
    // That a tile is solid, or is not, says nothing in a layer of ladders or of scenery.
    const isOfSolidity = isTile(tile.meaning, 'wall') || tile.meaning.kind === 'scenery';
    if (isOfSolidity && !isOpenToGround) return {};
    const meaning = likeliest([tile.meaning, layer.meaning]);
    return { ...some(tile.source, meaning, tile.meaning.by), isInherited: false };
  }
  if (!isOpenToGround) return {};
  if (others)
    return some(tile?.source || 'other tiles', others, tile?.source ? tile.names[0] : undefined);
  if (layer.meaning || !tile) return {};
  const pictured = meaningOfName(tile.picture);
  if (pictured && !isTile(pictured, 'wall') && !isSoil(pictured))
    return some(label('picture', tile.picture), guessed(pictured), tile.picture);
  if (tile.hasCollisionShape)
    return { ...some('tiles with a collision shape', GROUND), isInherited: false };
  return tile.source ? some(tile.source, null, tile.names[0]) : {};
}

/** A tile is drawn from the bottom left corner of its cell. */
function stampOf(tile: TileFacts | undefined, isTurned: boolean, grid: Point): Area | undefined {
  const size = drawnSize(tile, grid);
  const offset = drawnOffset(tile, size);
  const [across, up] = isTurned ? [size.y, size.x] : [size.x, size.y];
  const [width, height] = [across / grid.x - HAIR, up / grid.y - HAIR];
  const points = rectangle(offset.x / grid.x, 1 + offset.y / grid.y - height, width, height);
  const stamp = blockOf({ points, isFilled: true });
  return stamp.x === 0 && stamp.y === 0 && stamp.width * stamp.height === 1 ? undefined : stamp;
}

function cellsByTile(
  map: TiledMap,
  { layer, offset }: PlacedLayer,
  isInfinite: boolean,
  budget: Budget,
): Map<number, Cell[]> {
  const { data, width = map.width, height = map.height } = layer;
  // An infinite map's layer has no chunks until it is painted on.
  const isBlank =
    data === undefined ||
    (isInfinite && (typeof data === 'string' ? data.trim() : data).length === 0);
  const chunks = isBlank ? layer.chunks : [{ x: 0, y: 0, width, height, data }];
  const byTile = new Map<number, Cell[]>();
  for (const chunk of chunks) {
    checkSize(chunk.width, chunk.height);
    budget.spend(chunk.width * chunk.height * COST_OF_EMPTY);
    const left = Math.round(chunk.x + offset.x / map.tilewidth);
    const top = Math.round(chunk.y + offset.y / map.tileheight);
    decodeTiles(layer, chunk.data, chunk.width * chunk.height).forEach((gid, index) => {
      if (gid === 0) return;
      budget.spend(1);
      if (!byTile.has(gid)) byTile.set(gid, []);
      byTile
        .get(gid)
        ?.push({ x: left + (index % chunk.width), y: top + Math.floor(index / chunk.width) });
    });
  }
  return byTile;
}
