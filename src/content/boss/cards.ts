// A card is an accepted action: an attack, a throw, a potion, the shield or Invisibility.

import type { Fight } from '../../engine/actors/fight.ts';
import { dealDamage } from '../../engine/combat/damage.ts';
import type { Hit } from '../../engine/combat/hit.ts';
import { hitFrom } from '../../engine/combat/hit.ts';
import { addEffect } from '../../engine/effects/holding.ts';
import type { Refusal } from '../../engine/events.ts';
import { emit, type World } from '../../engine/world.ts';
import { bossRulesOf } from '../enemies/bestiary.ts';
import { TOO_MANY_CARDS } from './decision.ts';
import { forbidsCards, tollOf } from './fight.ts';

/** A winded player cannot attack until this many ticks into the next turn. */
const WINDED_INTO_TURN = 48;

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
    if (tollOf(fight) > 0) dealDamage(world, world.heroes[0], tollHit(tollOf(fight)));
    if (fight.cards >= TOO_MANY_CARDS && bossRulesOf(type)?.countsCards) leaveWinded(world, fight);
  }
  return null;
}

/** Silence covers at most two turns in four. Without this, a quick weapon would win in the other two. */
function leaveWinded(world: World, { clock }: Fight): void {
  const { timers } = world.heroes[0];
  timers.cooldown = Math.max(timers.cooldown, clock + WINDED_INTO_TURN);
  addEffect(world.heroes[0], 'outOfBreath', { ticks: timers.cooldown });
  emit(world, { type: 'winded' });
}
