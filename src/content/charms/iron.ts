// Iron stands its ground, hits heavily, and counts its gold.

import { tiles } from '../../core/units.ts';
import { isBoss } from '../../engine/actors/enemy-definition.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { burst, shot } from '../../engine/combat/strike.ts';
import { addEffect, removeEffect } from '../../engine/effects/holding.ts';
import { plus } from '../../engine/effects/modifiers.ts';
import { emit } from '../../engine/world.ts';
import { earn } from '../loot/gold.ts';
import { factor, ordinal } from '../number-words.ts';
import { BLEED, potencyOf } from '../statuses/strengths.ts';
import { strikeFrom } from '../weapons/attacking.ts';
import type { Worn } from './charm.ts';
import { charm, everyNthHit, isNth, shareOfWeaponNow, WEIGHTED } from './charm.ts';

const STRENGTH = 3;
const HEART = 25;
const BULWARK = { armour: 6, period: 20 };
const HOARD = { gold: 25, least: 2, most: 10, share: 80 };
const ANVIL_EVERY = 4;
const USURER = { gain: 3, loss: 8 };

export const strength = charm({
  name: 'Strength',
  school: 'iron',
  description: `Adds ${STRENGTH} to your base attack.`,
  modifiers: [plus('attack', STRENGTH)],
});

export const heart = charm({
  name: 'Heart',
  school: 'iron',
  description: `Adds ${HEART} to your health, for good.`,
  modifiers: [plus('maxHp', HEART)],
});

export const thorn = charm({
  name: 'Thorn',
  school: 'iron',
  amountNow: shareOfWeaponNow(100),
  description: 'When you are hit, you hit back all round, as hard as your weapon.',
  on: {
    hurt(holding) {
      if (holding.hit.tags.includes('blow'))
        strikeFrom(holding, holding.self, [burst(tiles(2.5), { knockback: 150 })]);
    },
  },
});

export const bulwark = charm({
  name: 'Bulwark',
  school: 'iron',
  description: `Standing your ground with a foe in sight, you gain armour, up to ${BULWARK.armour}. Armour comes off each hit.`,
  gives: ['armour'],
  amountNow: ({ armour }) => `${armour} armour`,
  period: BULWARK.period,
  on: {
    pulse({ world, self }) {
      const stands = self.grounded && self.vx === 0 && self.armour < BULWARK.armour;
      if (stands && world.enemies.some((enemy) => enemy.sees || isBoss(enemy))) self.armour++;
    },
  },
});

export const barb = charm({
  name: 'Barb',
  school: 'iron',
  description: `Your weapons make enemies bleed. At ${BLEED.stacks} stacks the wound bursts.`,
  gives: ['bleeding'],
  amountNow: (hero) => `bursts for ${BLEED.damage * potencyOf(hero)}`,
  on: { hit: everyNthHit(1, 'bleeding') },
});

const coinsOf = ({ gold }: Hero): number =>
  Math.min(HOARD.most, HOARD.least + Math.floor(gold / HOARD.gold));

/** Ahead and behind by turns, each pair higher than the last. */
function flingCoins(worn: Worn): void {
  const coins = Array.from({ length: coinsOf(worn.self) }, (_, index) =>
    shot('orb', {
      angle: (index % 2 === 0 ? -1 : 1) * (100 - 18 * (index >> 1)),
      speed: 240,
      fall: 12,
      ticks: 50,
      scale: HOARD.share,
      knockback: 30,
    }),
  );
  strikeFrom(worn, worn.self, coins);
}

export const hoard = charm({
  name: 'Hoard',
  school: 'iron',
  description: `Each pogo and each throw flings ${HOARD.least} coins, and one more for each ${HOARD.gold} gold that you keep, up to ${HOARD.most}. Each deals ${HOARD.share}% of your weapon, and none is spent.`,
  wants: ['gold'],
  amountNow: (hero) => `${coinsOf(hero)} coins`,
  on: { pogo: flingCoins, hurl: flingCoins },
});

export const anvil = charm({
  name: 'Anvil',
  school: 'iron',
  also: 'frost',
  description: `Every ${ordinal(ANVIL_EVERY)} attack is heavy, and ${factor(WEIGHTED)}: it takes poise, and breaks cracked rock and the frozen.`,
  gives: ['heavy'],
  wants: ['chilled'],
  on: {
    attack(worn) {
      removeEffect(worn.self, 'weighted');
      if (isNth(worn, ANVIL_EVERY)) addEffect(worn.self, 'weighted');
    },
  },
});

export const usurer = charm({
  name: 'Usurer',
  school: 'iron',
  description: `Each kill pays ${USURER.gain} more gold. The price: each blow that hits you costs ${USURER.loss} gold.`,
  gives: ['gold'],
  hasPrice: true,
  on: {
    kill: ({ world, self, other }) => earn(world, self, USURER.gain, other),
    hurt({ world, self, hit }) {
      const loss = hit.tags.includes('blow') ? Math.min(self.gold, USURER.loss) : 0;
      self.gold -= loss;
      if (loss > 0) emit(world, { type: 'news', text: `The Usurer takes ${loss} gold.` });
    },
  },
});
