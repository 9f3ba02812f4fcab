// SDL's virtual gamepad, in the real binary.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { DEFAULT_PAD, padButtonFor } from '../../src/profile/pad-bindings.ts';
import { BIN } from '../support/cli.ts';
import { fileOf, scratch } from '../support/home.ts';
import { inTerminal, recorded } from '../support/pty.ts';
import { triesFor } from '../support/pupil.ts';
import { YARD } from '../support/replay.ts';
import { ofType } from '../support/scene.ts';
import { SCREEN } from '../support/screens.ts';

function hasSdl() {
  try {
    return Boolean(createRequire(resolve('package.json'))('koffi').load('libSDL2-2.0.so.0'));
  } catch {
    console.log('skipped: the virtual gamepad needs Linux, koffi and SDL2 (libsdl2-2.0-0)');
    return false;
  }
}
const withSdl = hasSdl() ? test : test.skip;
const preloading = (file) => [process.execPath, '--require', file, BIN];

/** As `recorded`. `use` is also given a function that does each of its lines to the pad. */
async function byPad(args, use) {
  const env = { PAD_SOCKET: join(scratch(), 'pad') };
  const server = createServer().listen(env.PAD_SOCKET).unref();
  const connected = once(server, 'connection');
  const command = preloading(resolve('test/support/virtual-pad.cjs'));
  return recorded(args, { command, env }, async (game) => {
    const [socket] = await connected;
    await use(game, async (...lines) => {
      for (const line of lines) {
        socket.write(`${line}\n`);
        await once(socket, 'data');
      }
    });
  }).finally(() => server.close());
}

withSdl('it plays the tutorial from the title, and the recording replays', async () => {
  const { summary } = await byPad(['--pace', 'turn', '--speed', '2'], async (game, pad) => {
    await pad('in');
    await game.waitFor(/A +Learn to play/);
    await pad('a', '');
    await game.waitFor('You are the @');
    for (let round = 0; !game.text.includes('You are ready'); round++) {
      assert.ok(round < 600, game.text);
      const tries = triesFor(game.text);
      // The stick stays over from the first step to the last, but for a climb.
      let stick = '';
      for (const action of tries) {
        if (triesFor(game.text) !== tries) break;
        if (action === 'right') stick = 'leftx=1';
        if (action === 'up' && !tries.includes('jump')) stick = 'lefty=-1';
        if (action === 'down') stick = tries.includes('jump') ? 'leftx=0.6 lefty=0.8' : 'lefty=1';
        const isDirection = ['right', 'up', 'down'].includes(action);
        const held = `${stick} ${isDirection ? '' : padButtonFor(DEFAULT_PAD, action)}`;
        await pad(held, stick);
      }
      await pad('');
      if (tries.length === 1) await game.waitFor((text) => triesFor(text) !== tries);
    }
  });
  assert.equal([summary.name, summary.outcome], ['Tutorial', 'won']);
});

withSdl('its right stick aims, it waits for the focus, and pulling it out pauses', async () => {
  const flags = ['--map', fileOf('yard.txt', YARD), '--pace', 'turn'];
  const { script, events } = await byPad(flags, async (game, pad) => {
    await game.waitFor('J Sword');
    await pad('in');
    await game.waitFor('X Sword');
    await game.press('\x1b[O', SCREEN.pause);
    await pad('b', '', 'a', '');
    assert.match(game.text, SCREEN.pause);
    await game.press('\x1b[I\x1b[B', 'Enter choose');
    await pad('b', '', 'rightx=-0.87 righty=-0.5', '', 'out');
    await game.waitFor(/Paused.*J Sword/s);
    await pad('in');
    await game.waitFor('B resume');
    await pad('b', '', 'lb', '');
    await game.waitFor('X Knife');
  });
  assert.match(script, /^aim 15[01]$/m);
  assert.equal([ofType(events, 'attack').length, ofType(events, 'jump').length], [1, 0]);
});

const WITHOUT = {
  koffi: ["throw new Error('not installed')", /needs koffi.*optional/s],
  SDL2: ["return { load() { throw new Error('no such file'); } }", /needs SDL2.*SDL2 is missing/s],
};
for (const [name, [instead, words]] of Object.entries(WITHOUT))
  test(`without ${name} the game plays, and the settings say how to get it`, async () => {
    const preload = `const { prototype } = require('node:module');
      const real = prototype.require;
      prototype.require = function (id) {
        if (id === 'koffi') ${instead};
        return real.call(this, id);
      };`;
    const command = preloading(fileOf('without.cjs', preload));
    await inTerminal([], { command }, async (game) => {
      await game.waitFor('O settings');
      await game.press('o', 'needs');
      await game.choose('Gamepad', 'Enter change');
      assert.match(game.text, /(Install|Run|Put) /);
      await game.press('l', words);
      assert.equal([await game.quit(), game.errors], [0, '']);
    });
  });

test.run();
