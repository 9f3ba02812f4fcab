import { InputError } from '../core/input-error.ts';
import type { Cell } from '../core/units.ts';
import { ENEMIES } from '../engine/actors/enemy-definition.ts';
import { canTouch, placeOf } from '../engine/navigation/navigation.ts';
import { exitPlaces, type Survey, surveyOf } from '../engine/navigation/survey.ts';
import type { Level } from '../engine/terrain/level.ts';
import { MapError } from '../maps/findings.ts';
import { Marker } from '../maps/legend.ts';
import { loadMap } from '../maps/load-map.ts';
import { Tile, tileAt } from '../physics/grid.ts';
import { readMap } from '../storage/open.ts';
import { counted, printable } from '../ui/text/wording.ts';
import { Status } from './options.ts';
import { complain, jsonLine, print, warn } from './output.ts';

const UNREACHABLE = 'X';
const MOST_NAMED = 5;
const UNKNOWN = {
  name: null,
  width: null,
  height: null,
  groundTiles: null,
  reachableTiles: null,
  exitReachable: null,
};

/** One bad file does not stop the rest from being checked. The worst decides the exit status. */
export async function check(files: string[], { json }: { json?: boolean }): Promise<void> {
  for (const file of files) {
    try {
      await checkMap(file, json);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      complain(error.message);
      process.exitCode = Math.max(
        Number(process.exitCode ?? 0),
        error instanceof MapError ? Status.failed : Status.unusable,
      );
      if (json) await print(jsonLine({ file, ...UNKNOWN, errors: [error.message], warnings: [] }));
    }
  }
}

async function checkMap(file: string, json: boolean | undefined): Promise<void> {
  const { level, warnings } = loadMap(await readMap(file));
  const { name, width, height } = level;
  const survey = surveyOf(level, true);
  const groundTiles = survey.ground.length;
  const reachableTiles = survey.reachableGround.length;
  const exitReachable =
    level.exits.length === 0 ? null : exitPlaces(level, survey.reached).length > 0;
  warnings.push(...doubtsAbout(level, survey, exitReachable).map((doubt) => `${file}: ${doubt}`));

  if (json)
    return print(
      jsonLine({
        file,
        name,
        width,
        height,
        groundTiles,
        reachableTiles,
        exitReachable,
        errors: [],
        warnings,
      }),
    );
  for (const warning of warnings) warn(warning);
  const exit =
    exitReachable === null ? 'no exit' : `the exit ${exitReachable ? 'can' : 'cannot'} be reached`;
  const legend = reachableTiles < groundTiles ? ` (the rest are marked ${UNREACHABLE})` : '';
  await print(
    `${picture(level, survey)}\n${printable(`${file}: ${name}`)}, ${width}x${height}\n${counted(groundTiles, 'ground tile')}, ${reachableTiles} reachable${legend}; ${exit}`,
  );
}

/** What is allowed in a map, but probably not meant. */
function doubtsAbout(
  level: Level,
  { reached, start }: Survey,
  exitReachable: boolean | null,
): string[] {
  const list = (what: string, cells: Cell[]): string[] => {
    const named = cells.slice(0, MOST_NAMED).map(({ x, y }) => `(${x}, ${y})`);
    if (cells.length > MOST_NAMED) named.push('...');
    return cells.length === 0 ? [] : [`${what}: ${named.join(', ')}`];
  };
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
  for (const enemy of level.enemies) mark([enemy], ENEMIES[enemy.type].letter);
  mark(level.coins, Marker.coins);
  mark(level.lootSpots, Marker.loot);
  mark(level.chests, Marker.chest);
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
