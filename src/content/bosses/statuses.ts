// What a miss does to a boss. Each export is a status, and its name is its id.

import { seconds } from '../../core/units.ts';
import { status } from '../../engine/effects/effect.ts';
import { hitIs, times } from '../../engine/effects/modifiers.ts';
import { factor } from '../number-words.ts';

const EXPOSED = { offBalance: 200, stuck: 600 };

export const offBalance = status({
  name: 'Off balance',
  description: `It has put all its weight into a miss, and blows deal ${factor(EXPOSED.offBalance)}.`,
  look: { colour: 0xfff0a0, sign: `OFF BALANCE ${factor(EXPOSED.offBalance)}` },
  lasts: seconds(1.5),
  modifiers: [times('damageTaken', EXPOSED.offBalance, hitIs('blow'))],
});

export const stuck = status({
  name: 'Stuck',
  description: `It lies where it missed, and takes ${factor(EXPOSED.stuck)}.`,
  look: { colour: 0xfff0a0, sign: `STUCK ${factor(EXPOSED.stuck)}` },
  modifiers: [times('damageTaken', EXPOSED.stuck)],
});
