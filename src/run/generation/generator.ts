// Makes a floor: plan its shape, cut and join its rooms, prove the result by real movement,
// and then people it. A draft that fails at any stage is thrown away.

import { DEFAULT_SHAPE } from '../../content/zones/shapes.ts';
import type { Difficulty } from '../../content/zones/zone.ts';
import { ZONES } from '../../content/zones/zones.ts';
import type { Job } from '../../core/job.ts';
import { finish } from '../../core/job.ts';
import type { Random } from '../../core/random.ts';
import { between, chance, stream } from '../../core/random.ts';
import type { Cell } from '../../core/units.ts';
import type { ShapeId } from '../../engine/ids.ts';
import { findGround } from '../../engine/navigation/ground.ts';
import type { Survey } from '../../engine/navigation/survey.ts';
import { surveying } from '../../engine/navigation/survey.ts';
import type { AltarSite, Level } from '../../engine/terrain/level.ts';
import { contains } from '../../engine/terrain/level.ts';
import { TILES } from '../../engine/terrain/tile.ts';
import { Mark } from '../../maps/legend.ts';
import { placeOf } from '../../physics/grid.ts';
import { floorIndexOf } from '../route.ts';
import { isCalmSpot, lockedAltar, openAltar, sealedAltar } from './altars.ts';
import { drawSites } from './casting.ts';
import { decorate } from './decoration.ts';
import type { Draft } from './draft.ts';
import { levelOf, paint } from './draft.ts';
import { erode } from './erosion.ts';
import { garrison, placeFixtures, raiseElites, scatterProps } from './garrison.ts';
import { LAYOUTS } from './layouts.ts';
import { joinRooms } from './passages.ts';
import type { FloorPlan, PlotLink, Site } from './plan.ts';
import { isThoroughfare, squaredUp } from './plan.ts';
import type { Field } from './posts.ts';
import { isCreature } from './posts.ts';
import { proving } from './proof.ts';
import type { FloorRequest } from './request.ts';
import type { Room } from './rooms.ts';
import { cutRoom, grown, PLOT, rockFor } from './rooms.ts';
import { scatterTerrain } from './scatter.ts';
import type { Secrets } from './secrets.ts';
import { hideSecrets } from './secrets.ts';
import type { SideRoom } from './side-rooms.ts';
import { addSideRoom } from './side-rooms.ts';
import type { Style } from './styles.ts';
import { styleOf } from './styles.ts';
import type { RoomKind } from './templates.ts';
import { COMMON_TEMPLATES, templatesOf } from './templates.ts';
import { placeCoins } from './treasure.ts';

export interface SurveyedLevel {
  level: Level;
  survey: Survey;
}

const DRAFTS = 60;
/** Stands in for a seed whose every draft fails. The tests show that its own do not. */
export const RESERVE_SEED = 'reserve';
/** From this depth, this share of the floors that have one altar have it in the open. */
const LONE_OPEN_ALTAR = { depth: 5, share: 25 } as const;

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
  for (let attempt = 0; attempt < DRAFTS; attempt++) {
    yield;
    const floor = yield* draftFloor(
      request,
      stream(seed, 'layout', depth, zone, shapeOf(request), attempt),
    );
    if (floor) return floor;
  }
  return null;
}

const shapeOf = ({ depth, shape }: FloorRequest): ShapeId => (depth > 1 && shape) || DEFAULT_SHAPE;

function* draftFloor(request: FloorRequest, random: Random): Job<SurveyedLevel | null> {
  const { depth } = request;
  const zone = ZONES[request.zone];
  const difficulty = zone.floors[floorIndexOf(depth)] as Difficulty;
  const style = styleOf(request);
  const plan = planFloor(request, random);
  if (!plan) return null;

  yield;
  const draft = rockFor(plan);
  const casting = {
    templates: [...templatesOf(request.zone), ...COMMON_TEMPLATES],
    roster: difficulty.roster,
    peril: { mark: TILES[zone.architecture.hazard].mark, share: difficulty.hazards },
    isFirstFloor: depth === 1,
  };
  const rooms = drawSites(plan, casting, random).map((rows, index) =>
    cutRoom(draft, plan.sites[index] as Site, rows, random),
  );
  yield;
  const secrets = yield* excavate(draft, rooms, plan.links, request, style, random);
  if (!secrets) return null;

  const prizesOf = (wanted: RoomKind): Cell[] =>
    rooms.flatMap(({ kind, prizes }) => (kind === wanted ? prizes : []));
  const spawn = prizesOf('gate')[0] as Cell;
  const eventSpot = prizesOf('nook')[0] as Cell;
  if (!isCalmSpot(draft, eventSpot)) return null;
  const level = levelOf(draft, `${zone.name} ${depth}`);
  const survey = yield* surveying(Object.assign(level, { spawn, eventSpot }));
  const landmarks = rooms.flatMap(({ kind, prizes }) => (kind === 'keep' ? [] : prizes));
  yield;
  const reached = yield* proving(level, survey, landmarks);
  const isReached = (cell: Cell): boolean => reached?.has(placeOf(level, cell)) ?? false;
  if (!reached || ![...prizesOf('keep'), ...secrets.coins, ...secrets.chests].every(isReached))
    return null;

  yield;
  const ground = survey.reachableGround;
  const field: Field = {
    draft,
    spawn,
    isFirstFloor: casting.isFirstFloor,
    groundOf: new Map(rooms.map((room) => [room, ground.filter((cell) => contains(room, cell))])),
    taken: [...landmarks],
    spawns: [...secrets.barrels],
    roster: difficulty.roster,
  };
  const coins = placeCoins(field, rooms, random);
  field.taken.push(...(coins ?? []));
  if (!coins || !placeFixtures(field, rooms, random)) return null;
  if (!field.spawns.filter(isCreature).every(isReached)) return null;
  yield;
  const altars = people(field, rooms, request, difficulty, style, random);
  if (!altars) return null;

  const walledIn = rooms
    .flatMap(({ coinSpots }) => coinSpots)
    .filter((cell) => isReached(cell) && !survey.reached.has(placeOf(level, cell)));
  level.exits = prizesOf('hall').map(({ x, y }) => ({ x, y, width: 1, height: 1 }));
  level.chests = [...prizesOf('vault'), ...secrets.chests];
  level.coins = [...coins, ...secrets.coins, ...walledIn];
  level.enemies = field.spawns;
  level.altars = altars;
  yield;
  decorate(draft, ground, [...landmarks, ...altars], zone.architecture, style, random);
  return { level, survey };
}

