// `vitium check --campaign`: each level, and whether a player can get to it, and on from it.

import { quote } from '../core/input-error.ts';
import type { Cell } from '../core/units.ts';
import type { Campaign, Chapter } from '../engine/terrain/campaign.ts';
import type { Area, Level } from '../engine/terrain/level.ts';
import { levelOfChapter } from '../maps/campaign.ts';
import { levelsFrom } from '../maps/linking.ts';
import { type MapReach, reachIn } from './check-reach.ts';

/** One way into a level. What can be reached there depends on it. */
interface Visit {
  index: number;
  arrival?: Cell;
  level: Level;
  reach: MapReach;
  /** The visits that its exits lead to, of those that can be reached with any move. */
  onward: number[];
  wins: boolean;
}

export interface CheckedChapter {
  file: string;
  level: Level;
  reach: MapReach;
  /** The name of the level behind each exit, and null for a win. */
  leadsTo: (string | null)[];
  errors: string[];
}

export function checkChapters(campaign: Campaign, first: number): CheckedChapter[] {
  const { chapters } = campaign;
  const visits = visitsFrom(campaign, first);
  const winners = visits.flatMap(({ wins }, at) => (wins ? at : []));
  const hopeful = levelsFrom(winners, (at) =>
    visits.flatMap(({ onward }, from) => (onward.includes(at) ? from : [])),
  );
  // Where one level cannot be left, those before it are not to blame.
  const isDeadEnd = ({ onward, wins }: Visit): boolean => onward.length === 0 && !wins;
  const goesRound = (at: number): boolean =>
    !hopeful.has(at) &&
    ![...levelsFrom([at], (one) => visits[one]?.onward ?? [])].some((one) =>
      isDeadEnd(visits[one] as Visit),
    );

  return chapters.map(({ file, exits }, index) => {
    const own = visits.filter((visit) => visit.index === index);
    const level = own[0]?.level ?? levelOfChapter(campaign, index);
    const reach = own[0]?.reach ?? reachIn(level);
    const from = chapters.filter((other) => other.exits.some(({ to }) => to === index));
    const whyCutOff = from[0]
      ? `no player gets to the exit of ${quote(from[0].name)} that leads to it`
      : 'no exit leads to it';
    const trap = own.find(isDeadEnd);
    const isShut =
      own.length === 0 ? reach.toLeaveBy(level.exits) === 'impossible' : trap !== undefined;
    const entered = trap?.arrival ? ` from (${trap.arrival.x}, ${trap.arrival.y})` : '';
    const whyShut = exits.length === 0 ? 'it has no exit' : `no exit can be reached${entered}`;
    const errors = [
      own.length === 0 && `it cannot be reached: ${whyCutOff}`,
      isShut && `it cannot be left: ${whyShut}`,
      own.some((visit) => goesRound(visits.indexOf(visit))) &&
        'the campaign cannot be won from it: its exits only lead round in a circle',
    ].flatMap((error) => (error ? `${file}: ${error}` : []));
    const leadsTo = exits.map(({ to }) => (to === null ? null : (chapters[to] as Chapter).name));
    return { file, level, reach, leadsTo: [...new Set(leadsTo)], errors };
  });
}

function visitsFrom(campaign: Campaign, first: number): Visit[] {
  const visits: Visit[] = [];
  const numbers = new Map<string, number>();
  const numberOf = (index: number, arrival?: Cell): number => {
    const key = JSON.stringify([index, arrival]);
    if (!numbers.has(key)) {
      const level = levelOfChapter(campaign, index, arrival);
      numbers.set(key, visits.length);
      visits.push({ index, arrival, level, reach: reachIn(level), onward: [], wins: false });
    }
    return numbers.get(key) as number;
  };
  numberOf(first);
  for (const visit of visits) {
    const { index, level, reach } = visit;
    for (const [at, { to, arrival }] of (campaign.chapters[index] as Chapter).exits.entries()) {
      if (reach.toLeaveBy([level.exits[at] as Area]) === 'impossible') continue;
      if (to === null) visit.wins = true;
      else visit.onward.push(numberOf(to, arrival));
    }
  }
  return visits;
}
