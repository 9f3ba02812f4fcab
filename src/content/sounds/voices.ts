// What creatures and props are made of, to the ear. Each boss has a voice of its own.
import type { Voice } from '../../engine/sounds.ts';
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

const MATERIALS = {
  flesh: {
    cry: [growl([260, 340], 130, 11, { bright: 3 })],
    hit: [sine([210, 85], 100, 26), hiss([1500, 600], 80, 22)],
    end: [growl([300, 110], 300, 18, { bright: 3.5 }), hiss([700, 250], 240, 18, { at: 40 })],
  },
  bone: {
    cry: series(wood(760, 35, 10), 45, [1, 1.1, 1]),
    hit: [wood([620, 520], 75, 26), hiss(2600, 40, 20)],
    end: series(wood(700, 70, 17), 52, [1, 1.35, 0.8, 1.2, 0.7, 0.9]),
  },
  ooze: {
    cry: [sine([180, 380], 120, 13, { rise: 15, flutter: 24 })],
    hit: [reed([420, 130], 130, 22, { bright: 0.8 }), whistle([1800, 600], 100, 20)],
    end: [whistle([1500, 300], 280, 24), ...series(sine([220, 480], 70, 15), 65, [1, 0.8, 1.25])],
  },
  shell: {
    cry: [crackle(2400, 130, 28, { rise: 20, band: 0.3, flutter: 32 })],
    hit: [wood(310, 65, 26, { bright: 3 }), crackle(3600, 70, 20)],
    end: [crackle([3000, 1000], 300, 30), wood([340, 170], 170, 18)],
  },
  leaf: {
    cry: [crackle(4200, 170, 20, { rise: 50 })],
    hit: [crackle([4500, 2200], 130, 28), wood([300, 170], 80, 20)],
    end: [crackle([5000, 1200], 420, 26), wood([250, 110], 130, 15)],
  },
  iron: {
    cry: series(metal(310, 80, 9), 70, [1, 1.12]),
    hit: [metal(415, 170, 23), sine([170, 90], 70, 16), hiss(3500, 35, 14)],
    end: series(metal(330, 260, 16), 85, [1, 0.76, 1.2, 0.6]),
  },
  spirit: {
    cry: [sine([620, 830], 260, 9, { rise: 80, flutter: 8 })],
    hit: [bell([930, 700], 170, 19), whistle(2000, 130, 18)],
    end: [sine([990, 250], 600, 15, { rise: 20, flutter: 9 }), whistle([3000, 700], 550, 14)],
  },
  timber: {
    cry: [wood([140, 190], 90, 12, { rise: 80, flutter: 36 })],
    hit: [wood(185, 120, 28), hiss(1100, 45, 16)],
    end: [crackle([1700, 600], 280, 28), ...series(wood(200, 100, 17), 70, [1, 1.4, 0.85])],
  },
  stone: {
    cry: [crackle(400, 200, 16, { rise: 50 })],
    hit: [wood(1050, 45, 18, { bright: 2.5 }), hiss(800, 70, 22)],
    end: [crackle([2400, 700], 320, 28), ...series(wood(1150, 50, 12), 60, [1, 1.4, 0.8, 1.15])],
  },
  glass: {
    cry: [bell(2093, 300, 8, { rise: 40 })],
    hit: [bell(1865, 240, 19), hiss(6500, 35, 14)],
    end: [crackle(7000, 330, 20), ...series(bell(2489, 220, 10), 45, [1, 1.33, 0.84, 1.5, 1.12])],
  },
  coin: {
    cry: [bell(2637, 200, 9)],
    hit: series(metal(2200, 80, 12, { bright: 1 }), 35, [1, 1.19]),
    end: [
      wood(150, 90, 18),
      ...series(metal(3520, 70, 12, { bright: 1, at: 40 }), 65, [1, 1.26, 0.94, 1.12, 1.33]),
    ],
  },
} satisfies Record<string, Voice>;

const BOSSES = {
  warden: {
    cry: series(horn(147, 380, 20, { rise: 30, bright: 4 }), 130, [1, 1.5]),
    hit: [metal(277, 220, 25), sine([150, 70], 90, 20), crackle(4500, 110, 12)],
    end: [
      horn([220, 98], 1300, 20, { rise: 40 }),
      ...series(metal(247, 500, 17, { at: 300 }), 210, [1, 0.8, 1.1, 0.5]),
    ],
  },
  sexton: {
    cry: [...series(growl([170, 130], 140, 20), 140, [1, 0.94, 0.84]), crackle(500, 400, 12)],
    hit: [wood([260, 170], 110, 26), crackle(900, 160, 24)],
    end: [
      growl([180, 60], 1200, 22),
      crackle([800, 120], 1600, 30),
      bell(196, 2000, 18, { at: 700 }),
    ],
  },
  tithe: {
    cry: [
      reed([311, 415], 330, 16, { rise: 50, flutter: 12 }),
      ...series(bell(2489, 130, 7), 70, [1, 1.19, 1.06]),
    ],
    hit: [metal(1245, 190, 17, { bright: 1.5 }), sine([190, 95], 90, 22), crackle(6000, 150, 12)],
    end: [
      reed([440, 110], 1200, 18, { flutter: 10 }),
      ...series(bell(2794, 300, 10), 130, [1, 0.84, 1.12, 0.75, 0.94, 0.63, 0.7, 0.5]),
    ],
  },
  undertow: {
    cry: [
      growl([110, 190], 450, 22, { rise: 120, flutter: 7, bright: 4 }),
      hiss([600, 2400], 400, 10, { rise: 120 }),
    ],
    hit: [reed([260, 90], 160, 24), hiss([2400, 800], 170, 20)],
    end: [growl([260, 55], 1900, 24, { flutter: 6 }), hiss([2500, 250], 2000, 20, { rise: 200 })],
  },
  vitium: {
    cry: series(horn(65.4, 650, 11, { rise: 90, bright: 6 }), 0, [1, 2.12, 2.83]),
    hit: [
      metal([196, 185], 260, 22, { ratio: 2.83 }),
      crackle(5000, 90, 18),
      sine([120, 55], 110, 20),
    ],
    end: [
      buzz([130, 33], 2200, 16),
      crackle([7000, 300], 2200, 28),
      ...series(bell(2093, 700, 10), 230, [1, 0.71, 0.5, 0.354]),
    ],
  },
} satisfies Record<string, Voice>;

export const VOICES = { ...MATERIALS, ...BOSSES };
