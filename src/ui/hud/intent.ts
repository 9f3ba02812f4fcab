// What a boss is about to do, as a label.
import { latestPatternOf } from '../../content/bosses/announcing.ts';
import { fightOf } from '../../content/bosses/vitium/turns/state.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { previewBlow } from '../../engine/combat/damage.ts';
import type { World } from '../../engine/world.ts';
import { bold, type Span } from '../canvas.ts';
import { RED } from '../scene/loudness.ts';
import { intentOf, titleOf } from './turns.ts';

/** A pattern's name, and what it will take from the player, for as long as it has a strike to come. */
export function labelOf(world: World, hero: Hero, enemy: Enemy): Span | null {
  if (fightOf(enemy)) return intentOf(world, hero, enemy);
  const name = latestPatternOf(enemy);
  const strike = name && world.hitboxes.findLast(({ owner }) => owner === enemy.id);
  if (!strike) return null;
  const ticksLeft = strike.ticks - strike.age;
  const damage = previewBlow(world, hero, enemy, strike.damage, ticksLeft - 1);
  const element = strike.element ? ` +${strike.element}` : '';
  const harm = damage > 0 ? element : ' (blocked)';
  return [` ${titleOf(enemy, name)} ${damage}${harm} `, bold(0xffecb8), RED.now];
}
