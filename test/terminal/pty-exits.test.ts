// However the game ends, the run is saved and the terminal is as it was.
import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { summarise } from '../../src/run/summary.ts';
import { BIN, vitium } from '../support/cli.ts';
import { fileOf, scratch } from '../support/home.ts';
import { inTerminal } from '../support/pty.ts';
import { YARD } from '../support/replay.ts';
import { savesIn, scoresIn } from '../support/saves.ts';
import { KEY, SCREEN } from '../support/screens.ts';

const IN_YARD = ['--seed', '1', '--map', fileOf('yard.txt', YARD)];

/** Makes a change that only a save on the way out can hold. */
async function earn(game, gold = 77) {
  await game.waitFor(SCREEN.play);
  await game.press(`\`gold ${gold}\r`, `$${gold}`);
}

async function assertSaved({ home }) {
  const [{ world }] = await savesIn(home);
  assert.is(summarise(world).player.gold, 77);
}

const EXITS = {
  'Q, Q': [0, (game) => game.send(`${KEY.f1}qq`)],
  'Ctrl-C': [0, (game) => game.send('\x03')],
  'Ctrl-C in the kitty protocol': [0, (game) => game.send('\x1b[99;5u')],
};
for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGUSR1', 'SIGUSR2', 'SIGALRM', 'SIGXCPU'])
  EXITS[name] = [128 + constants.signals[name], (game) => game.child.kill(name)];
for (const [index, [name, [status, leave]]] of Object.entries(EXITS).entries()) {
  const backend = index % 2 ? 'blessed' : 'neo-blessed';
  test(`${name} saves and restores, on ${backend}`, () =>
    inTerminal([...IN_YARD, '--backend', backend], {}, async (game) => {
      await earn(game);
      assert.ok(game.modesLeftOn.length > 0);
      leave(game);
      assert.equal([await game.exited(), game.modesLeftOn, game.errors], [status, [], '']);
      assert.match(game.text.trim(), /^Saved[^\n]*$/);
      await assertSaved(game);
    }));
}

test('a window that closes saves, writes the recording and exits', async () => {
  const file = join(scratch(), 'run.txt');
  await inTerminal([...IN_YARD, '--record', file], {}, async (game) => {
    await earn(game);
    game.child.destroy();
    assert.equal([await game.exited(), game.errors], [129, '']);
    await assertSaved(game);
    assert.match(readFileSync(file, 'utf8'), /gold 77\n.*\nresult/);
  });
});

test('end of input with no signal saves and exits', () => {
  // The shell takes the hang-up, and passes none on.
  const command = ['sh', '-c', 'trap "" HUP; "$@"; exit $?', 'sh', process.execPath, BIN];
  return inTerminal(IN_YARD, { command }, async (game) => {
    await earn(game);
    game.child.destroy();
    assert.equal([await game.exited(), game.errors], [129, '']);
    await assertSaved(game);
  });
});

test('a crash restores, keeps the last whole save, and names a recording that repeats it', () => {
  const env = { NODE_OPTIONS: `--import=${new URL('../support/crash.js', import.meta.url)}` };
  return inTerminal(IN_YARD, { env }, async (game) => {
    await earn(game);
    await game.press(`${KEY.f1}p`, SCREEN.pause);
    game.send('p`spawn skeleton\r');
    game.send('gold 5\r');
    assert.equal([await game.exited(), game.modesLeftOn], [70, []]);
    assert.match(game.errors, 'planted bug');
    assert.is((await savesIn(game.home))[0].world.heroes[0].gold, 77);

    const file = game.errors.match(/\S+\.txt$/m)[0];
    assert.match(readFileSync(file, 'utf8'), /spawn skeleton\n$/);
    const [buggy, mended] = await Promise.all(
      [env, {}].map((env) => vitium(['--headless', file], { env })),
    );
    assert.match(buggy.err, 'planted bug');
    assert.is(mended.status, 0);
  });
});

test('suspending restores; the game comes back paused, at a new size, or can be killed', () => {
  const command = ['sh', '-c', 'exec bash --norc --noediting -i 2>&1'];
  const env = { PS1: 'ready> ', HISTFILE: '', NODE: process.execPath, BIN, MAP: IN_YARD[3] };
  return inTerminal([], { command, env }, async (shell) => {
    const suspend = async () => {
      await shell.press('\x1a', /Stopped.*\nready>\s*$/s);
      assert.equal(shell.modesLeftOn, []);
    };
    await shell.waitFor('ready>');
    await shell.press('"$NODE" "$BIN" --map "$MAP"\r', SCREEN.play);
    await suspend();
    shell.resize(100, 30);
    await shell.press('clear; fg\r', SCREEN.pause);
    await shell.waitFor((text) => text.split('\n')[29] !== '');
    shell.send('p');
    await earn(shell);
    await suspend();
    await shell.press('kill %1\r', 'Saved');
    assert.equal(shell.modesLeftOn, []);
    await assertSaved(shell);
  });
});

test('a missing home is made, and death leaves a score in place of the save', () => {
  const env = { VITIUM_HOME: '', HOME: join(scratch(), 'new', 'user') };
  return inTerminal(IN_YARD, { env }, async (game) => {
    await game.waitFor(SCREEN.play);
    await game.press(`\`hp 0\r${KEY.f1}`, SCREEN.died);
    assert.equal([await game.quit(), game.errors], [0, '']);
    const root = game.text.replaceAll('\n', '').match(/(\/\S+)\/runs\//)[1];
    assert.ok(root.startsWith(env.HOME));
    const scores = await scoresIn(root);
    assert.equal([scores.length, await savesIn(root)], [1, []]);
  });
});

test('a home that cannot be written still plays, and says what it cannot keep', () =>
  inTerminal([], { home: join(fileOf('plain', ''), 'home') }, async (game) => {
    await game.waitFor(SCREEN.title);
    await game.press('\r', 'Cannot keep');
    assert.is(await game.quit(), 0);
    assert.match(
      game.errors,
      /^(vitium: Cannot keep (the \w+|your progress|the order of your runs) in .*\n){6}$/,
    );
    assert.not.match(game.text, 'Saved');
  }));

test.run();
