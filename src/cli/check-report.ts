// What `vitium check` finds out about a map, and how it says so.

import type { Result } from '../bot/trial.ts';
import { quote } from '../core/input-error.ts';
import type { Cell } from '../core/units.ts';
import type { Reading } from '../editors/import.ts';
import type { Level } from '../engine/terrain/level.ts';
import { listed } from '../maps/findings.ts';
import { Tile, tileAt } from '../physics/grid.ts';
import { clockTime, counted, printable } from '../ui/text/wording.ts';
import { MARK_OF_NEED, pictureOf } from './check-picture.ts';
import type { MapReach, Need } from './check-reach.ts';

const MOST_LEVELS_NAMED = 12;
const SKILL = 'a wall jump, a dash-jump or a pogo';
const OF_THE_EXIT: Record<Need, string> = {
  plain: 'the exit can be reached',
  skill: `the exit needs ${SKILL}`,
  impossible: 'the exit cannot be reached',
};

export function inspect(level: Level, reach: MapReach) {
  const { name, width, height, exits } = level;
  const needs = reach.ground.map(reach.toStandOn);
  const count = (need: Need): number => needs.filter((one) => one === need).length;
  const exit = exits.length === 0 ? null : reach.toLeaveBy(exits);
  const ground = [
    counted(needs.length, 'ground tile'),
    `${count('plain')} reachable`,
    count('skill') > 0 && `${count('skill')} more by ${SKILL} (marked ${MARK_OF_NEED.skill})`,
    count('impossible') > 0 &&
      `${count('impossible')} out of reach (marked ${MARK_OF_NEED.impossible})`,
  ];
  return {
    facts: {
      name,
      width,
      height,
      groundTiles: needs.length,
      reachableTiles: count('plain'),
      skilledTiles: count('plain') + count('skill'),
      exitReachable: exit && exit === 'plain',
      exitReachableWithSkill: exit && exit !== 'impossible',
    },
    doubts: doubtsAbout(level, reach, exit),
    describe: (file: string): string =>
      [
        pictureOf(level, reach),
        printable(`${file}: ${name}, ${width}x${height}`),
        `${ground.filter(Boolean).join(', ')}; ${exit ? OF_THE_EXIT[exit] : 'no exit'}`,
      ].join('\n'),
  };
}

export function describeLinks(leadsTo: readonly (string | null)[]): string[] {
  const names = leadsTo.map((name) => (name === null ? 'the end' : quote(name)));
  return names.length > 0 ? [printable(`Leads to ${listed(names, MOST_LEVELS_NAMED)}`)] : [];
}

export function describeReading({ editor, levels, taken }: Reading): string[] {
  const lines = taken
    .toSorted((a, b) => Number(a.as === null) - Number(b.as === null))
    .map(({ source, as, count }) => {
      const times = count > 1 ? ` (${count})` : '';
      return `  ${(as ?? 'ignored').padEnd(14)} ${source}${times}`;
    });
  const others = `Levels, for --level: ${listed(levels.map(quote), MOST_LEVELS_NAMED)}`;
  return [`Read from ${editor}:`, ...lines, ...(levels.length > 1 ? [others] : [])].map(printable);
}

export function describeBot({ outcome, cause, ticks }: Result): string {
  const time = clockTime(ticks);
  if (outcome === 'won') return `The bot wins, in ${time}.`;
  if (outcome === 'died') return `The bot does not win: it dies after ${time} (${cause}).`;
  return `The bot does not win: it has taken no exit after ${time}.`;
}

/** What is allowed in a map, but probably not meant. */
function doubtsAbout(level: Level, reach: MapReach, exit: Need | null): string[] {
  const { start, hasFooting, idleGates, toTouch } = reach;
  const list = (what: string, cells: Cell[]): string[] =>
    cells.length === 0 ? [] : [`${what}: ${listed(cells.map(({ x, y }) => `(${x}, ${y})`))}`];
  const noExit = 'no exit can be reached by running, jumping and climbing';
  return [
    ...(level.spawn ? [] : [`no player start, so the player begins at (${start.x}, ${start.y})`]),
    ...(hasFooting ? [] : ['there is no safe footing under the player start']),
    ...(exit === 'skill' ? [`${noExit}; it takes ${SKILL}`] : []),
    ...(exit === 'impossible' ? [noExit] : []),
    ...list('gates with no lever and no enemy to guard them, which open at once', idleGates),
    ...list(
      'enemies inside walls, which are moved out or left out',
      level.enemies.filter(({ x, y }) => tileAt(level, x, y) === Tile.solid),
    ),
    ...list(
      'loot or chests out of reach',
      [...level.lootSpots, ...level.chests].filter((cell) => toTouch(cell) === 'impossible'),
    ),
  ];
}
