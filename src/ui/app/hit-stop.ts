// The world holds still for a few frames, so that a blow is felt. No tick is lost or added.
import type { GameEvent } from '../../engine/events.ts';

const FRAMES = { light: 2, heavy: 4, hurt: 4, kill: 5, evade: 8, parry: 3 };
/** A blow holds a frame longer for each so much damage, up to a limit. */
const HARDER = { damage: 12, most: 3 };

export function hitStopOf(event: GameEvent): number {
  if (event.type === 'kill' || event.type === 'evade' || event.type === 'parry')
    return FRAMES[event.type];
  if (event.type !== 'hit' || event.tags.includes('cost')) return 0;
  if (event.target === 'player') return FRAMES.hurt;
  if (!event.tags.includes('blow')) return 0;
  const extra = Math.min(HARDER.most, Math.floor(event.damage / HARDER.damage));
  return FRAMES[event.heavy ? 'heavy' : 'light'] + extra;
}
