import { sample, stream } from '../../core/random.ts';
import type { EventId } from '../../engine/ids.ts';
import { blackDoor } from '../secret/door.ts';
import type { FloorEvent } from './event.ts';
import * as events from './events.ts';

export const EVENTS: Readonly<Record<EventId, FloorEvent>> = { ...events, blackDoor };
const EVENT_IDS = (Object.keys(events) as EventId[]).sort();

/** A seed's events, in the order in which its floors hold them. */
export function eventsOf(seed: string): EventId[] {
  const order = sample(stream(seed, 'events'), EVENT_IDS);
  const dropped = order.findLast((id) => EVENTS[id].offersSpareCharms);
  return order.filter((id) => id !== dropped);
}
