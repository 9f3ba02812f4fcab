// What the vices inflict. Each export is a status, and its name is the status's id.

import { seconds } from '../../core/units.ts';
import { status } from '../../engine/effects/effect.ts';
import { hitIs, times } from '../../engine/effects/modifiers.ts';
import { factor } from '../number-words.ts';

const RAGE = { speed: 140, damage: 150 };
const GLUT = { speed: 60, harm: 150 };

export const enraged = status({
  name: 'Enraged',
  look: { colour: 0xff4030, particles: { glyphs: "^'", drift: 'rise' } },
  description: `Moves and recovers ${factor(RAGE.speed)}, and its blows hurt ${factor(RAGE.damage)}. It winds up no faster.`,
  lasts: seconds(5),
  modifiers: [
    times('runSpeed', RAGE.speed),
    times('attackSpeed', RAGE.speed),
    times('damageDealt', RAGE.damage, hitIs('blow')),
  ],
});

export const glutted = status({
  name: 'Glutted',
  look: { colour: 0xc8a860, particles: { glyphs: 'o.', drift: 'rise' } },
  description: `Attack speed ${factor(GLUT.speed)}, and blows hurt you ${factor(GLUT.harm)}.`,
  lasts: seconds(5),
  modifiers: [times('attackSpeed', GLUT.speed), times('damageTaken', GLUT.harm, hitIs('blow'))],
});
