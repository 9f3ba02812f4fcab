// Sensors report what they overlap as plain data. Nothing is called back, so nothing can be
// created or destroyed in the middle of a step.
import { type Box, overlaps } from './box.ts';

export interface Collider extends Box {
  id: number;
  /** One bit, which a sensor's `mask` may hold. */
  team: number;
}

export interface Sensor extends Box {
  /** The teams that it notices. */
  mask: number;
  /** Ids that it has dealt with, and reports no more. */
  struck: number[];
}

export interface Contact<S, C> {
  sensor: S;
  collider: C;
}

// The broad phase cuts the world into squares about four tiles wide, which share a few buckets.
const SQUARE_BITS = 12;
const ROW_STRIDE = 157;
const NONE = -1;
const squareOf = (position: number): number => position >> SQUARE_BITS;

/** Room to work in. Nothing in it lasts from one search to the next. */
const spare = { heads: new Int32Array(), next: new Int32Array() };

/** Contacts come in the order of the sensors, and for each sensor in order of id. */
export function findContacts<S extends Sensor, C extends Collider>(
  sensors: readonly S[],
  colliders: readonly C[],
): Contact<S, C>[] {
  // A power of two, and at least one bucket for each collider.
  const buckets = 1 << (32 - Math.clz32(colliders.length));
  const bucketOf = (column: number, row: number): number =>
    (row * ROW_STRIDE + column) & (buckets - 1);

  // Each bucket is a linked list: `heads` holds the index of its first collider, and `next` the rest.
  if (spare.heads.length < buckets)
    Object.assign(spare, { heads: new Int32Array(buckets), next: new Int32Array(buckets) });
  const { heads, next } = spare;
  for (let bucket = 0; bucket < buckets; bucket++) heads[bucket] = NONE;
  let widest = 0;
  let tallest = 0;
  for (let index = 0; index < colliders.length; index++) {
    const { x, y, halfWidth, halfHeight } = colliders[index] as C;
    const bucket = bucketOf(squareOf(x), squareOf(y));
    next[index] = heads[bucket] as number;
    heads[bucket] = index;
    if (halfWidth > widest) widest = halfWidth;
    if (halfHeight > tallest) tallest = halfHeight;
  }

  const contacts: Contact<S, C>[] = [];
  for (const sensor of sensors) {
    const first = contacts.length;
    const left = squareOf(sensor.x - sensor.halfWidth - widest);
    const right = squareOf(sensor.x + sensor.halfWidth + widest);
    const top = squareOf(sensor.y + sensor.halfHeight + tallest);
    for (let row = squareOf(sensor.y - sensor.halfHeight - tallest); row <= top; row++) {
      for (let column = left; column <= right; column++) {
        const head = heads[bucketOf(column, row)] as number;
        for (let index = head; index !== NONE; index = next[index] as number) {
          const collider = colliders[index] as C;
          if (!overlaps(sensor, collider) || !isNewTo(sensor, collider)) continue;
          // A bucket also holds the colliders of other squares, which have their own turn.
          if (squareOf(collider.x) === column && squareOf(collider.y) === row)
            insertById(contacts, first, { sensor, collider });
        }
      }
    }
  }
  return contacts;
}

/** Keeps the contacts from `first` onward in order. */
function insertById<T extends Contact<Sensor, Collider>>(
  contacts: T[],
  first: number,
  contact: T,
): void {
  let place = contacts.length;
  for (; place > first && (contacts[place - 1] as T).collider.id > contact.collider.id; place--)
    contacts[place] = contacts[place - 1] as T;
  contacts[place] = contact;
}

function isNewTo({ mask, struck }: Sensor, { team, id }: Collider): boolean {
  // What it still overlaps, it most likely struck last.
  let at = struck.length - 1;
  while (at >= 0 && struck[at] !== id) at--;
  return at < 0 && (mask & team) !== 0;
}
