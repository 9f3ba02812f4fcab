import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { cellOf } from '../../src/core/units.ts';
import { prepared } from '../support/play.ts';
import { blowsTo, damageTo, ofType, scene } from '../support/scene.ts';

test('Down, held on a ladder, stops at the platform at its foot, and a fresh press drops through', () => {
  const { run, player } = scene('..@..\n##H##\n..H..\n..H..\n.===.\n.....\n.....\n#####');
  run('down 60');
  assert.is(cellOf(player).y, 4);
  run('wait 10; down 10; wait 30');
  assert.is(cellOf(player).y, 1);
});

test('one missed jump is one fall, even with the key still held', () => {
  assert.equal(
    damageTo(scene('#.@.........!#\n####.......###').run('right 60; wait 60'), 'player'),
    [20],
  );
});

test('a start over a pit is not a fall without end', () => {
  const events = scene('#..@..!#\n#......#\n##...###').run('wait 600');
  assert.equal(damageTo(events, 'player'), [20]);
});

test("a summoner's servants give no kill, gold or health", () => {
  const { run, player } = prepared(
    'give leech; give sword 3; upgrade sword',
    '#...........#\n#...........#\n#@.........n#\n#############',
  );
  const events = run('hp 3000; hp 2000; heavy 3000');
  assert.ok(ofType(events, 'spawn').length > 5);
  assert.equal([player.kills, player.gold, ofType(events, 'heal')], [0, 0, []]);
});

test('a bomber that blows itself up is a kill to the score and to every charm alike', () => {
  const { run, player } = prepared(
    'hp 3000; give usurer; give ember; spawn bomber 2; spawn dummy 3',
  );
  const events = run('wait 200');
  const counted = [
    player.kills === 1,
    ofType(events, 'gold').some(({ amount }) => amount === 3),
    ofType(events, 'hit').some(({ by }) => by === 'ember'),
  ];
  assert.is(new Set(counted).size, 1, `${counted}`);
  assert.is(ofType(events, 'kill').length, 1);
});

test('Janus hits a boss once, even from inside it', () => {
  assert.is(
    damageTo(prepared('give janus; spawn sexton 0').run('light; wait 20'), 'sexton').length,
    1,
  );
});

test('the last tile of a ledge is no shelter from one that charges', () => {
  const { run } = scene('########\n#......#\n#..@...#\n####...#\n####...#\n########');
  assert.ok(blowsTo(run('hp 500; spawn wolf 0; wait 300'), 'player').length > 0);
});

test.run();
