// What the user has said, with `--read`, that names mean. It overrules every guess.
import { closest } from 'fastest-levenshtein';
import { InputError, quote, unknownWord, within } from '../core/input-error.ts';
import { TILES } from '../engine/terrain/tile.ts';
import { LONGEST_NAME, plainName } from '../maps/names.ts';
import {
  CONTENT,
  isTile,
  type Meaning,
  meaningOfName,
  ROLES,
  SCENERY,
  typeOf,
} from './meanings.ts';
import type { Piece } from './sketch.ts';

const TYPES = [SCENERY, ...ROLES.map((kind): Meaning => ({ kind })), ...CONTENT];

/** After a layer's name: all in it that has no meaning of its own. */
export const REST = ':rest';

/** A name as it can be typed in any shell, with no quotes. */
export const spelt = (name: string): string =>
  name
    .slice(0, LONGEST_NAME)
    .match(/[\p{L}\p{N}:]+/gu)
    ?.join('_') ?? '_';

/** Letter case and punctuation do not count, except where they part two numbers. */
const keyOf = (name: string): string =>
  spelt(name)
    .toLowerCase()
    .replace(/(?<!\d)_|_(?!\d)/g, '');

function meaningOfType(type: string): Meaning {
  const isCalled = (name: string): boolean => plainName(name) === plainName(type);
  const own =
    TYPES.find((meaning) => isCalled(typeOf(meaning))) ??
    TYPES.find((meaning) => meaning.kind === 'tile' && isCalled(TILES[meaning.id].name));
  // One word that the game knows will do too, such as `ground` or `coin`.
  const meaning = own ?? (/^\p{L}+$/u.test(type) ? meaningOfName(type) : null);
  if (meaning && !meaning.isGuess) return meaning;
  throw new InputError(unknownWord('type', type, TYPES.map(typeOf)));
}

export class Glossary {
  readonly #entries = new Map<string, { name: string; meaning: Meaning }>();
  readonly #met = new Map<string, string>();

  /** Of two entries for one name, the later counts. */
  constructor(entries: readonly string[] = []) {
    for (const entry of entries) {
      const [, name = '', type = ''] = /^(.*)=([^=]*)$/s.exec(entry) ?? [];
      if (name.trim() === '' || type.trim() === '')
        throw new InputError(`--read takes NAME=TYPE, such as Turtle=slime, not ${quote(entry)}`);
      const meaning = within(`--read ${quote(entry)}`, () => meaningOfType(type.trim()));
      this.#entries.set(keyOf(name), { name, meaning });
    }
  }

  /** A layer's entry spares what has a plain meaning of its own, unless the entry is `nothing`. */
  overrule(pieces: readonly Piece[]): void {
    for (const piece of this.#entries.size > 0 ? pieces : []) {
      const { names, layer, meaning, isInherited } = piece;
      const own = this.#find(names);
      const ofRest = this.#find(layer.names.map((name) => name + REST));
      const ofLayer = this.#find(layer.names);
      const yields =
        isInherited || meaning?.isGuess || isTile(meaning, 'wall') || ofLayer?.kind === 'scenery';
      const told = own ?? (isInherited ? ofRest : null) ?? (yields ? ofLayer : null);
      if (told) Object.assign(piece, { meaning: told, isTold: true, isInherited: !own });
    }
  }

  /** Once every file has been read: a warning for each entry that named nothing in them. */
  get unused(): string[] {
    const met = [...this.#met.values()].filter((name) => !name.endsWith(REST));
    return [...this.#entries]
      .filter(([key]) => !this.#met.has(key))
      .map(([, { name }]) => {
        const hint = met.length > 0 ? `; did you mean ${quote(closest(name, met))}?` : '';
        return `--read: nothing from Tiled or LDtk is named ${quote(name)}${hint}`;
      });
  }

  #find(names: readonly string[]): Meaning | undefined {
    const found = names.map((name) => {
      const key = keyOf(name);
      this.#met.set(key, spelt(name));
      return this.#entries.get(key)?.meaning;
    });
    return found.find(Boolean);
  }
}
