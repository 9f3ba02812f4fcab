// Turns a chosen attack into key presses, on top of those that move the player.

import { Button, type Buttons, buttonToward, sideways, upwards } from '../core/buttons.ts';
import { isWithin, tiles } from '../core/units.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import { ENEMIES, SHORTEST_WARNING } from '../engine/actors/enemy-definition.ts';
import { nextBlowOf } from '../engine/actors/enemy-turn.ts';
import type { Hero } from '../engine/actors/hero.ts';
import type { WeaponId } from '../engine/ids.ts';
import type { World } from '../engine/world.ts';
import { type AttackOption, chooseAttack, isAtHand } from './attack-choice.ts';
import { propsWorthHitting } from './opportunities.ts';
import { Pogoer } from './pogoing.ts';
import type { Aim } from './reach.ts';

/** Ticks from a change of weapon to the first blow with it, and to the next change. */
const DRAW = 10;
const KEEP = 60;
/** Having turned to strike, it stands for this many ticks before it runs on. */
const STANCE = 10;
const STRING_RANGE = { across: tiles(5), up: tiles(2) };

export class Attacker {
  readonly #reaction: number;
  readonly #pogoer = new Pogoer();
  #openSince: number | null = null;
  #drawnAt = -KEEP;
  #turnedAt = -STANCE;

  constructor(reaction: number) {
    this.#reaction = reaction;
  }

  /** The buttons to press in place of `moving`, or the weapon to take up first. */
  strike(
    world: World,
    hero: Hero,
    foes: readonly Enemy[],
    options: readonly AttackOption[],
    moving: Buttons,
    isCommitted: boolean,
  ): Buttons | WeaponId {
    const { tick } = world;
    const bounce = this.#pogoer.bounce(world, hero, foes, options, moving, isCommitted);
    if (bounce !== null) return bounce;
    if (tick < this.#turnedAt + STANCE && !isCommitted) return 0;
    if (hero.timers.cooldown > 0 || tick < this.#drawnAt + DRAW) return moving;
    if (foes.some((foe) => leavesNoTime(hero, foe))) return moving;
    const facing = hero.dashTicks > 0 ? hero.facing : sideways(moving) || hero.facing;
    const pointing = upwards(moving) || (hero.timers.aim > 0 ? hero.aim : 0);
    const isFree = !isCommitted && hero.grounded;
    const isPossible = (option: AttackOption, { x, y }: Aim): boolean => {
      if (!isAtHand(hero, option) && tick < this.#drawnAt + KEEP) return false;
      if (y === 0) return pointing === 0 && (x === facing || isFree);
      return y === pointing || isFree;
    };

    const choice =
      chooseAttack(world, hero, options, propsWorthHitting(world, hero, foes), isPossible) ??
      chooseAttack(world, hero, options, foes, isPossible);
    this.#openSince = choice && (this.#openSince ?? tick);
    if (!choice || tick - (this.#openSince ?? tick) < this.#reaction) return moving;
    const { option, aim } = choice;
    if (!isAtHand(hero, option)) {
      this.#drawnAt = tick;
      return option.weapon;
    }
    const isLinedUp = aim.y === 0 ? aim.x === facing : aim.y === pointing;
    if (isLinedUp) return moving | option.button;
    this.#turnedAt = tick;
    return pointAt(aim, facing) | option.button;
  }
}

/**
 * A swing would leave no time to dodge: a quick blow of its string is next, or it is a heavy, which
 * no swing stops, and its blow is all but due.
 */
function leavesNoTime(hero: Hero, foe: Enemy): boolean {
  const isDue =
    foe.windup === 0
      ? (nextBlowOf(foe)?.windup ?? SHORTEST_WARNING) < SHORTEST_WARNING
      : foe.windup < SHORTEST_WARNING && ENEMIES[foe.type].rank === 'heavy';
  return isDue && isWithin(STRING_RANGE, foe.x - hero.x, foe.y - hero.y);
}

/** Creeping turns the player on the spot, and keeps Down from dropping through a platform. */
function pointAt({ x, y }: Aim, facing: number): Buttons {
  if (y === 0) return Button.creep | buttonToward(x);
  return y > 0 ? Button.up : Button.down | Button.creep | buttonToward(facing);
}
