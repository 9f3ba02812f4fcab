// How the keyboard repeats a held key. That is learnt, not chosen, so it is kept apart from the settings.

import * as v from 'valibot';
import type { RepeatTiming } from '../ui/input/repeats.ts';
import { readText, replaceFile } from './files.ts';

const milliseconds = v.pipe(v.number(), v.minValue(1), v.maxValue(2000));
const Timing = v.object({ delay: milliseconds, interval: milliseconds });
const MOST_BYTES = 4096;

/** A file that is missing or damaged is no fault: one held key teaches it all again. */
export const readRepeatTiming = (file: string): Promise<RepeatTiming | null> =>
  readText(file, MOST_BYTES)
    .then((text) => v.parse(Timing, JSON.parse(text)))
    .catch(() => null);

export const writeRepeatTiming = (file: string, timing: RepeatTiming): Promise<void> =>
  replaceFile(file, `${JSON.stringify({ format: 1, ...timing })}\n`);
