// The Tithe's weights. Each export is a prop, and its name is its id.

import { tiles } from '../../../core/units.ts';
import type { EnemyDefinition, EnemyDetails } from '../../../engine/actors/enemy-definition.ts';
import { plus } from '../../../engine/effects/modifiers.ts';
import { prop } from '../../enemies/prop.ts';

/** It lies so flat that shots pass over it, and all blows and throws pass it by. */
const money = (details: Omit<EnemyDetails, 'hp'>): EnemyDefinition =>
  prop({ hp: 1, halfHeight: tiles(0.1), modifiers: [plus('immunity', 1)], ...details });

export const leadCoin = money({
  name: 'lead coin',
  sound: 'coin',
  description: 'The price of an action. Three make a sack, which can be thrown.',
  letter: '¢',
  isPortable: false,
  look: { colour: 0xffd84a, small: '│o│', large: '│()│' },
});

export const moneySack = money({
  name: 'sack of coins',
  sound: 'coin',
  description: 'Weighs a pan down. Lift it, and throw it toward the other pan.',
  letter: '£',
  look: {
    colour: 0xffd84a,
    small: '│($)│',
    large: String.raw`
      │ >< │
      │($$)│`,
  },
});
