// Fire sets enemies burning, spreads it among them, and makes them explode.

import { cellOf, seconds, tiles } from '../../core/units.ts';
import { hasEffect, NOBODY } from '../../engine/actors/actor.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import { isEnemy } from '../../engine/actors/enemy.ts';
import { interrupt } from '../../engine/actors/interrupt.ts';
import { SIGHT } from '../../engine/actors/senses.ts';
import { addEnemy } from '../../engine/actors/spawning.ts';
import { burst } from '../../engine/combat/strike.ts';
import { afflict } from '../../engine/effects/afflicting.ts';
import { addEffect } from '../../engine/effects/holding.ts';
import { plus, times } from '../../engine/effects/modifiers.ts';
import { duration, factor, ordinal } from '../number-words.ts';
import { otherHas } from '../statuses/behaviours.ts';
import { BURN, potencyOf } from '../statuses/strengths.ts';
import { spillFire } from '../tiles/behaviours.ts';
import { strikeFrom } from '../weapons/attacking.ts';
import {
  alongDash,
  charm,
  everyNthHit,
  foesAround,
  isNth,
  onWeaponHit,
  shareOfWeaponNow,
} from './charm.ts';

const EMBER = 70;
const WILDFIRE = 3;
const CINDERS = 50;
const KINDLING = 140;
const FLASHPOINT = { every: 3, share: 160 };
const KEG_EVERY = 4;
const MARTYR = 170;

export const tinder = charm({
  name: 'Tinder',
  school: 'fire',
  description: 'Your weapons set enemies burning.',
  gives: ['burning'],
  amountNow: (hero) => `${BURN.damage * potencyOf(hero)} damage every ${duration(BURN.period)}`,
  on: { hit: everyNthHit(1, 'burning') },
});

export const ember = charm({
  name: 'Ember',
  school: 'fire',
  description: `Enemies burst as they die, for ${EMBER}% of your weapon, and set those near burning.`,
  gives: ['burning'],
  wants: ['kill'],
  amountNow: shareOfWeaponNow(EMBER),
  on: {
    kill: (worn) =>
      strikeFrom(worn, worn.other, [burst(tiles(2), { at: 1, scale: EMBER, element: 'fire' })]),
  },
});

export const wildfire = charm({
  name: 'Wildfire',
  school: 'fire',
  description: `Fire leaps from each burning enemy to those within ${WILDFIRE} tiles, and panic takes their poise.`,
  wants: ['burning'],
  needs: true,
  period: seconds(0.5),
  on: {
    pulse(worn) {
      const { world, self } = worn;
      const alight = foesAround(worn, self, SIGHT.across).filter((enemy) =>
        hasEffect(enemy, 'burning'),
      );
      // A charm never hears of what it does itself, so the trigger below will not.
      for (const enemy of alight)
        for (const other of foesAround(worn, enemy, tiles(WILDFIRE)))
          if (!hasEffect(other, 'burning') && afflict(world, other, 'burning', self.id))
            interrupt(world, other as Enemy);
    },
    afflict({ world, other, status, isNew }) {
      if (status === 'burning' && isNew && isEnemy(other)) interrupt(world, other);
    },
  },
});

export const cinders = charm({
  name: 'Cinders',
  school: 'fire',
  also: 'wind',
  description: `Your dash burns what it passes, for ${CINDERS}% of your weapon, and leaves flames where it began.`,
  gives: ['burning'],
  wants: ['dash'],
  amountNow: shareOfWeaponNow(CINDERS),
  on: {
    dash(worn) {
      strikeFrom(worn, worn.self, [alongDash({ scale: CINDERS, element: 'fire' })]);
      spillFire(worn.world, cellOf(worn.self));
    },
  },
});

export const kindling = charm({
  name: 'Kindling',
  school: 'fire',
  description: `All your damage to a burning enemy is ${factor(KINDLING)}, the burning too.`,
  wants: ['burning'],
  needs: true,
  modifiers: [times('damageDealt', KINDLING, otherHas('burning'))],
});

export const flashpoint = charm({
  name: 'Flashpoint',
  school: 'fire',
  description: `Every ${ordinal(FLASHPOINT.every)} hit on a burning enemy is a heavy blast round it, for ${FLASHPOINT.share}% of your weapon.`,
  gives: ['heavy'],
  wants: ['burning'],
  needs: true,
  amountNow: shareOfWeaponNow(FLASHPOINT.share),
  on: {
    hit: onWeaponHit((worn) => {
      if (hasEffect(worn.other, 'burning') && isNth(worn, FLASHPOINT.every))
        strikeFrom(worn, worn.other, [
          burst(tiles(2.5), { scale: FLASHPOINT.share, heavy: true, element: 'fire' }),
        ]);
    }),
  },
});

export const powderkeg = charm({
  name: 'Powderkeg',
  school: 'fire',
  also: 'iron',
  description: `Every ${ordinal(KEG_EVERY)} kill leaves a powder barrel. No barrel can hurt you.`,
  gives: ['burning', 'heavy'],
  wants: ['kill'],
  modifiers: [plus('immunity', 1, (_, clash) => clash?.hit.source === 'barrel')],
  on: {
    kill(worn) {
      if (isNth(worn, KEG_EVERY) && worn.other.y > 0)
        addEnemy(worn.world, 'barrel', cellOf(worn.other));
    },
  },
});

export const martyr = charm({
  name: 'Martyr',
  school: 'fire',
  description: `Your attacks deal ${factor(MARTYR)} while you burn. The price: any blow that hits you sets you burning, even if nothing else can.`,
  hasPrice: true,
  modifiers: [times('power', MARTYR, (self) => hasEffect(self, 'burning'))],
  on: {
    hurt({ world, self, hit }) {
      if (hit.tags.includes('blow') && !afflict(world, self, 'burning'))
        addEffect(self, 'burning', { owner: NOBODY });
    },
  },
});
