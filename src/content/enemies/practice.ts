import { enemy } from '../../engine/actors/enemy-definition.ts';

export const dummy = enemy({
  name: 'dummy',
  description: 'Stands there and takes it.',
  letter: 'd',
  sprite: '-D-',
  colour: 179,
  hp: 1000,
  // It has no action, so it never flies anywhere: it only stays where it is put, even in the air.
  moves: 'flies',
  knockbackTaken: 0,
});
