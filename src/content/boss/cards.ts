// A card is an accepted action: an attack, a throw, a potion, the shield or Invisibility.

import { dealDamage } from '../../engine/combat/damage.ts';
import type { Hit } from '../../engine/combat/hit.ts';
import { hitFrom } from '../../engine/combat/hit.ts';
import type { Refusal } from '../../engine/events.ts';
import { emit, type World } from '../../engine/world.ts';
import { bossRulesOf } from '../enemies/bestiary.ts';
import { TOO_MANY_CARDS } from './decision.ts';
import { forbidsCards, tollOf } from './fight.ts';

/** Silence leaves one turn in four free. Without this, a quick weapon would win by flooding that turn. */
const WINDED_TICKS = 95;

export const tollHit = (amount: number): Hit => hitFrom('toll', amount, ['cost']);

export const isSilenced = (world: World): boolean =>
  world.enemies.some(({ fight }) => fight !== null && forbidsCards(fight));

/** Does `action`, unless Silence forbids it. If it is not refused, each boss counts it and takes its toll. */
export function playCard(world: World, action: () => Refusal | null): Refusal | null {
  const refusal = isSilenced(world) ? 'silenced' : action();
  if (refusal) return refusal;
  for (const { fight, type } of world.enemies) {
    if (!fight) continue;
    fight.cards++;
    if (tollOf(fight) > 0) dealDamage(world, world.player, tollHit(tollOf(fight)));
    if (fight.cards >= TOO_MANY_CARDS && bossRulesOf(type)?.countsCards) wind(world);
  }
  return null;
}

function wind(world: World): void {
  const { timers } = world.player;
  timers.cooldown = Math.max(timers.cooldown, WINDED_TICKS);
  emit(world, { type: 'winded' });
}
