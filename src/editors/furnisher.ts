// Puts the things of a sketch in a level, whose terrain has been laid.

import { STAND_IN } from '../content/enemies/bestiary.ts';
import { gatesOf, isBehindGate } from '../content/tiles/gates.ts';
import { within } from '../core/input-error.ts';
import { type Cell, clamp, nearestOffset } from '../core/units.ts';
import { type Area, isOnMap, type Level } from '../engine/terrain/level.ts';
import { TILES } from '../engine/terrain/tile.ts';
import { effectsOfSpawn } from '../maps/legend.ts';
import { isSolid } from '../physics/grid.ts';
import type { Account } from './account.ts';
import type { Meaning } from './meanings.ts';
import { endowmentsOf } from './properties.ts';
import { isLever } from './references.ts';
import { blockOf, footOf } from './shapes.ts';
import type { Piece, Shaped } from './sketch.ts';
import { inLevel } from './terrain.ts';

/** How far a thing is moved to get it out of a wall, or onto the map. */
const FURTHEST_NUDGE = 4;

export class Furnisher {
  readonly pieceOfExit = new Map<Area, Piece>();

  constructor(
    readonly level: Level,
    readonly bounds: Area,
    readonly account: Account,
    readonly gates: ReadonlyMap<Piece, Shaped[]>,
  ) {}

  placeAll(piece: Piece): void {
    const { level, bounds, account } = this;
    const { form } = piece;
    const meaning = piece.meaning as Meaning;
    const area = meaning.kind === 'exit' && !Array.isArray(form) && this.#onMap(blockOf(form));
    if (
      area &&
      area.width > 0 &&
      area.height > 0 &&
      (area.width * area.height > 1 || isBehindGate(level, area))
    ) {
      this.#addExit(piece, area);
      account.place(piece, meaning);
      return;
    }
    let [count, why] = [0, ''];
    for (const wanted of (Array.isArray(form) ? form : [footOf(form)]).map((cell) =>
      inLevel(bounds, cell),
    )) {
      const cell = openCellNear(level, wanted);
      const at = `(${wanted.x}, ${wanted.y})`;
      if (!cell) why = `${at} is ${isOnMap(level, wanted) ? 'deep in rock' : 'off the map'}`;
      else if (this.#place(piece, cell)) count++;
      else why = `a map has one ${meaning.kind}`;
    }
    if (count === 0) account.drop(piece, why);
    else account.place(piece, meaning, count);
    if (count > 0 && why) account.doubt(piece, `partly left out, as ${why}`);
  }

  #onMap({ x, y, width, height }: Area): Area {
    const corner = inLevel(this.bounds, { x, y: y + height - 1 });
    const [left, bottom] = [Math.max(0, corner.x), Math.max(0, corner.y)];
    return {
      x: left,
      y: bottom,
      width: Math.min(corner.x + width, this.level.width) - left,
      height: Math.min(corner.y + height, this.level.height) - bottom,
    };
  }

  #addExit(piece: Piece, area: Area): void {
    this.level.exits.push(area);
    this.pieceOfExit.set(area, piece);
  }

  #place(piece: Piece, cell: Cell): boolean {
    const { level } = this;
    const { meaning, thing, source } = piece;
    if (meaning?.kind === 'start' || meaning?.kind === 'merchant') {
      const key = meaning.kind === 'start' ? 'spawn' : 'merchant';
      level[key] ??= cell;
      return level[key] === cell;
    }
    if (meaning?.kind === 'enemy') {
      const effects = effectsOfSpawn(within(source, () => endowmentsOf(thing?.properties ?? {})));
      const works = isLever(piece) ? this.#worksOf(piece, cell) : undefined;
      level.enemies.push({ type: meaning.id ?? STAND_IN, ...cell, effects, works });
    } else if (meaning?.kind === 'exit') this.#addExit(piece, { ...cell, width: 1, height: 1 });
    else if (meaning?.kind === 'gold') level.coins.push(cell);
    else (meaning?.kind === 'chest' ? level.chests : level.lootSpots).push(cell);
    return true;
  }

  /** The places of a lever's gates. With none, it opens the nearest. */
  #worksOf(lever: Piece, cell: Cell): Cell[] | undefined {
    const { level, bounds } = this;
    const places = (this.gates.get(lever) ?? [])
      .map(({ form }) => inLevel(bounds, footOf(form)))
      .filter((place) => isOnMap(level, place) && gatesOf(level, cell, [place]).length > 0);
    if (places.length > 0) return places;
    if (!level.marks.includes(TILES.gate.mark))
      this.account.doubt(lever, 'a lever with no gate to open; have it refer to a door');
    return undefined;
  }
}

function openCellNear(level: Level, wanted: Cell): Cell | null {
  const { x } = wanted;
  // Things are often dropped in from above the top edge.
  const y = clamp(wanted.y, -FURTHEST_NUDGE - 1, level.height - 1);
  const fits = (dx: number, dy: number): boolean =>
    isOnMap(level, { x: x + dx, y: y + dy }) && !isSolid(level, x + dx, y + dy);
  const offset = fits(0, 1) && !fits(0, 0) ? { x: 0, y: 1 } : nearestOffset(FURTHEST_NUDGE, fits);
  return offset && { x: x + offset.x, y: y + offset.y };
}
