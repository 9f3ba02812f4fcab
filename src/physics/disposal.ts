/**
 * The last phase of a tick: takes the finished things out of a list, keeps the order of the
 * rest, and only then tells `onDisposed` of each, once. That may add to the list.
 *
 * Until this runs, a dead thing is only a thing with no health. Any number of blows can kill it
 * in one tick, and every loop before this one sees a list that holds still.
 */
export function dispose<T>(
  things: T[],
  isFinished: (thing: T) => boolean,
  onDisposed?: (thing: T) => void,
): void {
  let kept = things.findIndex(isFinished);
  if (kept === -1) return;
  const finished: T[] = [];
  for (let index = kept; index < things.length; index++) {
    const thing = things[index] as T;
    if (isFinished(thing)) finished.push(thing);
    else things[kept++] = thing;
  }
  things.length = kept;
  if (onDisposed) for (const thing of finished) onDisposed(thing);
}
