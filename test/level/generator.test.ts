import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { stream } from '../../src/core/random.ts';
import { TILE } from '../../src/core/units.ts';
import { surveyOf } from '../../src/engine/navigation/survey.ts';
import { Tile } from '../../src/physics/grid.ts';
import { createWorld } from '../../src/run/floors.ts';
import { draftFloor, generateFloor, RESERVE_SEED } from '../../src/run/generation/generator.ts';
import { locationAt } from '../../src/run/route.ts';
import { scene } from '../support/scene.ts';
import { faultsOf, faultsOfSeed, GENERATED_DEPTHS } from './floor-faults.ts';

const seeds = (count) => Array.from({ length: count }, (_, index) => String(index + 1));
const levelOf = (seed, depth) => generateFloor(seed, locationAt(depth)).level;

test('a small sweep finds no fault', () => {
  assert.equal([...seeds(15), '', 'ünïcode 種'].flatMap(faultsOfSeed), []);
});

test('the seed and the depth alone decide a floor', () => {
  const first = levelOf('7', 4);
  const others = [levelOf('8', 4), levelOf('7', 5)];
  assert.equal(levelOf('7', 4), first);
  assert.is(first.name, 'Grottoes 4');
  for (const other of others) assert.not.equal(other.tiles, first.tiles);
});

test('the survey that comes with a floor is true of the finished level', () => {
  const { level, survey } = generateFloor('3', locationAt(7));
  assert.equal(survey.reachableGround, surveyOf(level, false).reachableGround);
  assert.ok(survey.reachableGround.length > 200);
});

test('the reserve seed has a sound draft at every depth', () => {
  for (const depth of GENERATED_DEPTHS) {
    const isSound = (draft) =>
      draftFloor(locationAt(depth), stream(RESERVE_SEED, 'layout', depth, draft));
    assert.ok([0, 1, 2, 3, 4, 5, 6, 7].some(isSound), `depth ${depth}`);
  }
});

test('enemies grow in number with depth, and a zone keeps new kinds for its second floor', () => {
  for (const seed of seeds(3)) {
    const floors = GENERATED_DEPTHS.map((depth) => levelOf(seed, depth).enemies);
    const met = new Set();
    for (const [index, enemies] of floors.entries()) {
      assert.ok(enemies.length >= (floors[index - 1]?.length ?? 0));
      assert.ok(enemies.some(({ type }) => !met.has(type)));
      for (const { type } of enemies) met.add(type);
    }
    for (const type of ['slimelet', 'dummy', 'warden', 'tithe', 'vitium'])
      assert.not.ok(met.has(type));
  }
});

test('the first zone has spikes, the second acid and the third lava', () => {
  const hazards = (depth) => [
    ...new Set(scene(null, { depth }).world.level.marks.join('').match(/[~^8]/g)),
  ];
  assert.equal([2, 5, 8].map(hazards), [['^'], ['8'], ['~']]);
});

function fill({ level }, { x, y }, height, tile) {
  for (let row = y; row < y + height; row++) level.tiles[row * level.width + x] = tile;
}

/** A well too deep to jump out of, under the start. */
function digWell(world, bottom) {
  const { x, y } = world.level.spawn;
  for (const side of [-1, 1]) fill(world, { x: x + 1 + side, y: y - 6 }, 6, Tile.solid);
  fill(world, { x: x + 1, y: y - 6 }, 1, Tile.solid);
  fill(world, { x: x + 1, y: y - 5 }, 5, Tile.empty);
  fill(world, { x: x + 1, y: y - 5 }, 1, bottom);
}

const SPOILERS = {
  'unreachable exit': (world) => fill(world, world.level.exits[0], 1, Tile.solid),
  'unreachable chest': (world) => fill(world, world.chests[0], 1, Tile.hazard),
  'unreachable coins': (world) => fill(world, world.coins[0], 1, Tile.solid),
  'unreachable item': (world) => fill(world, world.loot[0], 1, Tile.solid),
  'trap at': (world) => digWell(world, Tile.empty),
  'no way back': (world) => digWell(world, Tile.empty),
  'no way out of the pit': (world) => digWell(world, Tile.hazard),
  'hazard by the start': (world) =>
    fill(world, { ...world.level.spawn, x: world.level.spawn.x + 2 }, 1, Tile.hazard),
  'in a wall or on a hazard': (world) => fill(world, world.level.enemies[0], 1, Tile.hazard),
  'off its ground': ({ enemies }) => Object.assign(enemies[0], { y: TILE / 2 }),
  'too near the start': ({ enemies, player }) =>
    Object.assign(enemies[0], { x: player.x, y: player.y }),
  '11 enemies': ({ enemies }) => enemies.splice(11),
  'the bottom is open': (world) => fill(world, { x: 3, y: 0 }, 1, Tile.empty),
};

for (const [fault, spoil] of Object.entries(SPOILERS)) {
  test(`the sweep reports a spoiled floor: ${fault}`, () => {
    const world = createWorld({ seed: '1', depth: 2, level: null });
    spoil(world);
    assert.match(faultsOf(world).join('\n'), fault);
  });
}

test.run();
