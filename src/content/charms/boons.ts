// The effects that charms hand out: each school's bonus, and a few passing ones. Each export's name is its id.

import { isHero } from '../../engine/actors/hero.ts';
import { afflict } from '../../engine/effects/afflicting.ts';
import { status, trait } from '../../engine/effects/effect.ts';
import type { Modifier } from '../../engine/effects/modifiers.ts';
import { hitIs, plus, times } from '../../engine/effects/modifiers.ts';
import type { ElementId } from '../../engine/ids.ts';
import { factor } from '../number-words.ts';
import { eachStrike } from '../statuses/behaviours.ts';
import { isFromWeapon } from '../weapons/armoury.ts';
import { WEIGHTED } from './charm.ts';

const SHARPER = 150;
const FLOOR_ARMOUR = 8;

const ofElement = (element: ElementId): Modifier[] => [
  plus('immunity', 1, (_, clash) => hitIs(element)(_, clash) && !clash?.hit.tags.includes('blow')),
  times('damageDealt', SHARPER, hitIs(element)),
];

export const fireBonus = trait({
  name: 'Salamander',
  description: `Flames and burning do you no harm, and your fire deals ${factor(SHARPER)}.`,
  modifiers: ofElement('fire'),
});

export const frostBonus = trait({
  name: 'Winter',
  description: 'You cannot be chilled, and each chill that you cause is two.',
  immuneTo: ['chilled'],
  on: {
    afflict({ world, self, other, status }) {
      if (status === 'chilled') afflict(world, other, 'chilled', self.id);
    },
  },
});

export const stormBonus = trait({
  name: 'Grounded',
  description: `Arcs and live water do you no harm, and your lightning deals ${factor(SHARPER)}.`,
  modifiers: ofElement('shock'),
});

export const venomBonus = trait({
  name: 'Mithridate',
  description: `You cannot be poisoned, and your poison deals ${factor(SHARPER)}.`,
  immuneTo: ['poisoned'],
  modifiers: [times('damageDealt', SHARPER, hitIs('venom'))],
});

export const windBonus = trait({
  name: 'Airborne',
  description: 'Any hit of a weapon readies your dash, and gives back your jumps in the air.',
  on: {
    hit({ self, hit }) {
      if (!isHero(self) || !isFromWeapon(hit)) return;
      self.dashCooldown = 0;
      self.airJumpsUsed = 0;
    },
  },
});

export const ironBonus = trait({
  name: 'Ironclad',
  description: `You begin each floor with ${FLOOR_ARMOUR} armour, and each kill mends 1 of it.`,
  on: {
    arrive({ self }) {
      self.armour = Math.max(self.armour, FLOOR_ARMOUR);
    },
    kill({ self }) {
      if (self.armour < FLOOR_ARMOUR) self.armour++;
    },
  },
});

export const tailwind = status({
  name: 'Tailwind',
  look: { colour: 0xa0f0d8, particles: { glyphs: '=-', drift: 'circle' } },
  description: 'Your next attack is stronger.',
});

export const weighted = status({
  name: 'Anvil ready',
  look: { colour: 0xc0c8d8, light: { colour: 0xd0d8f0, radius: 3, intensity: 1.5 } },
  description: `Your next attack is heavy, and ${factor(WEIGHTED)}.`,
  modifiers: [times('power', WEIGHTED), eachStrike(() => ({ heavy: true }))],
});
