import { prepared } from './play.ts';
import { ofType } from './scene.ts';

/** The player in the hall with a weapon in hand, after some more script lines. */
export const armed = (weapon, lines = '', drawing = undefined) =>
  prepared(`give ${weapon}; weapon ${weapon}; ${lines}`, drawing);

/** The damage of each hit by a source, as a list for each enemy in the order of their ids. */
export function hitsBy(events, source) {
  const hits = ofType(events, 'hit').filter(
    ({ by, target }) => by === source && target !== 'player',
  );
  const ids = [...new Set(hits.map(({ id }) => id))].sort((a, b) => a - b);
  return ids.map((id) => hits.filter((hit) => hit.id === id).map(({ damage }) => damage));
}

export const statusesOf = ({ effects }) => effects.map(({ id }) => id);
