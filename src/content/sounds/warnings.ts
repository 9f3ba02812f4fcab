// What is heard before harm. Each has a rhythm and a contour of its own, since pitch alone is hard
// to remember, and is all but over by the time that its count begins.
import type { Sound } from '../../engine/sounds.ts';
import type { IntentKind } from '../bosses/vitium/turns/state.ts';
import {
  bell,
  buzz,
  crackle,
  growl,
  hiss,
  horn,
  metal,
  reed,
  series,
  sine,
  whistle,
  wood,
} from './tones.ts';

export const WARNINGS = {
  /** Twice before any strike lands, the second time higher. */
  count: [wood(1480, 70, 34), sine(740, 50, 14)],

  // A strike's warning follows from its shape.
  sweep: [
    metal([1700, 2000], 240, 26, { rise: 50, bright: 1.6 }),
    hiss([3000, 7000], 90, 14, { rise: 60 }),
  ],
  thrust: series(reed(830, 110, 36), 100, [1, 1]),
  shot: [reed([950, 1500], 40, 36, { rise: 170, flutter: 38, bright: 0.8 })],
  lob: [sine([520, 900], 50, 32, { rise: 70 }), sine([900, 440], 170, 32, { at: 100, rise: 20 })],
  charge: [growl([210, 280], 130, 44, { rise: 110, flutter: 26 })],
  leap: [horn([240, 1300], 200, 38, { rise: 25, bright: 1.2 })],
  blast: [...series(sine(2300, 65, 38), 52, [1, 1, 1, 1]), hiss(7000, 120, 12, { rise: 100 })],
  below: series(horn(220, 130, 36), 70, [1, 1.26, 1.59]),
  above: [sine([3600, 1400], 210, 30, { rise: 50 })],
  wave: [horn(392, 70, 32, { rise: 170, bright: 1.5 }), hiss([300, 900], 70, 16, { rise: 170 })],
  crusher: series(metal(480, 45, 38), 42, [1, 1, 1, 1, 1]),

  // Tiles name these.
  crumbling: [
    crackle([1100, 600], 330, 28, { rise: 30, band: 0.6 }),
    ...series(wood(330, 120, 36), 90, [1, 0.8, 0.62]),
  ],
  kindling: [
    crackle([2200, 5000], 140, 30, { rise: 190, band: 0.6 }),
    whistle([700, 1800], 140, 26, { rise: 190 }),
  ],
  sparking: [buzz([100, 150], 50, 30, { rise: 280, flutter: 50 })],
  seething: [whistle([4200, 2600], 300, 36, { rise: 60, flutter: 14 })],
  bubbling: series(sine([330, 620], 110, 40, { rise: 8 }), 75, [1, 1.4, 1.1, 1.7]),

  // Vitium's turns that are no attack.
  defend: [metal(147, 700, 26, { rise: 15 }), horn(587, 350, 18, { at: 120, rise: 15 })],
  silence: [hiss([6500, 3500], 550, 32, { rise: 140, band: 0.5 }), sine([1245, 1175], 500, 12)],
  toll: series(bell(1047, 500, 26), 190, [1, 0.71]),
} satisfies Record<string, Sound>;

export const INTENT_WARNINGS: Partial<Record<IntentKind, Sound>> = {
  defend: WARNINGS.defend,
  silence: WARNINGS.silence,
  damage_on_card_play: WARNINGS.toll,
};
