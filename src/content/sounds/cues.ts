// Every sound but the warnings and the creatures' voices.
import type { GameEvent } from '../../engine/events.ts';
import type { Sound } from '../../engine/sounds.ts';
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

const MAJOR = [1, 1.26, 1.5, 2];

/** An event makes the sound of its own name. */
export const EVENT_SOUNDS: Partial<Record<GameEvent['type'], Sound>> = {
  jump: [sine([230, 440], 110, 13), hiss(1200, 50, 5)],
  land: [sine([140, 70], 90, 15), hiss(600, 60, 9)],
  dash: [hiss([2600, 700], 190, 22, { rise: 15, band: 0.7 })],
  wallJump: [hiss(2200, 50, 12), sine([310, 620], 120, 13, { at: 15 })],
  dashJump: [hiss([900, 3200], 220, 15, { rise: 20 }), sine([290, 780], 200, 13)],
  pogo: [metal(880, 90, 14), reed([390, 1050], 190, 16, { at: 15, bright: 0.7 })],
  pulled: [whistle([600, 2400], 170, 22, { rise: 60 })],
  lift: [wood([150, 230], 110, 16, { rise: 25 }), hiss(500, 80, 7, { rise: 25 })],
  hurl: [hiss([400, 1300], 170, 24, { rise: 45, flutter: 16 })],
  setDown: [wood([190, 140], 100, 18)],
  evade: [...series(bell(1568, 420, 12), 45, [1, 1.5]), whistle([5000, 1500], 300, 14)],
  parry: [metal(1900, 320, 22), hiss(5000, 40, 18)],
  block: [metal(620, 120, 22), hiss(2800, 30, 14)],
  interrupt: [wood([700, 280], 170, 20, { flutter: 28 })],
  shatter: [crackle(3200, 90, 14), wood(900, 40, 7)],
  shake: [crackle([150, 70], 700, 44, { rise: 15 }), sine([80, 40], 400, 24)],
  arc: [buzz([260, 150], 130, 16, { crackles: true }), hiss(6000, 60, 9)],
  blink: [sine([1800, 400], 90, 13), sine([400, 2200], 110, 13, { at: 80 })],
  spawn: [reed([150, 420], 160, 12, { rise: 90, flutter: 18 })],
  heal: series(sine(659, 260, 7, { rise: 20 }), 70, [1, 1.5]),
  gold: series(bell(1976, 170, 10, { bright: 0.6 }), 55, [1, 1.335]),
  pickup: series(reed(587, 170, 12, { bright: 0.8 }), 60, [1, 1.26, 1.5]),
  chest: [
    wood([110, 170], 60, 15, { rise: 140, flutter: 34 }),
    ...series(bell(880, 380, 9, { at: 190 }), 60, MAJOR),
  ],
  drink: series(sine([260, 420], 80, 17, { rise: 12 }), 105, [1, 1.12, 1.3]),
  equip: [metal(1300, 60, 8), hiss([2500, 5000], 70, 8, { rise: 20 })],
  sidearm: [wood(520, 50, 11), hiss(1800, 50, 6)],
  upgrade: [...series(metal(740, 190, 16), 140, [1, 1]), bell(1480, 700, 14, { at: 280 })],
  shield: [metal([260, 330], 380, 15, { rise: 40, bright: 1.5 })],
  vanish: [whistle([3000, 500], 550, 18, { rise: 40, flutter: 11 })],
  lastStand: [...series(sine([90, 55], 190, 34), 190, [1, 1]), horn(294, 800, 14, { rise: 300 })],
  refused: series(reed(155, 80, 12), 85, [1, 0.94]),
  shop: series(bell(1319, 420, 9), 90, [1, 0.84, 1]),
  buy: [crackle(5200, 150, 14, { band: 0.3 }), bell(1760, 450, 13, { at: 90 })],
  sell: series(bell(2093, 110, 9), 50, [1, 0.89, 0.75, 0.84]),
  altar: series(sine(392, 1100, 8, { rise: 160 }), 110, [1, 1.5, 2, 2.52]),
  offer: series(bell(523, 700, 8), 80, [1, 1.5, 2.245]),
  choose: series(bell(523, 900, 10), 65, [...MAJOR, 3]),
  news: [bell(330, 900, 9, { rise: 10 })],
  seal: [crackle(900, 80, 20, { rise: 130 }), metal(98, 650, 30, { at: 170 })],
  unseal: [
    ...series(metal(290, 70, 14), 75, [1, 1.06, 1.12, 1.19, 1.26]),
    bell(587, 600, 12, { at: 400 }),
  ],
  floor: [
    hiss([900, 200], 600, 13, { rise: 120 }),
    ...series(wood(294, 380, 11), 130, [1, 0.75, 0.5]),
  ],
  phase: [sine([110, 38], 800, 34), metal(73, 1500, 18), hiss([4000, 800], 1000, 12)],
  join: series(horn(392, 300, 12, { rise: 15 }), 120, [1, 1.5]),
  leave: series(horn(392, 300, 10, { rise: 15 }), 120, [1.5, 1]),
  depart: series(bell(784, 260, 11), 220, [1, 1, 1.5]),
  fall: series(horn([330, 311], 500, 18, { rise: 15 }), 190, [1, 0.71]),
  raised: series(horn(262, 600, 10, { rise: 50 }), 100, MAJOR),
  died: [
    sine([100, 35], 900, 32),
    ...series(horn(196, 1300, 15, { rise: 50, at: 200 }), 380, [1.5, 1.19, 1.06, 1]),
  ],
  won: [
    ...series(horn(262, 450, 15, { rise: 20, at: 500 }), 170, [1, 1.5, 1.68, 1.89]),
    ...series(horn(262, 1900, 10, { rise: 60, at: 1200 }), 25, [0.5, ...MAJOR]),
  ],
};

