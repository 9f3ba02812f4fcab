// Each export is a part of the Undertow or a prop of its shaft, and its name is its id.

import { tiles } from '../../../core/units.ts';
import { plus } from '../../../engine/effects/modifiers.ts';
import { prop } from '../../enemies/prop.ts';
import { part } from '../boss.ts';
import { COIL_FIGURE, SLUICE_FIGURE, TAIL_FIGURE } from './figure.ts';

const COIL = {
  name: 'Undertow',
  description: 'Its back can be ridden, and bounced on. A blow here hurts all of it.',
  hp: 1000,
  halfWidth: tiles(0.8),
  halfHeight: tiles(0.5),
  moves: 'flies',
  sharesHealth: true,
  passesRock: true,
} as const;

export const undertowCoil = part({ ...COIL, look: COIL_FIGURE });
export const undertowTail = part({ ...COIL, look: TAIL_FIGURE });

export const sluice = prop({
  name: 'sluice',
  description: 'Break it, and the water runs out from under the Undertow.',
  letter: '¤',
  look: SLUICE_FIGURE,
  hp: 40,
  halfWidth: tiles(0.5),
  halfHeight: tiles(0.9),
  isPortable: false,
  // It is fixed to the wall, or the serpent's back would carry it off.
  setUp(self) {
    self.hanging = true;
  },
  modifiers: [plus('immunity', 1, (_, clash) => clash?.hit.source === 'undertow')],
});
