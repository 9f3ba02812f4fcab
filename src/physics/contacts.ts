// Sensors report what they overlap as plain data. Nothing is called back, so nothing can be
// created or destroyed in the middle of a step.
import { type Box, overlaps } from './box.ts';

export const Layer = { player: 1, enemy: 2 } as const;

export interface Collider extends Box {
  id: number;
  layer: number;
}

export interface Sensor extends Box {
  /** The layers that it notices. */
  mask: number;
  /** Ids that it has dealt with, and reports no more. */
  struck: number[];
}

export interface Contact<S, C> {
  sensor: S;
  collider: C;
}

/** The broad phase sorts colliders into upright strips about four tiles wide. */
const STRIP_BITS = 12;
const NONE = -1;

/** Contacts come in the order of the sensors, and for each sensor in order of id. */
export function findContacts<S extends Sensor, C extends Collider>(
  sensors: readonly S[],
  colliders: readonly C[],
): Contact<S, C>[] {
  // Each strip is a linked list: `heads` holds its first collider, and `next` the rest.
  const heads: number[] = [];
  const next: number[] = new Array(colliders.length);
  let widest = 0;
  for (let index = 0; index < colliders.length; index++) {
    const collider = colliders[index] as C;
    const strip = stripOf(collider.x);
    while (heads.length <= strip) heads.push(NONE);
    next[index] = heads[strip] as number;
    heads[strip] = index;
    widest = Math.max(widest, collider.halfWidth);
  }

  const contacts: Contact<S, C>[] = [];
  for (const sensor of sensors) {
    const first = contacts.length;
    const span = sensor.halfWidth + widest;
    const last = Math.min(stripOf(sensor.x + span), heads.length - 1);
    for (let strip = stripOf(sensor.x - span); strip <= last; strip++) {
      for (let index = heads[strip] as number; index !== NONE; index = next[index] as number) {
        const collider = colliders[index] as C;
        if (!notices(sensor, collider)) continue;
        let place = contacts.length;
        while (place > first && (contacts[place - 1] as Contact<S, C>).collider.id > collider.id)
          place--;
        contacts.splice(place, 0, { sensor, collider });
      }
    }
  }
  return contacts;
}

const stripOf = (x: number): number => Math.max(0, x) >> STRIP_BITS;

const notices = (sensor: Sensor, collider: Collider): boolean =>
  overlaps(sensor, collider) &&
  (sensor.mask & collider.layer) !== 0 &&
  !sensor.struck.includes(collider.id);
