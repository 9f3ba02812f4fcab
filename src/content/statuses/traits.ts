// Lasting effects that are no item. Each export is one, and its name is its id.

import { hasEffect } from '../../engine/actors/actor.ts';
import { trait } from '../../engine/effects/effect.ts';
import { addEffect } from '../../engine/effects/holding.ts';
import { emit } from '../../engine/world.ts';
import { LAST_STAND } from './last-stand.ts';

export const desperation = trait({
  name: 'Desperation',
  description: `A hit that leaves you under ${LAST_STAND.below}% health begins a Last Stand.`,
  on: {
    hurt({ world, self }) {
      const isDesperate = self.hp > 0 && self.hp * 100 < self.maxHp * LAST_STAND.below;
      if (!isDesperate || hasEffect(self, 'lastStandCooldown')) return;
      addEffect(self, 'lastStand');
      addEffect(self, 'lastStandCooldown');
      emit(world, { type: 'lastStand' });
    },
  },
});
