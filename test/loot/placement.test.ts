import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { rollItem } from '../../src/content/loot/table.ts';
import { stream } from '../../src/core/random.ts';
import { findGround } from '../../src/engine/navigation/ground.ts';
import { createWorld } from '../../src/run/floors.ts';
import { assertShares } from '../support/play.ts';
import { HALL, levelOf, ofType, scene } from '../support/scene.ts';

const TIERED = [
  'health',
  'damage',
  'speed',
  'regeneration',
  'resistance',
  'sword',
  'knife',
  'bow',
  'dagger',
];
const lootOf = (drawing, seed = '1') => scene(drawing, { seed, keepLoot: true }).world.loot;
const spots = (cells) => cells.map(({ x, y }) => `${x},${y}`);
const kinds = (loot) => loot.map(({ item, tier }) => `${item} ${tier}`);

function groundOf(rows) {
  const level = levelOf(rows.replaceAll('/', '\n'));
  return spots(findGround(level, level.spawn)).join(' ');
}

test('over 100,000 rolls, every potion and weapon comes 60 / 30 / 10 by tier, and the shield 10', () => {
  const weights = { 'shield 1': 10 };
  for (const item of TIERED)
    Object.assign(weights, { [`${item} 1`]: 60, [`${item} 2`]: 30, [`${item} 3`]: 10 });
  const random = stream('loot', 'test');
  assertShares(weights, 100_000, () => kinds([rollItem(random)])[0]);
});

test('a table with nothing to pick is rejected', () => {
  assert.throws(() => rollItem(stream('1'), []), /some weight/);
});

test('ground is open space on a floor or platform: not mid-air, a wall or the bottom row', () => {
  assert.is(groundOf('..../@.../#=.#'), '0,1 1,1 3,1');
  assert.is(groundOf('..../@*,./####'), '0,1 1,1 2,1 3,1');
});

test('ground is never on or in a hazard or a ladder', () => {
  assert.is(groundOf('...../@^H../###^H'), '0,1');
});

test('ground is never under a low ceiling, though it may be under a platform or in the top row', () => {
  assert.is(groundOf('###/.#=/@../###'), '0,1 2,1');
  assert.is(groundOf('@./##'), '0,1 1,1');
});

test('ground is never in a sealed room or beyond a curtain of hazards', () => {
  assert.is(groundOf('.#./@#./###'), '0,1');
  assert.is(groundOf('.^./@^./###'), '0,1');
  assert.is(groundOf('@./##/../../##'), '0,4 1,4');
});

test('with no spawn, every room counts', () => {
  assert.is(groundOf('.#./.#./###'), '0,1 2,1');
  assert.equal(spots(lootOf('.#.\n.#.\n###')).sort(), ['0,1', '2,1']);
});

test('a seed always gives the same 8 items on 8 different tiles, the shield first', () => {
  const loot = lootOf(HALL, '42');
  assert.equal(lootOf(HALL, '42'), loot);
  assert.equal([loot.length, new Set(spots(loot)).size, loot[0].item], [8, 8, 'shield']);
  assert.ok(loot.every(({ y }) => y === 1));
});

test('the seeds 1, 11 and 111 give other items, on other tiles', () => {
  const all = ['1', '11', '111', '1111', '2'].map((seed) => lootOf(HALL, seed));
  for (const view of [kinds, spots])
    assert.is(new Set(all.map((loot) => view(loot).join())).size, all.length);
});

test('with fewer than 8 ground tiles, each gets one item', () => {
  assert.equal(spots(lootOf('...\n@..\n###')).sort(), ['0,1', '1,1', '2,1']);
});

test("a map's own spots are all used, in their order, and no others, the shield first", () => {
  for (const count of [1, 12]) {
    const level = levelOf(HALL);
    level.lootSpots = Object.freeze(
      Array.from({ length: count }, (_, index) => ({ x: 70 - 3 * index, y: 9 })),
    );
    const { loot } = createWorld({ seed: '5', depth: 1, level });
    assert.equal([spots(loot), loot[0].item], [spots(level.lootSpots), 'shield']);
  }
});

test('with no ground at all, one of everything lies in a row beside the player', () => {
  const loot = lootOf(`${'#'.repeat(13)}\n..@..........\n${'#'.repeat(13)}`);
  assert.equal(loot.map(({ item }) => item).sort(), [...TIERED, 'shield'].sort());
  assert.equal(
    loot.map(({ x, y }) => [x, y]),
    loot.map((_, index) => [3 + index, 1]),
  );
  assert.equal(new Set(spots(lootOf('###\n#@#\n###'))), new Set(['1,1']));
});

test('loading a floor announces its name and the seed that repeats its loot', () => {
  const { events } = createWorld({ seed: 'a seed', depth: 1, level: levelOf(HALL) });
  assert.equal(events, [{ tick: 0, type: 'floor', name: 'test', seed: 'a seed', depth: 1 }]);
});

test('no loot is scattered or dropped in gas that will not clear', () => {
  const drawing = `${'.'.repeat(40)}\n@${'.'.repeat(11)}${'G'.repeat(28)}\n${'#'.repeat(40)}`;
  const { world, run } = scene(drawing, { keepLoot: true });
  run('spawn skeleton 20');
  Object.assign(world.enemies[0], { hp: 0, drop: { item: 'health', tier: 1 } });
  const before = world.loot.length;
  const picked = ofType(run('wait'), 'pickup').length;
  assert.is(world.loot.length + picked, before + 1);
  assert.equal(
    world.loot.filter(({ x }) => x >= 12),
    [],
  );
});

test.run();
