// Each export is an element, and its name is the element's id.
import type { Element } from '../engine/effects/afflicting.ts';

export const fire: Element = {
  name: 'fire',
  sounds: { touch: 'flame', burst: 'explosion' },
  description: 'Sets things burning.',
  status: 'burning',
  colour: 0xff8c30,
};
export const frost: Element = {
  name: 'frost',
  sounds: { touch: 'rime', burst: 'iceBurst' },
  description: 'Chills, and freezes water.',
  status: 'chilled',
  colour: 0x90dcff,
};
export const shock: Element = {
  name: 'shock',
  sounds: { touch: 'zap', burst: 'thunder' },
  description: 'Arcs, and runs through water.',
  status: 'shocked',
  colour: 0xf8f060,
};
export const venom: Element = {
  name: 'venom',
  sounds: { touch: 'sizzle', burst: 'puff' },
  description: 'Poisons.',
  status: 'poisoned',
  colour: 0xa0e840,
};
