// A set piece is an encounter that waits in a room of its own, is announced, and then runs by the clock.

import type { Cell, Point } from '../../core/units.ts';
import { cellOf, centreOf } from '../../core/units.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { EncounterDefinition } from '../../engine/encounters/encounter-definition.ts';
import type { Machine } from '../../engine/machines/machine.ts';
import type { SetPieceSite } from '../../engine/terrain/level.ts';
import { contains } from '../../engine/terrain/level.ts';
import type { World } from '../../engine/world.ts';
import { emit } from '../../engine/world.ts';

interface SetPiece {
  name: string;
  /** Says what is coming, and what to do about it. */
  warning: string;
  /** Whether a hero in its room sets it off. */
  isSprungBy: (hero: Hero, site: SetPieceSite) => boolean;
  /** Runs in each tick until then. */
  wait?: (world: World, site: SetPieceSite) => void;
  /** Runs in each of its `ticks`, with an `age` from 0. */
  play: (world: World, site: SetPieceSite, age: number) => void;
  ticks: number;
}

const SPRUNG = 2;

export const setPiece = (piece: SetPiece): EncounterDefinition => ({
  name: piece.name,
  goesOn: ({ clock }) => clock < piece.ticks,
  tick(world, self) {
    const site = world.level.setPiece;
    if (!site) return;
    if (self.phase < SPRUNG) {
      const hero = world.heroes.find(
        (one) => contains(site, cellOf(one)) && piece.isSprungBy(one, site),
      );
      if (!hero) return piece.wait?.(world, site);
      self.phase = SPRUNG;
      emit(world, { type: 'news', text: piece.warning });
      emit(world, { type: 'shake', x: hero.x, y: hero.y });
    }
    piece.play(world, site, self.clock++);
  },
});

/** The cell so many tiles in from the room's entrance, and so many up from its bottom row. */
export const cellIn = (
  { x, y, width, facing }: SetPieceSite,
  inward: number,
  up: number,
): Cell => ({
  x: facing === 1 ? x + inward : x + width - 1 - inward,
  y: y + up,
});

export function pointIn(site: SetPieceSite, inward: number, up: number): Point {
  const { x, y } = cellIn(site, inward, up);
  return { x: centreOf(x), y: centreOf(y) };
}

/** Whether a hero is at least so many tiles in from the entrance. */
export const isPast =
  (inward: number): SetPiece['isSprungBy'] =>
  (hero, site) =>
    (hero.x - pointIn(site, inward, 0).x) * site.facing >= 0;

/** From the entrance on. */
export const machinesOf = ({ level }: World, site: SetPieceSite): Machine[] =>
  level.solids
    .filter(({ from }) => contains(site, cellOf(from)))
    .sort((a, b) => (a.from.x - b.from.x) * site.facing);

/** Keeps a machine that has not yet set off at the start of its wait. */
export function holdBack(machine: Machine): void {
  if (machine.age < machine.pause) machine.age = 0;
}
