// Bouncing on an enemy: on one that passes below, and on one whose guard turns a blow from the side.

import { canPogoWith } from '../content/weapons/handling.ts';
import { Button, type Buttons, buttonToward } from '../core/buttons.ts';
import { cellOf, tiles } from '../core/units.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import { isBoss } from '../engine/actors/enemy-definition.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { isAirborne } from '../engine/actors/hero.ts';
import type { World } from '../engine/world.ts';
import { gapAcross } from '../physics/box.ts';
import type { Grid } from '../physics/grid.ts';
import { safeLanding } from '../physics/grid.ts';
import { isClear } from '../physics/sweep.ts';
import type { AttackOption } from './attack-choice.ts';
import { openingFor } from './attack-choice.ts';

const HOP_FROM = tiles(2);
const OVERHEAD = tiles(1.8);
const HEADROOM = tiles(3);
/** It hops only where the ground is safe for so many tiles to each side of the enemy. */
const SAFE_TILES = 3;
/** A bounce is slower than a swing, so it has to deal this many times as much. */
const WORTH_A_HOP = 2;
const NEAR_ENOUGH = tiles(0.2);

function hasRoomOver(grid: Grid, foe: Enemy): boolean {
  const { x, y } = cellOf(foe);
  for (let column = x - SAFE_TILES; column <= x + SAFE_TILES; column++)
    if (safeLanding(grid, column, y, 0) === null) return false;
  return isClear(grid, foe.x, foe.y, foe.x, foe.y + HEADROOM);
}

export class Pogoer {
  /** The enemy that it has left the ground to bounce on. */
  #target: Enemy | undefined;

  /** The buttons that take the place of `moving`, or null where there is nothing to bounce on. */
  bounce(
    world: World,
    hero: Hero,
    foes: readonly Enemy[],
    options: readonly AttackOption[],
    moving: Buttons,
    isCommitted: boolean,
  ): Buttons | null {
    const blade = options.find(({ weapon }) => weapon === hero.weapon);
    if (!blade || !canPogoWith(hero)) return null;
    const damageFrom = (x: number, y: number, foe: Enemy): number =>
      openingFor(world, hero, { x, y }, foe, blade)?.damage ?? 0;
    const isWorthAHop = (foe: Enemy): boolean =>
      !isBoss(foe) &&
      foe.grounded &&
      foe.windup === 0 &&
      gapAcross(hero, foe) < HOP_FROM &&
      Math.abs(foe.y - hero.y) < foe.halfHeight &&
      damageFrom(foe.x, foe.y + OVERHEAD, foe) > WORTH_A_HOP * damageFrom(hero.x, hero.y, foe) &&
      damageFrom(hero.x, hero.y, foe) > 0 &&
      hasRoomOver(world.level, foe);

    if (!isAirborne(hero)) {
      const isFree = hero.grounded && !isCommitted && !(hero.held & Button.jump);
      this.#target = isFree ? foes.find(isWorthAHop) : undefined;
      return this.#target ? Button.jump : null;
    }
    const target = this.#target;
    const steers = target && target.hp > 0 && !isCommitted && hasRoomOver(world.level, target);
    const astray = steers && Math.abs(target.x - hero.x) > NEAR_ENOUGH;
    const steering = astray ? buttonToward(Math.sign(target.x - hero.x)) : 0;
    const isBelow = (foe: Enemy): boolean =>
      (foe === target || foe.lunge > 0) &&
      gapAcross(hero, foe) < 0 &&
      openingFor(world, hero, hero, foe, blade) !== null &&
      hero.y - foe.y > tiles(1);
    const strikes = hero.vy < 0 && hero.timers.cooldown === 0 && foes.some(isBelow);
    if (!steers && !strikes) return null;
    return (steers ? steering : moving) | (strikes ? Button.down | Button.light : 0);
  }
}
