// Checks a world that today's game did not write itself, such as one that a migration made.
import { InputError } from '../core/input-error.ts';
import { copyOf, type World } from '../engine/world.ts';
import { createWorld } from '../run/floors.ts';
import { step } from '../run/step.ts';
import { summarise } from '../run/summary.ts';

const TRIAL_TICKS = 120;

/** Throws an InputError that names the first fault. */
export function checkWorld(world: World): void {
  const sample = sampleWorld();
  requireFields(world, sample, 'world');
  requireFields(world.level, sample.level, 'level');
  requireFields(world.heroes[0], sample.heroes[0], 'player');
  requireFields(world.heroes[0].timers, sample.heroes[0].timers, 'player.timers');
  for (const list of ['enemies', 'hitboxes'] as const)
    for (const [index, item] of world[list].entries())
      requireFields(item, sample[list][0] as object, `${list}.${index}`);
  requireIntegers(world, 'world');
  requireIntegers(playedOn(world), `after ${TRIAL_TICKS} ticks, world`);
}

/** A world of today with an enemy and a hitbox in it, which shows the fields that each must have. */
function sampleWorld(): World {
  const world = createWorld({ seed: 'sample', depth: 3, level: null });
  step(world, { verb: 'spawn', enemy: 'skeleton', dx: 2 });
  for (let tick = 0; tick < TRIAL_TICKS && world.hitboxes.length === 0; tick++) step(world, 0);
  return world;
}

function requireFields(value: unknown, sample: object, path: string): void {
  const fields = Object(value) as Record<string, unknown>;
  for (const [name, example] of Object.entries(sample)) {
    if (fields[name] === undefined) throw new InputError(`${path}.${name} is missing`);
    if (example !== null && fields[name] !== null && typeof fields[name] !== typeof example)
      throw new InputError(`${path}.${name} is not of type ${typeof example}`);
  }
}

function requireIntegers(value: unknown, path: string): void {
  if (typeof value === 'number' && !Number.isInteger(value))
    throw new InputError(`${path} is ${value}, which is not a whole number`);
  if (typeof value !== 'object' || value === null) return;
  for (const [name, item] of Object.entries(value)) requireIntegers(item, `${path}.${name}`);
}

/** An unknown id throws, and a missing number spreads as NaN, only once the rules use them. */
function playedOn(world: World): World {
  try {
    const copy = copyOf(world);
    for (let tick = 0; tick < TRIAL_TICKS; tick++) step(copy, 0);
    summarise(copy);
    return copy;
  } catch (error) {
    throw new InputError(`the world cannot be played on (${(error as Error).message})`);
  }
}
