// What weapons leave on their wielder. Each export is an effect, and its name is its id.

import { seconds, tiles } from '../../core/units.ts';
import { heldEffect } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { shake } from '../../engine/actors/senses.ts';
import { launch } from '../../engine/combat/launch.ts';
import { effect, status } from '../../engine/effects/effect.ts';
import { removeEffect } from '../../engine/effects/holding.ts';
import { attackOf, weaponDamage } from './equipment.ts';
import { SLAM } from './hammer.ts';

const SLAM_SPEED = tiles(0.4);

export const combo = status({
  name: 'Combo',
  description: 'Your next attack goes on with the chain.',
  lasts: 40,
  isTimer: true,
});

export const unloaded = status({
  name: 'Unloaded',
  description: 'Counts the bolts that are spent, until a pause lets you reload.',
  lasts: seconds(1.5),
  isTimer: true,
});

export const slamming = effect<Hero>('status', {
  name: 'Slamming',
  description: 'You drop like a stone, and strike all round as you land.',
  lasts: seconds(1),
  isTimer: true,
  on: {
    pulse({ self }) {
      if (!self.grounded) self.vy = -SLAM_SPEED;
    },
    jump: ({ self }) => removeEffect(self, 'slamming'),
    land({ world, self }) {
      // It is the end of an attack that was made in the air, and has that attack's power.
      const power = heldEffect(self, 'slamming')?.counter;
      removeEffect(self, 'slamming');
      const { strikes, blow } = attackOf(self, 'hammer', { strikes: SLAM, pace: 100, step: 0 });
      blow.damage = (scale) => weaponDamage(self, 'hammer', false, scale, power);
      launch(world, self, strikes, blow);
      shake(world, self, tiles(4));
    },
  },
});
