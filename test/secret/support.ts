import { addEffect } from '../../src/engine/effects/holding.ts';
import { takeExit } from '../../src/run/floors.ts';
import { step } from '../../src/run/step.ts';

/** Takes a world to the tenth depth, by the way under the throne. Gives the reflection. */
export function goBeneath(world) {
  addEffect(world.heroes[0], 'expected');
  step(world, { verb: 'goto', depth: 9, part: 'arena' });
  world.enemies[0].hp = 0;
  step(world, 0);
  takeExit(world);
  return world.heroes.at(-1);
}

/** The same, with the player across the hall from it. */
export function faceReflection(world) {
  const reflection = goBeneath(world);
  Object.assign(world.heroes[0], { x: reflection.x - 9000, y: reflection.y });
  step(world, 0);
  return reflection;
}
