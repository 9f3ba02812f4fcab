// Judges a finished floor, as a new world holds it. It shares the game's movement with the
// generator and nothing else: not its survey, its canvas or its limits.

import { Button, buttonToward } from '../../src/core/buttons.ts';
import { cellOf } from '../../src/core/units.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { flood } from '../../src/engine/navigation/ground.ts';
import { canRest } from '../../src/engine/navigation/moves.ts';
import {
  cellAt,
  chartOf,
  leadingTo,
  placeOf,
  reachableFrom,
} from '../../src/engine/navigation/navigation.ts';
import { exitPlaces } from '../../src/engine/navigation/survey.ts';
import { Tile, tileAt, tilesUnder } from '../../src/physics/grid.ts';
import { PLAIN_MOBILITY, walk, walkerAt } from '../../src/physics/walker.ts';
import { createWorld } from '../../src/run/floors.ts';

export const GENERATED_DEPTHS = [1, 2, 4, 5, 7, 8];

const at = ({ x, y }) => `(${x}, ${y})`;
const isNear = (a, b, across, up) => Math.abs(a.x - b.x) <= across && Math.abs(a.y - b.y) <= up;

export const faultsOfSeed = (seed) =>
  GENERATED_DEPTHS.flatMap((depth) =>
    faultsOf(createWorld({ seed, depth, level: null })).map(
      (fault) => `seed ${seed}, depth ${depth}: ${fault}`,
    ),
  );

export function faultsOf(world) {
  const chart = chartOf(world.level, false);
  const reached = reachableFrom(chart, world.level.spawn);
  return [
    ...countFaults(world),
    ...routeFaults(world, chart, reached),
    ...enemyFaults(world, reached),
    ...hazardFaults(world.level),
  ];
}

function* countFaults({ level, enemies, chests, coins, loot }) {
  const counts = [
    ['exits', level.exits, 1, 1],
    ['chests', chests, 1, 2],
    ['coin piles', coins, 4, 6],
    ['items', loot, 8, 8],
    ['enemies', enemies, 12, 25],
  ];
  for (const [name, { length }, fewest, most] of counts) {
    if (length < fewest || length > most) yield `${length} ${name}`;
  }
  if (level.exits.some((exit) => isNear(exit, level.spawn, 20, 20)))
    yield 'the exit is near the start';
  if (level.tiles.slice(0, level.width).some((tile) => tile !== Tile.solid))
    yield 'the bottom is open';
}

function* routeFaults({ level, chests, coins, loot }, chart, reached) {
  for (const [name, cells] of Object.entries({
    exit: level.exits,
    chest: chests,
    coins,
    item: loot,
  })) {
    for (const cell of cells)
      if (!reached.has(placeOf(level, cell))) yield `unreachable ${name} at ${at(cell)}`;
  }
  // Dashes and charms could take the player anywhere that walls do not shut off.
  const open = flood(level, level.spawn, Tile.solid);
  const rests = [...open.keys()].filter((place) => {
    const { x, y } = cellAt(level, place);
    return open[place] && canRest(level, x, y);
  });
  const goals = { trap: exitPlaces(level, rests), 'no way back': [placeOf(level, level.spawn)] };
  for (const [fault, places] of Object.entries(goals)) {
    const leading = leadingTo(chart, rests, places);
    const stranded = rests.find((place) => !leading.has(place));
    if (stranded !== undefined) yield `${fault} at ${at(cellAt(level, stranded))}`;
  }
}

function* enemyFaults({ level, enemies }, reached) {
  const heightOverGround = ({ x, y }) =>
    [0, 1, 2, 3, 4, 5].find((drop) => reached.has(placeOf(level, { x, y: y - drop })));
  for (const [index, enemy] of enemies.entries()) {
    const cell = cellOf(enemy);
    const { moves, needsCompany } = ENEMIES[enemy.type];
    const height = heightOverGround(cell);
    const isAtHome =
      moves === 'hangs'
        ? height >= 3 && tileAt(level, cell.x, cell.y + 1) === Tile.solid
        : moves === 'flies'
          ? height > 0
          : height === 0;
    const hasPatient = () =>
      enemies.some((other) => other.type !== enemy.type && isNear(cellOf(other), cell, 8, 2));
    const faults = {
      'in a wall or on a hazard': tilesUnder(level, enemy) & (Tile.solid | Tile.hazard),
      'moved from its post': at(cell) !== at(level.enemies[index]),
      'off its ground': !isAtHome,
      'too near the start': isNear(cell, level.spawn, 13, 6),
      'with no one to heal': needsCompany && !hasPatient(),
    };
    for (const [fault, holds] of Object.entries(faults))
      if (holds) yield `${enemy.type} ${fault} at ${at(cell)}`;
  }
}

function* hazardFaults(level) {
  for (const [place, tile] of level.tiles.entries()) {
    if (tile !== Tile.hazard) continue;
    const cell = cellAt(level, place);
    if (isNear(cell, level.spawn, 4, 2)) yield `hazard by the start at ${at(cell)}`;
    if (![-1, 1].some((side) => scramblesOut(level, cell, side)))
      yield `no way out of the pit at ${at(cell)}`;
  }
}

/** Whether holding one direction and jumping finds safe footing within a second and a half. */
function scramblesOut(level, cell, side) {
  const walker = walkerAt(cell);
  for (let tick = 0; tick < 90; tick++) {
    walk(level, walker, buttonToward(side) | (tick % 2 ? 0 : Button.jump), PLAIN_MOBILITY);
    if (walker.grounded && !(tilesUnder(level, walker) & Tile.hazard)) return true;
  }
  return false;
}
