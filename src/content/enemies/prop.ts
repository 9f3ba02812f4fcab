import type { EnemyDefinition, EnemyDetails } from '../../engine/actors/enemy-definition.ts';
import { enemy } from '../../engine/actors/enemy-definition.ts';

export const prop = (details: EnemyDetails): EnemyDefinition =>
  enemy({
    role: 'prop',
    knockbackTaken: 0,
    isPortable: details.moves !== 'hangs',
    immuneTo: ['burning', 'chilled', 'shocked', 'poisoned', 'bleeding', 'wet'],
    ...details,
  });
