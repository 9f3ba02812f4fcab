// Each export is a status, and its name is the status's id.

import { seconds } from '../../core/units.ts';
import { status } from '../../engine/effects/effect.ts';
import { plus, times } from '../../engine/effects/modifiers.ts';
import { factor } from '../figures.ts';
import { LAST_STAND } from './last-stand.ts';

export const shield = status({
  name: 'Shielded',
  description: 'Takes no damage.',
  lasts: seconds(6),
  modifiers: [times('damageTaken', 0)],
});

export const vanish = status({
  name: 'Invisible',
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
  name: 'Guard broken',
  description: 'Its shield is down.',
  lasts: seconds(4),
});
