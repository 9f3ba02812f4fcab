// The real game and its child, with a real sound server or with none.
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { vitium } from '../support/cli.ts';
import { fileOf, scratch } from '../support/home.ts';
import { inTerminal } from '../support/pty.ts';
import { hasPulse, onlyThrough, samplesOf, withPulse } from '../support/pulse.ts';
import { KEY, SCREEN } from '../support/screens.ts';
import { bestFit, childrenOf, levelOf, peakOf, samplesIn, statOf } from '../support/sound.ts';
import { until } from '../support/wait.ts';

// Elsewhere, a test could not be kept from the real loudspeakers.
const isLinux = process.platform === 'linux';
if (!isLinux) console.log('skipped: the tests of the sound device run only on Linux');
else if (!hasPulse) console.log('skipped: the tests of a sound server need pulseaudio and parec');
const onLinux = isLinux ? test : test.skip;
const withServer = hasPulse ? test : test.skip;

const ROOM = ['--seed', '1', '--map', fileOf('room.txt', '.....\n..@..\n#####')];
const childOf = (game) => until(() => childrenOf(game.child.pid)[0]);
const gone = (pid) => until(() => [undefined, 'Z'].includes(statOf(pid)[0]));

/** It still answers keys, nothing but frames has reached the terminal, and it ends well. */
async function assertPlaysOn(game) {
  await game.press(KEY.escape, SCREEN.pause);
  assert.is(await game.quit(), 0);
  assert.not.match(game.output, /ALSA|jack|pulse|Error/i);
  assert.equal([game.errors, game.modesLeftOn], ['', []]);
}

onLinux('no child runs while sound is off, and with no device, play goes on', async () => {
  const home = scratch();
  fileOf('settings.json', '{"sound": true}', home);
  await inTerminal([...ROOM, '--no-sound'], { home, env: onlyThrough(scratch()) }, async (game) => {
    await game.waitFor(SCREEN.play);
    await game.press(KEY.escape, /Sound \(M\) +< off >/);
    assert.equal(childrenOf(game.child.pid), []);
    await game.press('m', /Sound \(M\) +< on >/);
    const first = await childOf(game);
    await game.press('m', /Sound \(M\) +< off >/);
    await gone(first);
    await game.press(`m${KEY.escape}`, (text) => !text.includes(SCREEN.pause));
    const second = await childOf(game);
    // By now it has tried every kind of device.
    await until(() => hasOpened(second));
    await assertPlaysOn(game);
    await gone(second);
  });
});

const hasOpened = (pid) => readFileSync(`/proc/${pid}/maps`, 'utf8').includes('speaker.node');

onLinux('a start that is refused ends, though its child has begun', async () => {
  const home = scratch();
  fileOf('host-key', 'half a k', home);
  await inTerminal(
    ['--sound', '--host', '0'],
    { home, env: onlyThrough(scratch()) },
    async (game) => assert.is(await game.exited(), 2),
  );
});

onLinux('a killed child is told of, and no child outlives a killed game', () =>
  inTerminal([...ROOM, '--sound'], { env: onlyThrough(scratch()) }, async (game) => {
    await game.waitFor(SCREEN.play);
    process.kill(await childOf(game), 'SIGKILL');
    await game.waitFor('Sound has failed');
    await game.press(KEY.escape, SCREEN.pause);
    await game.press('m', /Sound \(M\) +< off >/);
    await game.press('m', /Sound \(M\) +< on >/);
    const child = await childOf(game);
    await until(() => hasOpened(child));
    game.child.kill('SIGKILL');
    await gone(child);
  }),
);

onLinux(
  'with the optional package left out, the game plays and says why it is silent',
  async () => {
    const root = scratch();
    for (const path of ['bin', 'dist/app', 'maps', 'package.json'])
      cpSync(path, join(root, path), { recursive: true });
    mkdirSync(join(root, 'node_modules'));
    for (const name of readdirSync('node_modules').filter((folder) => folder !== '@audio'))
      symlinkSync(resolve('node_modules', name), join(root, 'node_modules', name));
    const command = [process.execPath, join(root, 'bin/vitium.js')];
    await inTerminal([...ROOM, '--sound'], { command, env: onlyThrough(root) }, async (game) => {
      await game.waitFor('@audio/speaker');
      await assertPlaysOn(game);
    });
  },
);

withServer('a key is heard, and play goes on when the sound server dies', () =>
  withPulse(({ server, env, pieces }) =>
    inTerminal([...ROOM, '--sound'], { env }, async (game) => {
      const latest = () =>
        peakOf(samplesOf(Buffer.concat(pieces.splice(0).map(({ bytes }) => bytes))));
      await until(() => latest() > 0);
      const child = await childOf(game);
      await until(() => {
        game.send('j');
        return latest() > 0.1;
      });
      server.kill('SIGKILL');
      await gone(server.pid);
      await assertPlaysOn(game);
      await gone(child);
    }),
  ),
);

withServer('what the viewer plays is what --wav writes', () =>
  withPulse(async ({ env, recording }) => {
    const script = fileOf(
      'run.txt',
      'seed 1\nembed room.txt ".......\\n...@...\\n#######"\nwait 60\nspawn guard 2\nwait 200\n',
    );
    const file = join(scratch(), 'run.wav');
    await vitium(['--headless', script, '--wav', file]);
    await inTerminal([script, '--sound'], { env }, (game) => game.waitFor(SCREEN.replayEnd));
    const written = samplesOf(readFileSync(file).subarray(44));
    const loudest = Array.from({ length: 400 }, (_, at) =>
      written.slice(at * samplesIn(10), (at + 1) * samplesIn(10)),
    )
      .sort((a, b) => levelOf(b) - levelOf(a))
      .slice(0, 5);
    const heard = recording();
    // A busy machine leaves gaps in the recording, which may spoil an excerpt or two.
    const matched = loudest.filter((excerpt) => {
      const { at, fit } = bestFit(excerpt, heard);
      const ratio = levelOf(heard.slice(at, at + excerpt.length)) / levelOf(excerpt);
      return fit > 0.95 && Math.abs(ratio - 1) < 0.2;
    });
    assert.ok(matched.length >= 3, `${matched.length} of 5`);
  }),
);

test.run();
