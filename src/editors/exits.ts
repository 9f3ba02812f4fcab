// Which doors are exits, and where each leads.
import { guessed, type Meaning } from './meanings.ts';
import { type Pointee, valuesNamed } from './properties.ts';
import { isShaped, type Piece } from './sketch.ts';

const LEADS_ELSEWHERE =
  /^(to|leadsto|(to|next|target|destination)(map|level|room|scene)|destination)$/;
/** These say where only on what is known to be a door. */
const NAMES_A_LEVEL = /^(level|map|room|scene|file|next|target|goto)(name)?$/;
const EXIT: Meaning = { kind: 'exit' };

export const isDoorway = ({ meaning }: Piece): boolean => /^(door|exit)$/.test(meaning?.kind ?? '');

const pointsNowhere = (value: unknown): boolean =>
  typeof value === 'object' && (value as Pointee).references.length === 0;

export function findLinks(pieces: readonly Piece[]): void {
  for (const piece of pieces.filter(isShaped)) {
    const { properties } = piece.thing;
    const elsewhere = valuesNamed(properties, LEADS_ELSEWHERE).filter((one) => !pointsNowhere(one));
    const named = isDoorway(piece) ? valuesNamed(properties, NAMES_A_LEVEL) : [];
    const to = [...elsewhere, ...named].find((value) => /string|number/.test(typeof value));
    if (elsewhere.length > 0 || to) piece.link ??= { to: to === undefined ? to : String(to) };
  }
}

/** What leads elsewhere is an exit. With none, so is the only door, or else the only checkpoint. */
export function settleExits(pieces: readonly Piece[]): void {
  for (const piece of pieces) {
    const isNameless =
      piece.isInherited && !piece.isTold && !/machine|track/.test(piece.meaning?.kind ?? '');
    if (!piece.link || !(isDoorway(piece) || isNameless)) continue;
    piece.isDoor = piece.meaning?.kind !== 'exit';
    piece.meaning = isDoorway(piece) ? EXIT : guessed(EXIT);
  }
  const all = (kind: Meaning['kind']): Piece[] =>
    pieces.filter((one) => one.meaning?.kind === kind);
  if (all('exit').length > 0) return;
  const [only] = [all('door'), all('checkpoint')].find(({ length }) => length === 1) ?? [];
  if (only) only.meaning = guessed(EXIT);
}
