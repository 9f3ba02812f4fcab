// A campaign's levels as locations of a route.

import { Button } from '../core/buttons.ts';
import { surveyOf } from '../engine/navigation/survey.ts';
import type { Location } from '../engine/places.ts';
import type { Campaign, Chapter } from '../engine/terrain/campaign.ts';
import type { World } from '../engine/world.ts';
import { levelOfChapter } from '../maps/campaign.ts';
import type { SurveyedLevel } from './generation/generator.ts';
import { LAST_DEPTH, locationAt } from './route.ts';

/** Where each exit leads, but for those that win. A level looks as it does when it is played alone. */
export function chaptersOnward({ level, depth, route: [first] }: World): Location[] {
  const { chapters = [] } = level.chapter?.campaign ?? {};
  const { zone: usual } = locationAt((first as Location).depth);
  return (chapters[level.chapter?.index ?? 0]?.exits ?? []).flatMap(
    ({ to, arrival }): Location[] => {
      if (to === null) return [];
      const { name, zone = usual } = chapters[to] as Chapter;
      const chapter = { index: to, name, ...(arrival && { arrival }) };
      return [{ depth: Math.min(depth + 1, LAST_DEPTH), zone, stage: 'custom', chapter }];
    },
  );
}

export function surveyedChapter(
  campaign: Campaign,
  { index, arrival }: NonNullable<Location['chapter']>,
): SurveyedLevel {
  const level = levelOfChapter(campaign, index, arrival);
  return { level, survey: surveyOf(level, true) };
}

export function leaveChapter(world: World): void {
  const { level, loot, coins, chests } = world;
  if (!level.chapter) return;
  world.leftBehind = { ...world.leftBehind, [level.chapter.index]: { loot, coins, chests } };
  // A door may come out at the one that leads back, which a held key would take at once.
  for (const hero of world.heroes) hero.ignored |= hero.held & Button.use;
}

/** A level that is entered again has its enemies back, but only the treasure that was left in it. */
export function restoreChapter(world: World): void {
  const { level, leftBehind = {} } = world;
  if (!level.chapter) return;
  Object.assign(world, leftBehind[level.chapter.index]);
  delete leftBehind[level.chapter.index];
}
