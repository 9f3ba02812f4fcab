// Lays a sketch's terrain into a level.
import type { Cell, Point } from '../core/units.ts';
import type { TileId } from '../engine/ids.ts';
import { type Area, cellsOfArea, contains, type Level } from '../engine/terrain/level.ts';
import { TILES } from '../engine/terrain/tile.ts';
import { Tile } from '../physics/grid.ts';
import type { Account } from './account.ts';
import { isTile } from './meanings.ts';
import { cellsOf, extentOf } from './shapes.ts';
import { type Budget, isPainted, type Piece, type Sketch } from './sketch.ts';

const HEADROOM = 4;
const GIANT = 3;
export const TRODDEN = Tile.solid | Tile.platform;

/** The edges of a level that has none: round all that is played, with room to jump on top. */
export function boundsAround(pieces: readonly Piece[]): Area {
  const points = pieces
    .filter(({ meaning }) => meaning && meaning.kind !== 'scenery')
    .flatMap(({ form }) =>
      Array.isArray(form)
        ? form.flatMap((cell) => [cell, { x: cell.x + 1, y: cell.y + 1 }])
        : form.points,
    );
  const { x, y, width, height } = extentOf(points);
  const [left, top] = [Math.floor(x), Math.floor(y) - HEADROOM];
  return {
    x: left,
    y: top,
    width: Math.ceil(x + width) - left,
    height: Math.ceil(y + height) - top,
  };
}

/** Spreads each tile that is larger than the grid, or is drawn beside its cell, over what it covers. */
export function applyStamps(pieces: readonly Piece[], budget: Budget): void {
  for (const piece of pieces.filter(isPainted)) {
    const { stamp, form, meaning } = piece;
    if (!stamp || !meaning || meaning.kind === 'scenery') continue;
    const isTerrain = meaning.kind === 'tile' || meaning.kind === 'machine';
    budget.spend(isTerrain ? (form.length + 1) * stamp.width * stamp.height : 0);
    const parts = isTerrain ? cellsOfArea(stamp) : [{ x: stamp.x, y: stamp.y + stamp.height - 1 }];
    piece.form = form.flatMap(({ x, y }) =>
      parts.map((part) => ({ x: x + part.x, y: y + part.y })),
    );
  }
}

/** A level of shapes alone may be drawn on a grid far finer than its hero. Ours is one tile in size. */
export function fitToHero(sketch: Sketch): void {
  const { pieces, bounds, warnings } = sketch;
  const hero = pieces.find(({ meaning }) => meaning?.kind === 'start')?.form;
  const played = pieces.filter(({ meaning }) => meaning && meaning.kind !== 'scenery');
  const shapes = played.flatMap(({ form }) => (Array.isArray(form) ? [] : [form]));
  if (!hero || Array.isArray(hero) || shapes.length < played.length) return;
  const { width, height } = extentOf(hero.points);
  const scale = Math.floor(Math.min(width, height));
  if (scale < GIANT) return;
  const shrunk = ({ x, y }: Point): Point => ({ x: x / scale, y: y / scale });
  for (const shape of shapes) shape.points = shape.points.map(shrunk);
  for (const { thing } of played) if (thing) thing.route &&= thing.route.map(shrunk);
  sketch.tileSize = { x: sketch.tileSize.x * scale, y: sketch.tileSize.y * scale };
  sketch.bounds = bounds && {
    ...bounds,
    width: Math.ceil(bounds.width / scale),
    height: Math.ceil(bounds.height / scale),
  };
  warnings.push(
    `its start is ${scale} tiles in size, so ${scale}x${scale} tiles are played as one`,
  );
}

/** Of two tiles in one cell, the higher rank stays. A ladder goes through a floor. */
function rankOf(id: TileId): number {
  const { flags } = TILES[id];
  if (flags & Tile.ladder) return 6;
  if (flags & Tile.solid) return id === 'wall' ? 4 : 5;
  if (flags & Tile.platform) return 3;
  return flags & Tile.hazard ? 2 : 1;
}

/** A sketch's cell in the level, whose y counts up. */
export const inLevel = (bounds: Area, { x, y }: Cell): Cell => ({
  x: x - bounds.x,
  y: bounds.y + bounds.height - 1 - y,
});

export function layTerrain(
  level: Level,
  pieces: readonly Piece[],
  bounds: Area,
  budget: Budget,
  account: Account,
): void {
  const ranks = new Uint8Array(level.tiles.length);
  for (const piece of pieces) {
    const { meaning, form } = piece;
    if (meaning?.kind !== 'tile') continue;
    const { mark, flags } = TILES[meaning.id];
    const rank = rankOf(meaning.id);
    const cells = Array.isArray(form)
      ? form.filter((cell) => contains(bounds, cell))
      : cellsOf(form, bounds, (flags & TRODDEN) !== 0, budget);
    account.place(piece, meaning, cells.length);
    if (cells.length === 0 && !isOnEdge(piece, bounds)) account.drop(piece, 'it is off the map');
    for (const cell of cells) {
      const { x, y } = inLevel(bounds, cell);
      const index = y * level.width + x;
      if (rank < (ranks[index] as number)) continue;
      ranks[index] = rank;
      level.marks[index] = mark;
      level.tiles[index] = flags;
    }
  }
}

/** A wall round the outside is not missed, since a map's edges are walls already. */
function isOnEdge({ form, meaning }: Piece, bounds: Area): boolean {
  if (Array.isArray(form) || !isTile(meaning, 'wall')) return false;
  const { x, y, width, height } = extentOf(form.points);
  return (
    x + width >= bounds.x - 1 &&
    x <= bounds.x + bounds.width + 1 &&
    y + height >= bounds.y - 1 &&
    y < bounds.y + bounds.height
  );
}
