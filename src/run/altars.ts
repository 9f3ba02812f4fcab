// Altars, and the fights that earn them.

import type { Deal } from '../content/charms/deal.ts';
import { addAltar } from '../content/charms/deal.ts';
import type { Cell } from '../core/units.ts';
import type { Encounter } from '../engine/encounters/encounter.ts';
import { newEncounter } from '../engine/encounters/encounter.ts';
import type { TileId } from '../engine/ids.ts';
import { findGround } from '../engine/navigation/ground.ts';
import type { Survey } from '../engine/navigation/survey.ts';
import { tileKindAt } from '../engine/terrain/changes.ts';
import type { AltarSite, Level } from '../engine/terrain/level.ts';
import type { World } from '../engine/world.ts';

export const altarGoldAt = (depth: number): number => 20 + 5 * depth;

/** `ids` are those of the level's spawns. */
export function addAltars(world: World, deal: Deal, ids: readonly number[], survey: Survey): void {
  const { level, depth, stage } = world;
  const own = deal.altars[depth];
  if (!own) return;
  if (stage === 'arena') addAltar(world, middleOf(level, survey), own, world.encounters[0]);
  for (const [index, site] of level.altars.entries()) {
    const charms = index === 0 ? own : (deal.promised[depth]?.charms ?? deal.spare);
    addAltar(world, site, charms, guardsOf(level, site, ids)).kind = site.kind;
  }
}

/** On the level of the exit, where the fight ends. */
function middleOf(level: Level, { start }: Survey): Cell {
  const { width, exits } = level;
  const end = exits[0] ?? start;
  const offCentre = ({ x, y }: Cell): number => Math.abs(2 * x - width) + 8 * Math.abs(y - end.y);
  return findGround(level, end).reduce((best, cell) =>
    offCentre(cell) < offCentre(best) ? cell : best,
  );
}

function guardsOf(
  level: Level,
  { kind, room, doors, guards }: AltarSite,
  ids: readonly number[],
): Encounter {
  const isSealed = kind === 'sealed';
  const members = guards.map((spawn) => ids[spawn] as number);
  return {
    ...newEncounter(isSealed ? 'sealedRoom' : 'altarGuards', members),
    room: isSealed ? { ...room } : null,
    doors: doors.map(({ x, y }) => ({
      x,
      y,
      tile: isSealed ? (tileKindAt(level, x, y)?.id as TileId) : 'empty',
    })),
  };
}
