// The ui needs no process and no files, and two of it share nothing.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as settle } from 'node:timers/promises';
import { createContext, runInContext } from 'node:vm';
import { build } from 'esbuild';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { filesIn } from '../support/home.ts';
import { KEY, SCREEN } from '../support/screens.ts';

/** The rules need their maps and a hash. The maps go into the bundle, and the hash is lent. */
const forTheRules = {
  name: 'for-the-rules',
  setup({ onLoad, onResolve }) {
    const maps = filesIn('maps')
      .filter((file) => file.endsWith('.txt'))
      .map((file) => [file.replaceAll('\\', '/'), readFileSync(join('maps', file), 'utf8')]);
    onLoad({ filter: /maps.assets\.ts$/ }, () => ({
      contents: `const maps = new Map(${JSON.stringify(maps)}); 
        export const shippedMap = (file) => maps.get(file);
        export const shippedFiles = () => [];`,
    }));
    onResolve({ filter: /^node:crypto$/ }, ({ path }) => ({ path, namespace: 'lent' }));
    onLoad({ filter: /./, namespace: 'lent' }, () => ({
      contents: 'export const { createHash } = globalThis;',
    }));
  },
};

const { outputFiles } = await build({
  entryPoints: ['test/support/bare-ui.ts'],
  bundle: true,
  platform: 'neutral',
  mainFields: ['module', 'main'],
  format: 'iife',
  globalName: 'bare',
  write: false,
  plugins: [forTheRules],
});

function bareContext() {
  const context = createContext({ createHash, structuredClone, atob, btoa });
  runInContext(outputFiles[0].text, context);
  assert.is(
    runInContext('[typeof process, typeof require, typeof Buffer]+""', context),
    'undefined,undefined,undefined',
  );
  return context.bare;
}

/** Keys, the ticks that follow, and what is then on screen. */
const tourOf = (seed, moves) => [
  ['', 2, 'Press Enter to play'],
  ...[
    ['k', 'Kit for new runs'],
    ['h', 'Sloth'],
    ['c', 'Codex'],
    ['o', 'Settings'],
    ['d', 'Daily run'],
  ].flatMap(([key, seen]) => [
    [key, 1, seen],
    [KEY.escape, 1, SCREEN.title],
  ]),
  [`t${seed}\r`, 5, `Seed ${seed}`],
  ['`hp 9000\rspawn skeleton 4\r', 1, SCREEN.console],
  [KEY.escape, 1, SCREEN.play],
  ...[...moves].map((key) => [key, 15, SCREEN.play]),
  ...[
    ['i', 'Bag'],
    ['m', 'Map'],
    ['x', 'In view'],
    ['n', 'Messages'],
    ['?', SCREEN.help],
  ].flatMap(([key, seen]) => [
    [key, 1, seen],
    [KEY.escape, 1, SCREEN.play],
  ]),
  ['q', 1, SCREEN.pause],
  [`${KEY.up}\r`, 1, 'Press Enter to continue'],
  ['\r', 1, 'Ready when you are'],
  [`\`hp 0\r${KEY.escape}`, 90, SCREEN.died],
  [KEY.escape, 1, 'Press Enter to play'],
  ['s', 1, 'Killed by the console'],
  ['\r', 20, 'take over'],
  [KEY.end, 2, SCREEN.replayEnd],
];
const TOURS = [
  { size: [80, 24], steps: tourOf('one', 'dj jlj') },
  { size: [120, 36], steps: tourOf('two', ' adjjd') },
];

/** Plays the tours a tick each in turn. Gives what each saw of its own run; the title's demo is random. */
async function play(tours) {
  const { openUi } = bareContext();
  const uis = await Promise.all(tours.map(({ size }) => openUi(...size)));
  const seen = tours.map(() => []);
  for (const [step, [, ticks]] of tours[0].steps.entries()) {
    for (const [index, ui] of uis.entries()) ui.press(tours[index].steps[step][0]);
    await settle();
    for (let tick = 0; tick < ticks; tick++) for (const ui of uis) ui.tick();
    for (const [index, ui] of uis.entries()) {
      const { text, colours, recording } = ui.look();
      const wanted = tours[index].steps[step][2];
      assert.match(text, wanted, `${wanted} is not on this screen:\n${text}`);
      if (recording)
        seen[index].push(text, recording, createHash('md5').update(colours).digest('hex'));
    }
  }
  return seen;
}

test('two uis in one bare context each play as they would alone, through every kind of screen', async () => {
  const together = await play(TOURS);
  assert.ok(together[0].length > 30);
  for (const [index, tour] of TOURS.entries())
    assert.equal(together[index], (await play([tour]))[0]);
});

test.run();
