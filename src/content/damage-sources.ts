// What dealt a run's damage.

import { ENEMIES } from '../engine/actors/enemy-definition.ts';
import { EFFECTS } from '../engine/effects/effect.ts';
import type { EffectId } from '../engine/ids.ts';
import { isEnemyId } from './enemies/bestiary.ts';
import { WEAPONS } from './weapons/armoury.ts';

/** `others` is enemies' shots and blasts on one another, and an ally's. */
export type SourceKind = 'weapons' | 'charms' | 'statuses' | 'terrain' | 'others';

/** Whatever is no weapon, effect or creature is the world's own: a tile, a prop, a trap or a wall. */
export function kindOfSource(source: string): SourceKind {
  if (Object.hasOwn(WEAPONS, source)) return 'weapons';
  if (isEnemyId(source)) return ENEMIES[source].role === 'prop' ? 'terrain' : 'others';
  const kind = Object.hasOwn(EFFECTS, source) && EFFECTS[source as EffectId].kind;
  if (kind === 'charm') return 'charms';
  if (kind === 'status') return 'statuses';
  return kind ? 'others' : 'terrain';
}
