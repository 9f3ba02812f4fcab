// Makes a floor: plan its shape, cut and join its rooms, prove the result by real movement,
// and then people it. A draft that fails at any stage is thrown away.

import type { Style } from '../../content/zones/style.ts';
import type { Difficulty } from '../../content/zones/zone.ts';
import { ZONES } from '../../content/zones/zones.ts';
import type { Job } from '../../core/job.ts';
import { finish } from '../../core/job.ts';
import type { Random } from '../../core/random.ts';
import { chance, pick, stream } from '../../core/random.ts';
import type { Cell } from '../../core/units.ts';
import type { EncounterId } from '../../engine/ids.ts';
import { findGround } from '../../engine/navigation/ground.ts';
import type { Survey } from '../../engine/navigation/survey.ts';
import { surveying } from '../../engine/navigation/survey.ts';
import type { Level, SetPieceSite } from '../../engine/terrain/level.ts';
import { contains } from '../../engine/terrain/level.ts';
import { TILES } from '../../engine/terrain/tile.ts';
import { Mark } from '../../maps/legend.ts';
import { placeOf } from '../../physics/grid.ts';
import { floorIndexOf } from '../route.ts';
import { guardsAt, placeAltars } from './altars.ts';
import { drawSites } from './casting.ts';
import { decorate } from './decoration.ts';
import type { Draft } from './draft.ts';
import { levelOf, markAt, paint } from './draft.ts';
import { erode } from './erosion.ts';
import { placeFixtures, postPickets, raiseElites, scatterProps } from './garrison.ts';
import { joinRooms } from './passages.ts';
import type { FloorPlan, PlotLink, RoomKind, Site } from './plan.ts';
import { isOrdinary } from './plan.ts';
import { planning } from './planning.ts';
import type { Field } from './posts.ts';
import { proving } from './proof.ts';
import type { FloorRequest } from './request.ts';
import { hasSetPiece, shapeOf } from './request.ts';
import type { Room } from './rooms.ts';
import { cutRoom, grown, PLOT, rockFor } from './rooms.ts';
import { scatterTerrain } from './scatter.ts';
import type { Secret } from './secrets.ts';
import { hideSecret } from './secrets.ts';
import { styleOf } from './styles.ts';
import { COMMON_TEMPLATES, isRole, templatesOf } from './templates.ts';
import { placeTreasure } from './treasure.ts';
import { provingCache, provingShortCut, wayBetween } from './ways.ts';

export interface SurveyedLevel {
  level: Level;
  survey: Survey;
}

const DRAFTS = 60;
/** Stands in for a seed whose every draft fails. The tests show that its own do not. */
export const RESERVE_SEED = 'reserve';
/** Of the nooks, those whose cache is a chest. The others have coins. */
const CHEST_IN_CACHE = 40;
/** The enemies that the drawings leave for pickets and elites. */
const HELD_BACK = 4;

/** The floor of a seed at a depth that has no boss. */
export function* generating(seed: string, request: FloorRequest): Job<SurveyedLevel> {
  const floor = (yield* draftsOf(seed, request)) ?? (yield* draftsOf(RESERVE_SEED, request));
  if (!floor) throw new Error(`the rooms of ${ZONES[request.zone].name} make no sound floor`);
  return floor;
}

export const generateFloor = (seed: string, request: FloorRequest): SurveyedLevel =>
  finish(generating(seed, request));

/** The first of a seed's drafts that is sound. */
export function* draftsOf(seed: string, request: FloorRequest): Job<SurveyedLevel | null> {
  const { depth, zone } = request;
  const difficulty = difficultyOf(seed, request);
  for (let attempt = 0; attempt < DRAFTS; attempt++) {
    const random = stream(seed, 'layout', depth, zone, shapeOf(request), attempt);
    const plan = yield* planning(request, hasSetPiece(seed, request), random);
    const floor = plan && (yield* draftFloor(plan, request, difficulty, random));
    if (floor) return floor;
  }
  return null;
}

/** With the roster cut down to this seed's company, if it is one that varies. */
function difficultyOf(seed: string, { zone, depth }: FloorRequest): Difficulty {
  const difficulty = ZONES[zone].floors[floorIndexOf(depth)] as Difficulty;
  const { roster, companies } = difficulty;
  const company = companies && pick(stream(seed, 'company', depth), companies);
  return { ...difficulty, roster: roster.filter(({ type }) => company?.includes(type) ?? true) };
}

