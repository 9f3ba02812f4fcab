import type { Point } from '../../core/units.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { World } from '../../engine/world.ts';
import { emit } from '../../engine/world.ts';

export function earn(world: World, hero: Hero, amount: number, { x, y }: Point): void {
  hero.gold += amount;
  emit(world, { type: 'gold', amount, x, y, id: hero.id });
}
