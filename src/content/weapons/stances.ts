// What weapons leave on their wielder. Each export is an effect, and its name is its id.

import { isWithin, seconds, TILE, tiles } from '../../core/units.ts';
import type { Actor } from '../../engine/actors/actor.ts';
import { heldEffect } from '../../engine/actors/actor.ts';
import { isEnemy, isProp } from '../../engine/actors/enemy.ts';
import { ENEMIES, isBoss } from '../../engine/actors/enemy-definition.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { shake } from '../../engine/actors/senses.ts';
import { launch } from '../../engine/combat/launch.ts';
import { afflict } from '../../engine/effects/afflicting.ts';
import { effect, status, trait } from '../../engine/effects/effect.ts';
import { addEffect, removeEffect } from '../../engine/effects/holding.ts';
import { hitIs, times } from '../../engine/effects/modifiers.ts';
import { factor } from '../number-words.ts';
import { isKept, isRanged } from './armoury.ts';
import { attackOf, weaponDamage } from './equipment.ts';
import { SLAM } from './hammer.ts';
import { LONG_SHOT } from './weapon.ts';

const STRAIN = [100, 100, 75, 55, 40, 25];
const EXPOSURE = [100, 100, 115, 135, 155, 175];
const GOLDLESS_FROM = 3;
const SLAM_SPEED = tiles(0.4);

const isFar = (self: Actor, other: Actor | undefined): boolean =>
  other !== undefined &&
  !isWithin(LONG_SHOT, Math.abs(other.x - self.x) - other.halfWidth, other.y - self.y);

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

export const strained = status({
  name: 'Strained',
  look: { colour: 0xc0a070 },
  description: `Your shots from ${LONG_SHOT.across / TILE} tiles or more weaken with each stack, to ${factor(STRAIN.at(-1) as number)}, and from ${GOLDLESS_FROM} stacks those you kill drop no gold and blows hurt you more, up to ${factor(EXPOSURE.at(-1) as number)}. A blade's hit ends it, and a shot from closer takes off a stack.`,
  lasts: seconds(20),
  stacks: STRAIN.length,
  modifiers: [
    times(
      'damageDealt',
      STRAIN,
      (self, clash) => isRanged(clash?.hit.source ?? '') && isFar(self, clash?.other),
    ),
    times('damageTaken', EXPOSURE, hitIs('blow')),
  ],
  on: {
    kill({ other, level }) {
      if (level >= GOLDLESS_FROM && !isBoss(other)) other.gold = 0;
    },
  },
});

export const longShots = trait({
  name: 'Long shots',
  description: 'Shooting a foe from afar strains you, and closing in relieves it.',
  on: {
    hit({ world, self, other, hit }) {
      if (!isKept(hit.source) || !isEnemy(other) || isProp(other)) return;
      const canFightBack = isBoss(other) || ENEMIES[other.type].action;
      const stacks = heldEffect(self, 'strained')?.level ?? 0;
      if (isRanged(hit.source) && isFar(self, other)) {
        if (canFightBack) afflict(world, self, 'strained', self.id);
      } else if (isRanged(hit.source) && stacks > 1)
        addEffect(self, 'strained', { level: stacks - 1 });
      else removeEffect(self, 'strained');
    },
  },
});
