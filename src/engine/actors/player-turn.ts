// The player's part of a tick: move, act, and feel the time pass.

import { playCard } from '../../content/boss/cards.ts';
import { bestOf } from '../../content/loot/bag.ts';
import { buffOn, strengthOf } from '../../content/loot/buffs.ts';
import { useUp } from '../../content/loot/inventory.ts';
import { SIDEARM } from '../../content/weapons/armoury.ts';
import { attack, triggerCharms } from '../../content/weapons/attacking.ts';
import { Button, type Buttons, upwards } from '../../core/buttons.ts';
import { countDown, seconds, TICKS_PER_SECOND } from '../../core/units.ts';
import { dispose } from '../../physics/disposal.ts';
import { Feat, walk } from '../../physics/walker.ts';
import { heal } from '../combat/health.ts';
import { mobilityOf } from '../effects/stats.ts';
import type { Refusal } from '../events.ts';
import { emit, refuse, type World } from '../world.ts';

export const AIM_LINGERS = 20;
export const SHIELD_TICKS = seconds(6);
export const VANISH = { ticks: seconds(4), cooldown: seconds(30) } as const;
/** A held button that keeps being refused says why this often. */
const REMIND_EVERY = 30;

export function movePlayer(world: World, buttons: Buttons): void {
  const { player } = world;
  if (upwards(buttons) !== 0) {
    player.aim = upwards(buttons);
    player.timers.aim = AIM_LINGERS + 1;
  }
  const feats = walk(world.level, player, buttons, mobilityOf(player));
  const { x, y } = player;
  if (feats & Feat.jumped) emit(world, { type: 'jump', x, y });
  if (feats & Feat.landed) emit(world, { type: 'land', x, y });
  if (feats & Feat.dashed) {
    emit(world, { type: 'dash', x, y });
    triggerCharms(world, 'dash', player);
  }
}

const ATTACKS = Button.light | Button.heavy | Button.throw;

export function actOnButtons(world: World, held: Buttons, pressed: Buttons): void {
  if (!(held & (ATTACKS | Button.shield | Button.vanish))) return;
  const { player } = world;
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
  if (pressed & Button.vanish) play(Button.vanish, 'Vanish', () => vanish(world));
  strike(Button.heavy);
  strike(Button.throw, SIDEARM);
  strike(Button.light);
}

function raiseShield(world: World): Refusal | null {
  const { bag, timers } = world.player;
  const stack = bestOf(bag, 'shield');
  if (timers.shield > 0) return 'alreadyActive';
  if (!stack) return 'notCarried';
  useUp(world, stack);
  timers.shield = SHIELD_TICKS;
  emit(world, { type: 'shield' });
  return null;
}

function vanish(world: World): Refusal | null {
  const { timers } = world.player;
  if (timers.vanishCooldown > 0) return 'notReady';
  timers.vanish = VANISH.ticks;
  timers.vanishCooldown = VANISH.cooldown;
  emit(world, { type: 'vanish' });
  return null;
}

export function passTime(world: World): void {
  const { player } = world;
  const { timers, buffs } = player;
  timers.cooldown = countDown(timers.cooldown);
  timers.aim = countDown(timers.aim);
  timers.safe = countDown(timers.safe);
  timers.shield = countDown(timers.shield);
  timers.vanish = countDown(timers.vanish);
  timers.vanishCooldown = countDown(timers.vanishCooldown);
  timers.lastStand = countDown(timers.lastStand);
  timers.lastStandCooldown = countDown(timers.lastStandCooldown);

  if (buffs.length === 0) return;
  for (const buff of buffs) buff.ticks--;
  const regeneration = buffOn(buffs, 'regeneration');
  if (regeneration && regeneration.ticks % TICKS_PER_SECOND === 0)
    heal(world, player, strengthOf(regeneration));
  dispose(buffs, (buff) => buff.ticks === 0);
}
