// What `vitium check` finds out about a map, and how it says so.

import type { Result } from '../bot/trial.ts';
import { gatesOf } from '../content/tiles/gates.ts';
import { quote } from '../core/input-error.ts';
import type { Cell } from '../core/units.ts';
import type { Reading } from '../editors/import.ts';
import { ENEMIES } from '../engine/actors/enemy-definition.ts';
import { chartOf } from '../engine/navigation/navigation.ts';
import { canTouch, reachableFrom } from '../engine/navigation/reach.ts';
import { exitPlaces, type Survey, surveyOf } from '../engine/navigation/survey.ts';
import { copyOfLevel, type Level } from '../engine/terrain/level.ts';
import { TILES } from '../engine/terrain/tile.ts';
import { listed } from '../maps/findings.ts';
import { Marker } from '../maps/legend.ts';
import { placeOf, Tile, tileAt } from '../physics/grid.ts';
import { clockTime, counted, printable } from '../ui/text/wording.ts';

const UNREACHABLE = 'X';
const MOST_LEVELS_NAMED = 12;

export function inspect(level: Level) {
  const { name, width, height } = level;
  const { opened, survey } = pullLevers(level);
  const groundTiles = survey.ground.length;
  const reachableTiles = survey.reachableGround.length;
  const skilled = reachableFrom(chartOf(opened, true, true), survey.start);
  const skilledTiles = survey.ground.filter((cell) => skilled.has(placeOf(level, cell))).length;
  const exitReachable =
    level.exits.length === 0 ? null : exitPlaces(level, survey.reached).length > 0;
  const exit =
    exitReachable === null ? 'no exit' : `the exit ${exitReachable ? 'can' : 'cannot'} be reached`;
  const legend = reachableTiles < groundTiles ? ` (the rest are marked ${UNREACHABLE})` : '';
  return {
    facts: { name, width, height, groundTiles, reachableTiles, skilledTiles, exitReachable },
    doubts: doubtsAbout(level, survey, exitReachable),
    describe: (file: string): string =>
      [
        picture(level, survey),
        printable(`${file}: ${name}, ${width}x${height}`),
        `${counted(groundTiles, 'ground tile')}, ${reachableTiles} reachable${legend}; ${exit}`,
      ].join('\n'),
  };
}

/** The level as it is once every lever that can be reached has been worked. */
function pullLevers(level: Level): { opened: Level; survey: Survey } {
  const opened = copyOfLevel(level);
  const waiting = new Set(level.enemies.filter(({ type }) => ENEMIES[type].isWorkable));
  for (;;) {
    const survey = surveyOf(opened, true);
    const atHand = [...waiting].filter((lever) => canTouch(opened, survey.reached, lever));
    if (atHand.length === 0) return { opened, survey };
    for (const lever of atHand) {
      waiting.delete(lever);
      for (const cell of gatesOf(opened, lever, lever.works)) {
        opened.marks[placeOf(level, cell)] = TILES.empty.mark;
        opened.tiles[placeOf(level, cell)] = TILES.empty.flags;
      }
    }
  }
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
function doubtsAbout(
  level: Level,
  { reached, start }: Survey,
  exitReachable: boolean | null,
): string[] {
  const list = (what: string, cells: Cell[]): string[] =>
    cells.length === 0 ? [] : [`${what}: ${listed(cells.map(({ x, y }) => `(${x}, ${y})`))}`];
  return [
    ...(level.spawn ? [] : [`no player start, so the player begins at (${start.x}, ${start.y})`]),
    ...(reached.size === 0 ? ['there is no safe footing under the player start'] : []),
    ...(exitReachable === false ? ['no exit can be reached by running, jumping and climbing'] : []),
    ...list(
      'enemies inside walls, which are moved out or left out',
      level.enemies.filter(({ x, y }) => tileAt(level, x, y) === Tile.solid),
    ),
    ...list(
      'loot or chests out of reach',
      [...level.lootSpots, ...level.chests].filter((cell) => !canTouch(level, reached, cell)),
    ),
  ];
}

function picture(level: Level, { ground, reached, start }: Survey): string {
  const cells = [...level.marks];
  const mark = (spots: readonly Cell[], glyph: string): void => {
    for (const spot of spots) cells[placeOf(level, spot)] = glyph;
  };
  mark(
    ground.filter((cell) => !reached.has(placeOf(level, cell))),
    UNREACHABLE,
  );
  for (const enemy of level.enemies) mark([enemy], ENEMIES[enemy.type].letter || '?');
  mark(level.coins, Marker.coins);
  mark(level.lootSpots, Marker.loot);
  mark(level.chests, Marker.chest);
  mark(level.merchant ? [level.merchant] : [], Marker.merchant);
  mark(level.exits, Marker.exit);
  mark([start], Marker.player);
  const rowAt = (y: number): string =>
    cells
      .slice(y * level.width, (y + 1) * level.width)
      .join('')
      .trimEnd();
  const rows = Array.from({ length: level.height }, (_, y) => rowAt(y));
  return rows.reverse().join('\n');
}
