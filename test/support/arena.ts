import { fightOf } from '../../src/content/bosses/vitium/turns/state.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { copyOf, takeEvents } from '../../src/engine/world.ts';
import { travelTo } from '../../src/run/floors.ts';
import { locationAt } from '../../src/run/route.ts';
import { step } from '../../src/run/step.ts';
import { ofType, scene } from './scene.ts';

export const BOSS_DEPTHS = { warden: 3, sexton: 3, tithe: 6, undertow: 6, vitium: 9 };

/** A boss's real arena, with the player at its door. */
export function arena(type, seed = '1') {
  const made = scene(undefined, { seed });
  travelTo(made.world, { ...locationAt(BOSS_DEPTHS[type], 'arena'), boss: type });
  takeEvents(made.world);
  const [boss] = made.world.enemies;
  return { ...made, boss, fight: fightOf(boss), kind: ENEMIES[type] };
}

/** Takes a tick to bring the boss and its arena to a phase. */
export function enterPhase(world, phase) {
  const [boss] = world.enemies;
  boss.hp = Math.floor(boss.maxHp * [1, 0.6, 0.25][phase - 1]);
  step(world, 0);
}

/**
 * Starts the boss's next turn at once, with an intent that is `wanted`. Each turn has a roll of its
 * own, so this tries turns on a copy until the real decision gives one. Gives the intent's event.
 */
export function startTurn(world, wanted) {
  const fight = fightOf(world.enemies[0]);
  fight.clock = 1;
  for (let tries = 0; tries < 500; tries++, fight.turn++) {
    const [intent] = ofType(step(copyOf(world), 0), 'intent');
    if (wanted(intent)) return ofType(step(world, 0), 'intent')[0];
  }
  throw new Error('the boss never chose the wanted intent');
}

/** The throne, as Vitium begins one of its patterns, with the player and the face at those places. */
export function facingPattern({ name, phase, face }, playerX, bossX) {
  const made = arena('vitium');
  const { world, boss, player, fight } = made;
  fight.fallen = face === 'low' ? 99 : 0;
  made.run('wait 100');
  enterPhase(world, phase);
  [player.x, boss.x] = [playerX, bossX];
  startTurn(world, ({ pattern }) => pattern === name);
  return made;
}
