import { median, ms, within } from '../measure.ts';
import { BARE_NODE, runNode, Terminal, VITIUM } from '../processes.ts';

const STARTS = 15;

async function firstFrame(words, wanted) {
  const game = new Terminal([VITIUM, ...words]);
  const shownAt = await game.frame(wanted);
  await game.quit();
  return shownAt - game.startedAt;
}

export default async function start() {
  const [bare, playable, title] = [[], [], []];
  for (let seed = 1; seed <= STARTS; seed++) {
    bare.push(runNode(BARE_NODE).elapsed);
    playable.push(await firstFrame(['--seed', String(seed)], '@'));
    title.push(await firstFrame([], 'Enter'));
  }
  return [
    within(
      'Start to the first playable frame',
      ms,
      median(playable),
      '`node -e 0`',
      median(bare),
      6,
    ),
    within('Start to the title screen', ms, median(title), '`node -e 0`', median(bare), 6),
  ];
}
