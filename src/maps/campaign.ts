// A campaign travels as one map, whose text holds all its levels. So whatever keeps a map, such as
// a recording or a save, keeps a campaign too.
import * as v from 'valibot';
import { InputError, within } from '../core/input-error.ts';
import { conform, parseJson } from '../core/json.ts';
import { LIMITS } from '../core/limits.ts';
import type { Cell } from '../core/units.ts';
import type { Campaign, Chapter, ChapterExit } from '../engine/terrain/campaign.ts';
import type { Area, Level } from '../engine/terrain/level.ts';
import { chooseExit, chooseStart } from './ends.ts';
import { checkLevels, type LoadedMap } from './findings.ts';
import { levelNamed } from './level-names.ts';
import { levelsFrom, link, targetsOf, type Unlinked } from './linking.ts';
import { loadMap, type MapSource } from './load-map.ts';

const ENDING = '.campaign';

const PackSchema = v.object({
  name: v.string(),
  /** The level to begin at, if the user chose one. */
  first: v.optional(v.string()),
  levels: v.pipe(
    v.array(
      v.object({ id: v.string(), file: v.string(), text: v.string(), isFromEditor: v.boolean() }),
    ),
    v.nonEmpty('there are none'),
  ),
});

export type Pack = v.InferOutput<typeof PackSchema>;

export const packCampaign = (pack: Pack): MapSource => ({
  file: pack.name + ENDING,
  text: JSON.stringify(pack),
});

/** The level that a run begins on. It may be a map's only one, or a campaign's first. */
export function loadFirstLevel(source: MapSource): Pick<LoadedMap, 'level' | 'warnings'> {
  if (!source.file.endsWith(ENDING)) return loadMap(source);
  const { campaign, first, warnings } = loadCampaign(source);
  return { level: levelOfChapter(campaign, first), warnings: warnings.flat() };
}

/** Every level is read, so that no fault waits for the middle of a run. None is surveyed. */
export function loadCampaign({ file, text }: MapSource): {
  campaign: Campaign;
  first: number;
  /** For each level. */
  warnings: string[][];
} {
  const pack = within(file, () => conform(PackSchema, parseJson(text)));
  within(pack.name, () => checkLevels(pack.levels.length));
  let tiles = 0;
  const levels = pack.levels.map((entry): Unlinked => {
    const loaded = loadMap(entry);
    tiles += loaded.level.tiles.length;
    if (tiles > LIMITS.campaignTiles)
      throw new InputError(
        `${pack.name}: its levels hold more than the limit of ${LIMITS.campaignTiles} tiles`,
      );
    return { ...entry, ...loaded };
  });
  const ids = levels.map(({ id }) => id);
  const wished = pack.first;
  const { first, exits } = link(
    levels,
    wished === undefined ? wished : within(pack.name, () => levelNamed(ids, wished)),
  );
  const chapters = levels.map(
    ({ level: { name, zone }, file, isFromEditor }, index): Chapter => ({
      name,
      file,
      text: pack.levels[index]?.text as string,
      ...(zone && { zone }),
      choosesStart: isFromEditor,
      exits: exits[index] as ChapterExit[],
    }),
  );
  const atStart = new Set([first, ...targetsOf(exits.flat().filter(({ arrival }) => !arrival))]);
  const warnings = levels.map(({ level, file, isFromEditor, warnings }, index) => {
    const lacks = [
      isFromEditor && !level.spawn && atStart.has(index) && 'start',
      exits[index]?.some(({ door }) => door === null) && 'exit',
    ].filter(Boolean);
    return [
      ...warnings,
      ...lacks.map(
        (end) =>
          `${file}: the ${end}: none is named, so one is chosen; name one with --read NAME=${end}`,
      ),
      ...(exits[index]?.length === 0 ? [`${file}: it has no exit`] : []),
    ];
  });
  return { campaign: { name: pack.name, chapters }, first, warnings };
}

export function levelOfChapter(campaign: Campaign, index: number, arrival?: Cell): Level {
  const chapter = campaign.chapters[index] as Chapter;
  const { level, doors } = loadMap(chapter);
  const areaOf = ({ door }: ChapterExit): Area | undefined => doors[door ?? -1]?.area;
  // A start is chosen by the exits that there are, and then the missing exit by the start.
  level.exits = chapter.exits.flatMap((exit) => areaOf(exit) ?? []);
  level.spawn = arrival ?? level.spawn ?? (chapter.choosesStart ? chooseStart(level) : null);
  const start = level.spawn ?? { x: 0, y: 0 };
  level.exits = chapter.exits.map(
    (exit) => areaOf(exit) ?? { ...(chooseExit(level, start) ?? start), width: 1, height: 1 },
  );
  level.chapter = { campaign, index };
  return level;
}

/** Whether one of a level's exits can lead to a win without coming back through that level. */
export function leadsOn({ chapter }: Level, exit: number): boolean {
  if (!chapter) return true;
  const exitsOf = (index: number): ChapterExit[] => chapter.campaign.chapters[index]?.exits ?? [];
  const to = exitsOf(chapter.index)[exit]?.to ?? null;
  const beyond = (index: number): ChapterExit[] => (index === chapter.index ? [] : exitsOf(index));
  const ahead = to === null ? [] : [...levelsFrom([to], (index) => targetsOf(beyond(index)))];
  return to === null || ahead.some((index) => beyond(index).some((one) => one.to === null));
}
