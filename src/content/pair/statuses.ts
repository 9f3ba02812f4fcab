// What only a run for two leaves on an actor. Each export's name is its id.

import { seconds } from '../../core/units.ts';
import { hasEffect } from '../../engine/actors/actor.ts';
import { isEnemy } from '../../engine/actors/enemy.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import { isHero } from '../../engine/actors/hero.ts';
import { killerOf } from '../../engine/actors/targets.ts';
import { status, trait } from '../../engine/effects/effect.ts';
import { addEffect } from '../../engine/effects/holding.ts';
import { plus } from '../../engine/effects/modifiers.ts';
import { friendOf } from '../../engine/world.ts';
import { earn } from '../loot/gold.ts';

export const fallen = status({
  name: 'Down',
  look: { colour: 0xb0b0b0 },
  description: 'A friend can raise you, with half of their own health. So does the next floor.',
});

export const away = status({
  name: 'Away',
  look: { colour: 0xb0b0b0 },
  description: 'Nothing can touch a hero whose player has lost the line.',
});

/** Its counter is the maximum health that its bearer has against one hero. */
export const outnumbered = trait({
  name: 'Outnumbered',
  description: 'It faces two, and turns on whichever of you hurts it from behind the other.',
  on: {
    // So that one cannot hold its eye while the other shoots in peace.
    hurt({ self, other }) {
      if (!other || !isHero(other) || !isEnemy(self) || hasEffect(self, 'grudge')) return;
      if (other.id !== self.target) addEffect(self, 'grudge', { owner: other.id });
    },
    // A boss's purse is too large to go to the last blow alone.
    die({ world, self }) {
      if (!isEnemy(self) || !ENEMIES[self.type].encounter || self.gold === 0) return;
      const friend = friendOf(world, killerOf(world, self));
      if (friend) earn(world, friend, self.gold, self);
    },
  },
});

export const grudge = status({
  name: 'Grudge',
  description: 'It is after the one who hurt it.',
  lasts: seconds(4),
  isTimer: true,
  modifiers: [plus('fixated', 1)],
});
