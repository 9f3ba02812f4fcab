// The machines of a sketch, and the paths that they follow.
import { LIMITS } from '../core/limits.ts';
import { type Cell, clamp, type Point } from '../core/units.ts';
import type { MachineId, TileId } from '../engine/ids.ts';
import { MACHINES, type MachineSite, trackThrough } from '../engine/machines/machine.ts';
import { type Area, contains } from '../engine/terrain/level.ts';
import { TILES } from '../engine/terrain/tile.ts';
import { checkMachines } from '../maps/findings.ts';
import { machinesIn, Part, standsStill } from '../maps/machinery.ts';
import { Tile } from '../physics/grid.ts';
import type { Account } from './account.ts';
import { type Meaning, terrain } from './meanings.ts';
import { alongLine, alongRail, type Course, isLong, ownCourse, toPlaces } from './paths.ts';
import { valuesNamed } from './properties.ts';
import type { Referents } from './references.ts';
import { blockOf, extentOf, middleOf } from './shapes.ts';
import { isPainted, isShaped, type Piece, type Shaped, type Sketch } from './sketch.ts';
import { inLevel } from './terrain.ts';

/** What a tile is once it moves, and a machine if it does not. */
const COUNTERPARTS: readonly { flag: number; tile: TileId; machine: MachineId }[] = [
  { flag: Tile.platform, tile: 'platform', machine: 'lift' },
  { flag: Tile.hazard, tile: 'spikes', machine: 'saw' },
  { flag: Tile.solid, tile: 'wall', machine: 'lift' },
];
const counterpartOf = (flags: number) => COUNTERPARTS.find(({ flag }) => flags & flag);

function machineFor({ meaning, isTold }: Piece): MachineId | undefined {
  if (meaning?.kind === 'machine') return meaning.id;
  if (meaning?.kind !== 'tile' || isTold) return undefined;
  return counterpartOf(TILES[meaning.id].flags)?.machine;
}

const isMachine = ({ meaning }: Piece): boolean => meaning?.kind === 'machine';

/** Whatever else is said to be something, a path may only lie in that thing's layer. */
const mayBePath = ({ meaning, form, isInherited, isTold }: Shaped): boolean =>
  meaning?.kind === 'track' ||
  (!isTold &&
    (!meaning || meaning.kind === 'scenery' || (isInherited && form.points.length === 1))) ||
  (meaning?.kind === 'machine' && form.isDrawn === true);

export function machinesOf(
  sketch: Sketch,
  bounds: Area,
  referents: Referents,
  account: Account,
): MachineSite[] {
  const shaped = sketch.pieces.filter(isShaped);
  checkMachines(shaped.filter((piece) => isMachine(piece) && !mayBePath(piece)).length);
  const lines = shaped
    .filter((piece) => mayBePath(piece) && (piece.form.isDrawn || piece.meaning?.kind === 'track'))
    .map((piece) => ({ piece, extent: extentOf(piece.form.points) }));
  const sites = paintedMachines(sketch.pieces, bounds, account);
  // A line that a box runs on must not become a machine itself, so the boxes come first.
  for (const piece of shaped.toSorted((a, b) => Number(mayBePath(a)) - Number(mayBePath(b)))) {
    const type = machineFor(piece);
    if (!type) continue;
    const paths = referents.of(piece).filter(mayBePath);
    const isLoose = isMachine(piece) && !mayBePath(piece) && paths.length === 0;
    if (isLoose && !piece.thing.route) paths.push(...nearestLine(piece, lines));
    const course =
      courseOf(piece, type, paths, sketch) ?? (isMachine(piece) && ownCourse(piece, type));
    const site = course && siteOf(type, course, bounds);
    if (site && !standsStill(site)) {
      checkMachines(sites.push(site));
      if (course.corners.length > (isSolid(type) ? 2 : LIMITS.trackCorners))
        account.doubt(piece, `this ${type} follows only the first part of its path`);
      const isGuess = piece.meaning?.isGuess && isMachine(piece) && !piece.isInherited;
      for (const path of paths) account.place(path, { kind: 'track' });
      account.place(piece, { kind: 'machine', id: type, isGuess });
    } else if (isMachine(piece)) halt(piece, type, account);
  }
  return sites;
}

const isSolid = (type: MachineId): boolean => (MACHINES[type].flags & Tile.solid) !== 0;

function halt(piece: Piece, type: MachineId, account: Account): void {
  const still: Meaning = terrain(counterpartOf(MACHINES[type].flags)?.tile ?? 'wall');
  piece.meaning = still;
  account.doubt(piece, 'it has no path, so it stands still', still);
}

