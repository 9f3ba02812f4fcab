// How each zone builds its machines. A lift and a ferry are of one make, and every saw is bright and spins.

import type { Colour, Texture, ZoneLook } from '../../engine/looks.ts';

type Sheets = [small: string[], large: string[]];

const block = ([small, large]: Sheets, colour: Colour, fill: Colour): Texture => ({
  small,
  large,
  colour,
  fill,
});

const wheel = ([small, large]: Sheets, colour: Colour): Texture => ({
  small,
  large,
  colour,
  motion: 'shuffle',
  ticks: 3,
});

const makes = (deck: Texture, crusher: Texture, saw: Texture): ZoneLook['machines'] => ({
  lift: deck,
  ferry: deck,
  crusher,
  saw,
});

/** Coffin lids, tombstones and scythes. */
export const CATACOMBS_MACHINES = makes(
  block([['=+='], ['==+===', '\\____/']], 0x3a2408, 0xc89858),
  block(
    [
      ['[++]', '[__]'],
      ['|  ++  |', '| -++- |', '|  ||  |', '|______|'],
    ],
    0x302820,
    0xc8bca8,
  ),
  wheel(
    [
      [')(', '/\\'],
      ['(\\/)', ')/\\('],
    ],
    0xf8f0e0,
  ),
);

/** Lily pads, mossy boulders and burrs. */
export const GROTTOES_MACHINES = makes(
  block([['(=)'], ['(====)', '`-..-`']], 0x0c2c10, 0x58a868),
  block(
    [
      ['(%%)', '(##)'],
      [' .%%%%. ', '(% ## %)', '(# ## #)', "'-####-'"],
    ],
    0x20381c,
    0x90a888,
  ),
  wheel(
    [
      ['><', '}{'],
      ['>\\/<', '>/\\<'],
    ],
    0xf8e878,
  ),
);

/** Brass gratings, sluice gates and paddle wheels. */
export const CISTERN_MACHINES = makes(
  block([['#='], ['[##]', '-==-']], 0x403008, 0xe0b860),
  block(
    [
      ['|==|', '|VV|'],
      ['|======|', '| o  o |', '|======|', '|VVVVVV|'],
    ],
    0x102c30,
    0x88c0c8,
  ),
  wheel(
    [
      ['-+', '+-'],
      ['-||-', '\\==/'],
    ],
    0xf8e0a0,
  ),
);

/** Striped plates, steam hammers and circular saws. */
export const FURNACE_MACHINES = makes(
  block([['//'], ['////', '[__]']], 0x201808, 0xe8c038),
  block(
    [
      ['[oo]', '////'],
      ['[o====o]', '[ |  | ]', '[o====o]', '////////'],
    ],
    0x181c28,
    0xb0b8c8,
  ),
  wheel(
    [
      ['><', '}{'],
      ['\\||/', '/||\\'],
    ],
    0xfff0d0,
  ),
);

/** Floes, blocks of ice and whirling shards. */
export const RIME_MACHINES = makes(
  block([['=-'], ['=-==', '\\/\\/']], 0x205078, 0xb8e4f8),
  block(
    [
      ['/ / ', 'VVVV'],
      ['  /   / ', ' /   /  ', '/   /   ', 'VVVVVVVV'],
    ],
    0xf0fcff,
    0x5898c8,
  ),
  wheel(
    [
      ['*+', '+*'],
      ['\\**/', '/**\\'],
    ],
    0xd8f8ff,
  ),
);
