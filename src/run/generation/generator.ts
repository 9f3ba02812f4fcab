// Makes a floor: plan a route, cut rooms along it, join them, prove the result by real movement,
// and then furnish it. A draft that fails at any stage is thrown away.

import type { Difficulty } from '../../content/zones/zone.ts';
import { ZONES } from '../../content/zones/zones.ts';
import { type Random, stream } from '../../core/random.ts';
import type { Cell } from '../../core/units.ts';
import { leadingTo, placeOf } from '../../engine/navigation/navigation.ts';
import { type Survey, surveyOf } from '../../engine/navigation/survey.ts';
import type { Level } from '../../engine/terrain/level.ts';
import { TILES } from '../../engine/terrain/tile.ts';
import { floorIndexOf } from '../route.ts';
import { decorate } from './decoration.ts';
import { levelOf, solidRock } from './draft.ts';
import { erode } from './erosion.ts';
import { garrison } from './garrison.ts';
import { joinRooms } from './passages.ts';
import type { FloorRequest } from './request.ts';
import { cutRooms, FLOOR_HEIGHT, FLOOR_WIDTH } from './rooms.ts';
import { planFloor } from './route.ts';
import { TEMPLATES } from './templates.ts';
import { COIN_PILES, placeCoins, vaultsByRisk } from './treasure.ts';

export interface SurveyedLevel {
  level: Level;
  survey: Survey;
}

const DRAFTS = 40;
/** Stands in for a seed whose every draft fails. The tests show that its own do not. */
export const RESERVE_SEED = 'reserve';

/** The floor of a seed at a location that has no boss. */
export function generateFloor(seed: string, location: FloorRequest): SurveyedLevel {
  for (const source of [seed, RESERVE_SEED]) {
    for (let attempt = 0; attempt < DRAFTS; attempt++) {
      const floor = draftFloor(location, stream(source, 'layout', location.depth, attempt));
      if (floor) return floor;
    }
  }
  throw new Error(`the rooms of ${ZONES[location.zone].name} make no sound floor`);
}

export function draftFloor(
  { depth, zone: zoneId }: FloorRequest,
  random: Random,
): SurveyedLevel | null {
  const zone = ZONES[zoneId];
  const { architecture } = zone;
  const difficulty = zone.floors[floorIndexOf(depth)] as Difficulty;
  const plan = planFloor(architecture, random);
  if (!plan) return null;

  const draft = solidRock(FLOOR_WIDTH, FLOOR_HEIGHT);
  const peril = { mark: TILES[architecture.hazard].mark, share: difficulty.hazards };
  const rooms = cutRooms(draft, plan.sites, TEMPLATES[zoneId], peril, random);
  if (!joinRooms(draft, rooms, plan.links, architecture, random)) return null;
  erode(draft, architecture, random);

  const gates = rooms.filter(({ kind }) => kind === 'gate');
  const [spawn, exit] = gates.map(({ prize }) => prize) as [Cell, Cell];
  const vaults = vaultsByRisk(draft, rooms);
  const level = levelOf(draft, `${zone.name} ${depth}`);
  level.spawn = spawn;
  level.exits = [{ x: exit.x, y: exit.y, width: 1, height: 1 }];
  level.chests = vaults.map(({ prize }) => prize as Cell);
  const survey = surveyOf(level, false);
  const landmarks = [spawn, exit, ...level.chests];
  if (!isSound(survey, landmarks)) return null;

  const ground = survey.reachableGround;
  level.coins = placeCoins(rooms, ground, random);
  const field = { draft, spawn, ground, taken: [...landmarks, ...level.coins] };
  const enemies = garrison(field, rooms, vaults, difficulty, random);
  if (!enemies || level.coins.length < COIN_PILES.fewest) return null;
  level.enemies = enemies;
  decorate(draft, ground, landmarks, architecture, random);
  return { level, survey };
}

/**
 * Every landmark can be reached from the start, and the start from every place of rest, however
 * the player came there. So there is no trap, and nothing is ever missed for good.
 */
function isSound({ chart, start, reached }: Survey, landmarks: readonly Cell[]): boolean {
  const { grid, ledges } = chart;
  if (!landmarks.every((cell) => reached.has(placeOf(grid, cell)))) return false;
  const places = [...ledges.keys()].filter((place) => ledges[place] !== 0);
  return leadingTo(chart, places, [placeOf(grid, start)]).size === places.length;
}
