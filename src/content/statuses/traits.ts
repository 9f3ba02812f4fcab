// Lasting effects that are no item. Each export is one, and its name is its id.

import { hasEffect, NOBODY } from '../../engine/actors/actor.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { Hit } from '../../engine/combat/hit.ts';
import { effect, trait } from '../../engine/effects/effect.ts';
import { addEffect, removeEffect } from '../../engine/effects/holding.ts';
import { times } from '../../engine/effects/modifiers.ts';
import type { EnemyId, TileId } from '../../engine/ids.ts';
import { TILES } from '../../engine/terrain/tile.ts';
import { emitBy } from '../../engine/world.ts';
import { factor } from '../number-words.ts';
import { LAST_STAND, WARY } from './strengths.ts';

export const desperation = effect<Hero>('trait', {
  name: 'Desperation',
  description: `A hit that leaves you under ${LAST_STAND.below}% health begins a Last Stand.`,
  on: {
    hurt({ world, self }) {
      const isDesperate = self.hp > 0 && self.hp * 100 < self.maxHp * LAST_STAND.below;
      if (!isDesperate || hasEffect(self, 'lastStandCooldown')) return;
      addEffect(self, 'lastStand');
      addEffect(self, 'lastStandCooldown');
      emitBy(world, self, { type: 'lastStand' });
    },
  },
});

/** Spikes, lava and acid, which never pass, keep their figure, which a map may set. */
function isOfTheWorld({ source, owner, tags }: Hit): boolean {
  if (tags.includes('hazard')) return Boolean(TILES[source as TileId]?.after);
  return tags.includes('blow') && (owner === NOBODY || ENEMIES[source as EnemyId]?.role === 'prop');
}

// A build sets things off without being asked to, and the world should still be worth having on one's side.
export const wariness = trait({
  name: 'Wariness',
  description: `Props, traps, live water and exploding gas deal ${factor(WARY)} to you. A dash puts out your burning.`,
  modifiers: [
    times('damageTaken', WARY, (_, clash) => clash !== undefined && isOfTheWorld(clash.hit)),
  ],
  on: { dash: ({ self }) => removeEffect(self, 'burning') },
});
