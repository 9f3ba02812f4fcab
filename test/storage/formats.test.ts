// test/fixtures/formats is a home folder written in version 1 of each format. It is never renewed:
// if a test here fails, so do players' files. Nothing here depends on how the run plays out.
import { cpSync, readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { parseSettings } from '../../src/profile/settings.ts';
import { summarise } from '../../src/run/summary.ts';
import { findHome } from '../../src/storage/home.ts';
import { listScores } from '../../src/storage/scores.ts';
import { Desk } from '../support/app.ts';
import { vitium } from '../support/cli.ts';
import { scratch } from '../support/home.ts';

const FOLDER = 'test/fixtures/formats';
const home = findHome(FOLDER);

test('a save of version 1 continues', async () => {
  const root = scratch();
  cpSync(FOLDER, root, { recursive: true });
  const desk = await Desk.resuming(root);
  const { world } = desk;
  const { seed, tick, player } = summarise(world);
  assert.equal([seed, tick, player.gold], ['version 1', 320, 77]);
  assert.match(desk.press('d', 'j').tick(60).text, 'version 1');
  await desk.leave();
  assert.equal([world.tick > 320, desk.app.store.problems], [true, []]);
});

test('a recording of version 1 opens, and plays to its end', async () => {
  const { status, json } = await vitium(['--headless', '--json', `${FOLDER}/runs/run.txt`], {
    cwd: '.',
  });
  const [{ seed, tick, hash }] = json;
  assert.equal([status, seed, tick, hash], [0, 'version 1', 320, '0d23bf3f5d4d5e23']);
});

test('a score of version 1 is listed', async () => {
  const [{ seed, outcome, cause, ticks }] = await listScores(home, assert.unreachable);
  assert.equal([seed, outcome, cause, ticks], ['version 1', 'died', 'console', 320]);
});

test('settings of version 1 are read', () => {
  const { speed, colours, keys } = parseSettings(readFileSync(home.settings, 'utf8'));
  assert.equal([speed, colours, keys.dash], [0.75, '16', ['z']]);
});

test.run();
