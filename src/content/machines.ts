// Each export is a machine, and its name is its id.

import { machine } from '../engine/machines/machine.ts';
import { Tile } from '../physics/grid.ts';

export const lift = machine({
  name: 'lift',
  sounds: { running: 'ratchet', stopping: 'clunk' },
  description: 'Carries whatever stands on it, to and fro. Down drops you through.',
  mark: '[',
  synonyms: 'elevator movingplatform',
  flags: Tile.platform,
  speed: 60,
  look: { small: ['=='], large: ['====', '\\/\\/'], colour: 0x3a2408, fill: 0xc89038 },
});

export const ferry = machine({
  ...lift,
  name: 'ferry',
  description: 'Carries whatever stands on it across a gap, and comes back fast.',
  mark: '{',
  synonyms: 'raft',
  cause: 'a ferry',
  speed: 90,
  returnSpeed: 130,
  pause: 45,
});

export const crusher = machine({
  name: 'crusher',
  sounds: { running: 'grind', stopping: 'slam' },
  description: 'Slams along its track, and crushes whatever cannot get out of its way.',
  mark: ']',
  synonyms: 'piston stomper thwomp',
  flags: Tile.solid,
  speed: 400,
  returnSpeed: 70,
  pause: 50,
  damage: 30,
  look: { small: ['[]'], large: ['[__]', '[__]'], colour: 0x20242c, fill: 0x9098a8 },
});

export const saw = machine({
  name: 'saw',
  sounds: { running: 'whirr' },
  description: 'Runs to and fro on its rail. Jump it, pogo off it, or dash through it.',
  mark: 'X',
  synonyms: 'sawblade buzzsaw movinghazard movingspike',
  flags: Tile.hazard | Tile.springy,
  speed: 70,
  pause: 10,
  damage: 15,
  look: {
    small: ['><', '}{'],
    large: ['\\||/', '/||\\'],
    colour: 0xf0f0f8,
    motion: 'shuffle',
    ticks: 3,
  },
});

export const island = machine({
  name: 'island',
  sounds: { running: 'grind' },
  description: 'A piece of the floor, torn loose. It drifts to and fro, and carries what is on it.',
  mark: '`',
  flags: Tile.platform,
  speed: 40,
  pause: 100,
  look: { small: ['#%'], large: ['#%##', '\\%#/'], colour: 0x302838, fill: 0xa090b8 },
});
