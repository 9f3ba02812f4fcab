// Each export is a status, and its name is the status's id.

import { seconds } from '../../core/units.ts';
import { status } from '../../engine/effects/effect.ts';
import { hitIs, plus, times } from '../../engine/effects/modifiers.ts';
import { factor } from '../number-words.ts';
import { SHIELD_HITS, wearDown } from './charges.ts';
import { LAST_STAND } from './strengths.ts';

/** Its level is the hits that it has left. */
export const shield = status({
  name: 'Shielded',
  look: { colour: 0x6ad4ff, brackets: '()', light: { colour: 0x50b8ff, radius: 4, intensity: 2 } },
  description: `Stops ${SHIELD_HITS} hits. Burning and poison do no harm, and do not use it up.`,
  lasts: seconds(6),
  stacks: SHIELD_HITS,
  modifiers: [times('damageTaken', 0)],
  on: { block: ({ self }) => wearDown(self, 'shield') },
});

export const vanish = status({
  name: 'Invisible',
  look: { colour: 0xb48cff, fades: true },
  description: 'Enemies lose you, and their attacks pass.',
  lasts: seconds(4),
  modifiers: [plus('hidden', 1)],
});

export const vanishCooldown = status({
  name: 'Invisibility used',
  description: 'You cannot vanish again yet.',
  lasts: seconds(30),
  isTimer: true,
});

export const lastStand = status({
  name: 'Last Stand',
  look: {
    colour: 0xff9030,
    particles: { glyphs: "^'.", drift: 'rise' },
    light: { colour: 0xff6020, radius: 5, intensity: 2 },
  },
  description: `Damage, attack speed and run ${factor(LAST_STAND.boost)}.`,
  lasts: seconds(10),
  modifiers: [
    times('power', LAST_STAND.boost),
    times('attackSpeed', LAST_STAND.boost),
    times('runSpeed', LAST_STAND.boost),
  ],
});

export const lastStandCooldown = status({
  name: 'Last Stand used',
  description: 'You cannot make another Last Stand yet.',
  lasts: seconds(60),
  isTimer: true,
});

export const guardBroken = status({
  name: 'Open',
  sound: 'clang',
  look: { colour: 0x9aa4b4, lowersGuard: true, sign: 'OPEN' },
  description: 'Its guard is down, so every blow counts in full.',
  lasts: seconds(4),
});

export const warded = status({
  name: 'Warded',
  look: { colour: 0x70e0d0, brackets: '{}' },
  description: 'Takes no blows while the elite that wards it is near.',
  lasts: 40,
  modifiers: [times('damageTaken', 0, hitIs('blow'))],
});

export const blinked = status({
  name: 'Blinked',
  description: 'Cannot blink again yet.',
  isTimer: true,
});

export const wounded = status({
  name: 'Wounded',
  description: 'Cannot mend yet.',
  lasts: seconds(2),
  isTimer: true,
});
