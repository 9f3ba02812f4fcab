// Each export is a status, and its name is its id.

import { seconds } from '../../../core/units.ts';
import { status } from '../../../engine/effects/effect.ts';
import { hitIs, plus, times } from '../../../engine/effects/modifiers.ts';
import { factor } from '../../number-words.ts';
import { CHOKING, MOUND } from './figure.ts';

const EXPOSED = 150;

export const burrowed = status({
  name: 'Burrowed',
  description: 'Under the ground, where only fire can reach. Fire drives him up.',
  look: { colour: 0xc89058, sheets: MOUND, particles: { glyphs: ",.'", drift: 'rise' } },
  modifiers: [
    plus('immunity', 1, (_, clash) => !clash?.hit.tags.includes('fire')),
    times('runSpeed', 200),
  ],
});

export const smokedOut = status({
  name: 'Smoked out',
  description: `Choking, and blows deal ${factor(EXPOSED)}.`,
  look: {
    colour: 0xd0d0d0,
    sign: `CHOKING ${factor(EXPOSED)}`,
    sheets: CHOKING,
    particles: { glyphs: 'Oo.', drift: 'rise' },
  },
  lasts: seconds(2),
  hinders: 'holds',
  modifiers: [times('damageTaken', EXPOSED, hitIs('blow'))],
});
