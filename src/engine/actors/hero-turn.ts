// The player's body in a tick: it moves, and its timers run down.

import { runAlong } from '../../core/angles.ts';
import type { Buttons } from '../../core/buttons.ts';
import { Button, upwards } from '../../core/buttons.ts';
import type { Cell } from '../../core/units.ts';
import { countDown, facingOf, percent, TILE } from '../../core/units.ts';
import type { Mobility } from '../../physics/walker.ts';
import { Feat, walk } from '../../physics/walker.ts';
import { isHeld, statOf } from '../effects/stats.ts';
import { trigger } from '../effects/triggers.ts';
import { walkerResting } from '../navigation/moves.ts';
import type { World } from '../world.ts';
import { emit } from '../world.ts';
import type { Hero } from './hero.ts';

export const AIM_LINGERS = 20;

export function mobilityOf(player: Hero): Mobility {
  const speed = statOf(player, 'runSpeed');
  return {
    speed,
    groundSpeed: percent(speed, statOf(player, 'groundSpeed')),
    airJumps: statOf(player, 'airJumps'),
  };
}

/** The buttons that the player's body will obey. */
export function heed(player: Hero, buttons: Buttons): Buttons {
  player.ignored &= buttons & ~player.held & Button.jump ? 0 : buttons;
  return isHeld(player) ? 0 : buttons & ~player.ignored;
}

export function moveHero(world: World, buttons: Buttons): void {
  const [player] = world.heroes;
  if (upwards(buttons) !== 0) {
    player.aim = upwards(buttons);
    player.timers.aim = AIM_LINGERS + 1;
  }
  const feats = walk(world.level, player, buttons, mobilityOf(player));
  if (player.pointing.ticks > 0 && player.dashTicks === 0)
    player.facing = facingOf(runAlong(player.pointing.angle, TILE), player.facing);
  if (feats & Feat.jumped) report(world, 'jump');
  if (feats & Feat.landed) report(world, 'land');
  if (feats & Feat.dashed) report(world, 'dash');
}

/** The player faces that way too, even while running the other. */
export function pointAt(player: Hero, angle: number): void {
  player.pointing = { angle, ticks: AIM_LINGERS };
}

function report(world: World, type: 'jump' | 'land' | 'dash'): void {
  const [player] = world.heroes;
  emit(world, { type, x: player.x, y: player.y });
  trigger(world, player, type, {});
}

export function runHeroTimers(player: Hero): void {
  const { timers } = player;
  timers.cooldown = countDown(timers.cooldown);
  timers.aim = countDown(timers.aim);
  player.pointing.ticks = countDown(player.pointing.ticks);
  player.safe = countDown(player.safe);
}

/** Puts the player at rest in a cell. Their facing, held keys and cooldowns stay. */
export function placeHero({ level, heroes: [player] }: World, cell: Cell): void {
  const { facing, held, dashCooldown } = player;
  Object.assign(player, walkerResting(level, cell), { facing, held, dashCooldown });
  player.safeGround = { x: cell.x, y: cell.y };
}
