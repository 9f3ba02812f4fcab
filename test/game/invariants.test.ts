import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { hashOf } from '../../src/engine/world.ts';
import { playAtRandom } from '../support/invariants.ts';
import { prepared, upTo } from '../support/play.ts';
import { ofType } from '../support/scene.ts';

test('random play at every depth keeps the world whole, plain and restorable', () => {
  const ticks = upTo(9).map((index) => playAtRandom(`quick ${index}`, index + 1, 2000).tick);
  assert.ok(ticks.reduce((sum, count) => sum + count) > 9000);
});

test('a second run in one process equals the first, whatever was played between', () => {
  const first = hashOf(playAtRandom('again', 1, 600));
  assert.is.not(hashOf(playAtRandom('between', 1, 600)), first);
  assert.is(hashOf(playAtRandom('again', 1, 600)), first);
});

test('nothing that the player did changes the next floors, their drops or the shop', () => {
  const contents = (lines, depth) => {
    const { world } = prepared(`${lines}; goto ${depth}`, null, { seed: '7' });
    const enemies = world.enemies.map(({ type, x, y, drop, gold }) => [type, x, y, drop, gold]);
    return [world.levelDigest, enemies, world.loot, world.chests, world.stock];
  };
  const busy = 'hp 999; give strength; spawn slime; right+light 200; goto 6; gold 99; buy 5';
  for (const depth of [2, 3]) assert.equal(contents(busy, depth), contents('wait', depth));
});

test('random play for two keeps them too', () => {
  const worlds = [2, 3, 9].map((depth) =>
    playAtRandom(`two ${depth}`, depth, 1500, { isForTwo: true }),
  );
  assert.ok(worlds.every(({ pair }) => pair));
  assert.ok(worlds.some(({ tick }) => tick === 1500));
});

test('a throw by the use button leaves no trigger waiting, which no save could hold', () => {
  const { world, run } = prepared('give hoard; gold 50; spawn urn 1; use; wait 5');
  assert.is(ofType(run('use'), 'hurl').length, 1);
  assert.equal(world.triggers, []);
});

test.run();
