/** Things by their keys, in the order in which they come. It is `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(things: Iterable<T>, keyOf: (thing: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const thing of things) {
    const key = keyOf(thing);
    const group = groups.get(key);
    if (group) group.push(thing);
    else groups.set(key, [thing]);
  }
  return groups;
}

export const groupsOf = <T>(things: Iterable<T>, keyOf: (thing: T) => unknown): T[][] => [
  ...groupBy(things, keyOf).values(),
];
