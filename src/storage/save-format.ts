import * as v from 'valibot';
import { digest } from '../core/digest.ts';
import { InputError } from '../core/input-error.ts';
import { conform } from '../core/json.ts';
import { RULES_VERSION } from '../engine/world.ts';
import { parseStored, UnusableHereError } from '../profile/format.ts';
import { migrate, SAVE_FORMAT } from './migrations/migrate.ts';
import type { Save } from './save.ts';

/** The order in which the fields of every format were written, and so checksummed. */
const FIELD_ORDER =
  'id origin pace speed borrowed unranked seen savedAt pid part daily race recorded world'.split(
    ' ',
  );

const inWrittenOrder = (save: object): object =>
  Object.fromEntries(
    Object.entries(save).sort(([a], [b]) => FIELD_ORDER.indexOf(a) - FIELD_ORDER.indexOf(b)),
  );

const Envelope = v.object({
  format: v.pipe(v.number(), v.integer(), v.minValue(1)),
  rules: v.number(),
  checksum: v.string(),
  save: v.custom<object>((save) => save instanceof Object, 'expected an object'),
});

export function formatSave(fields: Save): string {
  const save = inWrittenOrder(fields);
  return `${JSON.stringify({ format: SAVE_FORMAT, rules: RULES_VERSION, checksum: digest(save), save })}\n`;
}

export function parseSave(text: string): Save {
  const { format, rules, checksum, save } = conform(Envelope, parseStored(text, SAVE_FORMAT));
  if (rules > RULES_VERSION) throw UnusableHereError.newer(`rules version ${rules}`);
  if (digest(save) !== checksum && digest(inWrittenOrder(save)) !== checksum)
    throw new InputError('its checksum does not match, so it has been changed or damaged');
  return migrate(save, format, rules);
}
