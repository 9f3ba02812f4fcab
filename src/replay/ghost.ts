// A recorded run, as a rival: where it stood at each tick, and when it took each exit. It is traced
// once, on a world of its own, so it can touch neither the racer's world nor their recording.

import type { Facing, Point } from '../core/units.ts';
import type { Location } from '../engine/places.ts';
import type { World } from '../engine/world.ts';
import type { Origin } from './recorder.ts';
import type { Standing } from './seam.ts';

export type Step = Point & { facing: Facing };

/** Its time on one floor. */
export interface Leg {
  location: Location;
  levelDigest: string;
  enteredAt: number;
  /** One for each tick. */
  steps: Step[];
}

export interface Ghost {
  /** The recording's full path. */
  file: string;
  origin: Origin;
  legs: Leg[];
  end: Standing;
}

/** Call at the start, and after each input. */
export function trace(
  legs: Leg[],
  { route, levelDigest, tally, tick, heroes: [hero] }: World,
): void {
  const location = route.at(-1) as Location;
  if (legs.at(-1)?.location !== location)
    legs.push({ location, levelDigest, enteredAt: tally.enteredAt, steps: [] });
  const { steps, enteredAt } = legs.at(-1) as Leg;
  steps[tick - enteredAt] = { x: hero.x, y: hero.y, facing: hero.facing };
}

/** Every route has the same depths and stages, so two runs compare even where their floors differ. */
const legBeside = ({ legs }: Ghost, { depth, stage, level }: World): Leg | undefined =>
  legs.findLast(({ location }) =>
    level.chapter
      ? location.chapter?.index === level.chapter.index
      : location.depth === depth && location.stage === stage,
  );

/** Ticks by which the racer led at their latest exit, or at the finish. Null if the ghost never took it. */
export function leadOver(ghost: Ghost, world: World): number | null {
  if (world.outcome === 'won')
    return ghost.end.outcome === 'won' ? ghost.end.tick - world.tick : null;
  const leg = legBeside(ghost, world);
  return leg ? leg.enteredAt - world.tally.enteredAt : null;
}

export type Sighting =
  | { state: 'running' | 'fallen'; step: Step }
  | { state: 'elsewhere'; location: Location }
  | { state: 'left' | 'outlasted' };

/** The ghost sets out from each entrance with the racer, so a lead never puts it out of sight. */
export function sightingOf(ghost: Ghost, world: World): Sighting {
  const leg = legBeside(ghost, world);
  if (!leg) return { state: 'outlasted' };
  if (leg.levelDigest !== world.levelDigest) return { state: 'elsewhere', location: leg.location };
  const step = leg.steps[world.tick - world.tally.enteredAt];
  if (step) return { state: 'running', step };
  if (leg !== ghost.legs.at(-1) || ghost.end.outcome === 'won') return { state: 'left' };
  return { state: 'fallen', step: leg.steps.at(-1) as Step };
}
