// test/fixtures/formats is a home folder written in version 1 of each format. It is never renewed:
// if a test here fails, so do players' files. Nothing here depends on how the run plays out.
import { cpSync, readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { findHome } from '../../src/storage/home.ts';
import { readScript } from '../../src/storage/open.ts';
import { listScores } from '../../src/storage/scores.ts';
import { parseSettings } from '../../src/storage/settings.ts';
import { Desk } from '../support/app.ts';
import { scratch } from '../support/home.ts';
import { replay } from '../support/replay.ts';

const FOLDER = 'test/fixtures/formats';
const home = findHome(FOLDER);

test('a save of version 1 continues, with every field that a world now has', async () => {
  const root = scratch();
  cpSync(FOLDER, root, { recursive: true });
  const desk = await Desk.resuming(root);
  const { world } = desk;
  assert.equal([world.seed, world.tick, world.player.gold], ['version 1', 320, 77]);

  const fresh = (await replay(desk.run.recording)).world;
  const fieldsOf = (state) =>
    [state, state.level, state.player, state.player.timers, state.enemies[0]].map((part) =>
      Object.keys(part).sort(),
    );
  assert.equal(fieldsOf(world), fieldsOf(fresh));
  assert.match(desk.press('d', 'j').tick(60).text, 'version 1');
  await desk.leave();
  assert.equal([world.tick > 320, desk.app.problems], [true, []]);
});

test('a recording of version 1 opens, and plays to its end', async () => {
  const file = `${FOLDER}/runs/run.txt`;
  const { header, result } = await readScript(file);
  assert.equal([header.format, header.seed, header.embedded.file], [1, 'version 1', 'cell.txt']);
  assert.equal(result, { outcome: 'playing', depth: 1, tick: 320, cause: null });
  assert.is((await replay(readFileSync(file, 'utf8'))).world.tick, 320);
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