function nearestLine({ form }: Shaped, lines: { piece: Shaped; extent: Area }[]): Shaped[] {
  const box = extentOf(form.points);
  const middle = middleOf(form);
  const isNear = ({ x, y, width, height }: Area): boolean =>
    Math.max(
      x - box.x - box.width,
      box.x - x - width,
      y - box.y - box.height,
      box.y - y - height,
    ) <= 0.5;
  const distanceOf = ({ form: { points } }: Shaped): number =>
    points.reduce(
      (least, { x, y }) => Math.min(least, Math.hypot(x - middle.x, y - middle.y)),
      Infinity,
    );
  return lines
    .filter(({ piece, extent }) => isNear(extent) && (piece.form.isDrawn || isLong(extent)))
    .map(({ piece }) => piece)
    .sort((a, b) => distanceOf(a) - distanceOf(b))
    .slice(0, 1);
}

function courseOf(piece: Shaped, type: MachineId, paths: Shaped[], sketch: Sketch): Course | null {
  const { route, properties } = piece.thing;
  const [path] = paths;
  if (route) return toPlaces(piece, type, route);
  if (path?.form.isDrawn) return alongLine(piece, type, path.form);
  if (path && isLong(blockOf(path.form))) return alongRail(piece, type, blockOf(path.form));
  if (path)
    return toPlaces(
      piece,
      type,
      [piece, ...paths].map(({ form }) => middleOf(form)),
    );

  if (valuesNamed(properties, /^boundary/).length === 0) return null;
  // The Arcade library bounds a platform's travel in pixels, with y counting up.
  const [left, right, bottom, top] = ['left', 'right', 'bottom', 'top'].map((side) =>
    Number(valuesNamed(properties, new RegExp(`^boundary${side}$`))[0] ?? 0),
  ) as [number, number, number, number];
  const { tileSize, bounds } = sketch;
  const inTiles = (x: number, y: number): Point => ({
    x: x / tileSize.x,
    y: (bounds?.height ?? 0) - y / tileSize.y,
  });
  if (!(right > left || top > bottom)) return null;
  const points =
    right > left ? [inTiles(left, 0), inTiles(right, 0)] : [inTiles(0, bottom), inTiles(0, top)];
  return alongRail(piece, type, blockOf({ points, isFilled: true }));
}

/** Null if it lies off the map. A path that leaves the map is kept to its edge. */
function siteOf(
  type: MachineId,
  { width, height, corners }: Course,
  bounds: Area,
): MachineSite | null {
  if (width > bounds.width || height > bounds.height) return null;
  const cells = corners.slice(0, isSolid(type) ? 2 : LIMITS.trackCorners).map((corner): Cell => {
    const { x, y } = inLevel(bounds, { x: corner.x, y: corner.y + height - 1 });
    return { x: clamp(x, 0, bounds.width - width), y: clamp(y, 0, bounds.height - height) };
  });
  const turns = cells.filter(({ x, y }, at) => x !== cells[at - 1]?.x || y !== cells[at - 1]?.y);
  return { type, ...(turns[0] as Cell), width, height, ...trackThrough(turns) };
}

/** Painted tiles are read as the marks of a plain-text map are. */
function paintedMachines(pieces: readonly Piece[], bounds: Area, account: Account): MachineSite[] {
  const painted = pieces.filter(isPainted);
  const tracks = painted.filter(({ meaning }) => meaning?.kind === 'track');
  const machines = painted.filter(isMachine);
  const typeOf = (piece: Piece): MachineId => machineFor(piece) as MachineId;
  if (tracks.length === 0) for (const piece of machines) halt(piece, typeOf(piece), account);
  if (tracks.length === 0 || machines.length === 0) return [];
  const rows = Array.from({ length: bounds.height }, () => new Array<string>(bounds.width));
  for (const piece of [...tracks, ...machines]) {
    const cells = piece.form.filter((cell) => contains(bounds, cell));
    for (const { x, y } of cells.map((cell) => inLevel(bounds, cell)))
      (rows[y] as string[])[x] = isMachine(piece) ? Part[typeOf(piece)] : Part.track;
    account.place(piece, piece.meaning as Meaning, cells.length);
  }
  const sites = machinesIn(rows, { x: 0, y: 0 });
  for (const piece of machines)
    if (sites.some((site) => site.type === typeOf(piece) && standsStill(site)))
      account.doubt(piece, 'it stands still where no track leads off it');
  return sites;
}
