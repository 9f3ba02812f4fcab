// The table of scores by kit and vice.

import { KIT_IDS } from '../content/kits/kits.ts';
import { VICE_LEVELS } from '../content/vices/vices.ts';
import type { KitId } from '../engine/ids.ts';
import { RULES_VERSION } from '../engine/world.ts';
import type { Score } from '../storage/scores.ts';

/** For each kit, its best ranked run at each vice. `listed` is best first. */
export const bestScores = <S extends Score>(
  listed: readonly S[],
): { kit: KitId; best: (S | undefined)[] }[] =>
  KIT_IDS.map((kit) => ({
    kit,
    best: VICE_LEVELS.map((vice) =>
      listed.find(
        (score) =>
          score.ranked && score.rules === RULES_VERSION && score.kit === kit && score.vice === vice,
      ),
    ),
  }));

/** A star marks a win. */
export const cellOfBest = (score: Score | undefined): string =>
  score ? `${score.points}${score.outcome === 'won' ? '*' : ' '}` : '- ';
