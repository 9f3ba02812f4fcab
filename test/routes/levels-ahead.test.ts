import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { centreOf } from '../../src/core/units.ts';
import { hashOf } from '../../src/engine/world.ts';
import { createWorld, takeExit } from '../../src/run/floors.ts';
import { workAhead } from '../../src/run/levels.ts';

const middleOf = ({ x, y }) => ({ x: centreOf(x), y: centreOf(y) });

/** Takes each exit in turn, after so many pieces of work ahead. Gives each floor's hash, and the pieces done. */
function descend(pieces, exit) {
  const world = createWorld({ seed: 'ahead', depth: 1, level: null });
  const hashes = [];
  let done = 0;
  while (world.depth < 5) {
    Object.assign(world.heroes[0], middleOf(world.level.exits[0]));
    for (let piece = 0; piece < pieces && workAhead(world); piece++) done++;
    takeExit(world, exit);
    hashes.push(hashOf(world));
  }
  return { hashes, done };
}

for (const exit of [0, 1])
  test(`floors are the same whether made ahead wholly, in part or not at all, by exit ${exit}`, () => {
    const [never, partly, wholly] = [0, 40, Infinity].map((pieces) => descend(pieces, exit));
    assert.is(never.hashes.length, 5);
    assert.equal([partly.hashes, wholly.hashes], [never.hashes, never.hashes]);
    assert.ok(wholly.done > 300, 'the work comes in many small pieces');
  });

test('nothing is made while the exits are far off', () => {
  assert.not.ok(workAhead(createWorld({ seed: 'ahead', depth: 1, level: null })));
});

test.run();
