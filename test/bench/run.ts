// Measures the game beside its peers and baselines, and prints Markdown tables.
// Usage: npm run bench [-- ROW ...]

import { execSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { build } from 'esbuild';
import { BUNDLING } from '../../bin/bundling.js';
import { apart, tableOf } from './measure.ts';

const ROWS =
  'physics drawing lighting start campaign verify latency play seek memory throughput scaling navigation reactions commands link hosting sound';
const known = ROWS.split(' ');
const asked = process.argv.length > 2 ? process.argv.slice(2) : known;
if (!asked.every((row) => known.includes(row))) {
  console.error(`Usage: npm run bench [-- ROW ...]\nThe rows: ${ROWS}`);
  process.exit(2);
}

// It slows every start of Node, which would flatter each ratio to bare Node.
delete process.env.NODE_EXTRA_CA_CERTS;
if (!existsSync('test/bench/node_modules'))
  execSync('npm ci --ignore-scripts', { cwd: 'test/bench', stdio: ['ignore', 2, 2] });

// Compiled as the game is, so that what is measured is what is shipped.
await build({
  ...BUNDLING,
  entryPoints: readdirSync('test/bench/rows').map((file) => `test/bench/rows/${file}`),
  outdir: 'dist/bench',
  external: [...BUNDLING.external, '@lydell/node-pty', '@xterm/headless'],
});

const lines = [];
for (const row of asked) {
  const began = performance.now();
  try {
    lines.push(...apart(row, 'default'));
  } catch (error) {
    // The other rows' results are still worth having.
    console.error(error.message);
    process.exitCode = 1;
  }
  console.error(`${row}: ${Math.round((performance.now() - began) / 1000)} s`);
}
console.log(
  `\nNode ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0].model}`,
);
// Lines with the same columns share a table.
for (const columns of new Set(lines.map((line) => Object.keys(line).join())))
  console.log(`\n${tableOf(lines.filter((line) => Object.keys(line).join() === columns))}`);
