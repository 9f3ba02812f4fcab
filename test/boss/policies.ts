// Ways to play a boss's fight, for the tests and for the measurements of balance.ts.

import { fightOf } from '../../src/content/bosses/vitium/turns/state.ts';
import { countOf } from '../../src/content/loot/bag.ts';
import { Button, buttonToward } from '../../src/core/buttons.ts';
import { seconds, tiles } from '../../src/core/units.ts';
import { hasEffect } from '../../src/engine/actors/actor.ts';
import { bossIn } from '../../src/engine/encounters/members.ts';
import { step } from '../../src/run/step.ts';

const LONGEST_FIGHT = seconds(300);

/** Plays until one side is dead, or five minutes are up. */
export function fightOut(world, policy) {
  const start = world.tick;
  const events = [];
  while (world.outcome === 'playing' && bossIn(world) && world.tick - start < LONGEST_FIGHT)
    events.push(...step(world, policy(world)));
  return { isWon: !bossIn(world), ticks: world.tick - start, events };
}

/** Drinks when it may, and covers each coming blow with whatever is left. */
function supplies({ heroes: [player], hitboxes }, boss) {
  const isCovered = hasEffect(player, 'shield') || hasEffect(player, 'vanish');
  if (hitboxes.some(({ mask, age }) => mask & player.team && age === -5) && !isCovered) {
    if (countOf(player.bag, 'shield') > 0) return Button.shield;
    if (!hasEffect(player, 'vanishCooldown')) return Button.vanish;
  }
  const isAllowed = !fightOf(boss)?.silence && !hasEffect(player, 'damage');
  if (isAllowed && countOf(player.bag, 'damage') > 0) return { verb: 'drink', potion: 'damage' };
  return null;
}

/** Holds one key and never dodges. It walks to within `reach` of the boss, or only turns to it. */
export const holding =
  (key, reach = Number.POSITIVE_INFINITY) =>
  (world) => {
    const [player] = world.heroes;
    const boss = bossIn(world);
    const dx = boss.x - player.x;
    const aim = player.y > boss.y + boss.halfHeight && Math.abs(dx) < tiles(2) ? Button.down : 0;
    if (Math.abs(dx) > reach) return supplies(world, boss) ?? buttonToward(dx);
    const turn = dx * player.facing < 0 || aim ? Button.creep | buttonToward(dx) : 0;
    return supplies(world, boss) ?? turn | aim | key;
  };
