// Checks a world that was read from a file. Each throws an InputError that names the first fault.

import { InputError, within } from '../core/input-error.ts';
import { conform, isObject } from '../core/json.ts';
import { ENEMIES } from '../engine/actors/enemy-definition.ts';
import type { World } from '../engine/world.ts';
import { copyOf } from '../engine/world.ts';
import { targetsOf } from '../maps/linking.ts';
import { loadMap } from '../maps/load-map.ts';
import { step } from '../run/step.ts';
import { summarise } from '../run/summary.ts';
import { WORLD_SHAPE } from './world-shape.ts';

const TRIAL_TICKS = 120;

/** Every stored world gets this check. */
export function checkShape(world: World): void {
  within('world', () => {
    conform(WORLD_SHAPE, world);
    for (const list of ['enemies', 'props'] as const)
      for (const [index, { type, state }] of world[list].entries())
        requireLike(state, ENEMIES[type].state, `${list}.${index}.state`);
  });
}

/** One that today's game did not write itself, such as a migration's, is also played for a moment. */
export function checkWorld(world: World): void {
  checkShape(world);
  const { chapters = [] } = world.level.chapter?.campaign ?? {};
  for (const chapter of chapters) loadMap(chapter);
  const targets = [
    ...chapters.flatMap(({ exits }) => targetsOf(exits)),
    ...world.onward.flatMap(({ chapter }) => chapter?.index ?? []),
  ];
  if (targets.some((index) => !chapters[index]))
    throw new InputError('world: an exit leads to no level');
  within(`after ${TRIAL_TICKS} ticks`, () => checkShape(playedOn(world)));
}

/** What a definition keeps has the fields that it begins with. Null there may stand for anything. */
function requireLike(value: unknown, first: unknown, path: string): void {
  if (first === null) return;
  if (value === undefined) throw new InputError(`${path}: is missing`);
  if (value === null || typeof value !== typeof first)
    throw new InputError(`${path}: expected ${typeof first}`);
  if (isObject(first))
    for (const [name, field] of Object.entries(first as object))
      requireLike((value as Record<string, unknown>)[name], field, `${path}.${name}`);
}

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
