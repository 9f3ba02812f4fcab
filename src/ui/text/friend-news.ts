// What passes between two heroes, in words for one of them.

import type { Hero } from '../../engine/actors/hero.ts';
import type { GameEvent } from '../../engine/events.ts';

export function friendNews(hero: Hero, event: GameEvent): string | null {
  const isOwn = 'id' in event && event.id === hero.id;
  switch (event.type) {
    case 'join':
      return isOwn
        ? 'You are on the white plate, and your friend on the cyan.'
        : 'Your friend is here.';
    case 'leave':
      return isOwn ? null : 'Your friend has left. What they carry is kept for them.';
    case 'away':
      return isOwn ? null : 'Your friend is away, and safe until they are back.';
    case 'fall':
      return isOwn ? 'You fall.' : 'Your friend falls.';
    case 'raised':
      return isOwn
        ? `Your friend raises you, with ${event.amount} of their own health.`
        : `You raise your friend, with ${event.amount} of your own health.`;
    case 'stay':
      return 'The exit waits.';
    case 'lift':
      return event.load === 'player' && !isOwn ? 'Your friend lifts you. Jump to get down.' : null;
    default:
      return null;
  }
}
