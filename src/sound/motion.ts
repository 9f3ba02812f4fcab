// The sounds of what moves with no event to tell of it: feet and machines.

import { sideways } from '../core/buttons.ts';
import type { Point } from '../core/units.ts';
import { SHORTEST_WARNING } from '../engine/actors/enemy-definition.ts';
import type { Hero } from '../engine/actors/hero.ts';
import type { SoundId } from '../engine/ids.ts';
import { MACHINES, type Machine } from '../engine/machines/machine.ts';
import type { World } from '../engine/world.ts';
import { type Grid, Tile } from '../physics/grid.ts';
import { isSteered } from '../physics/solid.ts';
import { sweepX } from '../physics/sweep.ts';
import { type Noise, named } from './noises.ts';
import { countAt } from './threats.ts';

/** Ticks from one footfall, or one turn of a machine, to the next. */
const STRIDE = 13;

function footingOf(grid: Grid, hero: Hero): SoundId | undefined {
  if (hero.dashTicks > 0) return undefined;
  if (hero.grounded || hero.climbing) return hero.vx !== 0 || hero.vy !== 0 ? 'step' : undefined;
  const toward = sideways(hero.held);
  return hero.vy < 0 && toward !== 0 && sweepX(grid, hero, toward) === 0 ? 'scrape' : undefined;
}

function warningsOf(machine: Machine): Noise[] {
  if (!(machine.flags & Tile.solid) || isSteered(machine)) return [];
  const ticksLeft = machine.pause - machine.age;
  const where = { at: machine };
  return ticksLeft === SHORTEST_WARNING ? named('crusher', where) : countAt(ticksLeft, where);
}

export class Motion {
  readonly #last = new WeakMap<Point, Point & { speed: number }>();

  /** Call once a tick. */
  noisesIn({ heroes, level, tick }: World): Noise[] {
    const noises: Noise[] = [];
    if (tick % STRIDE === 0)
      for (const hero of heroes) noises.push(...named(footingOf(level, hero), { at: hero }));
    for (const machine of level.solids)
      noises.push(...warningsOf(machine), ...this.#run(machine, tick));
    return noises;
  }

  #run(machine: Machine, tick: number): Noise[] {
    const { x, y, id, type } = machine;
    const { sounds, speed: fullSpeed } = MACHINES[type];
    const last = this.#last.get(machine) ?? { x, y, speed: 0 };
    const speed = Math.abs(x - last.x) + Math.abs(y - last.y);
    this.#last.set(machine, { x, y, speed });
    if (speed > 0) return (tick + id) % STRIDE === 0 ? named(sounds?.running, { at: machine }) : [];
    const gain = Math.min(1, last.speed / fullSpeed);
    return gain > 0 ? named(sounds?.stopping, { at: machine, gain }) : [];
  }
}
