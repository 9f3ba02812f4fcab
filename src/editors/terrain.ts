// Lays a sketch's terrain into a level.
import type { Cell } from '../core/units.ts';
import type { TileId } from '../engine/ids.ts';
import { type Area, contains, type Level } from '../engine/terrain/level.ts';
import { TILES } from '../engine/terrain/tile.ts';
import { MapError } from '../maps/findings.ts';
import { Tile } from '../physics/grid.ts';
import { GROUND, isSoil, isTile, namesCollision } from './meanings.ts';
import { blockOf, cellsOf, extentOf } from './shapes.ts';
import type { Budget, Piece, Sketch } from './sketch.ts';

const HEADROOM = 4;
const OUTWEIGHS = 2;
const GIANT = 3;
const FULLEST_GROUND = 0.85;
const TRODDEN = Tile.solid | Tile.platform;

const flagsOf = ({ meaning }: Piece): number =>
  meaning?.kind === 'tile' ? TILES[meaning.id].flags : Tile.empty;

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

/** Where no name says what the ground is, the largest of the nameless layers is taken for it. */
export function guessGround({ pieces, bounds, warnings }: Sketch): void {
  const named = pieces.filter((piece) => flagsOf(piece) & TRODDEN);
  const isGround = ({ form, meaning, source }: Piece): boolean =>
    isTile(meaning, 'wall') && (Array.isArray(form) || namesCollision(source));
  if (named.some(isGround)) return;

  // A few crates or moving platforms are not the ground.
  const least = OUTWEIGHS * named.reduce((sum, piece) => sum + areaOf(piece), 0);
  const most = bounds ? FULLEST_GROUND * bounds.width * bounds.height : Infinity;
  const painted = pieces
    .filter((piece) => Array.isArray(piece.form) && areaOf(piece) > least && areaOf(piece) <= most)
    .sort((a, b) => areaOf(b) - areaOf(a));
  const guess =
    painted.find(({ meaning }) => !meaning || isSoil(meaning)) ??
    (named.length > 0 ? null : painted.find(({ meaning }) => meaning?.kind === 'scenery'));
  if (guess) {
    guess.meaning = GROUND;
    warnings.push(`nothing is named as ground, so ${guess.source} is taken for it`);
  } else if (named.length === 0) {
    throw new MapError('nothing in it is ground; name a layer "Ground" or "Collision"');
  }
}

function areaOf({ form }: Piece): number {
  if (Array.isArray(form)) return form.length;
  const { width, height } = blockOf(form);
  return width * height;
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
  for (const shape of shapes)
    shape.points = shape.points.map(({ x, y }) => ({ x: x / scale, y: y / scale }));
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

/** Gives how many tiles each piece of terrain covers. */
export function layTerrain(
  level: Level,
  pieces: readonly Piece[],
  bounds: Area,
  budget: Budget,
): Map<Piece, number> {
  const ranks = new Uint8Array(level.tiles.length);
  const counts = new Map<Piece, number>();
  for (const piece of pieces) {
    const { meaning, form } = piece;
    if (meaning?.kind !== 'tile') continue;
    const { mark, flags } = TILES[meaning.id];
    const rank = rankOf(meaning.id);
    const cells = Array.isArray(form)
      ? form.filter((cell) => contains(bounds, cell))
      : cellsOf(form, bounds, (flags & TRODDEN) !== 0, budget);
    counts.set(piece, cells.length);
    for (const cell of cells) {
      const { x, y } = inLevel(bounds, cell);
      const index = y * level.width + x;
      if (rank < (ranks[index] as number)) continue;
      ranks[index] = rank;
      level.marks[index] = mark;
      level.tiles[index] = flags;
    }
  }
  return counts;
}
