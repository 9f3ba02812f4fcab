// A card is an accepted action: an attack, a throw, a potion, the shield or Invisibility.
import { forbidsCards, tollOf } from '../boss/fight.ts';
import type { Refusal } from './events.ts';
import { hurtPlayer } from './health.ts';
import type { World } from './world.ts';

export const isSilenced = (world: World): boolean =>
  world.enemies.some(({ fight }) => fight !== null && forbidsCards(fight));

/** Does `action`, unless Silence forbids it. If it is not refused, each boss counts it and takes its toll. */
export function playCard(world: World, action: () => Refusal | null): Refusal | null {
  const refusal = isSilenced(world) ? 'silenced' : action();
  if (refusal) return refusal;
  for (const { fight } of world.enemies) {
    if (!fight) continue;
    fight.cards++;
    if (tollOf(fight) > 0) hurtPlayer(world, tollOf(fight), 'toll');
  }
  return null;
}
