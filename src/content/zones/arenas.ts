// Where each boss is fought. The drawing is maps/arenas/ID.txt.
import type { EnemyId, ZoneId } from '../../engine/ids.ts';
import { ZONES } from './zones.ts';

/** The guardian that a zone's second exit leads to, by the one that its first does. */
const OTHER_GUARDIANS: Partial<Record<EnemyId, EnemyId>> = {
  warden: 'sexton',
  tithe: 'undertow',
  undertow: 'tithe',
};

/** Whom each of the two exits to a zone's shop leads on to. */
export const guardiansOf = (first: EnemyId): EnemyId[] => [first, OTHER_GUARDIANS[first] ?? first];

const NAMES: Partial<Record<EnemyId, string>> = {
  sexton: 'Churchyard',
  tithe: 'Treasury',
  undertow: 'Drowned Hall',
};

export const arenaNameOf = (boss: EnemyId, zone: ZoneId): string =>
  NAMES[boss] ?? ZONES[zone].arena.name;
