// What events, omens and exits leave on an actor. Each export's name is its id.

import { cellOf, seconds } from '../../core/units.ts';
import { heldEffect } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { Holding } from '../../engine/effects/effect.ts';
import { effect, status, trait } from '../../engine/effects/effect.ts';
import { removeEffect } from '../../engine/effects/holding.ts';
import { hitIs, times } from '../../engine/effects/modifiers.ts';
import type { EffectId } from '../../engine/ids.ts';
import { emit } from '../../engine/world.ts';
import { earn } from '../loot/gold.ts';
import { factor } from '../number-words.ts';
import { wearDown } from '../statuses/charges.ts';
import { CURSE, callImp, WAGER } from './bargains.ts';

/** Counts a kill against an effect's level. True when that was the last. */
function countsLastKill({ self, id }: Holding): boolean {
  // Read afresh, since one blow can make several kills.
  const left = heldEffect(self, id as EffectId)?.level ?? 0;
  wearDown(self, id as EffectId);
  return left === 1;
}

export const cursed = status({
  name: 'Cursed',
  look: { colour: 0xc060f0, particles: { glyphs: "x'.", drift: 'rise' } },
  description: `Blows hurt ${factor(CURSE.harm)} as much. Each kill lifts one stack.`,
  modifiers: [times('damageTaken', CURSE.harm, hitIs('blow'))],
  on: {
    kill(holding) {
      if (countsLastKill(holding)) emit(holding.world, { type: 'news', text: 'The curse lifts.' });
    },
  },
});

export const wager = effect<Hero>('status', {
  name: 'Wager',
  look: { colour: 0xffd23c },
  description: `Each kill takes off a stack, and the last wins ${WAGER.prize} gold. If a blow hits you first, you lose.`,
  on: {
    kill(holding) {
      if (countsLastKill(holding)) earn(holding.world, holding.self, WAGER.prize, holding.self);
    },
    hurt({ world, self, hit }) {
      if (!hit.tags.includes('blow')) return;
      removeEffect(self, 'wager');
      emit(world, { type: 'news', text: 'You have lost the wager.' });
    },
  },
});

export const doorOpen = status({
  name: 'Timed door',
  look: { colour: 0xffc880 },
  description: 'Somewhere on this floor, a door to a cache is closing.',
  lasts: seconds(60),
  on: { arrive: ({ self }) => removeEffect(self, 'doorOpen') },
});

export const befriended = trait({
  name: 'Befriended',
  description: 'An imp goes with you.',
  on: { arrive: ({ world, self }) => callImp(world, self, cellOf(self)) },
});

export const hunter = status({
  name: 'Hunting',
  look: { colour: 0xff5050, glyph: '>', light: { colour: 0xff3030, radius: 4, intensity: 1.6 } },
  description: 'It is quick, and always knows where you are.',
  modifiers: [times('runSpeed', 150)],
});
