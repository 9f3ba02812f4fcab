// What became of each piece of a sketch: the list that `check` prints, and the warnings.
import { groupBy, groupsOf } from '../core/groups.ts';
import { quote } from '../core/input-error.ts';
import { listed } from '../maps/findings.ts';
import { REST, spelt } from './glossary.ts';
import { type Meaning, SCENERY, typeOf } from './meanings.ts';
import type { Piece, SketchLayer } from './sketch.ts';

/** One line of the account. `as` is an id, a role such as `start`, or null for what was ignored. */
export interface Taken {
  source: string;
  as: string | null;
  count: number;
}

/** Past this many unknown names, a layer has one warning for them all. */
const MOST_APART = 8;

interface Doubt {
  piece: Piece;
  news: string;
  /** What to say that it is, to have it stay as it is with no warning. */
  settledBy?: Meaning;
}

export const sizeOf = ({ form }: Piece): number => (Array.isArray(form) ? form.length : 1);

export class Account {
  readonly #counts = new Map<Piece, number>();
  readonly #doubts = new Map<Piece, Doubt>();

  constructor(readonly pieces: readonly Piece[]) {}

  place(piece: Piece, meaning: Meaning, count = 1): void {
    piece.meaning = meaning;
    this.#counts.set(piece, count);
  }

  drop(piece: Piece, why: string): void {
    this.#counts.set(piece, 0);
    this.doubt(piece, `left out, as ${why}`, SCENERY);
  }

  doubt(piece: Piece, news: string, settledBy?: Meaning): void {
    this.#doubts.set(piece, { piece, news, settledBy });
  }

  get taken(): Taken[] {
    const lines = this.pieces.map((piece): Taken => {
      const count = this.#counts.get(piece) ?? 0;
      const as = piece.meaning && count > 0 ? typeOf(piece.meaning) : null;
      return { source: piece.source, as, count: count || sizeOf(piece) };
    });
    return groupsOf(lines, ({ source, as }) => source + as).map((same) => ({
      ...(same[0] as Taken),
      count: same.reduce((sum, { count }) => sum + count, 0),
    }));
  }

  /** One for each name that was dropped, or only guessed at. */
  get warnings(): string[] {
    const doubts = this.pieces.flatMap((piece) => this.#doubtOf(piece) ?? []);
    const inUse = new Set(this.pieces.flatMap((one) => (this.#counts.get(one) ? one.source : [])));
    const mixedLayers = new Set<SketchLayer>();
    for (const [layer, all] of groupBy(this.pieces, (piece) => piece.layer))
      if (all.some(({ source }) => source !== all[0]?.source)) mixedLayers.add(layer);
    const wording = ({ piece, news, settledBy }: Doubt): string => {
      const { source, layer, name } = piece;
      const handle = name ?? layer.names[0] + (mixedLayers.has(layer) ? REST : '');
      // To silence one that is left out would lose the others of its name.
      const isShared = settledBy?.kind === 'scenery' && inUse.has(source);
      const advice = settledBy && !isShared ? `; ${adviceFor(handle, settledBy)}` : '';
      return `${source}: ${news}${advice}`;
    };
    return groupsOf(doubts, ({ piece }) => piece.layer).flatMap((ofLayer) => {
      const distinct = groupsOf(ofLayer, ({ piece, news }) => piece.source + news).map(
        ([first]) => first as Doubt,
      );
      const unknown = distinct.filter(({ piece }) => !piece.meaning && piece.isInherited);
      if (unknown.length <= MOST_APART) return distinct.map(wording);
      const { layer } = (unknown[0] as Doubt).piece;
      const names = listed(unknown.flatMap(({ piece: { name } }) => (name ? quote(name) : [])));
      return [
        ...distinct.filter(({ piece }) => piece.meaning || !piece.isInherited).map(wording),
        `${layer.source}: ${names} are left out; ${adviceFor(layer.names[0] + REST, SCENERY)}`,
      ];
    });
  }

  #doubtOf(piece: Piece): Doubt | undefined {
    const { meaning } = piece;
    const noted = this.#doubts.get(piece);
    const isLeftOut = !this.#counts.has(piece);
    const isPlain = meaning && !meaning.isGuess && (meaning.kind === 'scenery' || !isLeftOut);
    if (noted || isPlain) return noted;
    return meaning && !isLeftOut
      ? { piece, news: `taken for ${typeOf(meaning)}`, settledBy: meaning }
      : { piece, news: 'left out', settledBy: SCENERY };
  }
}

const adviceFor = (name: string, meaning: Meaning): string =>
  `settle it with --read ${spelt(name)}=${typeOf(meaning)}`;
