// Rewrites the seed catalogue and the winning recording. Usage: npm run renew
import { writeFileSync } from 'node:fs';
import { runTrial } from '../../src/bot/trial.ts';
import { vitium } from '../support/cli.ts';
import { CATALOG_COMMAND, CATALOGUE, WINNING_RUN } from './fixtures.ts';

async function outputOf(words) {
  const { status, out, err } = await vitium(words);
  if (status !== 0) throw new Error(err);
  return out;
}

const seeds = Array.from({ length: 20 }, (_, index) => String(index + 1));
const seed = seeds.find((seed) => runTrial({ seed, skill: 'expert' }).outcome === 'won');
if (!seed) throw new Error(`the expert wins none of the first ${seeds.length} seeds`);

writeFileSync(CATALOGUE, await outputOf(CATALOG_COMMAND));
await outputOf(['--headless', '--bot', '--seed', seed, '--record', WINNING_RUN, '--overwrite']);
console.log(`Renewed test/fixtures/, with the expert's win on seed ${seed}.`);
