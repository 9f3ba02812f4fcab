import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { accompanied, createCompanion } from '../../src/bot/companion.ts';
import { parseScript } from '../../src/replay/parse.ts';
import { nextInput, startOfScript } from '../../src/replay/playback.ts';
import { step } from '../../src/run/step.ts';
import { vitium } from '../support/cli.ts';
import { read, scratch } from '../support/home.ts';
import { ofType, scene } from '../support/scene.ts';

const room = (row) => `${`${'.'.repeat(row.length)}\n`.repeat(4)}${row}\n${'#'.repeat(row.length)}`;

/** `run` plays script lines for the first hero, with the bot as the second. */
function withCompanion(drawing = undefined) {
  const { world, player } = scene(drawing);
  const companion = createCompanion('expert', '1');
  const run = (text, afterStep = () => {}) => {
    const [script, cursor] = [parseScript('test', text.replaceAll(';', '\n')), startOfScript()];
    const source = accompanied(
      () => nextInput(script, cursor, world, assert.unreachable),
      companion,
    );
    const events = [];
    for (let input = source(world); input !== null; input = source(world)) {
      events.push(...step(world, input));
      afterStep();
    }
    return events;
  };
  run('');
  return { world, player, partner: world.heroes[1], run };
}

test('it keeps up with a player who runs, on its own feet, and then stands by them', () => {
  const { player, partner, run } = withCompanion();
  let furthest = 0;
  const events = run('right 300; left 150; wait 60', () => {
    furthest = Math.max(furthest, Math.abs(partner.x - player.x));
  });
  assert.ok(furthest < 7000, `it was ${furthest} behind`);
  assert.ok(Math.abs(partner.x - player.x) <= 3000);
  assert.equal(ofType(events, 'leave'), []);
});

test('it rejoins a player who has gone where it cannot', () => {
  const walled = `${'..........#'.padEnd(60, '.')}\n`.repeat(9);
  const { player, partner, run } = withCompanion(
    `${walled}${'.....@....#'.padEnd(60, '.')}\n${'#'.repeat(60)}`,
  );
  player.x += 40_000;
  run('wait 320');
  assert.ok(Math.abs(partner.x - player.x) <= 3000);
});

test('it fights what comes for the player, and leaves a far sleeper alone', () => {
  const { world, partner, run } = withCompanion();
  run('spawn skeleton 7; spawn skeleton -11 0 asleep; wait 600');
  assert.equal([partner.kills, world.enemies.map(({ hp, maxHp }) => hp === maxHp)], [1, [true]]);
});

test('it comes to raise a player who is down, and makes for the exit when it cannot', () => {
  const { world, player, partner, run } = withCompanion(room('..>.......@...............'));
  player.x += 10_000;
  run('hp 0; wait 120');
  assert.equal([player.hp, partner.hp], [50, 50]);
  run('partner hp 5; hp 0; wait 400');
  assert.is(world.outcome, 'won');
});

test('it leaves the player their chests, gold, finds and exit, and takes what they pass over', () => {
  const { world, partner, run } = withCompanion(room('..>.C.$......@...................'));
  world.loot = [{ item: 'hammer', tier: 3, x: 16, y: 1 }];
  run('wait 600');
  assert.equal(
    [world.chests.length, world.coins.length, world.loot[0].item, world.outcome],
    [1, 1, 'hammer', 'playing'],
  );
  run('right 80; wait 200');
  assert.is(partner.slots[0].item, 'hammer');
});

test('it lets itself be carried', () => {
  const { player, partner, run } = withCompanion();
  run('use; right 60');
  assert.equal([player.load, partner.x], [partner.id, player.x]);
});

test('--partner plays beside a script or the bot, and the recording needs no bot', async () => {
  for (const [flags, input] of [
    [['-'], 'expect partner.hp 100\nright 200\n'],
    [['--bot', '--ticks', '400']],
  ]) {
    const file = join(scratch(), 'two.txt');
    const played = await vitium(
      ['--headless', ...flags, '--partner', '--seed', '3', '--json', '--record', file],
      { input },
    );
    assert.match(read(file), /^join\n[\s\S]* \/ right/m);
    const replayed = await vitium(['--headless', file, '--json']);
    assert.equal([played.status, replayed.status, replayed.json], [0, 0, played.json]);
    assert.match(
      (await vitium(['--headless', file, '--partner'])).err,
      'already holds all who played',
    );
  }
});

test.run();
