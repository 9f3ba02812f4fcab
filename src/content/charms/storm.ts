// Storm is quick, and reaches those whom you are not hitting.

import { percent, seconds, tiles } from '../../core/units.ts';
import { hasEffect, NOBODY } from '../../engine/actors/actor.ts';
import { SIGHT } from '../../engine/actors/senses.ts';
import { reversed } from '../../engine/combat/strike.ts';
import { afflict } from '../../engine/effects/afflicting.ts';
import { addEffect } from '../../engine/effects/holding.ts';
import { reshapes, times } from '../../engine/effects/modifiers.ts';
import { duration, factor, ordinal } from '../number-words.ts';
import { showArc } from '../statuses/behaviours.ts';
import { ARC, potencyOf } from '../statuses/strengths.ts';
import {
  boltNearest,
  charm,
  everyNthHit,
  foesAround,
  isNth,
  onWeaponHit,
  shareOfWeaponNow,
  smite,
} from './charm.ts';

const SPARK_EVERY = 2;
const JANUS = 50;
const DOWNPOUR = { range: 3, every: 3 };
const OVERLOAD = 60;
const THUNDERHEAD = { period: seconds(2.5), range: 8, share: 120 };
const FLASHSTEP = { range: 6, share: 80 };
const LIVEWIRE = 140;

export const spark = charm({
  name: 'Spark',
  school: 'storm',
  description: `Every ${ordinal(SPARK_EVERY)} weapon hit shocks: it takes poise, and arcs to a neighbour.`,
  gives: ['shocked'],
  wants: ['wet'],
  amountNow: (hero) => `arcs for ${ARC.damage * potencyOf(hero)}`,
  on: { hit: everyNthHit(SPARK_EVERY, 'shocked') },
});

export const frenzy = charm({
  name: 'Frenzy',
  school: 'storm',
  gives: ['dash'],
  wants: ['kill'],
  description: 'A kill readies your dash and weapon at once.',
  on: {
    kill({ self }) {
      self.dashCooldown = 0;
      self.timers.cooldown = 0;
    },
  },
});

export const janus = charm({
  name: 'Janus',
  school: 'storm',
  description: `Each attack also strikes behind you, for ${JANUS}%.`,
  modifiers: [
    reshapes((strikes) => [
      ...strikes,
      ...strikes.map((strike) => ({ ...reversed(strike), scale: percent(strike.scale, JANUS) })),
    ]),
  ],
});

export const downpour = charm({
  name: 'Downpour',
  school: 'storm',
  also: 'frost',
  description: `Your hits soak the enemy and all within ${DOWNPOUR.range} tiles, and every ${ordinal(DOWNPOUR.every)} shocks. The wet cannot burn, but freeze at once.`,
  gives: ['wet', 'shocked'],
  wants: ['shocked', 'chilled'],
  on: {
    hit: onWeaponHit((worn) => {
      const { world, self, other } = worn;
      for (const enemy of [other, ...foesAround(worn, other, tiles(DOWNPOUR.range))])
        afflict(world, enemy, 'wet', self.id);
      if (isNth(worn, DOWNPOUR.every)) afflict(world, other, 'shocked', self.id);
    }),
  },
});

export const overload = charm({
  name: 'Overload',
  school: 'storm',
  description: `Each weapon hit also strikes every shocked enemy in sight, for ${OVERLOAD}% of your weapon.`,
  wants: ['shocked'],
  needs: true,
  amountNow: shareOfWeaponNow(OVERLOAD),
  resolvesLast: true,
  on: {
    hit: onWeaponHit((worn) => {
      const { world, self } = worn;
      for (const enemy of foesAround(worn, self, SIGHT.across)) {
        if (!hasEffect(enemy, 'shocked')) continue;
        showArc(world, self, enemy);
        smite(worn, enemy, OVERLOAD, 'shock');
      }
    }),
  },
});

export const thunderhead = charm({
  name: 'Thunderhead',
  school: 'storm',
  description: `Every ${duration(THUNDERHEAD.period)}, lightning shocks the nearest foe within ${THUNDERHEAD.range} tiles, for ${THUNDERHEAD.share}% of your weapon. It leaps to you if you are wet.`,
  gives: ['shocked'],
  amountNow: shareOfWeaponNow(THUNDERHEAD.share),
  period: THUNDERHEAD.period,
  on: {
    pulse: (worn) =>
      boltNearest(
        worn,
        { x: worn.self.x, y: worn.self.y + tiles(4) },
        tiles(THUNDERHEAD.range),
        THUNDERHEAD.share,
      ),
  },
});

export const flashstep = charm({
  name: 'Flashstep',
  school: 'storm',
  also: 'wind',
  description: `Each dash shocks the nearest foe within ${FLASHSTEP.range} tiles, for ${FLASHSTEP.share}% of your weapon.`,
  gives: ['shocked'],
  wants: ['dash'],
  amountNow: shareOfWeaponNow(FLASHSTEP.share),
  on: { dash: (worn) => boltNearest(worn, worn.self, tiles(FLASHSTEP.range), FLASHSTEP.share) },
});

export const livewire = charm({
  name: 'Livewire',
  school: 'storm',
  description: `You attack ${factor(LIVEWIRE)} as fast. The price: you are always wet, so a chill freezes you, and arcs leap to you, even your own.`,
  hasPrice: true,
  modifiers: [times('attackSpeed', LIVEWIRE)],
  period: seconds(1),
  on: {
    pulse({ world, self }) {
      // It keeps you wet, but is no soaking: it puts out no fire that was lit in spite of that.
      if (hasEffect(self, 'burning')) addEffect(self, 'wet', { owner: NOBODY });
      else afflict(world, self, 'wet');
    },
  },
});
