// Venom is patient. It stacks, passes from the dead to the living, and feeds you.

import { seconds, tiles } from '../../core/units.ts';
import { hasEffect, heldEffect } from '../../engine/actors/actor.ts';
import { SIGHT } from '../../engine/actors/senses.ts';
import { heal } from '../../engine/combat/damage.ts';
import { burst } from '../../engine/combat/strike.ts';
import { afflict } from '../../engine/effects/afflicting.ts';
import { removeEffect } from '../../engine/effects/holding.ts';
import { times } from '../../engine/effects/modifiers.ts';
import { duration, factor } from '../number-words.ts';
import { eachStrike } from '../statuses/behaviours.ts';
import { POISON, potencyOf } from '../statuses/strengths.ts';
import { strikeFrom } from '../weapons/attacking.ts';
import {
  afflictAround,
  charm,
  everyNthHit,
  foesAround,
  onWeaponHit,
  shareOfWeaponNow,
  smite,
} from './charm.ts';

const LEECH = { heavy: 4, poisoned: 2 };
const ALEMBIC = { time: 200, stacks: 4, range: 6 };
const PLAGUE = 6;
const REAPER = 300;
const MARSHLIGHT = 40;
const BLIGHT = { range: 6, healing: 50 };

export const fang = charm({
  name: 'Fang',
  school: 'venom',
  description: `Your weapons add a stack of poison, up to ${POISON.stacks}. The poisoned cannot heal, and die into gas.`,
  gives: ['poisoned'],
  amountNow: (hero) =>
    `${POISON.damage * potencyOf(hero)} a stack every ${duration(POISON.period)}`,
  on: { hit: everyNthHit(1, 'poisoned') },
});

export const leech = charm({
  name: 'Leech',
  school: 'venom',
  description: `A kill with a heavy attack heals you for ${LEECH.heavy}, and the death of a poisoned enemy for ${LEECH.poisoned}.`,
  wants: ['heavy', 'poisoned'],
  on: {
    kill({ world, self, hit, other }) {
      if (hit?.owner === self.id && hit.tags.includes('heavy')) heal(world, self, LEECH.heavy);
      if (hasEffect(other, 'poisoned')) heal(world, self, LEECH.poisoned);
    },
  },
});

export const alembic = charm({
  name: 'Alembic',
  school: 'venom',
  description: `Potions last ${factor(ALEMBIC.time)} as long, and each one that you drink gives ${ALEMBIC.stacks} stacks of poison to enemies within ${ALEMBIC.range} tiles.`,
  gives: ['poisoned'],
  modifiers: [times('potionTime', ALEMBIC.time)],
  on: {
    drink(worn) {
      for (let stack = 0; stack < ALEMBIC.stacks; stack++)
        afflictAround(worn, tiles(ALEMBIC.range), 'poisoned');
    },
  },
});

export const needle = charm({
  name: 'Needle',
  school: 'venom',
  description:
    'Whatever you shoot or throw poisons enemies, and passes through them unless it bursts.',
  gives: ['poisoned'],
  modifiers: [eachStrike(({ pierces, sequel }) => ({ pierces: pierces || sequel.length === 0 }))],
  on: {
    hit: onWeaponHit(({ world, self, other, hit }) => {
      if (hit.tags.includes('shot')) afflict(world, other, 'poisoned', self.id);
    }),
  },
});

export const plague = charm({
  name: 'Plague',
  school: 'venom',
  description: `A dying enemy passes its poison, and one stack more, to all within ${PLAGUE} tiles.`,
  gives: ['poisoned'],
  wants: ['poisoned', 'kill'],
  on: {
    kill(worn) {
      const { world, self, other } = worn;
      const stacks = 1 + (heldEffect(other, 'poisoned')?.level ?? 0);
      for (const enemy of foesAround(worn, other, tiles(PLAGUE)))
        for (let stack = 0; stack < stacks; stack++) afflict(world, enemy, 'poisoned', self.id);
    },
  },
});

export const reaper = charm({
  name: 'Reaper',
  school: 'venom',
  description: `Hit an enemy with ${POISON.stacks - 2} or more stacks of poison to reap them all, for ${REAPER}% of your weapon.`,
  wants: ['poisoned'],
  needs: true,
  amountNow: shareOfWeaponNow(REAPER),
  on: {
    hit: onWeaponHit((worn) => {
      if ((heldEffect(worn.other, 'poisoned')?.level ?? 0) < POISON.stacks - 2) return;
      smite(worn, worn.other, REAPER, 'venom');
      if (worn.other.hp > 0) removeEffect(worn.other, 'poisoned');
    }),
  },
});

export const marshlight = charm({
  name: 'Marshlight',
  school: 'venom',
  also: 'fire',
  description: `An enemy that is both poisoned and burning flares each second, hitting all round it for ${MARSHLIGHT}% of your weapon a stack.`,
  wants: ['poisoned', 'burning'],
  needs: true,
  amountNow: shareOfWeaponNow(MARSHLIGHT),
  period: seconds(1),
  on: {
    pulse(worn) {
      for (const enemy of foesAround(worn, worn.self, SIGHT.across)) {
        const stacks = heldEffect(enemy, 'poisoned')?.level ?? 0;
        if (stacks > 0 && hasEffect(enemy, 'burning'))
          strikeFrom(worn, enemy, [
            burst(tiles(2), { scale: MARSHLIGHT * stacks, element: 'fire', knockback: 0 }),
          ]);
      }
    },
  },
});

export const blight = charm({
  name: 'Blight',
  school: 'venom',
  description: `Twice a second, waking enemies within ${BLIGHT.range} tiles are poisoned, and so die into gas. The price: all your healing is ${factor(BLIGHT.healing)}.`,
  gives: ['poisoned'],
  hasPrice: true,
  modifiers: [times('healing', BLIGHT.healing)],
  period: seconds(0.5),
  on: { pulse: (worn) => afflictAround(worn, tiles(BLIGHT.range), 'poisoned') },
});
