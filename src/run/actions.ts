// The buttons that act, each played as a card.

import { playCard } from '../content/boss/cards.ts';
import { raiseShield, turnInvisible } from '../content/kits/abilities.ts';
import { attack } from '../content/weapons/attacking.ts';
import { sidearmOf } from '../content/weapons/equipment.ts';
import type { Buttons } from '../core/buttons.ts';
import { ATTACKS, Button } from '../core/buttons.ts';
import type { Refusal } from '../engine/events.ts';
import type { World } from '../engine/world.ts';
import { refuse } from '../engine/world.ts';

/** A held button that keeps being refused says why this often. */
const REMIND_EVERY = 30;

export function actOnButtons(world: World, held: Buttons, pressed: Buttons): void {
  if (!(held & (ATTACKS | Button.shield | Button.vanish))) return;
  const [player] = world.heroes;
  const play = (button: Buttons, subject: string, action: () => Refusal | null): void => {
    const refusal = playCard(world, action);
    if (refusal && (pressed & button || world.tick % REMIND_EVERY === 0))
      refuse(world, refusal, subject);
  };
  const strike = (button: Buttons, weapon = player.weapon): void => {
    if (!(held & button) || player.timers.cooldown > 0) return;
    play(button, weapon, () => attack(world, weapon, button === Button.heavy));
  };

  if (pressed & Button.shield) play(Button.shield, 'shield', () => raiseShield(world));
  if (pressed & Button.vanish) play(Button.vanish, 'Vanish', () => turnInvisible(world));
  strike(Button.heavy);
  strike(Button.throw, sidearmOf(player));
  strike(Button.light);
}
