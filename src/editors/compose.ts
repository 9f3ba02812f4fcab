// Makes a level of a sketch.

import type { Cell } from '../core/units.ts';
import { machineAt } from '../engine/machines/machine.ts';
import { type Area, emptyLevel, type Level } from '../engine/terrain/level.ts';
import { chooseExit, chooseStart } from '../maps/ends.ts';
import { checkEntities, checkSize, type Door, MapError } from '../maps/findings.ts';
import { isBesideStart } from '../maps/json-map.ts';
import { Account, sizeOf, type Taken } from './account.ts';
import { findLinks, settleExits } from './exits.ts';
import { Furnisher } from './furnisher.ts';
import { settleGround } from './ground.ts';
import type { Meaning } from './meanings.ts';
import { Referents, wireSwitches } from './references.ts';
import type { Budget, Piece, Sketch } from './sketch.ts';
import { applyStamps, boundsAround, fitToHero, layTerrain } from './terrain.ts';
import { machinesOf } from './tracks.ts';

export interface Composed {
  level: Level;
  doors: Door[];
  taken: Taken[];
  warnings: string[];
}

const THINGS: readonly Meaning['kind'][] = [
  'start',
  'exit',
  'enemy',
  'loot',
  'gold',
  'chest',
  'merchant',
];

/** A campaign chooses a missing start or exit itself, since it knows where a level is entered. */
export function compose(sketch: Sketch, budget: Budget, isInCampaign: boolean): Composed {
  const { name, notes, pieces } = sketch;
  settleGround(sketch);
  applyStamps(pieces, budget);
  fitToHero(sketch);
  const bounds = sketch.bounds ?? boundsAround(pieces);
  checkSize(bounds.width, bounds.height);
  const level = emptyLevel(notes.name?.trim() || name, bounds.width, bounds.height);
  const account = new Account(pieces);

  const referents = new Referents(pieces, budget);
  findLinks(pieces);
  const gates = wireSwitches(pieces, referents, budget);
  level.solids = machinesOf(sketch, bounds, referents, account).map((site, index) =>
    machineAt(site, index + 1),
  );
  settleExits(pieces);
  layTerrain(level, pieces, bounds, budget, account);

  const furnisher = new Furnisher(level, bounds, account, gates);
  const things = pieces.filter(({ meaning }) => meaning && THINGS.includes(meaning.kind));
  checkEntities(things.reduce((sum, piece) => sum + sizeOf(piece), 0));
  // Of two starts, one that is named so beats one that only lies in a layer of that name.
  things.sort((a, b) => Number(a.isInherited) - Number(b.isInherited));
  for (const piece of things) furnisher.placeAll(piece);

  const ends = isInCampaign ? [] : addEnds(level);
  const doors = doorsOf(level, furnisher.pieceOfExit);
  for (const { area } of doors.filter(({ isWayBack }) => isWayBack && !isInCampaign))
    account.drop(furnisher.pieceOfExit.get(area) as Piece, 'it is the way back, beside the start');
  return {
    level,
    doors,
    taken: [...account.taken, ...ends],
    warnings: [
      ...sketch.warnings,
      ...account.warnings,
      ...ends.map(({ as, source }) => `the ${as}: ${source}; name one with --read NAME=${as}`),
    ],
  };
}

/** The door that the player came in by is no exit, if there is another. */
function doorsOf(level: Level, pieceOfExit: ReadonlyMap<Area, Piece>): Door[] {
  const doors = level.exits.map((area): Door => {
    const { link, isDoor = false } = pieceOfExit.get(area) ?? {};
    return { area, ...link, isWayBack: isDoor && isBesideStart(level, area) };
  });
  return doors.every(({ isWayBack }) => isWayBack)
    ? doors.map((door) => ({ ...door, isWayBack: false }))
    : doors;
}

function addEnds(level: Level): Taken[] {
  const chosen: Taken[] = [];
  const note = (as: string, { x, y }: Cell, why: string): void => {
    chosen.push({ source: `none is named, so (${x}, ${y}), ${why}`, as, count: 1 });
  };
  if (!level.spawn) {
    level.spawn = chooseStart(level);
    if (!level.spawn) throw new MapError('it has no start, and no ground to put one on');
    note('start', level.spawn, 'at one end');
  }
  const exit = level.exits.length === 0 && chooseExit(level, level.spawn);
  if (exit) {
    level.exits.push({ ...exit, width: 1, height: 1 });
    note('exit', exit, 'the ground that takes longest to reach');
  }
  return chosen;
}
