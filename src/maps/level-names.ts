// Finding a level by its name, and putting levels in order.
import { InputError, quote } from '../core/input-error.ts';
import { listed } from './findings.ts';
import { plainName } from './names.ts';

const MOST_LEVELS_NAMED = 30;

/** From the strictest way to compare two names to the loosest. */
const SPELLINGS: readonly ((name: string) => string)[] = [
  (name) => name,
  (name) => name.toLowerCase(),
  plainName,
];

/** Gives a search for the indices of the best matches. An id is `NAME` or `WORLD/NAME`. */
export function levelFinder(ids: readonly string[]): (wanted: string) => number[] {
  const tables = SPELLINGS.map((spell) => {
    const table = new Map<string, number[]>();
    for (const [index, id] of ids.entries())
      for (const name of new Set([id, id.replace(/^.*\//s, '')].map(spell)))
        if (!table.get(name)?.push(index)) table.set(name, [index]);
    return (wanted: string) => table.get(spell(wanted));
  });
  return (wanted) => tables.map((lookUp) => lookUp(wanted)).find(Boolean) ?? [];
}

/** The index of the one level that a user means. */
export function levelNamed(ids: readonly string[], wanted: string): number {
  const found = levelFinder(ids)(wanted);
  const list = (some: readonly string[]): string => listed(some.map(quote), MOST_LEVELS_NAMED);
  if (found.length === 0)
    throw new InputError(`it has no level ${quote(wanted)}; its levels are ${list(ids)}`);
  if (found.length > 1)
    throw new InputError(
      `the level ${quote(wanted)} could be ${list(found.map((index) => ids[index] as string))}; give its exact name`,
    );
  return found[0] as number;
}

/** As people count: `level2` comes before `Level 10`. It is the same on every machine. */
export function inNaturalOrder<T>(things: readonly T[], nameOf: (thing: T) => string): T[] {
  const keyOf = (name: string): string =>
    `${plainName(name.replace(/\d+/g, (digits) => `${digits.padStart(12, '0')}.`))} ${name}`;
  return things
    .map((thing) => ({ thing, key: keyOf(nameOf(thing)) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ thing }) => thing);
}
