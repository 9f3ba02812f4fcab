// Turns a chosen attack into key presses, on top of those that move the player.

import { isSilenced } from '../content/boss/cards.ts';
import { TOO_MANY_CARDS } from '../content/boss/decision.ts';
import { tollOf } from '../content/boss/fight.ts';
import { bossRulesOf } from '../content/enemies/bestiary.ts';
import { Button, type Buttons, buttonToward, sideways, upwards } from '../core/buttons.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import type { WeaponId } from '../engine/ids.ts';
import type { World } from '../engine/world.ts';
import { type AttackOption, chooseAttack, isAtHand } from './attack-choice.ts';
import { propsWorthHitting } from './opportunities.ts';
import type { Aim } from './reach.ts';

/** Ticks from a change of weapon to the first blow with it, and to the next change. */
const DRAW = 10;
const KEEP = 60;
/** Having turned to strike, it stands for this many ticks before it runs on. */
const STANCE = 10;
/** A boss this near to death is worth a toll. */
const LAST_BLOWS = 120;

export class Attacker {
  readonly #reaction: number;
  #openSince: number | null = null;
  #drawnAt = -KEEP;
  #turnedAt = -STANCE;

  constructor(reaction: number) {
    this.#reaction = reaction;
  }

  /** The buttons to press in place of `moving`, or the weapon to take up first. */
  strike(
    world: World,
    foes: readonly Enemy[],
    options: readonly AttackOption[],
    moving: Buttons,
    isCommitted: boolean,
  ): Buttons | WeaponId {
    const { tick } = world;
    const [player] = world.heroes;
    if (tick < this.#turnedAt + STANCE && !isCommitted) return 0;
    if (player.timers.cooldown > 0 || tick < this.#drawnAt + DRAW) return moving;
    const facing = player.dashTicks > 0 ? player.facing : sideways(moving) || player.facing;
    const pointing = upwards(moving) || (player.timers.aim > 0 ? player.aim : 0);
    const isFree = !isCommitted && player.grounded;
    const isPossible = (option: AttackOption, { x, y }: Aim): boolean => {
      if (!isAtHand(player, option) && tick < this.#drawnAt + KEEP) return false;
      if (y === 0) return pointing === 0 && (x === facing || isFree);
      return y === pointing || isFree;
    };

    const choice =
      chooseAttack(world, options, propsWorthHitting(world, foes), isPossible) ??
      chooseAttack(world, options, foes, isPossible);
    this.#openSince = choice && (this.#openSince ?? tick);
    if (!choice || tick - (this.#openSince ?? tick) < this.#reaction) return moving;
    const { option, aim } = choice;
    if (!isAtHand(player, option)) {
      this.#drawnAt = tick;
      return option.weapon;
    }
    const isLinedUp = aim.y === 0 ? aim.x === facing : aim.y === pointing;
    if (isLinedUp) return moving | option.button;
    this.#turnedAt = tick;
    return pointAt(aim, facing) | option.button;
  }
}

/** Creeping turns the player on the spot, and keeps Down from dropping through a platform. */
function pointAt({ x, y }: Aim, facing: number): Buttons {
  if (y === 0) return Button.creep | buttonToward(x);
  return y > 0 ? Button.up : Button.down | Button.creep | buttonToward(facing);
}

/** Whether a boss would make it pay for an attack now: with a toll, or with Silence for a fourth card. */
export const mustHoldBack = (world: World): boolean =>
  isSilenced(world) ||
  world.enemies.some(({ type, fight, hp }) => {
    if (!fight) return false;
    if (tollOf(fight) > 0 && (hp > LAST_BLOWS || world.heroes[0].hp <= tollOf(fight))) return true;
    return bossRulesOf(type)?.countsCards && fight.cards + 1 >= TOO_MANY_CARDS;
  });
