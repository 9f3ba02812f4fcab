// A file to each finished run, so that two games never write to the same one.

import { join } from 'node:path';
import * as v from 'valibot';
import { DEFAULT_KIT } from '../content/kits/kits.ts';
import { InputError, within } from '../core/input-error.ts';
import { conform } from '../core/json.ts';
import { RULES_VERSION, type World } from '../engine/world.ts';
import { parseStored } from '../profile/format.ts';
import { PACES } from '../profile/settings.ts';
import { pointsOf } from '../run/score.ts';
import { namesIn, readStored, replaceFile } from './files.ts';
import { type Home, scoreFile } from './home.ts';
import { partsByRun, recordingsAmong } from './recordings.ts';
import type { RunInfo } from './save.ts';

const SCORE_FORMAT = 1;
const MOST_BYTES = 2 ** 20;
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const Schema = v.object({
  format: v.literal(SCORE_FORMAT),
  rules: count,
  endedAt: v.pipe(v.string(), v.isoTimestamp()),
  seed: v.string(),
  kit: v.optional(v.string(), DEFAULT_KIT),
  vice: v.optional(count, 0),
  daily: v.optional(v.boolean(), false),
  /** Null under rules that had none. */
  points: v.optional(v.nullable(count), null),
  /** The name of a custom map. */
  map: v.nullable(v.string()),
  outcome: v.picklist(['died', 'won']),
  depth: count,
  cause: v.nullable(v.string()),
  ticks: count,
  kills: count,
  gold: count,
  pace: v.picklist(PACES),
  speed: v.number(),
  ranked: v.boolean(),
});

export type Score = v.InferOutput<typeof Schema>;

export interface ListedScore extends Score {
  /** Its place among the ranked runs of its own rules. */
  rank: number | null;
  /** The last of `recordings`, which are the parts in order. */
  recording: string;
  recordings: string[];
}

export function scoreOf(world: World, { pace, speed, unranked, daily }: RunInfo): Score {
  const { seed, depth, cause, tick } = world;
  const [player] = world.heroes;
  return {
    format: SCORE_FORMAT,
    rules: RULES_VERSION,
    endedAt: new Date().toISOString(),
    seed,
    kit: world.kit,
    vice: world.vice,
    daily: daily ?? false,
    points: pointsOf(world).total,
    map: world.stage === 'custom' ? world.level.name.slice(0, 200) : null,
    outcome: world.outcome === 'won' ? 'won' : 'died',
    depth,
    cause,
    ticks: tick,
    kills: player.kills,
    gold: player.gold,
    pace,
    speed,
    ranked: world.ranked && !unranked,
  };
}

export const writeScore = (home: Home, id: string, score: Score): Promise<void> =>
  replaceFile(scoreFile(home, id), `${JSON.stringify(score, null, 2)}\n`);

/** Today's rules, then the others from the newest. */
const byRules = (a: Score, b: Score): number =>
  Number(b.rules === RULES_VERSION) - Number(a.rules === RULES_VERSION) || b.rules - a.rules;

/** Ranked before unranked. Then by points; with none, quick wins, and then deep and bloody deaths. */
function byRank(a: Score, b: Score): number {
  const won = (score: Score): number => Number(score.outcome === 'won');
  const merit = won(a) ? a.ticks - b.ticks : b.depth - a.depth || b.kills - a.kills;
  return (
    Number(b.ranked) - Number(a.ranked) ||
    (b.points ?? 0) - (a.points ?? 0) ||
    won(b) - won(a) ||
    merit ||
    Date.parse(b.endedAt) - Date.parse(a.endedAt)
  );
}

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
      const score = within(file, () => conform(Schema, parseStored(text, SCORE_FORMAT)));
      const recordings = recordingsAmong(home, name.replace(/\.json$/, ''), parts);
      scores.push({ ...score, rank: null, recording: recordings.at(-1) as string, recordings });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report(error.message);
    }
  }
  scores.sort((a, b) => byRules(a, b) || byRank(a, b));
  for (const [index, score] of scores.entries()) {
    const above = scores[index - 1];
    if (score.ranked) score.rank = 1 + (above?.rules === score.rules ? (above.rank ?? 0) : 0);
  }
  return scores;
}

export const describePace = ({ pace, speed }: Pick<Score, 'pace' | 'speed'>): string =>
  speed === 1 ? pace : `${pace} x${speed}`;
