// The sweep's judgement of where a player can go, with each pocket shut and open, and of altars.

import { eliteTraitOf } from '../../src/content/enemies/elite.ts';
import { cellOf } from '../../src/core/units.ts';
import { hasEffect } from '../../src/engine/actors/actor.ts';
import { flood } from '../../src/engine/navigation/ground.ts';
import { chartOf } from '../../src/engine/navigation/navigation.ts';
import { leadingTo, reachableFrom } from '../../src/engine/navigation/reach.ts';
import { contains, copyOfLevel } from '../../src/engine/terrain/level.ts';
import { cellAt, isSolid, placeOf, Tile } from '../../src/physics/grid.ts';
import { judgeSkill } from './floor-skill.ts';

export const at = ({ x, y }) => `(${x}, ${y})`;
export const isNear = (a, b, across, up) =>
  Math.abs(a.x - b.x) <= across && Math.abs(a.y - b.y) <= up;

/** Cracked rock, and a gate. */
export const POCKET_MARKS = ['&', 'I'];

const cellsMarked = (level, marks) =>
  level.marks.flatMap((mark, place) => (marks.includes(mark) ? [cellAt(level, place)] : []));

/** Each body of touching tiles that have one of these marks. */
export function pocketsIn(level, marks) {
  let pockets = [];
  for (const cell of cellsMarked(level, marks)) {
    const touches = (pocket) =>
      pocket.some(({ x, y }) => Math.abs(x - cell.x) + Math.abs(y - cell.y) === 1);
    pockets = [
      ...pockets.filter((pocket) => !touches(pocket)),
      [...pockets.filter(touches).flat(), cell],
    ];
  }
  return pockets;
}

export function withTiles(level, cells, tile) {
  const changed = copyOfLevel(level);
  for (const cell of cells) changed.tiles[placeOf(level, cell)] = tile;
  return changed;
}

/** Every place of rest that walls do not shut off from a cell. Dashes and charms could reach any. */
function restsAround(chart, cell) {
  const open = flood(chart.grid, cell, Tile.solid);
  const rests = [];
  for (let place = 0; place < open.length; place++)
    if (open[place] && chart.ledges[place]) rests.push(place);
  return rests;
}

/** The chart of a level, with the moves of another's wherever the two differ in no tile of the columns near. */
function chartAfter(level, before) {
  const chart = chartOf(level, false);
  const lowest = new Array(level.width).fill(level.height);
  for (const [place, tile] of level.tiles.entries()) {
    if (tile === before.level.tiles[place]) continue;
    const { x, y } = cellAt(level, place);
    for (let column = x - 8; column <= x + 8; column++)
      lowest[column] = Math.min(lowest[column], y);
  }
  for (const [place, moves] of before.moves.entries()) {
    const { x, y } = cellAt(level, place);
    if (y + 5 < lowest[x] || lowest[x] === level.height) chart.moves[place] = moves;
  }
  return chart;
}

function judgeState(level, wanted, state, before) {
  const chart = before ? chartAfter(level, before.chart) : chartOf(level, false);
  const reached = reachableFrom(chart, level.spawn);
  const faults = Object.entries(wanted).flatMap(([name, cells]) =>
    cells
      .filter((cell) => !reached.has(placeOf(level, cell)))
      .map((cell) => `unreachable ${name} at ${at(cell)}`),
  );
  // The start leads to both exits, so whatever leads back to the start is no trap.
  const rests = restsAround(chart, level.spawn);
  const leading = leadingTo(chart, rests, [placeOf(level, level.spawn)]);
  const stranded = rests.find((place) => !leading.has(place));
  if (stranded !== undefined) faults.push(`trap at ${at(cellAt(level, stranded))}`);
  return { chart, reached, faults: faults.map((fault) => `${fault}${state}`) };
}

