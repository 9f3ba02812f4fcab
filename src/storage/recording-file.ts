// The file that a run in play is recorded to. Players read and annotate these, so the game finds
// its place by the lines that play, and never overwrites an edit.

import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { InputError } from '../core/input-error.ts';
import { LIMITS } from '../core/limits.ts';
import { splitWords } from '../replay/words.ts';
import { type Confirm, decode, draftFile, readBytes, setAside } from './files.ts';

/** The start of a recording, told by its lines. Comments, spacing and line endings don't count. */
export interface RecordingPrefix {
  lines: number;
  digest: string;
}

/** A longer one is not added to, which keeps each part within the limit of a script. */
const MOST_BYTES = LIMITS.scriptBytes / 2;
const LINE = /[^\r\n]*(?:\r\n|\n|\r)|[^\r\n]+/g;
/** What the game writes after the last input, and writes anew at each save. */
const CLOSING_LINE = /^(expect hash|result) [^#]*$/;

function wordsOf(line: string): string[] {
  try {
    return splitWords(line);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [line];
  }
}

class PrefixHasher {
  lines = 0;
  readonly #hash = createHash('sha256');

  add(line: string): void {
    const words = wordsOf(line);
    if (words.length === 0) return;
    this.lines++;
    this.#hash.update(JSON.stringify(words));
  }

  get prefix(): RecordingPrefix {
    return { lines: this.lines, digest: this.#hash.copy().digest('hex').slice(0, 16) };
  }
}

const stampOf = (file: string): Promise<string | null> =>
  stat(file).then(
    ({ size, mtimeMs }) => `${size} ${mtimeMs}`,
    () => null,
  );

export class RecordingFile {
  readonly #hasher = new PrefixHasher();
  #hashed = 0;
  /** How the file stood when all that it held was known to be in the run's own text. */
  #stamp: string | null = null;

  constructor(
    readonly path: string,
    readonly report: (problem: string) => void,
  ) {}

  /** The file's text as far as `prefix`, with its comments. Null if it no longer leads there. */
  async readTo(prefix: RecordingPrefix): Promise<string | null> {
    const stamp = await stampOf(this.path);
    const bytes = await readBytes(this.path, MOST_BYTES).catch(() => new Uint8Array());
    const lines = decode(bytes).match(LINE) ?? [];
    const hasher = new PrefixHasher();
    let end = 0;
    while (hasher.lines < prefix.lines && end < lines.length) hasher.add(lines[end++] as string);
    if (hasher.prefix.digest !== prefix.digest) return null;

    const rest = lines.slice(end).filter((line) => !CLOSING_LINE.test(line));
    const comments = rest.filter((line) => wordsOf(line).length === 0);
    // Text in another encoding would not be written back as it was.
    if (comments.length === rest.length && isUtf8(bytes)) this.#stamp = stamp;
    const text = [...lines.slice(0, end), ...comments].join('');
    return text.endsWith('\n') ? text : `${text}\n`;
  }

  /** `soFar` only ever grows, so each line is read once. */
  prefixOf(soFar: string): RecordingPrefix {
    for (const line of soFar.slice(this.#hashed).match(LINE) ?? []) this.#hasher.add(line);
    this.#hashed = soFar.length;
    return this.#hasher.prefix;
  }

  /** A file that holds what `text` may not is first set aside. */
  async write(text: string, confirm?: Confirm): Promise<void> {
    const commit = await draftFile(this.path, text, confirm);
    const stamp = await stampOf(this.path);
    if (stamp !== null && stamp !== this.#stamp) {
      const aside = await setAside(this.path, 'edited', '.txt');
      this.report(`${this.path} differs from the run as it was saved, so it is kept as ${aside}`);
    }
    await commit();
    this.#stamp = await stampOf(this.path);
  }
}
