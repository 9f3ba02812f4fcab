// What the music is played on. Each is given on the note A, in the octave where it is at home.
import type { Sound } from '../../engine/sounds.ts';
import { bell, crackle, hiss, horn, metal, reed, sine, whistle, wood } from './tones.ts';

const held = (rise: number, bright: number) => ({ isHeld: true, rise, bright });

// Two tones that are a little apart beat slowly against each other, which keeps a long note alive.
export const drone: Sound = [
  horn(55, 2200, 1.6, held(1500, 1.6)),
  sine(110.3, 2200, 0.35, held(1500, 0)),
];
export const haze: Sound = [horn(220, 2400, 0.8, held(1600, 0.7))];
export const strings: Sound = [horn(220, 450, 1.5, held(160, 1.4))];
export const organ: Sound = [reed(220, 350, 1.7, { ...held(50, 1.1), ratio: 3 })];
export const brass: Sound = [
  horn(220, 170, 3.4, held(35, 2.4)),
  horn(220.9, 170, 1.4, held(50, 1.6)),
];
export const oboe: Sound = [reed(220, 130, 3.4, held(25, 1.7))];
export const flute: Sound = [horn(440, 260, 3, held(70, 0.5))];
export const bass: Sound = [horn(55, 380, 8, { rise: 5, bright: 3 })];
export const pedal: Sound = [horn(55, 300, 4.5, held(40, 2.2))];

export const harp: Sound = [horn(220, 650, 3.4, { rise: 3, bright: 1.3 })];
export const harpsichord: Sound = [reed(220, 420, 3.6, { ratio: 3, bright: 2.6 })];
export const marimba: Sound = [wood(220, 520, 3.4, { ratio: 4, bright: 0.9 })];
export const bones: Sound = [wood(440, 200, 6)];
export const chime: Sound = [bell(440, 2000, 2.4, { bright: 0.7 })];
export const knell: Sound = [metal(110, 3800, 3.2, { bright: 1.8 }), sine(220, 3000, 1.6)];
export const drip: Sound = [sine([700, 1100], 90, 2.4)];

export const drum: Sound = [sine([120, 46], 230, 11)];
export const tom: Sound = [wood([150, 100], 210, 6, { bright: 0.6 })];
export const snare: Sound = [hiss(2400, 130, 6, { band: 1.6 }), sine([220, 170], 70, 3)];
export const tick: Sound = [hiss(8000, 40, 3)];
export const clock: Sound = [wood(620, 45, 3.5)];
export const coins: Sound = [crackle(6500, 130, 5, { band: 0.3 })];
export const spade: Sound = [crackle([1800, 700], 220, 8, { rise: 12 })];
export const anvil: Sound = [metal(700, 500, 1.8)];
export const pulse: Sound = [sine([75, 48], 330, 5, { rise: 8 })];

export const draught: Sound = [hiss([260, 420], 3500, 2.4, { rise: 2200, band: 0.5 })];
export const gale: Sound = [whistle([650, 1100], 3200, 2.6, { rise: 2000 })];
export const insects: Sound = [whistle(5200, 700, 1, { rise: 300, flutter: 23 })];
export const embers: Sound = [crackle(2200, 2500, 1.4, { rise: 1200 })];
