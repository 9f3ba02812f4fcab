// Judges a finished floor, as a new world holds it. It shares the game's movement with the
// generator and nothing else: not its survey, its proof, its canvas or its limits.

import { eliteTraitOf } from '../../src/content/enemies/elite.ts';
import { OPENING_SHAPES, SHAPE_IDS } from '../../src/content/zones/shapes.ts';
import { FIRST_ZONE, ZONES } from '../../src/content/zones/zones.ts';
import { Button, buttonToward } from '../../src/core/buttons.ts';
import { cellOf, centreOf, TILE } from '../../src/core/units.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { canStand } from '../../src/engine/navigation/resting.ts';
import { TILES, tileOfMark } from '../../src/engine/terrain/tile.ts';
import { boxOfCell, overlaps } from '../../src/physics/box.ts';
import {
  cellAt,
  FOOTING,
  isSolid,
  placeOf,
  Tile,
  tileAt,
  tilesUnder,
  withoutSolids,
} from '../../src/physics/grid.ts';
import { trackOf } from '../../src/physics/solid.ts';
import { isClear } from '../../src/physics/sweep.ts';
import { PLAIN_MOBILITY, walk, walkerAt } from '../../src/physics/walker.ts';
import { createWorldAt } from '../../src/run/floors.ts';
import {
  altarFaults,
  at,
  isNear,
  judgeWays,
  POCKET_MARKS,
  pocketsIn,
  withTiles,
} from './floor-ways.ts';

/** The depth of each zone's first floor. */
function firstDepths(zone = FIRST_ZONE, depth = 1, found = new Map()) {
  found.set(zone, depth);
  for (const next of ZONES[zone].next) firstDepths(next, depth + 3, found);
  return found;
}

/** Every generated floor of every zone. */
export const FLOORS = [...firstDepths()].flatMap(([zone, depth]) =>
  ZONES[zone].floors.map((_, index) => ({ zone, depth: depth + index, stage: 'floor' })),
);

const OMENS = [undefined, 'flooded', undefined, 'overgrown'];
const REWARDS = ['gold', 'altar', 'gold'];

/** One location for each floor. Any 60 turns in a row give it every shape with every omen and reward. */
export const locationsOf = (turn) =>
  FLOORS.map((floor, index) => {
    if (floor.depth === 1) return { ...floor, shape: OPENING_SHAPES[turn % OPENING_SHAPES.length] };
    const [shape, omen, reward] = [SHAPE_IDS, OMENS, REWARDS].map(
      (choices) => choices[(turn + index) % choices.length],
    );
    return { ...floor, shape, omen, reward };
  });

const judgeStill = (seed, location) => faultsOf(createWorldAt(seed, location));

export const faultsAt = (seed, locations, judge = judgeStill) =>
  locations.flatMap((location) => {
    const { zone, depth, shape, omen, reward } = location;
    const name = [`seed ${seed}`, zone, `depth ${depth}`, shape, omen, reward].filter(Boolean);
    return judge(seed, location).map((fault) => `${name.join(', ')}: ${fault}`);
  });

export const faultsOfSeed = (seed, turn) => faultsAt(seed, locationsOf(turn));

export function faultsOf(world) {
  const { faults, reached } = judgeWays(world);
  return [
    ...countFaults(world),
    ...faults,
    ...exitFaults(world.level),
    ...spawnFaults(world, reached),
    ...altarFaults(world, reached),
    ...eventFaults(world),
    ...terrainFaults(world),
    ...machineFaults(world),
  ];
}

const isCarrier = ({ type, drop }) => ENEMIES[type].rank === 'heavy' && drop;

function* countFaults({ level, enemies, chests, coins, loot, depth, route }) {
  const { zone, reward } = route.at(-1);
  const { fewestEnemies, mostEnemies } = ZONES[zone].floors[(depth - 1) % 3];
  const altars = reward === 'altar' ? 2 : 1;
  const counts = [
    ['exits', level.exits, 2, 2],
    ['altars', level.altars, altars, altars],
    ['chests', chests, 1, 2],
    ['coin piles', coins, 4, 16],
    ['items lying', loot, 3, 9],
    ['items in all', [...loot, ...enemies.filter(isCarrier)], 8, 12],
    ['enemies', enemies, fewestEnemies, mostEnemies],
    ['elites', enemies.filter(eliteTraitOf), depth === 1 ? 0 : 1, depth === 1 ? 0 : 3],
  ];
  for (const [name, { length }, fewest, most] of counts) {
    if (length < fewest || length > most) yield `${length} ${name}`;
  }
}

function* exitFaults(level) {
  const { exits, spawn } = level;
  const [first, second] = exits;
  if (exits.some((exit) => isNear(exit, spawn, 20, 15))) yield 'an exit is near the start';
  if (!second) return;
  if (Math.abs(first.x - second.x) < 10) yield 'the exits are too close together';
  // From the air over one, as in a jump, a step in the floor does not hide the other.
  const ends = exits.flatMap(({ x, y }) => [centreOf(x), centreOf(y + 1)]);
  if (!isNear(first, second, 12, 5) || !isClear(level, ...ends)) yield 'the exits are out of sight';
}

