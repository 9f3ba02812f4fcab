import type { Point } from '../../core/units.ts';
import type { World } from '../../engine/world.ts';
import { emit } from '../../engine/world.ts';

export function earn(world: World, amount: number, { x, y }: Point): void {
  world.heroes[0].gold += amount;
  emit(world, { type: 'gold', amount, x, y });
}
