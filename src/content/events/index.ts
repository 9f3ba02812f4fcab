import { sample, stream } from '../../core/random.ts';
import type { EventId } from '../../engine/ids.ts';
import type { FloorEvent } from './event.ts';
import * as events from './events.ts';

export const EVENTS: Readonly<Record<EventId, FloorEvent>> = { ...events };
export const EVENT_IDS = (Object.keys(EVENTS) as EventId[]).sort();

/** These offer the deck's three spare charms, so a run meets only one of them. */
const SHARE_CHARMS: readonly EventId[] = ['bloodAltar', 'grave'];

/** A seed's events, in the order in which its floors hold them. */
export function eventsOf(seed: string): EventId[] {
  const order = sample(stream(seed, 'events'), EVENT_IDS);
  const left = order.findLast((id) => SHARE_CHARMS.includes(id));
  return order.filter((id) => id !== left);
}
