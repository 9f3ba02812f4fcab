// What lies about in a zone's plain rooms, and how its walls are dressed. Shares are out of a thousand.
import type { Random } from '../../core/random.ts';
import type { EnemyId } from '../../engine/ids.ts';
import type { FloorRequest } from './request.ts';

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

const PLAIN: Style = {
  pools: 0,
  grass: 0,
  webs: 40,
  planks: 0,
  plates: 0,
  props: { urn: 12, stalactite: 12 },
  missiles: ['barrel', 'barrel', 'urn'],
  backWalls: 'patches',
};

const ZONE_STYLES: Readonly<Record<string, Partial<Style>>> = {
  catacombs: {
    grass: 8,
    webs: 160,
    plates: 25,
    props: { urn: 28, brazier: 5 },
    backWalls: 'niches',
  },
  grottoes: { pools: 120, grass: 45, webs: 50, planks: 300, props: { urn: 24, stalactite: 20 } },
  cistern: {
    missiles: ['barrel', 'stormCrystal'],
    pools: 400,
    planks: 150,
    props: { urn: 24, stormCrystal: 5 },
  },
  rime: {
    missiles: ['barrel', 'barrel', 'frostCrystal'],
    pools: 60,
    webs: 0,
    props: { urn: 24, stalactite: 30, frostCrystal: 8 },
  },
  furnace: {
    missiles: ['barrel', 'barrel', 'brazier'],
    webs: 0,
    planks: 200,
    plates: 40,
    props: { urn: 20, brazier: 14, barrel: 14 },
    backWalls: 'pipes',
  },
};

const OMENS: Readonly<Record<string, Partial<Style>>> = {
  flooded: { pools: 1000, grass: 0 },
  overgrown: { pools: 0, grass: 400, webs: 600, planks: 1000 },
};

export function styleOf({ zone, depth, omen }: FloorRequest): Style {
  const style = { ...PLAIN, ...ZONE_STYLES[zone] };
  // On the first floor, all that can hurt is met in a drawn fight, one thing at a time.
  const gentle: Partial<Style> | false = depth === 1 && {
    grass: 0,
    plates: 0,
    missiles: ['urn'],
    props: { urn: style.props.urn ?? 0 },
  };
  return { ...style, ...gentle, ...OMENS[omen ?? ''] };
}

export const perMille = (random: Random, share: number): boolean => random(1000) < share;
