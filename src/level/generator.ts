import { shippedMap } from './assets.ts';
import type { Level } from './level.ts';
import { type Survey, surveyOf } from './survey.ts';
import { parseTextMap } from './text-map.ts';
import { zoneAt } from './zones.ts';

export interface SurveyedLevel {
  level: Level;
  survey: Survey;
}

/** The floor of a seed at a depth. */
export function generateFloor(_seed: string, depth: number): SurveyedLevel {
  const { level } = parseTextMap(`${zoneAt(depth).name} ${depth}`, shippedMap('crypt.txt'));
  return { level, survey: surveyOf(level, false) };
}
