// From save format 1, of release 0.1.0, to format 2.

import type { Save } from '../save.ts';
import type { Save2 } from './save-2.ts';
import { convertWorld1, type World1 } from './world-1.ts';

interface Save1 extends Pick<Save, 'id' | 'origin' | 'pace' | 'speed' | 'seen' | 'savedAt'> {
  borrowed: boolean;
  world: World1;
}

export function convertSave1(old: Save1): Save2 {
  const { id, origin, pace, speed, seen, savedAt, borrowed, world } = old;
  return {
    ...{ id, origin, pace, speed, seen, savedAt },
    unranked: borrowed ? 'takenOver' : null,
    part: 1,
    recorded: null,
    world: convertWorld1(world),
  };
}
