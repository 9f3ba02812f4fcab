// Keys alone cannot find their way through a floor, so a recording is watched for travel, fights
// and new floors. Then a run is played by keys, which is what makes saves, and paused.
// A frame is one timer callback: its ticks, its drawing and any save. Peak memory is the resident
// size.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { TICKS_PER_SECOND } from '../../../src/core/units.ts';
import { botRun, TOUR_TICKS, tour } from '../inputs.ts';
import { megabytes, ms, percentile, rounded, under, within } from '../measure.ts';
import { BARE_NODE, PROBED, runNode, scratchFile, Terminal, VITIUM } from '../processes.ts';
import { buildRelease, RELEASE } from '../release.ts';

const KEYS = ['d', 'd', ' ', 'd', 'j', 'd', 'd', 'k'];
const KEY_SECONDS = 16;
const PAUSE_MS = 3000;

const PRINT_TOUR = `import('./test/bench/inputs.ts').then(({ botRun, TOUR_TICKS, tour }) =>
  console.log(botRun('1', TOUR_TICKS, tour).recording))`;

/** Has the last release's own bot play the tour. */
function release() {
  const cwd = buildRelease();
  const recording = execFileSync(process.execPath, ['--import', 'tsx', '-e', PRINT_TOUR], { cwd });
  return [join(cwd, 'bin/vitium.js'), scratchFile('old-tour.txt', recording)];
}

async function watchTour(command, ...size) {
  const game = new Terminal([...PROBED, ...command], ...size);
  await game.frame('@');
  const used = await game.during(() => sleep((1000 * TOUR_TICKS) / TICKS_PER_SECOND - 200));
  await game.quit();
  return used;
}

async function playByKeys() {
  const game = new Terminal([...PROBED, VITIUM, '--seed', '1']);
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
  return { playing, paused };
}

const share = (value) => `${rounded(value)}%`;
const rate = (bytes) => `${rounded(bytes / 1000)} kB/s`;

const longestFrame = (how, including, { frames }) =>
  under(
    `${how}: longest frame, ${including} included`,
    ms,
    Math.max(...frames),
    16,
    `99% within ${ms(percentile(frames, 99))}; ${frames.filter((frame) => frame >= 16).length} of ${rounded(frames.length)} over`,
  );

export default async function play() {
  const today = [VITIUM, scratchFile('tour.txt', botRun('1', TOUR_TICKS, tour).recording)];
  // Both at once, so that a busy machine slows them alike.
  const [watching, before] = await Promise.all(
    [today, release()].map((command) => watchTour(command)),
  );
  const large = await watchTour(today, 200, 60);
  const { playing, paused } = await playByKeys();
  const linesFor = (how, including, { core, bytesASecond, frames }) => [
    under(`${how}: share of a core`, share, core, 8),
    under(`${how}: output`, rate, bytesASecond, 100_000),
    longestFrame(how, including, { frames }),
  ];
  const bare = runNode([...PROBED, ...BARE_NODE]).peak;
  const memory = (size, peak) =>
    within(`Peak memory at ${size}`, megabytes, peak, '`node -e 0`', bare, 2);
  return [
    within('Watching at 80x24: CPU', share, watching.core, RELEASE.name, before.core, 1.5),
    ...linesFor('Watching at 80x24', 'new floors', watching),
    ...linesFor('Playing at 80x24', 'saves', playing),
    under(
      'Paused: share of a core',
      share,
      paused.core,
      0.5,
      `${paused.frames.length} timers, ${rate(paused.bytesASecond)}`,
    ),
    longestFrame('Watching at 200x60', 'new floors', large),
    memory('80x24', Math.max(watching.peak, playing.peak)),
    memory('200x60', large.peak),
  ];
}
