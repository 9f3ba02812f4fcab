// Which objects refer to which, and so which doors each switch opens.
import { groupBy } from '../core/groups.ts';
import { ENEMIES } from '../engine/actors/enemy-definition.ts';
import { isDoorway } from './exits.ts';
import { isTile, terrain } from './meanings.ts';
import { pointersIn, valuesNamed } from './properties.ts';
import { type Budget, isShaped, type Piece, type Shaped } from './sketch.ts';

/** The properties whose plain value may stand for another object. */
const REFERRING = /path|track|rail|route|target|open|door|gate|switch|lever|button|trigger|link/;
/** Those that a switch and its doors may have in common. */
const SHARED = new RegExp(`${REFERRING.source}|id$|channel|group|key|colou?r`);

const plainValues = ({ thing }: Shaped, pattern: RegExp): string[] =>
  valuesNamed(thing.properties, pattern).flatMap((value) =>
    typeof value === 'string' || typeof value === 'number' ? String(value).toLowerCase() : [],
  );

function indexOf(
  pieces: readonly Shaped[],
  keysOf: (piece: Shaped) => string[],
  budget: Budget,
): (keys: string[]) => Shaped[] {
  const entries = pieces.flatMap((piece) =>
    keysOf(piece).flatMap((key) => (key ? { key, piece } : [])),
  );
  const groups = groupBy(entries, ({ key }) => key);
  return (keys) =>
    keys.flatMap((key) => {
      const group = groups.get(key) ?? [];
      budget.spend(group.length, 'details');
      return group.map(({ piece }) => piece);
    });
}

export class Referents {
  readonly #withId: (ids: string[]) => Shaped[];
  readonly #withName: (names: string[]) => Shaped[];

  constructor(pieces: readonly Piece[], budget: Budget) {
    const shaped = pieces.filter(isShaped);
    this.#withId = indexOf(shaped, ({ thing }) => [thing.id], budget);
    this.#withName = indexOf(shaped, ({ thing }) => [thing.name.toLowerCase()], budget);
  }

  /** By a reference of the editor's, or else by name. */
  of(piece: Shaped): Shaped[] {
    const references = pointersIn(piece.thing.properties).flatMap((pointer) => pointer.references);
    const found = [
      ...this.#withId(references.map(({ id }) => id)),
      ...this.#withName(plainValues(piece, REFERRING)),
    ];
    return found.filter((other) => other !== piece);
  }

  /** Before Tiled had references, makers typed an object's id. */
  byNumber(piece: Shaped): Shaped[] {
    return this.#withId(plainValues(piece, REFERRING));
  }
}

export const isLever = ({ meaning }: Piece): boolean =>
  meaning?.kind === 'enemy' && meaning.id !== undefined && ENEMIES[meaning.id].isWorkable;

const isDoor = (piece: Piece): boolean => isDoorway(piece) || isTile(piece.meaning, 'gate');

/** Makes a gate of what a switch refers to, or is referred to by. Gives the gates of each switch. */
export function wireSwitches(
  pieces: Piece[],
  referents: Referents,
  budget: Budget,
): Map<Piece, Shaped[]> {
  const shaped = pieces.filter(isShaped);
  const levers = shaped.filter(isLever);
  if (levers.length === 0) return new Map();
  const doors = shaped.filter(isDoor);
  const sharing = indexOf(doors, (door) => plainValues(door, SHARED), budget);
  const mayOpen = (piece: Shaped): boolean =>
    isDoor(piece) ||
    (!piece.isTold && !piece.link && (!piece.meaning || piece.meaning.kind === 'tile'));
  const gatesOf = new Map(levers.map((lever) => [lever, referents.of(lever).filter(mayOpen)]));
  for (const door of doors) for (const lever of referents.of(door)) gatesOf.get(lever)?.push(door);
  for (const [lever, gates] of gatesOf) {
    if (gates.length === 0) gates.push(...new Set(sharing(plainValues(lever, SHARED))));
    if (gates.length === 0) gates.push(...referents.byNumber(lever).filter(isDoor));
    if (gates.length > 0 && lever.meaning) lever.meaning = { ...lever.meaning, isGuess: false };
  }
  for (const gate of new Set([...gatesOf.values()].flat())) {
    // A door that is an exit stays one, behind its gate.
    if (gate.link || gate.meaning?.kind === 'exit') pieces.push({ ...gate });
    Object.assign(gate, { meaning: terrain('gate'), link: undefined });
  }
  return gatesOf;
}
