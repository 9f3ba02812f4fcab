// Each export is a status, and its name is its id.

import { seconds } from '../../../core/units.ts';
import { status } from '../../../engine/effects/effect.ts';
import { hitIs, times } from '../../../engine/effects/modifiers.ts';
import { factor } from '../../number-words.ts';
import { KNEELING, SHIELDLESS } from './figure.ts';

const EXPOSED = 150;

export const reeling = status({
  name: 'Reeling',
  description: `Down on one knee, where blows deal ${factor(EXPOSED)}.`,
  look: {
    colour: 0xfff0a0,
    sign: `REELING ${factor(EXPOSED)}`,
    sheets: KNEELING,
    particles: { glyphs: '*+', drift: 'circle' },
  },
  lasts: seconds(1.5),
  hinders: 'holds',
  modifiers: [times('damageTaken', EXPOSED, hitIs('blow'))],
});

export const shieldless = status({
  name: 'Shieldless',
  description: 'He has thrown his shield away, and is the faster for it.',
  look: { colour: 0xff9060, sheets: SHIELDLESS },
  modifiers: [times('runSpeed', 125), times('attackSpeed', 150)],
});