function* spawnFaults({ level, enemies, props }, reached) {
  const heightOverGround = ({ x, y }) =>
    [0, 1, 2, 3, 4, 5].find((drop) => reached.has(placeOf(level, { x, y: y - drop })));
  if (enemies.length + props.length !== level.enemies.length) yield 'a spawn did not fit';
  for (const actor of [...enemies, ...props]) {
    const cell = cellOf(actor);
    const { x, y } = cell;
    const { moves, needsCompany, role } = ENEMIES[actor.type];
    const isProp = role === 'prop';
    const height = heightOverGround(cell);
    const homes = {
      hangs: isSolid(level, x, y + 1) && (isProp || height >= 3),
      flies: height > 0,
    };
    const hasPatient = () =>
      enemies.some((other) => other.type !== actor.type && isNear(cellOf(other), cell, 8, 2));
    const faults = {
      'in a wall or on a hazard': tilesUnder(level, actor) & (Tile.solid | Tile.hazard),
      'in harm from the start': !isProp && tilesUnder(level, actor) & Tile.harmful,
      'moved from its post': !level.enemies.some(
        (spawn) => spawn.type === actor.type && at(spawn) === at(cell),
      ),
      'off its ground': !(homes[moves] ?? (isProp ? canStand(level, x, y) : height === 0)),
      'too near the start': isProp
        ? isNear(cell, level.spawn, 3, 3)
        : isNear(cell, level.spawn, 13, 6),
      'with no one to heal': needsCompany && !hasPatient(),
    };
    for (const [fault, holds] of Object.entries(faults))
      if (holds) yield `${actor.type} ${fault} at ${at(cell)}`;
  }
}

function* eventFaults({ level, enemies, props }) {
  const spot = level.eventSpot;
  if (!spot) return yield 'no place for an event';
  const isFlat = (dx) =>
    tileAt(level, spot.x + dx, spot.y) === Tile.empty && canStand(level, spot.x + dx, spot.y);
  if (![-1, 0, 1].every(isFlat)) yield `the event has no flat ground at ${at(spot)}`;
  if ([...enemies, ...props].some((actor) => isNear(cellOf(actor), spot, 3, 2)))
    yield `the event is not left in peace at ${at(spot)}`;
}

function* terrainFaults({ level, props }) {
  if (level.tiles.slice(0, level.width).some((tile) => tile !== Tile.solid))
    yield 'the bottom is open';
  for (const mark of new Set(level.marks)) {
    const kind = tileOfMark(mark);
    if (!POCKET_MARKS.includes(mark) && kind.flags & FOOTING && !comesBack(kind))
      yield `${kind.name} can go for good`;
  }
  const barrels = props.filter(({ type }) => type === 'barrel').map(cellOf);
  for (const pocket of pocketsIn(level, ['&'])) {
    if (!pocket.some((cell) => barrels.some((barrel) => isNear(barrel, cell, 3, 1))))
      yield `no barrel by the cracked rock at ${at(pocket[0])}`;
  }
  const gates = pocketsIn(level, ['I']);
  const open = withTiles(level, gates.flat(), Tile.empty);
  for (const [place, tile] of level.tiles.entries()) {
    if (!(tile & Tile.hazard)) continue;
    const cell = cellAt(level, place);
    if (isNear(cell, level.spawn, 4, 2)) yield `hazard by the start at ${at(cell)}`;
    if (![-1, 1].some((side) => scramblesOut(open, cell, side)))
      yield `no way out of the pit at ${at(cell)}`;
  }
}

function* machineFaults({ level, enemies, props, loot, coins }) {
  const rock = withoutSolids(level);
  for (const machine of level.solids) {
    const track = trackOf(machine);
    const name = `the ${machine.type} at ${at(cellOf(machine))}`;
    const isHarmful = !(machine.flags & Tile.platform);
    const rider = { ...track, y: track.y + TILE };
    if (tilesUnder(rock, track) & Tile.solid) yield `${name} runs through rock`;
    if (!isHarmful && tilesUnder(rock, rider) & Tile.solid) yield `${name} has no headroom`;
    const things = [...enemies, ...props, ...[level.spawn, ...loot, ...coins].map(boxOfCell)];
    if (isHarmful && things.some((thing) => overlaps(thing, track)))
      yield `something begins in the way of ${name}`;
  }
}

/** Whether, whatever befalls a kind of footing, it is never gone for more than ten seconds. */
export function comesBack(kind, goneFor = 0, seen = new Set()) {
  const bears = kind.flags & FOOTING;
  if (bears && seen.has(kind.mark)) return true;
  seen.add(kind.mark);
  const gone = bears ? 0 : goneFor + (kind.after?.ticks ?? Number.POSITIVE_INFINITY);
  const fates = [...Object.values(kind.on), ...(kind.after ? [kind.after.becomes ?? 'empty'] : [])];
  return gone <= 600 && fates.every((id) => comesBack(TILES[id], gone, seen));
}

/** Whether holding one direction and jumping finds safe footing within a second and a half. */
function scramblesOut(level, cell, side) {
  const walker = walkerAt(cell);
  for (let tick = 0; tick < 90; tick++) {
    walk(
      level,
      walker,
      buttonToward(side) | (walker.grounded ? Button.jump & ~walker.held : 0),
      PLAIN_MOBILITY,
    );
    if (walker.grounded && !(tilesUnder(level, walker) & Tile.hazard)) return true;
  }
  return false;
}
