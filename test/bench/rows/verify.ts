// The whole of `--headless FILE --json` on the bot's recordings of 72,000 ticks, with every checkpoint
// checked: the median of 15, in turns with `node -e 0`.
import { botRun, endless } from '../inputs.ts';
import { median, ms, times, within } from '../measure.ts';
import { BARE_NODE, runNode, scratchFile, VITIUM } from '../processes.ts';

const TICKS = 72_000;

export default function verify() {
  const files = ['1', '2', '3'].map((seed) =>
    scratchFile(`${seed}.txt`, botRun(seed, TICKS, endless).recording),
  );
  const pairs = times(15, (index) => {
    const { elapsed, output } = runNode([
      VITIUM,
      '--headless',
      files[index % files.length],
      '--json',
    ]);
    if (JSON.parse(output).tick !== TICKS) throw new Error('the replay stopped short');
    return { ours: elapsed, bare: runNode(BARE_NODE).elapsed };
  });
  const [ours, bare] = ['ours', 'bare'].map((side) => median(pairs.map((pair) => pair[side])));
  return [within('Verifying a 72,000-tick recording', ms, ours, '`node -e 0`', bare)];
}
