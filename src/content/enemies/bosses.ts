// The bodies of the bosses. Their decisions and patterns are in content/boss.

import { tiles } from '../../core/units.ts';
import { TOO_MANY_CARDS } from '../boss/decision.ts';
import { TITHE_FIGURE, WARDEN_FIGURE } from '../boss/guardian-figures.ts';
import { TITHE, WARDEN } from '../boss/guardians.ts';
import { boss } from '../boss/turn.ts';
import { VITIUM } from '../boss/vitium.ts';
import { VITIUM_FIGURE } from '../boss/vitium-figure.ts';

const guardianBody = {
  halfWidth: tiles(1.2),
  halfHeight: tiles(1.5),
  knockbackTaken: 0,
};

export const warden = boss({
  ...guardianBody,
  name: 'Warden',
  description: 'Shows each move before making it; read the intent, and leave the marked cells.',
  letter: 'W',
  look: WARDEN_FIGURE,
  hp: 700,
  damage: 14,
  gold: 40,
  speed: 60,
  boss: WARDEN,
});

export const tithe = boss({
  ...guardianBody,
  name: 'Tithe',
  description: `Counts each attack and potion as a card, and silences you for ${TOO_MANY_CARDS} in one turn.`,
  letter: 'T',
  look: TITHE_FIGURE,
  hp: 1000,
  damage: 16,
  gold: 60,
  speed: 70,
  boss: TITHE,
});

export const vitium = boss({
  name: 'Vitium',
  hasProperName: true,
  description: `The flaw under the world; it shows each move first, and silences you for ${TOO_MANY_CARDS} cards in one turn.`,
  letter: 'V',
  look: VITIUM_FIGURE,
  hp: 2400,
  damage: 18,
  halfWidth: tiles(1.5),
  halfHeight: tiles(2),
  speed: 70,
  knockbackTaken: 0,
  boss: VITIUM,
});
