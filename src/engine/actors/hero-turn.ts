// A hero's body in a tick: it moves, and its timers run down.

import { runAlong } from '../../core/angles.ts';
import type { Buttons } from '../../core/buttons.ts';
import { Button, upwards } from '../../core/buttons.ts';
import type { Cell } from '../../core/units.ts';
import { countDown, facingOf, percent, TILE } from '../../core/units.ts';
import type { Mobility } from '../../physics/walker.ts';
import { Feat, walk } from '../../physics/walker.ts';
import { isHeld, statOf } from '../effects/stats.ts';
import { trigger } from '../effects/triggers.ts';
import { walkerResting } from '../navigation/resting.ts';
import type { World } from '../world.ts';
import { emitBy } from '../world.ts';
import type { Hero } from './hero.ts';

export const AIM_LINGERS = 20;

const REPORTS = [
  [Feat.jumped, 'jump'],
  [Feat.landed, 'land'],
  [Feat.dashed, 'dash'],
  [Feat.wallJumped, 'wallJump'],
  [Feat.dashJumped, 'dashJump'],
  [Feat.pogoed, 'pogo'],
] as const;

export function mobilityOf(hero: Hero, canPogo = false): Mobility {
  const speed = statOf(hero, 'runSpeed');
  return {
    speed,
    groundSpeed: percent(speed, statOf(hero, 'groundSpeed')),
    airJumps: statOf(hero, 'airJumps'),
    canPogo,
  };
}

/** The buttons that the player's body will obey. */
export function heed(hero: Hero, buttons: Buttons): Buttons {
  hero.ignored &= buttons & ~hero.held & Button.jump ? 0 : buttons;
  return isHeld(hero) || hero.hp === 0 ? 0 : buttons & ~hero.ignored;
}

export function moveHero(world: World, hero: Hero, buttons: Buttons): void {
  if (upwards(buttons) !== 0) {
    hero.aim = upwards(buttons);
    hero.timers.aim = AIM_LINGERS + 1;
  }
  const feats = walk(world.level, hero, buttons, mobilityOf(hero));
  if (hero.pointing.ticks > 0 && hero.dashTicks === 0)
    hero.facing = facingOf(runAlong(hero.pointing.angle, TILE), hero.facing);
  if (feats !== 0) for (const [feat, type] of REPORTS) if (feats & feat) report(world, hero, type);
}

/** The player faces that way too, even while running the other. */
export function aimHero(hero: Hero, angle: number): void {
  hero.pointing = { angle, ticks: AIM_LINGERS };
}

export function report(world: World, hero: Hero, type: (typeof REPORTS)[number][1]): void {
  emitBy(world, hero, { type });
  trigger(world, hero, type, {});
}

export function runHeroTimers(hero: Hero): void {
  const { timers } = hero;
  timers.cooldown = countDown(timers.cooldown);
  timers.aim = countDown(timers.aim);
  hero.pointing.ticks = countDown(hero.pointing.ticks);
  hero.safe = countDown(hero.safe);
}

/** Puts the player at rest in a cell. Their facing, held keys and cooldowns stay. */
export function placeHero({ level }: World, hero: Hero, cell: Cell): void {
  const { facing, held, dashCooldown } = hero;
  Object.assign(hero, walkerResting(level, cell), { facing, held, dashCooldown });
  hero.safeGround = { x: cell.x, y: cell.y };
}
