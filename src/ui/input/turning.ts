// With no direction held, an attack is meant for an enemy, even one that the hero has run past.

import { aimAt, reachOf } from '../../bot/reach.ts';
import { attackWith, sidearmOf } from '../../content/weapons/equipment.ts';
import { ATTACKS, Button, type Buttons, buttonToward } from '../../core/buttons.ts';
import { tiles } from '../../core/units.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { World } from '../../engine/world.ts';

/** An enemy this far out of reach is about to be in it. */
const NEARLY = tiles(0.75);

/** The buttons that turn the hero on the spot, if an attack is due and all in its reach are behind. */
export function turnToFight({ level, enemies }: World, hero: Hero, buttons: Buttons): Buttons {
  const isAimed = hero.timers.aim > 0 || (buttons & (Button.up | Button.down | Button.dash)) !== 0;
  if (!(buttons & ATTACKS) || hero.timers.cooldown > 0 || isAimed) return 0;
  const attack = attackWith(hero, buttons & Button.throw ? sidearmOf(hero) : hero.weapon, false);
  if (!attack) return 0;
  const reach = reachOf(attack);
  const inReach = enemies.filter(
    ({ x, y, halfWidth, halfHeight }) =>
      aimAt(level, hero, { x, y, halfWidth: halfWidth + NEARLY, halfHeight }, reach)?.aim.x,
  );
  const areBehind = inReach.length > 0 && inReach.every(({ x }) => (x - hero.x) * hero.facing < 0);
  return areBehind ? buttonToward(-hero.facing) | Button.creep : 0;
}
