import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { copyOf } from '../../src/engine/world.ts';
import { step } from '../../src/run/step.ts';
import { prepared } from './play.ts';
import { ofType } from './scene.ts';

export const BOSS_DEPTHS = { warden: 3, tithe: 6, vitium: 9 };

/** A boss's real arena, with the player at its door. */
export function arena(type, seed = '1') {
  const made = prepared(`goto ${BOSS_DEPTHS[type]} arena`, undefined, { seed });
  const [boss] = made.world.enemies;
  return { ...made, boss, fight: boss.fight, kind: ENEMIES[type] };
}

/**
 * Starts the boss's next turn at once, with an intent that is `wanted`. Each turn has a roll of its
 * own, so this tries turns on a copy until the real decision gives one. Gives the intent's event.
 */
export function startTurn(world, wanted) {
  const { fight } = world.enemies[0];
  fight.clock = 1;
  for (let tries = 0; tries < 500; tries++, fight.turn++) {
    const [intent] = ofType(step(copyOf(world), 0), 'intent');
    if (wanted(intent)) return ofType(step(world, 0), 'intent')[0];
  }
  throw new Error('the boss never chose the wanted intent');
}