function* draftFloor(
  plan: FloorPlan,
  request: FloorRequest,
  difficulty: Difficulty,
  random: Random,
): Job<SurveyedLevel | null> {
  const { depth } = request;
  const zone = ZONES[request.zone];
  const style = styleOf(request);
  const draft = rockFor(plan);
  const isSealed = plan.sites.some(({ kind }) => kind === 'sanctum');
  const casting = {
    templates: [...templatesOf(request.zone), ...COMMON_TEMPLATES],
    roster: difficulty.roster,
    peril: { mark: TILES[zone.architecture.hazard].mark, share: difficulty.hazards },
    isFirstFloor: depth === 1,
    heads: difficulty.mostEnemies - HELD_BACK - (isSealed ? guardsAt(depth) : 0),
  };
  yield;
  const rooms = drawSites(plan, casting, random).map((rows, index) =>
    cutRoom(draft, plan.sites[index] as Site, rows, random),
  );
  yield;
  const secret = yield* excavate(draft, rooms, plan.links, request, style, random);
  if (!secret) return null;

  const prizesOf = (wanted: RoomKind): Cell[] =>
    rooms.flatMap(({ kind, prizes }) => (kind === wanted ? prizes : []));
  const roomOf = (wanted: RoomKind): Room | undefined => rooms.find(({ kind }) => kind === wanted);
  const [spawn, eventSpot] = [...prizesOf('gate'), ...prizesOf('nook')] as [Cell, Cell];
  const level = levelOf(draft, `${zone.name} ${depth}`);
  const survey = yield* surveying(Object.assign(level, { spawn, eventSpot }));
  const landmarks = rooms.flatMap(({ kind, prizes }) => (kind === 'keep' ? [] : prizes));
  yield;
  const way = wayBetween(survey.chart, spawn, prizesOf('hall')[0] as Cell);
  const nook = roomOf('nook') as Room;
  // The lowest of its coins lies at the take-off, to show the way to the rest.
  const [lure, ...cache] = nook.coinSpots as [Cell, ...Cell[]];
  if (way.length === 0 || !survey.reached.has(placeOf(level, lure))) return null;
  if (!(yield* provingShortCut(survey, way, roomOf('shortcut') as Room))) return null;
  yield;
  if (!(yield* provingCache(survey, way, nook, cache[0] as Cell))) return null;
  yield;
  const reached = yield* proving(level, survey, landmarks);
  const isReached = (cell: Cell): boolean => reached?.has(placeOf(level, cell)) ?? false;
  if (!reached || ![...prizesOf('keep'), ...secret.coins].every(isReached)) return null;

  yield;
  // Nothing is put on a trapdoor that was not drawn there.
  const ground = survey.reachableGround.filter(({ x, y }) => markAt(draft, x, y - 1) !== Mark.gate);
  const onGround = new Set(ground.map((cell) => placeOf(level, cell)));
  const field: Field = {
    draft,
    spawn,
    isFirstFloor: casting.isFirstFloor,
    groundOf: new Map(rooms.map((room) => [room, ground.filter((cell) => contains(room, cell))])),
    way: way.filter((step) => onGround.has(placeOf(level, step))),
    taken: [...landmarks],
    spawns: [...secret.barrels],
    roster: difficulty.roster,
  };
  const drawn = rooms.flatMap(({ fixtures }) => fixtures).filter(({ letter }) => isRole(letter));
  const isMet = (cell: Cell): boolean => survey.reached.has(placeOf(level, cell));
  if (!drawn.every(isMet) || !placeFixtures(field, rooms, random)) return null;
  yield;
  const held = rooms
    .filter((room) => isOrdinary(room) || room.kind === 'vault')
    .sort((a, b) => a.progress - b.progress);
  const altars = placeAltars(field, rooms, request, random);
  yield;
  if (!altars || !postPickets(field, held, difficulty, style, random)) return null;
  yield;
  raiseElites(field, depth, random);
  scatterProps(field, rooms, style, random);
  const treasure = placeTreasure(field, held, random);
  if (!treasure) return null;

  const walledIn = rooms
    .flatMap(({ coinSpots }) => coinSpots)
    .filter((cell) => isReached(cell) && !isMet(cell));
  const hasChest = chance(random, CHEST_IN_CACHE);
  const stage = roomOf('stage');
  level.exits = prizesOf('hall').map(({ x, y }) => ({ x, y, width: 1, height: 1 }));
  level.chests = [...prizesOf('vault'), ...(hasChest ? cache.slice(0, 1) : [])];
  level.coins = [...treasure.coins, ...secret.coins, ...walledIn, lure, ...(hasChest ? [] : cache)];
  level.lootSpots = treasure.items;
  level.enemies = field.spawns;
  level.altars = altars;
  level.setPiece = stage ? siteOfStage(stage, zone.setPiece) : null;
  yield;
  decorate(draft, ground, [...landmarks, ...altars], zone.architecture, style, random);
  return { level, survey };
}

const siteOfStage = (
  { x, y, width, height, span, entrance }: Room,
  id: EncounterId,
): SetPieceSite => ({
  ...{ id, x, y, width, height },
  facing: (entrance as Cell).x < span.x ? 1 : -1,
});

/** All that changes the terrain once the rooms are cut. Null if they cannot be joined. */
function* excavate(
  draft: Draft,
  rooms: readonly Room[],
  links: readonly PlotLink[],
  request: FloorRequest,
  style: Style,
  random: Random,
): Job<Secret | null> {
  const { architecture } = ZONES[request.zone];
  // A gallery reads as one long hall only if no low passage breaks it.
  const openPassages = shapeOf(request) === 'gallery' ? 100 : architecture.openPassages;
  if (!joinRooms(draft, rooms, links, { ...architecture, openPassages }, random)) return null;
  for (const { kind, doors } of rooms)
    if (kind === 'keep') for (const { x, y } of doors) paint(draft, x, y, Mark.gate);

  yield;
  // The first floor keeps its secret, like its other new things, for when the player has settled in.
  const earliest = request.depth === 1 ? 60 : 1;
  const hosts = rooms.filter((room) => isOrdinary(room) && room.progress >= earliest);
  const ground = findGround(draft, null).filter((cell) =>
    hosts.some((room) => contains(room, cell)),
  );
  const secret = hideSecret(draft, ground, random);
  const isCalm = (cell: Cell): boolean =>
    rooms.some((room) => !isOrdinary(room) && contains(grown(room, PLOT.rock), cell));
  yield;
  erode(draft, architecture, random);
  yield;
  scatterTerrain(draft, style, isCalm, random);
  return secret;
}
