// The sounds that a definition can name.
import type { Sound } from '../../engine/sounds.ts';
import { CUES } from './cues.ts';
import { WARNINGS } from './warnings.ts';

export const SOUNDS = { ...CUES, ...WARNINGS } satisfies Record<string, Sound>;
