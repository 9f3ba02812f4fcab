// The whole of `--headless FILE --json`, with every checkpoint checked, on 72,000 ticks by each
// release's own bot: the median CPU time of nine, in turns.
import { join } from 'node:path';
import { inProject, median, ms, times, within } from '../measure.ts';
import { PROBED, runNode, scratchFile } from '../processes.ts';
import { buildRelease, RELEASE, recordedIn } from '../release.ts';

const TICKS = 72_000;
const SEEDS = ['811', '812', '813'];

export default function verify() {
  const sides = [inProject(''), buildRelease()].map((folder, side) => ({
    game: join(folder, 'bin/vitium.js'),
    files: SEEDS.map((seed) =>
      scratchFile(
        `${side}-${seed}.txt`,
        recordedIn(folder, `botRun('${seed}', ${TICKS}, endless)`),
      ),
    ),
  }));
  const pairs = times(9, (index) =>
    sides.map(({ game, files }) => {
      const file = files[index % files.length];
      const { cpu, output } = runNode([...PROBED, game, '--headless', file, '--json']);
      if (JSON.parse(output).tick !== TICKS) throw new Error('the replay stopped short');
      return cpu;
    }),
  );
  const [ours, theirs] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  return [within('Verifying 72,000 ticks', ms, ours, RELEASE.name, theirs, 1)];
}
