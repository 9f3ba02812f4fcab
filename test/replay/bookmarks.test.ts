import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { setTile } from '../../src/engine/terrain/changes.ts';
import { RunReplayer } from '../../src/replay/replayer.ts';
import { Run } from '../../src/replay/run.ts';
import { startOn } from '../support/replay.ts';

const playerOn = (start) => new RunReplayer(Run.begin(start, false), () => 0);

test('a bookmark gives back the level of its moment, however often and in any order', () => {
  const legend = { '#': { type: 'wall' }, x: { type: 'hazard', damage: 3 } };
  const map = JSON.stringify({ legend, layers: { terrain: ['    ', '   x', '####'] } });
  const player = playerOn(startOn(map));
  const turnInto = (x, ...ids) => {
    for (const id of ids) setTile(player.run.world, { x, y: 1 }, id);
  };
  const changes = [
    () => {},
    () => turnInto(2, 'ice'),
    // The same tile as before, without its own damage.
    () => turnInto(3, 'empty', 'spikes'),
    () => turnInto(2, 'empty'),
    () => player.run.play({ verb: 'goto', depth: 3, part: 'arena' }),
    () => turnInto(2, 'ice'),
    () => player.run.play({ verb: 'goto', depth: 6, part: 'arena' }),
  ];
  const moments = changes.map((change) => {
    change();
    return { world: structuredClone(player.run.world), restore: player.bookmark() };
  });
  for (const { world, restore } of [...moments.toReversed(), ...moments]) {
    restore();
    assert.is(JSON.stringify(player.run.world), JSON.stringify(world));
    turnInto(1, 'planks');
  }
});

test('bookmarks of the largest map cost only what changed, though that is in every row', () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const megabytes = () => {
    collect();
    return process.memoryUsage().heapUsed / 2 ** 20;
  };
  const rows = [...Array(510).fill('.'), '@', '#'.repeat(512)];
  const player = playerOn(startOn(rows.join('\n')));
  const { world } = player.run;
  const bookmarks = [player.bookmark()];
  const before = megabytes();
  while (bookmarks.length < 40) {
    for (let y = 2; y < 512; y++)
      setTile(world, { x: y, y }, bookmarks.length % 2 ? 'wall' : 'empty');
    player.takeEvents();
    bookmarks.push(player.bookmark());
  }
  const grown = megabytes() - before;
  // Whole copies would take 160 MB.
  assert.ok(grown < 8, `${bookmarks.length} bookmarks took ${grown} MB`);
});

test.run();
