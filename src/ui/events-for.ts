import type { Hero } from '../engine/actors/hero.ts';
import type { GameEvent } from '../engine/events.ts';
import { heroWithId, type World } from '../engine/world.ts';

/** Leaves out what another hero does or suffers. No enemy has a hero's id. */
export function eventsFor(
  world: World,
  hero: Hero,
  events: readonly GameEvent[],
): readonly GameEvent[] {
  if (world.heroes.length === 1) return events;
  return events.filter(
    (event) => !('id' in event) || event.id === hero.id || !heroWithId(world, event.id),
  );
}
