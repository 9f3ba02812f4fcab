import { enemy } from '../../engine/actors/enemy-definition.ts';

export const dummy = enemy({
  name: 'dummy',
  description: 'Stands there and takes it.',
  letter: 'd',
  look: {
    colour: 0xdcb060,
    small: String.raw`│-D-│-D-│-D-│-D-│~D~│`,
    large: String.raw`
      │ -(")- │ -(")- │ -(")- │ -(")- │ ~(x)~ │
      │  _|_  │  _|_  │  _|_  │  _|_  │  _/_  │`,
  },
  hp: 1000,
  // It has no action, so it never flies anywhere: it only stays where it is put, even in the air.
  moves: 'flies',
  knockbackTaken: 0,
});
