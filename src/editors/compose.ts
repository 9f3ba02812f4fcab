// Makes a level of a sketch, and keeps account of what was taken for what.

import { STAND_IN } from '../content/enemies/bestiary.ts';
import { type Cell, clamp, nearestOffset } from '../core/units.ts';
import { type Area, contains, emptyLevel, type Level } from '../engine/terrain/level.ts';
import { checkEntities, checkSize, MapError } from '../maps/findings.ts';
import { isBesideStart } from '../maps/json-map.ts';
import { effectsOfSpawn } from '../maps/legend.ts';
import { isSolid } from '../physics/grid.ts';
import { chooseExit, chooseStart } from './ends.ts';
import type { Meaning } from './meanings.ts';
import { blockOf, footOf } from './shapes.ts';
import type { Budget, Piece, Sketch } from './sketch.ts';
import { boundsAround, fitToHero, guessGround, inLevel, layTerrain } from './terrain.ts';

/** One line of the account. `as` is an id, a role such as `start`, or null for what was ignored. */
export interface Taken {
  source: string;
  as: string | null;
  count: number;
}

/** How far a thing is moved to get it out of a wall, or onto the map. */
const FURTHEST_NUDGE = 4;

export function compose(sketch: Sketch, budget: Budget): { level: Level; taken: Taken[] } {
  guessGround(sketch);
  fitToHero(sketch);
  const { name, pieces } = sketch;
  settleDoors(pieces);
  const bounds = sketch.bounds ?? boundsAround(pieces);
  checkSize(bounds.width, bounds.height);
  const level = emptyLevel(name, bounds.width, bounds.height);
  const counts = layTerrain(level, pieces, bounds, budget);

  const things = pieces.filter(({ meaning }) => meaning && !/tile|scenery/.test(meaning.kind));
  checkEntities(things.reduce((sum, piece) => sum + sizeOf(piece), 0));
  // Of two starts, one that is named so beats one that only lies in a layer of that name.
  things.sort((a, b) => Number(a.isInherited ?? false) - Number(b.isInherited ?? false));
  const doors = new Map<Area, Piece>();
  for (const piece of things) {
    const count = placeAll(level, bounds, piece);
    counts.set(piece, count);
    if (piece.isDoor && count > 0) doors.set(level.exits.at(-1) as Area, piece);
  }
  const ends = addEnds(level);
  // The door that the player came in by is no exit, if there is another.
  const back = level.exits.filter((exit) => doors.has(exit) && isBesideStart(level, exit));
  for (const exit of back.length < level.exits.length ? back : []) {
    level.exits.splice(level.exits.indexOf(exit), 1);
    counts.delete(doors.get(exit) as Piece);
  }

  const taken = new Map<string, Taken>();
  for (const piece of pieces) {
    const count = counts.get(piece) ?? 0;
    const as = piece.meaning && count > 0 ? nameOf(piece.meaning) : null;
    const line = taken.get(piece.source + as) ?? { source: piece.source, as, count: 0 };
    line.count += count || sizeOf(piece);
    taken.set(piece.source + as, line);
  }
  return { level, taken: [...taken.values(), ...ends] };
}

const sizeOf = ({ form }: Piece): number => (Array.isArray(form) ? form.length : 1);

function nameOf(meaning: Meaning): string {
  if (meaning.kind === 'tile') return meaning.id;
  return meaning.kind === 'enemy' ? (meaning.id ?? STAND_IN) : meaning.kind;
}

/** A door that leads nowhere is taken for the exit only if there is no other, and no other door. */
function settleDoors(pieces: readonly Piece[]): void {
  const doors = pieces.filter(({ meaning }) => meaning?.kind === 'door');
  const isExit = doors.length === 1 && !pieces.some(({ meaning }) => meaning?.kind === 'exit');
  for (const door of doors) door.meaning = { kind: isExit ? 'exit' : 'scenery' };
}

/** Gives how many it placed. */
function placeAll(level: Level, bounds: Area, piece: Piece): number {
  const { form, meaning } = piece;
  if (meaning?.kind === 'exit' && !Array.isArray(form)) {
    const { x, y, width, height } = blockOf(form);
    const corner = inLevel(bounds, { x, y: y + height - 1 });
    const [left, bottom] = [Math.max(0, corner.x), Math.max(0, corner.y)];
    const area = {
      x: left,
      y: bottom,
      width: Math.min(corner.x + width, level.width) - left,
      height: Math.min(corner.y + height, level.height) - bottom,
    };
    if (area.width > 0 && area.height > 0 && area.width * area.height > 1) {
      level.exits.push(area);
      return 1;
    }
  }
  return (Array.isArray(form) ? form : [footOf(form)])
    .map((cell) => openCellNear(level, inLevel(bounds, cell)))
    .filter((cell) => cell && place(level, piece, cell)).length;
}

function openCellNear(level: Level, wanted: Cell): Cell | null {
  const whole = { x: 0, y: 0, width: level.width, height: level.height };
  const { x } = wanted;
  // Things are often dropped in from above the top edge.
  const y = clamp(wanted.y, -FURTHEST_NUDGE - 1, level.height - 1);
  const fits = (dx: number, dy: number): boolean =>
    contains(whole, { x: x + dx, y: y + dy }) && !isSolid(level, x + dx, y + dy);
  const offset = fits(0, 1) && !fits(0, 0) ? { x: 0, y: 1 } : nearestOffset(FURTHEST_NUDGE, fits);
  return offset && { x: x + offset.x, y: y + offset.y };
}

function place(level: Level, { meaning, elite, asleep }: Piece, cell: Cell): boolean {
  switch (meaning?.kind) {
    case 'start':
    case 'merchant': {
      const key = meaning.kind === 'start' ? 'spawn' : 'merchant';
      level[key] ??= cell;
      return level[key] === cell;
    }
    case 'enemy': {
      const effects = effectsOfSpawn({ elite, asleep });
      level.enemies.push({ type: meaning.id ?? STAND_IN, ...cell, effects });
      return true;
    }
    case 'exit':
      level.exits.push({ ...cell, width: 1, height: 1 });
      return true;
    case 'gold':
      level.coins.push(cell);
      return true;
    default:
      (meaning?.kind === 'chest' ? level.chests : level.lootSpots).push(cell);
      return true;
  }
}

function addEnds(level: Level): Taken[] {
  const chosen: Taken[] = [];
  const note = (as: string, { x, y }: Cell, why: string): void => {
    chosen.push({ source: `none is named, so (${x}, ${y}), ${why}`, as, count: 1 });
  };
  if (!level.spawn) {
    level.spawn = chooseStart(level);
    if (!level.spawn) throw new MapError('it has no start, and no ground to put one on');
    note('start', level.spawn, 'from which the most can be reached');
  }
  const exit = level.exits.length === 0 && chooseExit(level, level.spawn);
  if (exit) {
    level.exits.push({ ...exit, width: 1, height: 1 });
    note('exit', exit, 'the ground that takes longest to reach');
  }
  return chosen;
}
