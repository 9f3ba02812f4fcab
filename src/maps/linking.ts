// Joins the levels of a campaign: by their links where they have them, and otherwise in order.
import { quote } from '../core/input-error.ts';
import type { ChapterExit } from '../engine/terrain/campaign.ts';
import { isOnMap } from '../engine/terrain/level.ts';
import { isSolid } from '../physics/grid.ts';
import type { LoadedMap } from './findings.ts';
import { isBesideStart } from './json-map.ts';
import { levelFinder } from './level-names.ts';
import { nameOfFile } from './load-map.ts';
import { plainName } from './names.ts';

export interface Unlinked extends LoadedMap {
  /** What links call it. */
  id: string;
  file: string;
  isFromEditor: boolean;
}

/** An exit whose `to` is not known yet, if it has no link. */
type Draft = Omit<ChapterExit, 'to'> & { to: number | null | undefined; isWayBack: boolean };

/** The link that wins, unless a level has that name. */
const THE_END = 'end';

/** Every level that some lead to, themselves included, and the nearest first. */
export function levelsFrom(
  firsts: number[],
  onward: (level: number) => Iterable<number>,
): Set<number> {
  const reached = new Set(firsts);
  for (const level of reached) for (const next of onward(level)) reached.add(next);
  return reached;
}

export const targetsOf = (exits: readonly Pick<Draft, 'to'>[]): number[] =>
  exits.flatMap(({ to }) => to ?? []);

/** Its doubts go among each level's warnings. */
export function link(
  levels: readonly Unlinked[],
  wishedFirst?: number,
): { first: number; exits: ChapterExit[][] } {
  const find = finderOf(levels);
  const drafts = levels.map((level, index) => draftsOf(level, index, find));
  const forward = forwardLinks(levels, drafts);
  const aheadOf = (level: number): Set<number> => levelsFrom([level], (one) => forward[one] ?? []);
  const first = wishedFirst ?? firstOf(levels, aheadOf);

  // An exit with no link takes the next level in order, passing over those that lead here.
  const exits = drafts.map((all, index): ChapterExit[] => {
    const goesOn = all.some(({ to }) => to === undefined);
    const next = goesOn ? levels.findIndex((_, at) => at > index && !aheadOf(at).has(index)) : -1;
    if (next >= 0) forward[index]?.add(next);
    return all.map(({ door, to = next < 0 ? null : next, arrival }) => ({ door, to, arrival }));
  });
  const byDistance = [...levelsFrom([first], (level) => targetsOf(exits[level] ?? []))];
  const last = byDistance.at(-1) as number;
  const canBeWon = byDistance.some((level) => exits[level]?.some(({ to }) => to === null));
  if (!canBeWon && levels[last]?.isFromEditor) exits[last]?.push({ door: null, to: null });

  settleArrivals(levels, exits, byDistance);
  for (const all of exits) all.sort((a, b) => Number(a.to === null) - Number(b.to === null));
  return { first, exits };
}

/** Of two doors that lead to each other, one that is beside the start is the way back. */
function forwardLinks(levels: readonly Unlinked[], drafts: readonly Draft[][]): Set<number>[] {
  const linked = drafts.map((all) => new Set(targetsOf(all)));
  return levels.map(({ level, doors }, from) => {
    const leadsBack = ({ to, door, isWayBack }: Draft): boolean => {
      const area = doors[door ?? -1]?.area;
      return (
        isWayBack || Boolean(area && linked[to ?? -1]?.has(from) && isBesideStart(level, area))
      );
    };
    return new Set(targetsOf(drafts[from]?.filter((draft) => !leadsBack(draft)) ?? []));
  });
}

/** The first in order or, where the order is only that of the alphabet, whichever leads to it from furthest back. */
function firstOf(levels: readonly Unlinked[], aheadOf: (level: number) => Set<number>): number {
  if (levels.every(({ id }) => /\d/.test(id))) return 0;
  const needsStart = levels[0]?.level.spawn;
  const [head] = levels
    .flatMap(({ level }, index) =>
      level.spawn || !needsStart ? { index, ahead: aheadOf(index) } : [],
    )
    .filter(({ ahead }) => ahead.has(0))
    .sort((a, b) => b.ahead.size - a.ahead.size);
  return head?.index ?? 0;
}

/** An exit that names no place comes out at the door that leads back, if it is a return or there is no start. */
function settleArrivals(
  levels: readonly Unlinked[],
  exits: readonly ChapterExit[][],
  byDistance: readonly number[],
): void {
  const doorsTo = exits.map((all) => new Map(all.toReversed().map(({ to, door }) => [to, door])));
  for (const [from, all] of exits.entries()) {
    for (const exit of all) {
      if (exit.to === null) continue;
      const { level, doors } = levels[exit.to] as Unlinked;
      const isReturn = byDistance.indexOf(exit.to) < byDistance.indexOf(from);
      const back = isReturn || !level.spawn ? doors[doorsTo[exit.to]?.get(from) ?? -1] : undefined;
      const cell = [exit.arrival, back?.area].find(
        (one) => one && isOnMap(level, one) && !isSolid(level, one.x, one.y),
      );
      exit.arrival = cell && { x: cell.x, y: cell.y };
    }
  }
}

/** A link may give a level's file, with any folder or ending, or the name that it gives itself. */
function finderOf(levels: readonly Unlinked[]): (name: string) => number[] {
  const byId = levelFinder(levels.map(({ id }) => id));
  const byName = levelFinder(levels.map(({ level }) => level.name));
  return (name) =>
    [byId(name), byId(nameOfFile(name)), byName(name)].find(({ length }) => length > 0) ?? [];
}

function draftsOf(map: Unlinked, index: number, find: (name: string) => number[]): Draft[] {
  const { file, next, isFromEditor, warnings } = map;
  const targetOf = (name: string | undefined, isWayBack: boolean): Draft['to'] => {
    const found = name ? find(name) : [];
    if (found.length === 1 || !name) return found[0];
    if (plainName(name) === THE_END) return null;
    const fault = found.length === 0 ? 'is not in the campaign' : 'could be more than one level';
    const doubt = `${file}: ${quote(name)} ${fault}, so the exit to it leads on in order; "${THE_END}" would win`;
    if (!isWayBack && !warnings.includes(doubt)) warnings.push(doubt);
    return undefined;
  };
  const drafts = map.doors.flatMap(({ to: name, arrival, isWayBack = false }, door): Draft[] => {
    const to = targetOf(name ?? (isWayBack ? undefined : next), isWayBack);
    // A way back to nowhere is no exit, as on a map that is played alone.
    if (isWayBack && to === undefined) return [];
    return [{ door, to, arrival: to === undefined ? undefined : arrival, isWayBack }];
  });
  if (drafts.length === 0 && isFromEditor)
    drafts.push({ door: null, to: targetOf(next, false), isWayBack: false });
  // Where a plain exit leads on, a link to an earlier level is the way back.
  if (drafts.some(({ to }) => to === undefined))
    for (const draft of drafts) draft.isWayBack ||= (draft.to ?? index) < index;
  return drafts;
}
