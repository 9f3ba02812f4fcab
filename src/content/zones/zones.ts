import type { EnemyId } from '../enemies/bestiary.ts';

export type ZoneId = 'catacombs' | 'grottoes' | 'furnace';

export interface Zone {
  id: ZoneId;
  name: string;
  /** What its pools are full of. */
  pool: 'lava' | 'acid';
  /** The arena of its last depth, and who waits there. */
  arena: string;
  boss: EnemyId;
}

const ZONES: readonly Zone[] = [
  { id: 'catacombs', name: 'Catacombs', pool: 'lava', arena: 'Gatehouse', boss: 'warden' },
  { id: 'grottoes', name: 'Grottoes', pool: 'acid', arena: 'Treasury', boss: 'tithe' },
  { id: 'furnace', name: 'Furnace', pool: 'lava', arena: 'Throne', boss: 'vitium' },
];

const DEPTHS_IN_A_ZONE = 3;
export const LAST_DEPTH = ZONES.length * DEPTHS_IN_A_ZONE;

export const zoneAt = (depth: number): Zone =>
  ZONES[Math.floor((depth - 1) / DEPTHS_IN_A_ZONE)] as Zone;

/** A zone's last depth is a shop and then an arena. The others are generated floors. */
export const isBossDepth = (depth: number): boolean => depth % DEPTHS_IN_A_ZONE === 0;
