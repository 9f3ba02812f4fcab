// What the secret leaves on a hero. Each export's name is its id. The codex lists none of them.

import type { Hero } from '../../engine/actors/hero.ts';
import { effect, trait } from '../../engine/effects/effect.ts';
import { addEffect, removeEffect } from '../../engine/effects/holding.ts';
import { plus, times } from '../../engine/effects/modifiers.ts';
import { emit } from '../../engine/world.ts';

const WEIGHT = 20;

export const coldKey = effect<Hero>('status', {
  name: 'Cold key',
  look: { colour: 0x90a8c8 },
  description: `You have ${WEIGHT} less health while you carry it.`,
  modifiers: [plus('maxHp', -WEIGHT)],
  on: {
    arrive({ world, self }) {
      if (world.route.at(-2)?.stage !== 'arena') return;
      // The change of keys must not heal.
      const { hp } = self;
      removeEffect(self, 'coldKey');
      addEffect(self, 'warmKey');
      self.hp = hp;
      emit(world, { type: 'news', text: 'The key has seen a guardian fall. It is warm now.' });
    },
  },
});

export const warmKey = effect<Hero>('status', {
  name: 'Warm key',
  look: { colour: 0xffb070 },
  description: coldKey.description,
  modifiers: coldKey.modifiers,
});

export const expected = trait({
  name: 'Expected',
  description: 'Something waits for you under the throne.',
});

/** Its counter is the tick at which it woke or last attacked, and 0 until then. */
export const reflection = trait({
  name: 'Reflection',
  description: 'It has your weapons and your moves, and shows each blow first.',
  advice: 'It copies your steps while it rests. Strike then, and leave the marked cells.',
  cause: 'your reflection',
  modifiers: [plus('windup', 34), times('damageDealt', 55), times('statusTime', 50)],
});
