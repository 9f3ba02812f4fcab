import { percent } from '../../core/units.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import { EFFECTS } from '../../engine/effects/effect.ts';
import { addEffect, effectsOfKind } from '../../engine/effects/holding.ts';
import type { EffectId } from '../../engine/ids.ts';

/** In percent, and in gold. An elite also drops a fine item. */
const ELITE = { health: 160, gold: 8 } as const;

export const eliteTraitOf = (enemy: Enemy): EffectId | undefined =>
  effectsOfKind(enemy, 'elite')[0]?.id;

/** Gives a new enemy an effect that it begins with. Its first elite trait makes it an elite. */
export function endow(enemy: Enemy, id: EffectId): void {
  if (EFFECTS[id].kind === 'elite' && !eliteTraitOf(enemy)) {
    enemy.maxHp = percent(enemy.maxHp, ELITE.health);
    enemy.hp = enemy.maxHp;
    enemy.gold += ELITE.gold;
  }
  addEffect(enemy, id);
}
