// The pieces of the scales. Each export is a machine, and its name is its id.

import { machine } from '../../../engine/machines/machine.ts';
import { Tile } from '../../../physics/grid.ts';

const SPEED = 70;

export const pan = machine({
  name: 'pan',
  sounds: { running: 'creak', stopping: 'clunk' },
  description: 'Sinks under money, barrels and enemies, and lifts the other. You weigh nothing.',
  flags: Tile.platform,
  speed: SPEED,
  look: { small: ['__'], large: ['====', '____'], colour: 0x3a2408, fill: 0xc89038 },
});

export const beam = machine({
  name: 'beam',
  description: 'Tips toward the heavier pan.',
  flags: Tile.empty,
  speed: SPEED,
  look: { small: ['=='], large: ['    ', '===='], colour: 0xc89038, glow: 0.8 },
});

export const panChain = machine({
  name: 'chain',
  description: 'A pan hangs from it.',
  flags: Tile.empty,
  speed: SPEED,
  look: { small: [': '], large: [' :  '], colour: 0x9a8c70, glow: 0.6 },
});
