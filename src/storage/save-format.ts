import * as v from 'valibot';
import { digest } from '../core/digest.ts';
import { InputError } from '../core/input-error.ts';
import { conform } from '../core/json.ts';
import { RULES_VERSION, type World } from '../engine/world.ts';
import type { Origin } from '../replay/recorder.ts';
import { NewerFormatError, parseStored } from './format.ts';
import type { Settings } from './settings.ts';

const SAVE_FORMAT = 1;

/** What is known of a run besides its world. */
export interface RunInfo {
  /** Names its files. It never holds users' text. */
  id: string;
  origin: Origin;
  /** The easiest pace and the slowest speed that it was played at. */
  pace: Settings['pace'];
  speed: number;
  /** Taken over from a recording or the bot, or copied from a run in progress. */
  borrowed: boolean;
  /** The tiles of this floor that have been on screen, as base64 bits. */
  seen: string;
}

export interface Save extends RunInfo {
  savedAt: number;
  /** The process that is playing it, or null after a clean exit. */
  pid: number | null;
  /** How much of the recording's text leads to this world. Null if it has no recording. */
  recorded: number | null;
  world: World;
}

// The checksum vouches for the rest, so the world needs no schema of its own.
const Envelope = v.object({
  format: v.literal(SAVE_FORMAT),
  rules: v.number(),
  checksum: v.string(),
  save: v.unknown(),
});

export const formatSave = (save: Save): string =>
  `${JSON.stringify({ format: SAVE_FORMAT, rules: RULES_VERSION, checksum: digest(save), save })}\n`;

export function parseSave(text: string): Save {
  if (text.startsWith(`{"format":${SAVE_FORMAT},`) && !text.trimEnd().endsWith('}}}'))
    throw new InputError('the file is cut off');
  const { rules, checksum, save } = conform(Envelope, parseStored(text, SAVE_FORMAT));
  if (rules > RULES_VERSION) throw new NewerFormatError(`rules version ${rules}`);
  if (digest(save ?? null) !== checksum)
    throw new InputError('its checksum does not match, so it has been changed or damaged');
  return save as Save;
}
