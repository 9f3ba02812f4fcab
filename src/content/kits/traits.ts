// What sets a kit apart besides its gear. Each export is an effect, and its name is its id.

import { clamp, seconds } from '../../core/units.ts';
import { ticksLeftOf } from '../../engine/actors/actor.ts';
import { isProp } from '../../engine/actors/enemy.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { bestTierOf } from '../../engine/actors/hero.ts';
import type { Hit } from '../../engine/combat/hit.ts';
import { afflict } from '../../engine/effects/afflicting.ts';
import type { EffectDefinition, EffectDetails } from '../../engine/effects/effect.ts';
import { effect, status } from '../../engine/effects/effect.ts';
import { addEffect, removeEffect } from '../../engine/effects/holding.ts';
import { times } from '../../engine/effects/modifiers.ts';
import { isHidden } from '../../engine/effects/stats.ts';
import { receive } from '../loot/inventory.ts';
import { duration, factor } from '../number-words.ts';
import { isFromWeapon } from '../weapons/armoury.ts';

const STONEWORK = { gain: 2, most: 6 };
const PROWL = { ticks: seconds(1.5), share: 150 };
const BOMBS_A_FLOOR = 2;
const QUARRY = 200;

const kitTrait = (details: EffectDetails<Hero>): EffectDefinition<Hero> => effect('trait', details);

export const stonework = kitTrait({
  name: 'Stonework',
  description: `A kill with a heavy blow gives you ${STONEWORK.gain} armour, up to ${STONEWORK.most}.`,
  on: {
    kill({ self, hit }) {
      if (hit?.owner !== self.id || !hit.tags.includes('heavy')) return;
      self.armour = clamp(STONEWORK.most, self.armour, self.armour + STONEWORK.gain);
    },
  },
});

export const prowl = kitTrait({
  name: 'Prowl',
  description: `Each kill hides you for ${duration(PROWL.ticks)}, and while hidden you deal ${factor(PROWL.share)}.`,
  modifiers: [times('damageDealt', PROWL.share, isHidden)],
  on: {
    kill: ({ self }) =>
      addEffect(self, 'vanish', { ticks: Math.max(PROWL.ticks, ticksLeftOf(self, 'vanish')) }),
  },
});

export const fireproof = kitTrait({
  name: 'Fireproof',
  description: `You cannot burn, and you make ${BOMBS_A_FLOOR} bombs on each floor.`,
  immuneTo: ['burning'],
  on: {
    arrive({ self }) {
      receive(self, { item: 'bomb', tier: bestTierOf(self) }, BOMBS_A_FLOOR);
    },
  },
});

export const tracking = kitTrait({
  name: 'Tracking',
  description: `Whatever you shoot or throw marks an enemy, and your next blade on it deals ${factor(QUARRY)}.`,
  on: {
    hit({ world, self, other, hit }) {
      if (hit.tags.includes('shot') && !isProp(other)) afflict(world, other, 'marked', self.id);
    },
  },
});

const isFromBlade = (hit: Hit): boolean => isFromWeapon(hit) && hit.tags.includes('melee');

export const marked = status({
  name: 'Marked',
  look: { colour: 0xf07858, brackets: '><' },
  description: `The next blade that hits it deals ${factor(QUARRY)}.`,
  lasts: seconds(6),
  modifiers: [times('damageTaken', QUARRY, (_, met) => met !== undefined && isFromBlade(met.hit))],
  on: {
    hurt({ self, hit }) {
      if (isFromBlade(hit)) removeEffect(self, 'marked');
    },
  },
});
