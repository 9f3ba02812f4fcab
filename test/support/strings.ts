// For the bosses that fight in strings.

import { Button, buttonToward } from '../../src/core/buttons.ts';
import { tiles } from '../../src/core/units.ts';
import { hasEffect } from '../../src/engine/actors/actor.ts';
import { bossIn } from '../../src/engine/encounters/members.ts';
import { arena } from './arena.ts';
import { ofType } from './scene.ts';

/** Its arena after its entrance, with the boss idle at one place and a sturdy player at another. */
export function facing(type, playerX, bossX) {
  const made = arena(type);
  const { boss, player, run } = made;
  run('hp 1000; wait 149');
  boss.x = tiles(bossX);
  player.x = tiles(playerX);
  boss.facing = playerX < bossX ? -1 : 1;
  player.facing = -boss.facing;
  return made;
}

/** Has the boss make these moves next, and waits for the first to be announced. */
export function begin({ boss, run }, ...moves) {
  Object.assign(boss.state, { queue: moves, closing: 999, strings: 1 });
  while (ofType(run('wait'), 'intent').length === 0);
}

/** Waits until something holds, and gives the events on the way. */
export function until({ run }, holds, most = 1200) {
  const events = [];
  for (let ticks = 0; !holds(events); ticks++) {
    if (ticks === most) throw new Error(`gave up waiting for ${holds}`);
    events.push(...run('wait'));
  }
  return events;
}

export const isUnder = (boss, status) => () => hasEffect(boss, status);

/** Hops over the boss's head, with the blade held out below. */
export function pogoing(world) {
  const [player] = world.heroes;
  const dx = bossIn(world).x - player.x;
  const isOver = Math.abs(dx) < tiles(1.2);
  const steer = Math.abs(dx) > tiles(0.3) ? buttonToward(dx) : 0;
  if (player.grounded) return steer | (Math.abs(dx) < tiles(4) ? Button.jump & ~player.held : 0);
  return steer | (isOver && player.vy < 0 ? Button.down | Button.light : 0);
}

/** Dashes through the boss whenever it can, and swings all the while. */
export function mashingDash(world) {
  const [player] = world.heroes;
  const toward = buttonToward(bossIn(world).x - player.x);
  return toward | Button.light | (world.tick % 2 === 0 ? Button.dash : 0);
}
