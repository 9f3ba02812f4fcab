// What is kept of a finished run, and the order in which such runs are listed.

import * as v from 'valibot';
import { DEFAULT_KIT, KIT_IDS } from '../content/kits/kits.ts';
import { VICE_LEVELS } from '../content/vices/vices.ts';
import type { Hero } from '../engine/actors/hero.ts';
import type { KitId } from '../engine/ids.ts';
import { RULES_VERSION, type World } from '../engine/world.ts';
import { pointsOf } from '../run/score.ts';
import type { RunInfo } from './run-info.ts';
import { PACES } from './settings.ts';

export const SCORE_FORMAT = 1;
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const ScoreSchema = v.object({
  format: v.literal(SCORE_FORMAT),
  rules: count,
  endedAt: v.pipe(v.string(), v.isoTimestamp()),
  seed: v.string(),
  kit: v.optional(v.string(), DEFAULT_KIT),
  vice: v.optional(count, 0),
  daily: v.optional(v.boolean(), false),
  /** Runs for two rank among themselves. */
  players: v.optional(v.picklist([1, 2]), 1),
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
  /** By a cheat, or by a replay that was taken over. */
  helped: v.optional(v.boolean(), false),
});

export type Score = v.InferOutput<typeof ScoreSchema>;

export interface ListedScore extends Score {
  /** Its place among the ranked runs of its own rules and number of players. */
  rank: number | null;
  /** The last of `recordings`, which are the parts in order. */
  recording: string;
  recordings: string[];
}

export function scoreOf(
  world: World,
  hero: Hero,
  { pace, speed, unranked, daily }: RunInfo,
): Score {
  const { seed, depth, cause, tick } = world;
  return {
    format: SCORE_FORMAT,
    rules: RULES_VERSION,
    endedAt: new Date().toISOString(),
    seed,
    kit: world.kit,
    vice: world.vice,
    daily: daily ?? false,
    players: world.pair ? 2 : 1,
    points: pointsOf(world).total,
    map:
      world.stage === 'custom'
        ? (world.level.chapter?.campaign ?? world.level).name.slice(0, 200)
        : null,
    outcome: world.outcome === 'won' ? 'won' : 'died',
    depth,
    cause,
    ticks: tick,
    kills: hero.kills,
    gold: hero.gold,
    pace,
    speed,
    ranked: world.ranked && !unranked,
    helped: world.cheated === true || unranked === 'takenOver',
  };
}

/** Today's rules, then the others from the newest. Under each, runs for one come before runs for two. */
const byLeague = (a: Score, b: Score): number =>
  Number(b.rules === RULES_VERSION) - Number(a.rules === RULES_VERSION) ||
  b.rules - a.rules ||
  a.players - b.players;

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

/** Sorts them, best first, and gives each its rank. */
export function ranked(scores: ListedScore[]): ListedScore[] {
  scores.sort((a, b) => byLeague(a, b) || byRank(a, b));
  for (const [index, score] of scores.entries()) {
    const above = scores[index - 1];
    if (score.ranked)
      score.rank = 1 + (above && byLeague(above, score) === 0 ? (above.rank ?? 0) : 0);
  }
  return scores;
}

/** For each kit, its best ranked run at each vice. `listed` is best first. */
export const bestScores = <S extends Score>(
  listed: readonly S[],
  players = 1,
): { kit: KitId; best: (S | undefined)[] }[] =>
  KIT_IDS.map((kit) => ({
    kit,
    best: VICE_LEVELS.map((vice) =>
      listed.find(
        (score) =>
          score.ranked &&
          score.players === players &&
          score.rules === RULES_VERSION &&
          score.kit === kit &&
          score.vice === vice,
      ),
    ),
  }));

/** A star marks a win. */
export const cellOfBest = (score: Score | undefined): string =>
  score ? `${score.points}${score.outcome === 'won' ? '*' : ' '}` : '- ';

export const describePace = ({ pace, speed }: Pick<Score, 'pace' | 'speed'>): string =>
  speed === 1 ? pace : `${pace} x${speed}`;
