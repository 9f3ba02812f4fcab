// Charting and proving, beside the last release, by CPU time. No floor is timed that has been seen.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { surveyOf } from '../../../src/engine/navigation/survey.ts';
import { generateFloor } from '../../../src/run/generation/generator.ts';
import { defaultRouteTo, LAST_DEPTH } from '../../../src/run/route.ts';
import {
  apart,
  cpuTime,
  faster,
  inProject,
  median,
  ms,
  rounded,
  times,
  within,
} from '../measure.ts';
import { PROBED, runNode, scratchFile, VITIUM } from '../processes.ts';
import { buildRelease, RELEASE } from '../release.ts';

const load = createRequire(inProject('package.json'));
const SEEDS = 40;
const TRIALS = 3;

const floorsOf = (seed) =>
  defaultRouteTo(seed, LAST_DEPTH).filter(({ stage }) => stage === 'floor');
const requests = () =>
  times(SEEDS, String).flatMap((seed) => floorsOf(seed).map((location) => [seed, location]));

/** Compiles the two functions of the release as it compiled its game. */
function compileRelease(folder) {
  const outfile = join(folder, 'dist/app/navigation.cjs');
  const contents =
    "export * from './src/level/generator.ts'; export * from './src/level/survey.ts';";
  load('esbuild').buildSync({
    ...load(join(folder, 'bin/bundling.js')).BUNDLING,
    stdin: { contents, resolveDir: folder },
    outfile,
  });
  return outfile;
}

/** The first half warms up. Gives the nanoseconds for each tile of the second. */
function perTile(inputs, levelOf) {
  for (const input of inputs.splice(0, inputs.length / 2)) levelOf(input);
  let tiles = 0;
  const time = cpuTime(() => {
    for (const input of inputs) tiles += levelOf(input).tiles.length;
  });
  return (1e6 * time) / tiles;
}

export function generating(release) {
  const old = release && load(release);
  return perTile(requests(), ([seed, location]) =>
    old ? old.generateFloor(seed, location.depth).level : generateFloor(seed, location).level,
  );
}

export function charting(release, file) {
  const survey = release ? load(release).surveyOf : surveyOf;
  return perTile(load(file), (level) => survey(level, false) && level);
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
  // Today's floors, with only the four kinds of tile that the release knows.
  const floors = requests().map(([seed, location]) => {
    const { width, height, tiles, spawn } = generateFloor(seed, location).level;
    return { width, height, solids: [], tiles: tiles.map((tile) => tile & 15), spawn };
  });
  const file = scratchFile('floors.json', JSON.stringify(floors));
  const ns = (value) => `${rounded(value)} ns`;
  const sideBySide = (what, name) => {
    const pairs = times(TRIALS, () =>
      [null, release].map((side) => apart('navigation', name, side, file)),
    );
    const [ours, theirs] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
    return faster(what, ns, ours, RELEASE.name, theirs, 3);
  };
  const check = (game, map) =>
    runNode([...PROBED, game, 'check', '--json', scratchFile('map.txt', map)]).cpu;

  return [
    sideBySide('Charting a floor, for each tile', 'charting'),
    sideBySide('Generating and proving a floor, for each tile', 'generating'),
    ...Object.entries(WORST).flatMap(([name, isPlatform]) => {
      const [small, large] = [128, 1024].map((height) => drawn(height, isPlatform));
      const ours = check(VITIUM, large);
      const theirs = check(join(folder, 'bin/vitium.js'), large);
      return [
        faster(`\`check\`, 256x1024, ${name}`, ms, ours, RELEASE.name, theirs, 10),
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
