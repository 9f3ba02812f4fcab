// What only a run for two leaves on an actor. Each export's name is its id.

import { status } from '../../engine/effects/effect.ts';

export const fallen = status({
  name: 'Down',
  look: { colour: 0xb0b0b0 },
  description: 'A friend can raise them, with half of their own health. So does the next floor.',
});

export const away = status({
  name: 'Away',
  look: { colour: 0xb0b0b0 },
  description: 'Nothing can touch them until they are back.',
});