/** `reached` is of the floor as it begins. */
export function judgeWays({ level, chests, coins, loot }) {
  const always = {
    exit: level.exits,
    chest: chests.slice(0, 1),
    item: loot,
    altar: level.altars.filter(({ kind }) => kind !== 'locked'),
    event: level.eventSpot ? [level.eventSpot] : [],
  };
  const locks = level.altars.filter(({ kind }) => kind === 'locked').map(({ doors }) => doors);
  const isLock = ([cell]) => locks.flat().some((door) => isNear(door, cell, 0, 0));
  const pockets = [...pocketsIn(level, POCKET_MARKS).filter((pocket) => !isLock(pocket)), ...locks];
  const shut = judgeState(level, always, '');
  const each = (pockets.length > 1 ? pockets : []).flatMap(
    (pocket) =>
      judgeState(withTiles(level, pocket, Tile.empty), always, `, with ${at(pocket[0])} open`, shut)
        .faults,
  );
  const spent = withTiles(level, cellsMarked(level, [...POCKET_MARKS, '/']), Tile.empty);
  const last = judgeState(spent, { ...always, altar: level.altars }, ', with all open', shut);
  const isOutOfReach = (cell) => !last.reached.has(placeOf(level, cell));
  const skill = judgeSkill(
    level,
    shut.chart,
    shut.reached,
    [...chests, ...coins].filter(isOutOfReach),
  );
  const lost = Object.entries({ chest: chests, coins }).flatMap(([name, cells]) =>
    cells
      .filter((cell) => isOutOfReach(cell) && !skill.cached.includes(cell))
      .map((cell) => `unreachable ${name} at ${at(cell)}`),
  );
  return {
    faults: [...shut.faults, ...each, ...last.faults, ...skill.faults, ...lost],
    reached: shut.reached,
  };
}

export function* altarFaults({ level, encounters, enemies }, reached) {
  for (const [index, site] of level.altars.entries()) {
    const guards = encounters[index].members.map((id) => enemies.find((enemy) => enemy.id === id));
    if (guards.length === 0 || guards.includes(undefined)) {
      yield `the ${site.kind} altar lacks a guard`;
      continue;
    }
    const faults =
      site.kind === 'sealed'
        ? sealedFaults(level, site, guards)
        : eliteFaults(level, site, guards, reached);
    for (const fault of [...faults, ...doorFaults(level, site)])
      yield `the ${site.kind} altar ${fault}`;
  }
}

function* doorFaults(level, site) {
  const { kind, doors, room } = site;
  if (!contains(room, site)) yield 'is outside its room';
  if (kind === 'open') return;
  if (doors.some(({ x, y }) => isSolid(level, x, y) !== (kind === 'locked')))
    yield 'has a door in the wrong state';
  // Cracked rock counts as a way in.
  const shut = withTiles(
    withTiles(level, cellsMarked(level, ['&']), Tile.empty),
    doors,
    Tile.solid,
  );
  const inside = flood(shut, site, Tile.solid);
  if (inside.some((isIn, place) => isIn && !contains(room, cellAt(level, place))))
    yield 'has a way in that its doors do not close';
}

function* sealedFaults(level, site, guards) {
  if (guards.length < 3 || guards.length > 5) yield `has ${guards.length} guards`;
  if (!guards.every((guard) => contains(site.room, cellOf(guard)))) yield 'has a guard outside';
  if (!guards.every((guard) => hasEffect(guard, 'asleep'))) yield 'has a guard that could wander';
  const chart = chartOf(withTiles(level, site.doors, Tile.solid), false);
  const rests = [
    ...restsAround(chart, site),
    ...guards.map((guard) => placeOf(level, cellOf(guard))),
  ];
  const from = reachableFrom(chart, site);
  const to = leadingTo(chart, rests, [placeOf(level, site)]);
  if (!rests.every((place) => from.has(place) && to.has(place)))
    yield 'has a place where one is stranded once it seals';
}

function* eliteFaults(level, site, guards, reached) {
  if (!guards.every(eliteTraitOf)) yield 'has a guard that is no elite';
  if (!guards.every((guard) => reached.has(placeOf(level, cellOf(guard)))))
    yield 'has a guard out of reach';
  if (site.kind === 'open' && !guards.every((guard) => isNear(cellOf(guard), site, 6, 2)))
    yield 'is far from its guard';
}
