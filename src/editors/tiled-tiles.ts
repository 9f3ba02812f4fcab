// What each tile of a Tiled layer is taken for.
import type { Cell, Point } from '../core/units.ts';
import { checkSize } from '../maps/findings.ts';
import {
  GROUND,
  isSoil,
  isTile,
  likeliest,
  meaningOfName,
  namesCollision,
  SCENERY,
} from './meanings.ts';
import type { Interpretation } from './objects.ts';
import { type Budget, label, Painting, type Piece } from './sketch.ts';
import { decodeTiles } from './tiled-data.ts';
import type { Library, TileFacts } from './tiled-library.ts';
import type { TiledLayer, TiledMap } from './tiled-schema.ts';

export interface PlacedLayer extends Interpretation {
  layer: TiledLayer;
  /** In pixels, with that of its groups. */
  offset: Point;
}

/** An empty tile is much less work than a painted one. */
const COST_OF_EMPTY = 1 / 8;

export function piecesOfTiles(
  map: TiledMap,
  placed: PlacedLayer,
  isInfinite: boolean,
  library: Library,
  budget: Budget,
): Piece[] {
  const painted = [...cellsByTile(map, placed, isInfinite, budget)].map(([gid, cells]) => ({
    tile: library.tile(gid),
    cells,
  }));
  // Where some tiles say that they are solid, the others are not, unless the layer is all collision.
  const isPicky =
    !namesCollision(placed.layer.name ?? '') &&
    painted.some(({ tile }) => isTile(tile?.meaning, 'wall'));
  const counts = painted.map(({ cells }) => cells.length);
  const isFull = !isInfinite && counts.reduce((a, b) => a + b, 0) === map.width * map.height;
  const sky = isFull && !isPicky && counts.length > 1 ? counts.reduce((a, b) => Math.max(a, b)) : 0;

  const painting = new Painting();
  for (const { tile, cells } of painted) {
    const { source, meaning } =
      cells.length === sky && !tile?.meaning && placed.meaning?.kind !== 'scenery'
        ? { source: `${placed.source}, its commonest tile`, meaning: SCENERY }
        : settle(placed, tile, isPicky);
    // A tile that is larger than the grid reaches up and to the right.
    const side = (pixels: number | undefined, grid: number): number =>
      meaning?.kind === 'tile' ? Math.max(1, Math.floor((pixels ?? 0) / grid)) : 1;
    const [across, up] = [side(tile?.width, map.tilewidth), side(tile?.height, map.tileheight)];
    budget.spend(cells.length * (across * up - 1));
    const covered = painting.cellsOf(source, meaning);
    for (const { x, y } of cells)
      for (let part = 0; part < across * up; part++)
        covered.push({ x: x + (part % across), y: y - Math.floor(part / across) });
  }
  return painting.pieces;
}

function settle(
  layer: Interpretation,
  tile: TileFacts | undefined,
  isPicky: boolean,
): Interpretation {
  const some = (which: string, meaning: Interpretation['meaning']): Interpretation => ({
    source: `${layer.source}, ${which}`,
    meaning,
  });
  const isOpenToGround = !layer.meaning || isTile(layer.meaning, 'wall');
  if (tile?.meaning) {
    // That a tile is solid, or is not, says nothing in a layer of ladders or of scenery.
    const isOfSolidity = isTile(tile.meaning, 'wall') || tile.meaning.kind === 'scenery';
    if (isOfSolidity && !isOpenToGround) return layer;
    return some(tile.source, likeliest([tile.meaning, layer.meaning]));
  }
  if (!isOpenToGround) return layer;
  if (isPicky) return some(tile?.source || 'other tiles', SCENERY);
  if (layer.meaning || !tile) return layer;
  const pictured = meaningOfName(tile.picture);
  if (pictured && !isTile(pictured, 'wall') && !isSoil(pictured))
    return some(label('picture', tile.picture), pictured);
  return tile.hasCollisionShape ? some('tiles with a collision shape', GROUND) : layer;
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
