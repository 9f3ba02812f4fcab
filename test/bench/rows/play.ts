// Each release, at the same time and in a 24-bit pseudo-terminal, watches the tour by its own bot, for
// travel, fights and new floors. Then each is played by the same keys, which is what makes saves.
// Shares of a core are CPU time, of all threads. Frames go by the clock.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { TICKS_PER_SECOND } from '../../../src/core/units.ts';
import { TOUR_TICKS } from '../inputs.ts';
import { inProject, megabytes, rounded, under, within } from '../measure.ts';
import { BARE_NODE, longestFrame, PROBED, runNode, scratchFile, Terminal } from '../processes.ts';
import { buildRelease, RELEASE, recordedIn } from '../release.ts';

const KEYS = ['d', 'd', ' ', 'd', 'j', 'd', 'd', 'k'];
const KEY_SECONDS = 16;
const PAUSE_MS = 3000;
const OF_RELEASE = 0.6;

async function watchTour({ game: file, tour }, ...size) {
  const game = new Terminal([...PROBED, file, tour], ...size);
  await game.frame('@');
  const used = await game.during(() => sleep((1000 * TOUR_TICKS) / TICKS_PER_SECOND - 200));
  await game.quit();
  return used;
}

async function playByKeys({ game: file }) {
  const game = new Terminal([...PROBED, file, '--seed', '1']);
  await game.frame('@');
  const playing = await game.during(async () => {
    for (let press = 0; press < KEY_SECONDS * 10; press++) {
      const key = KEYS[press % KEYS.length];
      game.type(key === 'd' && press % 40 >= 20 ? 'a' : key);
      await sleep(100);
    }
  });
  game.type('p');
  await game.frame('Pause');
  await sleep(1000);
  const paused = await game.during(() => sleep(PAUSE_MS));
  await game.quit();
  return { ...playing, paused };
}

const share = (value) => `${rounded(value)}%`;
const rate = (bytes) => `${rounded(bytes / 1000)} kB/s`;

const linesFor = (how, including, [ours, theirs]) => [
  within(`${how}: share of a core`, share, ours.core, RELEASE.name, theirs.core, OF_RELEASE),
  within(`${how}: output`, rate, ours.bytesASecond, RELEASE.name, theirs.bytesASecond, OF_RELEASE),
  longestFrame(how, including, ours.frames),
];

export default async function play() {
  const sides = [inProject(''), buildRelease()].map((folder, side) => ({
    game: join(folder, 'bin/vitium.js'),
    tour: scratchFile(`tour-${side}.txt`, recordedIn(folder, "botRun('1', TOUR_TICKS, tour)")),
  }));
  // Both at once, so that a busy machine slows them alike.
  const watching = await Promise.all(sides.map((side) => watchTour(side)));
  const playing = await Promise.all(sides.map(playByKeys));
  const large = await watchTour(sides[0], 200, 60);
  const { paused } = playing[0];
  const bare = runNode([...PROBED, ...BARE_NODE]).peak;
  const memory = (size, peak) =>
    within(`Peak memory at ${size}`, megabytes, peak, '`node -e 0`', bare, 2);
  return [
    ...linesFor('Playing at 80x24', 'saves', playing),
    ...linesFor('Watching at 80x24', 'new floors', watching),
    under(
      'Paused: share of a core',
      share,
      paused.core,
      0.5,
      `${paused.frames.length} timers, ${rate(paused.bytesASecond)}`,
    ),
    longestFrame('Watching at 200x60', 'new floors', large.frames),
    memory('80x24', Math.max(watching[0].peak, playing[0].peak)),
    memory('200x60', large.peak),
  ];
}
