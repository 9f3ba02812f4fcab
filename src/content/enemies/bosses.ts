// The bodies of the bosses. Their minds and patterns are in boss/, and their art in view/.

import { tiles } from '../../core/units.ts';
import { define } from '../../engine/actors/enemy-definition.ts';
import { TITHE, WARDEN } from '../boss/guardians.ts';
import { VITIUM } from '../boss/vitium.ts';

const guardianBody = { sprite: '', halfWidth: tiles(1.2), halfHeight: tiles(1.5), lightness: 0 };

export const warden = define({
  ...guardianBody,
  name: 'Warden',
  description: 'Shows each move before making it; read the intent, and leave the marked cells.',
  letter: 'W',
  colour: 222,
  hp: 700,
  damage: 14,
  gold: 40,
  speed: 60,
  boss: WARDEN,
});

export const tithe = define({
  ...guardianBody,
  name: 'Tithe',
  description: 'Counts each attack and potion as a card, and silences you for four in one turn.',
  letter: 'T',
  colour: 86,
  hp: 1000,
  damage: 16,
  gold: 60,
  speed: 70,
  boss: TITHE,
});

export const vitium = define({
  name: 'Vitium',
  hasProperName: true,
  description:
    'The flaw under the world; it shows each move first, and silences you for four cards in one turn.',
  letter: 'V',
  sprite: '',
  colour: 171,
  hp: 2400,
  damage: 18,
  halfWidth: tiles(1.5),
  halfHeight: tiles(2),
  speed: 70,
  lightness: 0,
  boss: VITIUM,
});