const WEAPONS = {
  slash: [hiss([3800, 1200], 130, 22, { rise: 20, band: 0.6 }), metal(2400, 90, 3)],
  jab: [whistle([900, 2600], 90, 24, { rise: 25 }), wood(260, 50, 9)],
  heave: [hiss([260, 700], 150, 30, { rise: 70, band: 0.6 })],
  nick: [hiss([6500, 4500], 75, 24, { rise: 6, band: 0.5 })],
  lash: [whistle([700, 3500], 15, 12, { rise: 65 }), hiss(4500, 45, 30, { at: 70, band: 2 })],
  rake: series(buzz([120, 90], 45, 28, { crackles: true, bright: 9 }), 50, [1, 1.25, 1.5]),
  twang: [horn([215, 196], 190, 18, { bright: 4 }), whistle([3200, 1800], 130, 10)],
  latch: [wood(420, 45, 20), metal(1500, 35, 10), horn(130, 90, 14, { at: 12, bright: 5 })],
  conjure: [
    bell([520, 1040], 240, 14, { rise: 25, flutter: 22 }),
    hiss(900, 200, 10, { rise: 40 }),
  ],
  flick: [sine([2600, 1500], 170, 14, { rise: 20, flutter: 30 }), hiss(5000, 30, 9)],
  fuse: [wood([170, 260], 80, 15), crackle(6000, 420, 14, { rise: 30 })],
  whirl: [whistle([1300, 850], 420, 24, { rise: 30, flutter: 15 })],
};

const ELEMENTS = {
  flame: [hiss([350, 1100], 260, 18, { rise: 25 }), crackle(3200, 330, 15)],
  explosion: [
    sine([130, 36], 480, 38),
    hiss([1500, 130], 650, 38, { band: 1.6 }),
    crackle(2400, 600, 14),
  ],
  rime: [...series(bell(3136, 170, 7), 35, [1, 1.19, 0.84]), hiss(8000, 220, 7)],
  iceBurst: [
    crackle([6500, 2500], 450, 28),
    ...series(bell(2349, 380, 9), 40, [1, 0.75, 1.26, 0.63]),
  ],
  zap: [buzz([190, 120], 170, 18, { flutter: 60 }), crackle(5500, 110, 12)],
  thunder: [
    hiss(4200, 70, 30, { band: 2 }),
    buzz([140, 60], 320, 20),
    crackle([500, 120], 700, 34),
  ],
  sizzle: [
    whistle([2400, 1500], 260, 12, { flutter: 24 }),
    ...series(sine([280, 180], 70, 11), 70, [1, 1.3]),
  ],
  puff: [hiss([1500, 450], 480, 26, { rise: 30, band: 0.6 }), sine([180, 90], 120, 16)],
};

const WORLD = {
  splash: [
    hiss([900, 2600], 260, 17, { rise: 12 }),
    ...series(sine([500, 900], 50, 7, { at: 40 }), 60, [1, 1.5]),
  ],
  spout: [hiss([500, 3000], 480, 28, { rise: 50, band: 1.5 })],
  collapse: [crackle([900, 220], 480, 36), sine([110, 55], 170, 20)],
  click: [metal(1100, 35, 20), wood(330, 70, 20, { at: 45 })],
  clang: [metal(123, 550, 28), hiss(1500, 80, 18)],
  daze: series(sine(1400, 120, 7, { flutter: 20 }), 75, [1, 1.19, 1, 1.19]),
  ratchet: series(metal(340, 40, 6, { bright: 2 }), 100, [1, 0.84]),
  clunk: [wood([130, 95], 150, 16), metal(410, 70, 6)],
  grind: [crackle(260, 170, 16, { rise: 90, band: 0.6 })],
  slam: [sine([100, 42], 300, 38), metal(155, 260, 20), hiss(900, 130, 24)],
  whirr: [buzz(233, 260, 6, { rise: 90, flutter: 45, bright: 3 })],
  creak: [wood([210, 250], 110, 8, { rise: 70, flutter: 42 })],
};

const FIGHTING = {
  step: [hiss(520, 45, 6, { band: 0.7 })],
  scrape: [crackle(1700, 190, 11, { rise: 70 })],
  hurt: [growl([330, 150], 240, 34, { rise: 2 }), sine([150, 50], 200, 30), hiss(1400, 90, 22)],
  ache: [reed([210, 160], 110, 14)],
  /** Under a heavy blow. */
  weight: [sine([125, 45], 200, 30), hiss(400, 110, 14)],
  // A strike that no weapon makes, as it begins.
  swipe: [hiss([2000, 600], 140, 24, { rise: 12, band: 0.7 })],
  loose: [wood([520, 260], 70, 16), whistle([2400, 1300], 150, 15)],
  rush: [hiss([350, 900], 260, 24, { rise: 40 })],
  thump: [sine([150, 55], 180, 26), hiss([1100, 300], 190, 20)],
};

const MENUS = {
  menuMove: [wood(880, 45, 9)],
  menuOpen: series(wood(587, 80, 10), 50, [1, 1.5]),
  menuClose: series(wood(587, 80, 9), 50, [1, 0.75]),
  menuChange: [bell(880, 220, 18, { bright: 0.7 })],
};

export const CUES = { ...WEAPONS, ...ELEMENTS, ...WORLD, ...FIGHTING, ...MENUS };
