// What lies about in a zone's plain rooms, and how its walls are dressed. Shares are out of a thousand.
import type { EnemyId } from '../../engine/ids.ts';

export interface Style {
  /** Of the stretches of level floor. */
  pools: number;
  /** Of the tiles of floor, those where a patch of dry grass begins. */
  grass: number;
  /** Of the corners under a ceiling. */
  webs: number;
  /** Of the platforms, those made of wood. */
  planks: number;
  /** Of the tiles of floor in low passages. */
  plates: number;
  /** Of the tiles of floor, those with each prop on or over them. */
  props: Partial<Record<EnemyId, number>>;
  /** What stands before a picket, to be thrown at it. */
  missiles: readonly EnemyId[];
  backWalls: 'patches' | 'niches' | 'pipes';
}

export const PLAIN_STYLE: Style = {
  pools: 0,
  grass: 0,
  webs: 40,
  planks: 0,
  plates: 0,
  props: { urn: 12, stalactite: 12 },
  missiles: ['barrel', 'barrel', 'urn'],
  backWalls: 'patches',
};

/** On the first floor, all that can hurt is met in a drawn fight, one thing at a time. */
export const gentle = ({ props }: Style): Partial<Style> => ({
  grass: 0,
  plates: 0,
  missiles: ['urn'],
  props: { urn: props.urn ?? 0 },
});
