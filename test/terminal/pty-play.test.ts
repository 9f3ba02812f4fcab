// Playing in a real terminal. What was played is judged by the recording, never by the clock.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { hashOf } from '../../src/engine/world.ts';
import { findHome } from '../../src/storage/home.ts';
import { fileOf, scratch } from '../support/home.ts';
import { inTerminal, recorded } from '../support/pty.ts';
import { YARD } from '../support/replay.ts';
import { savesIn } from '../support/saves.ts';
import { KEY, keyDown, keyUp, SCREEN } from '../support/screens.ts';

const IN_YARD = ['--seed', '1', '--map', fileOf('yard.txt', YARD)];
const saveIn = async (home) => (await savesIn(home))[0];

const heroIn = (text) => text.match(/^.*@/m)?.[0].length;

/** Sends keys, and waits for the hero to be seen so many columns to the right, or more. */
function move(game, keys, columns = 1) {
  const from = heroIn(game.text);
  return game.press(keys, (text) => (heroIn(text) - from) / columns >= 1);
}

for (const backend of ['neo-blessed', 'blessed']) {
  test(`a session with the shop and the console replays to the same hash, on ${backend}`, async () => {
    const home = scratch();
    const { summary, events } = await recorded(
      [...IN_YARD, '--backend', backend],
      { home },
      async (game) => {
        await game.waitFor('@');
        await game.press(KEY.f1, SCREEN.console);
        await game.press('help spawn\r', 'spawn ENEMY');
        await game.press('glod 1\r', 'did you mean "gold"?');
        await game.press('gold 900\r', '$900');
        await game.press('give health 1 2\rgold 1\r', /\$1 /);
        await game.press(`${KEY.up.repeat(3)}\x7f1\r`, '$901');
        await game.press(`spawn dummy 4\r${KEY.f1}e`, SCREEN.shop);
        await game.press(`${KEY.right}\r`, (text) => !text.includes('$901'));
        await game.press(KEY.escape, (text) => !text.includes(SCREEN.shop));
        await move(game, 'D');
        await game.press('3j', /dummy .* 9\d\d/);
        await move(game, KEY.left, -1);
        await game.press(KEY.focusLost, SCREEN.pause);
      },
    );
    assert.is(summary.hash, hashOf((await saveIn(home)).world));
    assert.equal([summary.ranked, summary.player.bag[0].count], [false, 1]);
    assert.ok(summary.player.gold > 901 && events.some(({ type }) => type === 'hit'));
  });
}

test('with key-up, a hold, a jump and an attack work together, and a release ends the run', async () => {
  const args = [...IN_YARD, '--pace', 'turn'];
  const { script, summary } = await recorded(args, { kitty: true }, async (game) => {
    await game.waitFor('@');
    // With Caps Lock on.
    await move(game, `\x1b[100;65u${keyDown(' ')}${keyDown('j')}`, 8);
    game.send(keyUp(' ') + keyUp('j') + keyUp('d'));
    await move(game, keyDown('a'), -1);
  });
  assert.match(script, /^right\+jump\+light/m);
  assert.match(script, /^left.*\nexpect.*\nresult/m);
  assert.not.match(script, /creep|^left.*^right/ms);
  assert.is(summary.player.facing, 'left');
});

test('with no key-up, a jump and an attack carry the move on', async () => {
  const { script } = await recorded(IN_YARD, {}, async (game) => {
    await game.waitFor('@');
    await move(game, 'ddd j', 6);
  });
  assert.match(script, /^right\+jump\+light.*\nright/m);
});

test('in turn pace an idle game stands still, and a rebound key moves it', async () => {
  const home = scratch();
  fileOf('settings.json', '{"pace":"turn","keys":{"right":"ü"}}', home);
  const { script } = await recorded(IN_YARD, { home }, async (game) => {
    await game.waitFor('@');
    await game.press('d?', SCREEN.help);
    await game.press('?', '@');
    await move(game, 'Ü');
  });
  assert.match(script, /\n\n(wait\n)?right( \d+)?\nexpect/);
});

test('a link that is behind gets no more frames, while the game goes on to its end', async () => {
  let held = null;
  const link = (data, show) => (held ? held.push(() => show(data)) : show(data));
  const map = fileOf('road.txt', YARD.replace('M', ' '));
  await inTerminal(['--map', map, '--speed', '2'], { kitty: true, link }, async (game) => {
    await game.waitFor('@');
    await move(game, keyDown('d'));
    held = [];
    const before = game.output.length;
    game.send(keyDown('e'));
    const { scores } = findHome(game.home);
    await game.waitFor(() => existsSync(scores));
    const frames = game.output.slice(before).split('\x1b[5n').length - 1;
    assert.ok(frames < 30, `${frames} frames were sent in a run of 50 tiles`);
    for (const show of held.splice(0)) show();
    held = null;
    await game.waitFor(SCREEN.won);
  });
});

test('the viewer plays a script to its end, exits 1 if it fails, and writes a cast', async () => {
  const script = fileOf('s.txt', 'wait 5\ngold 4\nexpect player.gold 5\n');
  const cast = join(scratch(), 'run.cast');
  await inTerminal([script, ...IN_YARD, '--cast', cast], {}, async (game) => {
    await game.waitFor(SCREEN.replayEnd);
    game.send('q');
    assert.equal([await game.exited(), game.modesLeftOn], [1, []]);
    assert.match(game.errors, /^vitium: .*s.txt:3: expected "player.gold".*\n$/);
    assert.match(
      readFileSync(cast, 'utf8'),
      /^\{"version":2,"width":80.*\n(\[[\d.]+,"o",".*"\]\n){2,}$/,
    );
  });
});

test.run();
