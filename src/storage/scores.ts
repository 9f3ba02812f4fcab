// A file to each finished run, so that two games never write to the same one.

import { join } from 'node:path';
import { InputError, within } from '../core/input-error.ts';
import { conform } from '../core/json.ts';
import { parseStored } from '../profile/format.ts';
import {
  type ListedScore,
  ranked,
  SCORE_FORMAT,
  type Score,
  ScoreSchema,
} from '../profile/score.ts';
import { namesIn, readStored, replaceFile } from './files.ts';
import { type Home, scoreFile } from './home.ts';
import { partsByRun, recordingsAmong } from './recordings.ts';

const MOST_BYTES = 2 ** 20;

export const writeScore = (home: Home, id: string, score: Score): Promise<void> =>
  replaceFile(scoreFile(home, id), `${JSON.stringify(score, null, 2)}\n`);

export async function listScores(
  home: Home,
  report: (problem: string) => void,
): Promise<ListedScore[]> {
  const scores: ListedScore[] = [];
  const parts = await partsByRun(home);
  for (const name of (await namesIn(home.scores)).filter((file) => file.endsWith('.json'))) {
    const file = join(home.scores, name);
    try {
      const text = readStored(file, MOST_BYTES);
      const score = within(file, () => conform(ScoreSchema, parseStored(text, SCORE_FORMAT)));
      const recordings = recordingsAmong(home, name.replace(/\.json$/, ''), parts);
      scores.push({ ...score, rank: null, recording: recordings.at(-1) as string, recordings });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report(error.message);
    }
  }
  return ranked(scores);
}
