// Runs each test file in its own process, and passes only what proves that it passed. By itself
// uvu exits 0 when a hook throws, a test throws a string, `.run()` is missing or `.only` is left in.
// Usage: npm test [-- [--rules | --rest] PART_OF_A_PATH ...]
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs, stripVTControlCharacters } from 'node:util';
import { FLAGS } from '../src/cli/tuning.ts';
import { bundlesOf } from './support/bundles.ts';

const folder = process.env.VITIUM_TEST_FOLDER ?? 'test';
const { values: tiers, positionals: patterns } = parseArgs({
  options: { rules: { type: 'boolean' }, rest: { type: 'boolean' } },
  allowPositionals: true,
});
const TIMEOUT = Number(process.env.VITIUM_TEST_TIMEOUT ?? 180_000);

/** The quick tier: the tests of the rules, less the long sweeps and the fights that the bot plays whole. */
const RULES =
  /^(?!.*\.played\.)(?:(core|physics|engine|game|world|weapons|loot|charms|enemies|boss|routes)\/(?!frames|builds)|^level\/(generator|navigation|zones|set-pieces)|^challenges\/(score|vices)|^sound\/(hearing|mixer)|^secret\/secret)/;
const tierOf = (file) => (RULES.test(file.replaceAll('\\', '/')) ? 'rules' : 'rest');

const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.test.ts') && !file.includes('node_modules'))
  .filter((file) => tiers[tierOf(file)] || !(tiers.rules || tiers.rest))
  .map((file) => join(folder, file))
  .filter((file) => patterns.length === 0 || patterns.some((pattern) => file.includes(pattern)))
  .sort();

// Coverage is counted for each source file, so then they are loaded as they are.
const bundles = process.env.NODE_V8_COVERAGE ? null : await bundlesOf(files);
const commandFor = (file) =>
  bundles
    ? [...FLAGS.headless, '--enable-source-maps', bundles.get(file)]
    : [...FLAGS.headless, '--import', 'tsx', file];

function runFile(file) {
  return new Promise((resolve) => {
    const options = { timeout: TIMEOUT, killSignal: 'SIGKILL', maxBuffer: 2 ** 26 } as const;
    execFile(process.execPath, commandFor(file), options, (error, stdout, stderr) =>
      resolve(judge(file, error, stripVTControlCharacters(stdout + stderr))),
    );
  });
}

function judge(file, error, output) {
  const count = (label) => Number(new RegExp(`^ +${label}: +(\\d+)$`, 'm').exec(output)?.[1] ?? 0);
  const source = readFileSync(file, 'utf8');
  const times = (pattern) => source.match(pattern)?.length ?? 0;
  const [total, passed, skipped] = ['Total', 'Passed', 'Skipped'].map(count);
  const suites = times(/\bsuite\(/g) + times(/^import \{[^}]*\btest\b/gm);
  const fault = [
    error?.killed && 'it did not finish',
    passed < total && 'a test failed',
    error && 'it exited with an error',
    total + skipped === 0 && 'it ran no test',
    times(/\.only\(/g) > 0 && 'it has a test marked only',
    suites > times(/\.run\(\)/g) && 'a suite is never run',
    !/\.run\(\);\s*$/.test(source) && 'it does not end by running its tests',
  ].find(Boolean);
  return { passed, skipped, failed: fault ? Math.max(1, total - passed) : 0, fault, output };
}

const sum = { passed: 0, failed: files.length === 0 ? 1 : 0, skipped: 0 };
if (files.length === 0) console.log('No test file matches.');

const queue = files.values();
async function work() {
  for (const file of queue) {
    const result = await runFile(file);
    for (const key of Object.keys(sum)) sum[key] += result[key];
    if (result.fault) console.log(`FAIL ${file}: ${result.fault}\n${result.output}`);
    else console.log(`ok   ${file} (${result.passed})`);
    for (const note of result.output.match(/^skipped: .*/gm) ?? []) console.log(`     ${note}`);
  }
}
await Promise.all(Array.from({ length: availableParallelism() }, work));

console.log(
  `${sum.passed} passed, ${sum.failed} failed${sum.skipped ? `, ${sum.skipped} skipped` : ''}`,
);
process.exitCode = sum.failed > 0 ? 1 : 0;