function planFloor(request: FloorRequest, random: Random): FloorPlan | null {
  const { depth, zone, altars = 1 } = request;
  const plan: FloorPlan = { sites: [], links: [], solid: [] };
  if (!LAYOUTS[shapeOf(request)](plan, ZONES[zone].architecture.merges, random)) return null;
  const hasKeep = plan.sites.some(({ kind }) => kind === 'keep');
  const isOpenOnly =
    altars === 1 && depth >= LONE_OPEN_ALTAR.depth && chance(random, LONE_OPEN_ALTAR.share);
  const sideRooms: SideRoom[] =
    hasKeep || isOpenOnly ? ['nook', 'vault'] : ['sanctum', 'nook', 'vault'];
  if (!sideRooms.every((kind) => addSideRoom(plan, kind, random))) return null;
  return squaredUp(plan, chance(random, 50));
}

const mayHideCache = (room: Room): boolean => isThoroughfare(room) || room.kind === 'vault';

/** All that changes the terrain once the rooms are cut. Null if they cannot be joined. */
function* excavate(
  draft: Draft,
  rooms: readonly Room[],
  links: readonly PlotLink[],
  request: FloorRequest,
  style: Style,
  random: Random,
): Job<Secrets | null> {
  const { architecture } = ZONES[request.zone];
  // A gallery reads as one long hall only if no low passage breaks it.
  const openPassages = shapeOf(request) === 'gallery' ? 100 : architecture.openPassages;
  const secretDoors = joinRooms(draft, rooms, links, { ...architecture, openPassages }, random);
  if (!secretDoors) return null;
  for (const { kind, doors } of rooms)
    if (kind === 'keep') for (const { x, y } of doors) paint(draft, x, y, Mark.gate);

  yield;
  // The first floor keeps its secret, like its other new things, for when the player has settled in.
  const earliest = request.depth === 1 ? 60 : 1;
  const hosts = rooms.filter((room) => mayHideCache(room) && room.progress >= earliest);
  const ground = findGround(draft, null).filter((cell) =>
    hosts.some((room) => contains(room, cell)),
  );
  const secrets = hideSecrets(
    draft,
    request.depth === 1 ? [] : secretDoors,
    ground,
    request.depth,
    random,
  );
  const isCalm = (cell: Cell): boolean =>
    rooms.some((room) => !isThoroughfare(room) && contains(grown(room, PLOT.rock), cell));
  yield;
  erode(draft, architecture, random);
  yield;
  scatterTerrain(draft, style, isCalm, random);
  return secrets;
}

/** Adds the props, guards and enemies that no template drew. Gives the altars, or null if any does not fit. */
function people(
  field: Field,
  rooms: readonly Room[],
  { depth, altars: wanted = 1 }: FloorRequest,
  { fewestEnemies, mostEnemies, groups }: Difficulty,
  style: Style,
  random: Random,
): AltarSite[] | null {
  // One in a situation is half beaten already, and an altar's guards can be left alone.
  const drawn = field.spawns.filter(isCreature).length;
  const count = between(random, fewestEnemies, mostEnemies) - Math.ceil(drawn / 2);
  scatterProps(field, rooms, style, random);
  const altars = rooms.flatMap((room) => {
    if (room.kind === 'keep') return [lockedAltar(field, room, rooms, random)];
    return room.kind === 'sanctum' ? [sealedAltar(field, room, depth, random)] : [];
  });
  if (altars.length < wanted) altars.push(openAltar(field, rooms, random));
  if (!altars.every((altar) => altar !== null)) return null;
  if (!garrison(field, rooms, count, groups, random)) return null;
  raiseElites(field, depth, random);
  return altars;
}
