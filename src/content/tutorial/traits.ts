// Each export is a trait, and its name is its id.

import type { Hero } from '../../engine/actors/hero.ts';
import { effect, trait } from '../../engine/effects/effect.ts';
import { plus, times } from '../../engine/effects/modifiers.ts';
import { followCourse } from './course.ts';
import { LEAST_HEALTH } from './lessons.ts';

/** Its counter is the number of tasks done. */
export const pupil = effect<Hero>('trait', {
  name: 'Pupil',
  description: 'Nothing in the tutorial can kill you.',
  modifiers: [plus('lowestHp', LEAST_HEALTH)],
  on: {
    pulse: ({ world, self }) => followCourse(world, self),
    dashJump: ({ world, self }) => followCourse(world, self, 'dashJump'),
    pogo: ({ world, self }) => followCourse(world, self, 'pogo'),
    hurl: ({ world, self }) => followCourse(world, self, 'hurl'),
  },
});

export const sparring = trait({
  name: 'Sparring',
  look: { colour: 0x70e0d0, brackets: '{}' },
  description: 'Takes no harm until you have dashed through its attack.',
  modifiers: [times('damageTaken', 0)],
});
