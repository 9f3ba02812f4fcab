// The bodies of the bosses. Their decisions and patterns are in content/boss.

import { tiles } from '../../core/units.ts';
import { TOO_MANY_CARDS } from '../boss/decision.ts';
import { TITHE_FIGURE, WARDEN_FIGURE } from '../boss/guardian-figures.ts';
import { SEXTON } from '../boss/sexton.ts';
import { SEXTON_FIGURE } from '../boss/sexton-figure.ts';
import { TITHE } from '../boss/tithe.ts';
import { boss } from '../boss/turn.ts';
import { UNDERTOW } from '../boss/undertow.ts';
import { UNDERTOW_FIGURE } from '../boss/undertow-figure.ts';
import { VITIUM } from '../boss/vitium.ts';
import { VITIUM_FIGURE } from '../boss/vitium-figure.ts';
import { WARDEN } from '../boss/warden.ts';

const COUNTS_ACTIONS = `it may Silence you at any time, and ${TOO_MANY_CARDS} actions in one turn provoke that.`;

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
  hp: 1500,
  damage: 23,
  gold: 40,
  speed: 60,
  boss: WARDEN,
});

export const sexton = boss({
  ...guardianBody,
  name: 'Sexton',
  description: 'Opens graves under you, and sets the dry grass alight; fire burns it too.',
  letter: 'E',
  look: SEXTON_FIGURE,
  hp: 1400,
  damage: 23,
  gold: 40,
  speed: 55,
  boss: SEXTON,
});

export const tithe = boss({
  ...guardianBody,
  name: 'Tithe',
  description: `Charges health for your actions, and lights gas and powder; ${COUNTS_ACTIONS}`,
  letter: 'T',
  look: TITHE_FIGURE,
  hp: 1300,
  damage: 24,
  gold: 60,
  speed: 70,
  boss: TITHE,
});

export const undertow = boss({
  ...guardianBody,
  name: 'Undertow',
  description: `Sends lightning through the water; ${COUNTS_ACTIONS}`,
  letter: 'N',
  look: UNDERTOW_FIGURE,
  hp: 1600,
  damage: 25,
  gold: 60,
  speed: 75,
  // Or its own lightning would leap from it, unannounced, to whoever is wet.
  immuneTo: ['shocked'],
  boss: UNDERTOW,
});

export const vitium = boss({
  name: 'Vitium',
  hasProperName: true,
  description: `The flaw under the world shows each move first; ${COUNTS_ACTIONS}`,
  letter: 'V',
  look: VITIUM_FIGURE,
  hp: 3000,
  damage: 31,
  halfWidth: tiles(1.5),
  halfHeight: tiles(2),
  speed: 70,
  knockbackTaken: 0,
  boss: VITIUM,
});
