// Generating floors and checking maps, beside the last release, by CPU time. No floor is timed that has been seen.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { generateFloor } from '../../../src/run/generation/generator.ts';
import { defaultRouteTo, LAST_DEPTH } from '../../../src/run/route.ts';
import { apart, cpuTime, inProject, median, ms, times, within } from '../measure.ts';
import { PROBED, runNode, scratchFile, VITIUM } from '../processes.ts';
import { buildRelease, RELEASE } from '../release.ts';

const load = createRequire(inProject('package.json'));
const SEEDS = 40;
const TRIALS = 3;

const floorsOf = (seed) =>
  defaultRouteTo(seed, LAST_DEPTH).filter(({ stage }) => stage === 'floor');
const requests = () =>
  times(SEEDS, String).flatMap((seed) => floorsOf(seed).map((location) => [seed, location]));

/** Compiles the release's generator as it compiled its game. */
function compileRelease(folder) {
  const outfile = join(folder, 'dist/app/navigation.cjs');
  const contents =
    "import './src/content/index.ts'; export * from './src/run/generation/generator.ts';";
  load('esbuild').buildSync({
    ...load(join(folder, 'bin/bundling.js')).BUNDLING,
    stdin: { contents, resolveDir: folder },
    outfile,
  });
  return outfile;
}

/** The first half warms up. Gives the milliseconds for each floor of the second. */
export function generating(release) {
  const generate = release ? load(release).generateFloor : generateFloor;
  const inputs = requests();
  for (const input of inputs.splice(0, inputs.length / 2)) generate(...input);
  return cpuTime(() => inputs.map((input) => generate(...input))) / inputs.length;
}

const drawn = (height, isPlatform) =>
  [
    ...times(height - 2, (y) => times(256, (x) => (isPlatform(x, y) ? '=' : '.')).join('')),
    '.@',
    '#'.repeat(256),
  ].join('\n');
const WORST = {
  'columns of platforms': (x) => x % 4 === 0,
  'one-tile platforms': (x, y) => x % 2 === 0 && y % 2 === 0,
};

export default function navigation() {
  const folder = buildRelease();
  const release = compileRelease(folder);
  const pairs = times(TRIALS, () =>
    [null, release].map((side) => apart('navigation', 'generating', side)),
  );
  const floors = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  const check = (game, map) =>
    runNode([...PROBED, game, 'check', '--json', scratchFile('map.txt', map)]).cpu;

  return [
    within('Generating and proving a floor', ms, floors[0], RELEASE.name, floors[1]),
    ...Object.entries(WORST).flatMap(([name, isPlatform]) => {
      const [small, large] = [128, 1024].map((height) => drawn(height, isPlatform));
      const ours = check(VITIUM, large);
      const theirs = check(join(folder, 'bin/vitium.js'), large);
      return [
        within(`\`check\`, 256x1024, ${name}`, ms, ours, RELEASE.name, theirs),
        within(
          'The same, for eight times the area',
          ms,
          ours,
          'an eighth',
          check(VITIUM, small),
          8,
        ),
      ];
    }),
  ];
}
