// A line on coming to a place: a word from one who remembers the last run.

import { bossOf } from '../../content/bosses/boss.ts';
import { hasEffect } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { EnemyId } from '../../engine/ids.ts';
import type { World } from '../../engine/world.ts';
import type { LastRun } from '../../profile/progress.ts';
import { LAST_DEPTH } from '../../run/route.ts';
import { nameOfCause } from '../text/wording.ts';

function merchantsWords({ depth }: World, hero: Hero, last: LastRun | null): string | null {
  if (hasEffect(hero, 'coldKey') || hasEffect(hero, 'warmKey'))
    return 'Keep that key off my counter.';
  if (hasEffect(hero, 'expected')) return 'You were just here. You went down without a word.';
  if (!last) return null;
  if (last.outcome === 'won') return 'They say that you won. So why is that door still shut?';
  // He speaks of a death in the last shop before it.
  if (last.depth < depth)
    return depth === LAST_DEPTH ? null : 'Further than last time. Good for trade.';
  return last.depth < depth + 3 && last.cause
    ? `Last time it was ${nameOfCause(last.cause)}. No refunds.`
    : null;
}

export function wordsOnArrival(world: World, hero: Hero, last: LastRun | null): string | null {
  const words = world.stage === 'shop' && merchantsWords(world, hero, last);
  return words ? `Merchant: "${words}"` : null;
}

/** What a boss says first, if the last run ended at its hands or got past it. */
export function greetingOf(type: EnemyId, last: LastRun | null): string | null {
  const { name, arena, greetings } = bossOf(type);
  if (!greetings || !last?.bosses.includes(type)) return null;
  const isKiller = last.outcome === 'died' && last.depth === arena.depth;
  return `${name}: "${isKiller ? greetings.killer : greetings.beaten}"`;
}
