// Brings a save of any release up to date. When a released format changes, add one step.

import { RULES_VERSION } from '../../engine/world.ts';
import { UnusableHereError } from '../../profile/format.ts';
import type { Save } from '../save.ts';
import { checkShape, checkWorld } from '../world-check.ts';
import { convertSave1 } from './save-1.ts';
import { convertSave2 } from './save-2.ts';

/** The first step takes format 1 to format 2, and so on. */
const STEPS: readonly ((save: never) => object)[] = [convertSave1, convertSave2];

export const SAVE_FORMAT = STEPS.length + 1;

export function migrate(stored: object, format: number, rules: number): Save {
  if (format === SAVE_FORMAT && rules === RULES_VERSION) {
    checkShape((stored as Save).world);
    return stored as Save;
  }
  try {
    const save = STEPS.slice(format - 1).reduce((old, step) => step(old as never), stored) as Save;
    checkWorld(save.world);
    // Played partly under other rules, it compares with no score, and no one recording can hold it.
    return {
      ...save,
      unranked: 'migrated',
      recorded: null,
      world: { ...save.world, ranked: false },
    };
  } catch (error) {
    const cause = (error as Error).message;
    throw new UnusableHereError(`this save of format ${format} could not be migrated (${cause})`);
  }
}
