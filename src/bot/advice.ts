// Follows a boss's advice: what a player who knew its trick would go for.

import type { Advice } from '../content/bosses/boss.ts';
import { bossOf } from '../content/bosses/boss.ts';
import { Button, type Buttons, buttonToward } from '../core/buttons.ts';
import { tiles } from '../core/units.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { liftableBy, loadOf } from '../engine/actors/throwing.ts';
import { bossIn } from '../engine/encounters/members.ts';
import { machineWithId } from '../engine/machines/steering.ts';
import type { World } from '../engine/world.ts';
import { isSteered } from '../physics/solid.ts';
import { usableHere } from '../run/use.ts';

const NEAR_ENOUGH = tiles(0.3);

export function adviceFor(world: World, hero: Hero): Advice {
  const boss = bossIn(world);
  return (boss && bossOf(boss.type).advise?.(world, boss, hero)) ?? {};
}

/** No chart has a steered machine, so on one it simply walks to a place that is on it too. */
export function walkAboard({ level }: World, hero: Hero, { place }: Advice): Buttons {
  const deck = machineWithId(level, hero.riding);
  if (!deck || !isSteered(deck) || !place || Math.abs(place.x - deck.x) > deck.halfWidth) return 0;
  return Math.abs(place.x - hero.x) > NEAR_ENOUGH ? buttonToward(place.x - hero.x) : 0;
}

/** The buttons that lift or throw as advised, if it is time to. */
export function handle(world: World, hero: Hero, { lift, throwAt }: Advice): Buttons {
  if (!loadOf(world, hero))
    return lift && liftableBy(world, hero) === lift && usableHere(world, hero) === 'lift'
      ? Button.use
      : 0;
  // Where the use key would do something else, an attack throws too.
  const release = usableHere(world, hero) === 'hurl' ? Button.use : Button.light & ~hero.held;
  const toward = Math.sign((throwAt ?? hero).x - hero.x) || hero.facing;
  return Button.creep | buttonToward(toward) | (toward === hero.facing ? release : 0);
}
