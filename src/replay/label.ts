// The few lines of a script that every release writes alike. They can be read under any rules,
// whereas its actions and commands mean something only to the release that it names.
import { InputError, oneOf, wholeNumber } from '../core/input-error.ts';
import type { Header } from './script.ts';
import type { Standing } from './seam.ts';
import { splitWords } from './words.ts';

export interface ScriptLabel {
  header: Pick<Header, 'rules' | 'map' | 'embedded'>;
  /** Whether it has a `format` line, as all that the game writes do. */
  isRecording: boolean;
  result: Standing | null;
}

export const readCount = (kind: string, word: string): number =>
  wholeNumber(kind, word, 0, Number.MAX_SAFE_INTEGER);

export function readResult([outcome = '', , depth = '', , tick = '', , cause]: string[]): Standing {
  return {
    outcome: oneOf('outcome', outcome, ['playing', 'died', 'won']),
    depth: readCount('the depth', depth),
    tick: readCount('the tick', tick),
    cause: cause ?? null,
  };
}

export function readEmbedded([file, text]: string[]): Header['embedded'] {
  if (file === undefined || text === undefined) throw new InputError('usage: embed NAME "TEXT"');
  return { file, text };
}

/** A faulty line counts as missing here. The parser names it. */
export function readLabel(text: string): ScriptLabel {
  const last = <T>(keyword: string, read: (words: string[]) => T): T | undefined => {
    const line = text
      .match(new RegExp(`^[^\\S\\r\\n]*"?${keyword}"?[ \\t][^\\r\\n]*`, 'gim'))
      ?.at(-1);
    try {
      return line === undefined ? undefined : read(splitWords(line).slice(1));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return undefined;
    }
  };
  return {
    header: {
      rules: last('rules', (words) => readCount('the rules version', words.join(' '))),
      map: last('map', (words) => words.join(' ')),
      embedded: last('embed', readEmbedded),
    },
    isRecording: last('format', () => true) ?? false,
    result: last('result', readResult) ?? null,
  };
}
