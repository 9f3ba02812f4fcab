// Each release opens a 12-minute recording by its own bot, plays it for 8 seconds, and is sent End.
// All of it goes by the clock: the median of three recordings, each beside five starts of bare Node.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { seconds } from '../../../src/core/units.ts';
import { inProject, median, ms, times, within } from '../measure.ts';
import { BARE_NODE, longestFrame, PROBED, runNode, scratchFile, Terminal } from '../processes.ts';
import { buildRelease, RELEASE, recordedIn } from '../release.ts';

const TICKS = seconds(12 * 60);
const OPEN_FOR = 8000;
const END = '\x1b[F';

async function seekToEnd(folder, seed) {
  const file = scratchFile('long.txt', recordedIn(folder, `botRun('${seed}', ${TICKS}, endless)`));
  const game = new Terminal([...PROBED, join(folder, 'bin/vitium.js'), file]);
  await game.frame('@');
  const { frames } = await game.during(() => sleep(OPEN_FOR));
  const began = performance.now();
  game.type(END);
  const wait = (await game.frame('End')) - began;
  await game.quit();
  return { wait, frames, bare: median(times(5, () => runNode(BARE_NODE).elapsed)) };
}

export default async function seek() {
  const folders = [inProject(''), buildRelease()];
  const [ours, theirs] = [[], []];
  for (const seed of ['1', '2', '3']) {
    ours.push(await seekToEnd(folders[0], seed));
    theirs.push(await seekToEnd(folders[1], seed));
  }
  const middle = (runs, field) => median(runs.map((run) => run[field]));
  const what = 'The first seek to the end of 12 minutes';
  return [
    within(what, ms, middle(ours, 'wait'), '`node -e 0`', middle(ours, 'bare'), 6),
    within(what, ms, middle(ours, 'wait'), RELEASE.name, middle(theirs, 'wait')),
    longestFrame(
      'Before that seek',
      'indexing',
      ours.flatMap(({ frames }) => frames),
    ),
  ];
}
