import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { TILES } from '../../src/engine/terrain/tile.ts';
import { Explored } from '../../src/ui/scene/explored.ts';
import { levelOf } from '../support/scene.ts';

test('every kind of tile is remembered as itself, whatever its mark', () => {
  const level = levelOf('@\n#');
  for (const { mark } of Object.values(TILES)) {
    level.marks[0] = mark;
    const explored = new Explored(level, '');
    explored.add(0);
    assert.is(String.fromCharCode(explored.marks[0]), mark);
  }
});

test.run();
