// The buttons that act. An encounter may forbid or answer each.

import { raiseShield, turnInvisible } from '../content/kits/abilities.ts';
import { attack } from '../content/weapons/attacking.ts';
import { sidearmOf } from '../content/weapons/equipment.ts';
import type { Buttons } from '../core/buttons.ts';
import { ATTACKS, Button } from '../core/buttons.ts';
import { NOBODY } from '../engine/actors/actor.ts';
import { friendHeldBy, hurlFriend } from '../engine/actors/boosting.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { hurl, loadOf } from '../engine/actors/throwing.ts';
import { attempt } from '../engine/encounters/course.ts';
import type { Refusal } from '../engine/ids.ts';
import type { World } from '../engine/world.ts';
import { refuse } from '../engine/world.ts';

/** A held button that keeps being refused says why this often. */
const REMIND_EVERY = 30;
/** No swing comes sooner after a throw, or it would break what was thrown. */
const FOLLOW_THROUGH = 15;

export function hurlLoad(world: World, hero: Hero): void {
  const [load, friend] = [loadOf(world, hero), friendHeldBy(world, hero)];
  if (load) hurl(world, hero, load);
  else if (friend) hurlFriend(world, hero, friend);
  hero.timers.cooldown = Math.max(hero.timers.cooldown, FOLLOW_THROUGH);
}

export function actOnButtons(world: World, hero: Hero, held: Buttons, pressed: Buttons): void {
  if (!(held & (ATTACKS | Button.shield | Button.vanish))) return;
  const isLaden = hero.load !== NOBODY;
  if (isLaden && pressed & ATTACKS) hurlLoad(world, hero);
  const play = (button: Buttons, subject: string, action: () => Refusal | null): void => {
    const refusal = attempt(world, hero, action);
    if (refusal && (pressed & button || world.tick % REMIND_EVERY === 0))
      refuse(world, hero, refusal, subject);
  };
  const strike = (button: Buttons, weapon = hero.weapon): void => {
    if (!(held & button) || isLaden || hero.timers.cooldown > 0) return;
    play(button, weapon, () => attack(world, hero, weapon, button === Button.heavy));
  };

  if (pressed & Button.shield) play(Button.shield, 'shield', () => raiseShield(world, hero));
  if (pressed & Button.vanish) play(Button.vanish, 'Vanish', () => turnInvisible(world, hero));
  strike(Button.heavy);
  strike(Button.throw, sidearmOf(hero));
  strike(Button.light);
}
