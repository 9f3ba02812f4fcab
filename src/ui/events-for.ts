import type { Hero } from '../engine/actors/hero.ts';
import type { GameEvent } from '../engine/events.ts';
import { friendOf, heroWithId, type World } from '../engine/world.ts';

/** Leaves out what another hero does or suffers. No enemy has a hero's id. */
export function eventsFor(
  world: World,
  hero: Hero,
  events: readonly GameEvent[],
): readonly GameEvent[] {
  if (world.heroes.length === 1) return events;
  const friend = friendOf(world, hero);
  return events.filter((event) => {
    if (!('id' in event) || event.id === hero.id) return true;
    return !heroWithId(world, event.id) && !('dealer' in event && event.dealer === friend?.id);
  });
}
