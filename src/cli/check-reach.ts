// What can be reached on a map: with the plain moves, and with all of them.

import { gatesOf } from '../content/tiles/gates.ts';
import type { Cell } from '../core/units.ts';
import { ENEMIES } from '../engine/actors/enemy-definition.ts';
import { findGround } from '../engine/navigation/ground.ts';
import { chartOf } from '../engine/navigation/navigation.ts';
import type { PlaceSet } from '../engine/navigation/place-set.ts';
import { canTouch, reachableFrom } from '../engine/navigation/reach.ts';
import { exitPlaces, surveyOf } from '../engine/navigation/survey.ts';
import { type Area, copyOfLevel, type Level } from '../engine/terrain/level.ts';
import { placeOf } from '../physics/grid.ts';
import { removeGates, wardsOf } from '../run/gate-guards.ts';

/** What it takes to get somewhere. */
export type Need = 'plain' | 'skill' | 'impossible';

export interface MapReach {
  start: Cell;
  hasFooting: boolean;
  ground: Cell[];
  /** A tile of each gate that has neither a lever nor a guard. */
  idleGates: Cell[];
  toStandOn(cell: Cell): Need;
  toTouch(cell: Cell): Need;
  toLeaveBy(exits: Area[]): Need;
}

interface Explored {
  /** The level once every gate has been opened that can be. */
  opened: Level;
  reached: PlaceSet;
  hasLeversLeft: boolean;
}

export function reachIn(level: Level): MapReach {
  const start = level.spawn ?? surveyOf(level, true).start;
  const foes = level.enemies.filter(({ type }) => ENEMIES[type].role === 'enemy');
  const wards = wardsOf(level, start, foes);
  const unguarded = copyOfLevel(level);
  for (const { gates } of wards) removeGates(unguarded, gates);
  const plain = explore(unguarded, start, false);
  // The other moves are costly to rehearse, so they are tried only once the plain ones fall short.
  let explored: Explored | undefined;
  const skilled = (): Explored => {
    explored ??= explore(unguarded, start, true);
    return explored;
  };
  const needOf = (succeeds: (explored: Explored) => boolean): Need =>
    succeeds(plain) ? 'plain' : succeeds(skilled()) ? 'skill' : 'impossible';
  return {
    start,
    hasFooting: plain.reached.size > 0,
    ground: findGround((plain.hasLeversLeft ? skilled() : plain).opened, level.spawn),
    idleGates: wards.flatMap(({ gates, guards }) => (guards.length > 0 ? [] : gates.slice(0, 1))),
    toStandOn: (cell) => needOf(({ reached }) => reached.has(placeOf(level, cell))),
    toTouch: (cell) => needOf(({ opened, reached }) => canTouch(opened, reached, cell)),
    toLeaveBy: (exits) =>
      needOf(({ opened, reached }) => exitPlaces({ ...opened, exits }, reached).length > 0),
  };
}

function explore(level: Level, start: Cell, isSkilled: boolean): Explored {
  const opened = copyOfLevel(level);
  const waiting = new Set(level.enemies.filter(({ type }) => ENEMIES[type].isWorkable));
  for (;;) {
    const reached = reachableFrom(chartOf(opened, true, isSkilled), start);
    const atHand = [...waiting].filter((lever) => canTouch(opened, reached, lever));
    if (atHand.length === 0) return { opened, reached, hasLeversLeft: waiting.size > 0 };
    for (const lever of atHand) {
      waiting.delete(lever);
      removeGates(opened, gatesOf(opened, lever, lever.works));
    }
  }
}
