// From spawning the game in a pseudo-terminal to the end of its first frame: the median of 31 seeds,
// in turns with `node -e 0`.
import { median, ms, within } from '../measure.ts';
import { BARE_NODE, runNode, Terminal, VITIUM } from '../processes.ts';

const STARTS = 31;

export default async function start() {
  const [bare, ours] = [[], []];
  for (let seed = 1; seed <= STARTS; seed++) {
    bare.push(runNode(BARE_NODE).elapsed);
    const game = new Terminal([VITIUM, '--seed', String(seed)]);
    ours.push((await game.frame('@')) - game.startedAt);
    await game.quit();
  }
  return [
    within('Start to the first playable frame', ms, median(ours), '`node -e 0`', median(bare), 10),
  ];
}
