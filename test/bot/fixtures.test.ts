import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { vitium } from '../support/cli.ts';
import { CATALOG_COMMAND, CATALOGUE, WINNING_RUN } from './fixtures.ts';

const ADVICE =
  'If the change is meant, raise RULES_VERSION in src/engine/world.ts where the old rules were ' +
  'released, and then run `npm run renew`.';

test('seeds hold what the committed catalogue says', async () => {
  const floors = (await vitium(CATALOG_COMMAND)).json;
  const committed = readFileSync(CATALOGUE, 'utf8').trim().split('\n');
  assert.is(floors.length, 3 * 9);
  for (const [index, floor] of floors.entries())
    assert.equal(floor, JSON.parse(committed[index]), `A floor has changed. ${ADVICE}`);
});

test('the committed recording replays from depth 1 to a win, through every checkpoint', async () => {
  const { status, out, err } = await vitium(['--headless', WINNING_RUN, '--json']);
  const complaints = err.match(/^vitium: .*/gm) ?? [];
  assert.equal([status, complaints], [0, []], `The recording plays out differently. ${ADVICE}`);
  const { outcome, depth, ranked } = JSON.parse(out);
  assert.equal({ outcome, depth, ranked }, { outcome: 'won', depth: 9, ranked: true });
});

test.run();
