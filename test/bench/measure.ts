// Clocks, statistics and the lines of the table.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Loads a library from the benchmarks' own package. */
export const peer = createRequire(inProject('test/bench/package.json'));

/** Calls a row's export in a new process, so that no contender inherits another's heap or compiled code. */
export function apart(row, name, ...values) {
  const code = `const row = require('./dist/bench/${row}.cjs');
    Promise.resolve(row.${name}(...${JSON.stringify(values)})).then((result) => {
      require('node:fs').writeFileSync(3, JSON.stringify(result));
      process.exit();
    });`;
  const { status, output } = spawnSync(process.execPath, ['--expose-gc', '-e', code], {
    cwd: inProject(''),
    stdio: ['ignore', 2, 2, 'pipe'],
  });
  if (status !== 0) throw new Error(`the benchmark "${row}" failed`);
  return JSON.parse(output[3]);
}

/** Milliseconds of CPU, on all threads. */
export function cpuTime(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Bytes that are still in use after a full collection. */
export function liveBytes() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * share) / 100) - 1];
export const median = (values) => percentile(values, 50);
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const rounded = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
export const ms = (value) => `${rounded(value)} ms`;
export const megabytes = (bytes) => `${rounded(bytes / 1e6)} MB`;

export const line = ({ what, measured, beside = '-', ratio = null, target, met }) => ({
  What: what,
  Measured: measured,
  'Peer or baseline': beside,
  Ratio: ratio === null ? '-' : `${rounded(ratio)}x`,
  Target: target ?? '-',
  Result: target === undefined ? '-' : met ? 'met' : '**missed**',
});

/** A line whose target is to cost `least` times less than a peer. */
export const faster = (what, show, ours, name, theirs, least) =>
  line({
    what,
    measured: show(ours),
    beside: `${name} ${show(theirs)}`,
    ratio: theirs / ours,
    target: `${least}x faster`,
    met: theirs / ours >= least,
  });

/** A line whose target is to cost at most `most` times a baseline. It may have no target. */
export const within = (what, show, ours, name, baseline, most) =>
  line({
    what,
    measured: show(ours),
    beside: `${name} ${show(baseline)}`,
    ratio: ours / baseline,
    target: most && `within ${most}x`,
    met: ours / baseline <= most,
  });

/** A line whose target is a fixed ceiling. */
export const under = (what, show, ours, most, beside = undefined) =>
  line({ what, measured: show(ours), beside, target: `under ${show(most)}`, met: ours < most });

export function tableOf(lines) {
  const headings = Object.keys(lines[0]);
  return [headings, headings.map(() => '---'), ...lines.map(Object.values)]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
