import { KITS } from '../../content/kits/kits.ts';
import type { World } from '../../engine/world.ts';
import { describePace, type Score } from '../../profile/score.ts';
import { isBossDepth, LAST_DEPTH } from '../../run/route.ts';
import { clockTime, describeOutcome } from './wording.ts';

/** Such as "[##B#x....]": a floor passed, a boss beaten, the place of death, and what was never seen. */
function progressBar({ depth, outcome }: World): string {
  const markOf = (at: number): string => {
    if (at < depth || outcome === 'won') return isBossDepth(at) ? 'B' : '#';
    return at === depth ? 'x' : '.';
  };
  return `[${Array.from({ length: LAST_DEPTH }, (_, index) => markOf(index + 1)).join('')}]`;
}

/** Three lines of ASCII to paste. They give away nothing of the route or the loot. */
export function dailyLines(world: World, score: Score): string[] {
  const terms = [
    KITS[world.kit].name,
    ...(world.pair ? ['for two'] : []),
    describePace(score),
    score.ranked ? 'first try' : 'unranked',
  ];
  return [
    `Vitium daily ${score.seed}: ${terms.join(', ')}`,
    `${progressBar(world)} ${describeOutcome(score)}`,
    `${score.points} points in ${clockTime(score.ticks)}`,
  ];
}
