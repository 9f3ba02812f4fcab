// Where the secret touches a run: its door, the exit under the throne, and the depth beyond.

import { addReflection } from '../content/secret/reflection.ts';
import { pick, stream } from '../core/random.ts';
import type { Cell } from '../core/units.ts';
import { hasEffect } from '../engine/actors/actor.ts';
import type { Survey } from '../engine/navigation/survey.ts';
import type { World } from '../engine/world.ts';
import { isBeneath, LAST_DEPTH } from './route.ts';

const DOOR = { fromStart: 5, choices: 3 };

/** It draws on a stream of its own and comes last, so that it moves nothing else. */
export function furnishSecret(world: World, survey: Survey): void {
  const { depth, stage, zone, level, heroes } = world;
  const isExpected = heroes.some((hero) => hasEffect(hero, 'expected'));
  if (isBeneath(world)) addReflection(world);
  else if (stage === 'arena' && depth === LAST_DEPTH && isExpected) {
    world.onward = [{ depth: depth + 1, zone, stage, reward: 'healing' }];
    level.exits = [{ x: level.width >> 1, y: survey.start.y, width: 1, height: 1 }];
  } else if (!isExpected && (stage === 'shop' || (stage === 'floor' && depth === 1)))
    world.event = { id: 'blackDoor', ...placeForDoor(world, survey), isSpent: false };
}

/** Near the start, where no one can miss it, and clear of all else that is used. */
function placeForDoor(
  { seed, depth, loot, chests }: World,
  { start, reachableGround }: Survey,
): Cell {
  const isClear = ({ x, y }: Cell): boolean =>
    ![...loot, ...chests, start].some((other) => other.y === y && Math.abs(other.x - x) <= 2);
  const offBy = ({ x, y }: Cell): number =>
    Math.abs(Math.abs(x - start.x) - DOOR.fromStart) + 3 * Math.abs(y - start.y);
  const nearest = reachableGround.filter(isClear).sort((a, b) => offBy(a) - offBy(b));
  const { x, y } = pick(stream(seed, 'door', depth), nearest.slice(0, DOOR.choices)) ?? start;
  return { x, y };
}
