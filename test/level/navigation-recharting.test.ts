import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { pick, stream } from '../../src/core/random.ts';
import { chartOf } from '../../src/engine/navigation/navigation.ts';
import { reachableFrom } from '../../src/engine/navigation/reach.ts';
import { chartAfter } from '../../src/engine/navigation/recharting.ts';
import { rehearse } from '../../src/engine/navigation/rehearsal.ts';
import { walkerResting } from '../../src/engine/navigation/resting.ts';
import { cellAt, placeOf, Tile } from '../../src/physics/grid.ts';
import { createWorld } from '../../src/run/floors.ts';

const FLOWN = ['fall', 'drop', 'jump', 'wallJump', 'dashJump', 'pogo'];

test('after a change to the terrain, most moves are kept, and each still ends where it did', () => {
  const random = stream('recharting');
  for (const depth of [2, 5, 7]) {
    const { level } = createWorld({ seed: 'recharting', depth, level: null });
    const before = chartOf(level, false, true);
    const { list } = reachableFrom(before, level.spawn);
    for (const tile of [Tile.solid, Tile.hazard, Tile.platform])
      level.tiles[pick(random, list) + level.width * random(3)] = tile;
    level.tiles[pick(random, list) - level.width] = Tile.empty;

    const { grid, moves } = chartAfter(before, level);
    const kept = list.filter((place) => moves[place]);
    assert.ok(kept.length > list.length / 3 && kept.length < list.length, `${kept.length} kept`);
    for (const place of kept)
      for (const move of moves[place].filter(({ kind }) => FLOWN.includes(kind))) {
        const landing = rehearse(grid, move, walkerResting(grid, cellAt(grid, place)));
        assert.is(landing && placeOf(grid, landing.cell), move.to);
      }
  }
});

test.run();
