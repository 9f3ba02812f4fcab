// The bot: a function from the world to the next input. It reads the world and never changes it.
// Each tick the eyes look, the feet choose where to go, and the hands add an attack or a drink.

import { isSilenced } from '../content/boss/cards.ts';
import {
  KEPT_WEAPON_IDS,
  type KeptWeaponId,
  WEAPON_IDS,
  type WeaponId,
} from '../content/weapons/armoury.ts';
import { Button, type Buttons } from '../core/buttons.ts';
import { pick, type Random, stream } from '../core/random.ts';
import type { World } from '../engine/world.ts';
import type { Input } from '../run/input.ts';
import { usableHere } from '../run/use.ts';
import { type Option, optionsOf } from './attack-choice.ts';
import { Hands, mustHoldBack } from './attacker.ts';
import { Feet } from './navigator.ts';
import { Eyes } from './perception.ts';
import { nextTrade } from './shopping.ts';
import { type Skill, TRAITS, type Traits } from './skills.ts';
import { supplyFor } from './supplies.ts';

/** Call the result before every `step`. Given `only`, it fights with that weapon and no other. */
export function createBot(
  skill: Skill,
  seed: string,
  only?: KeptWeaponId,
): (world: World) => Input {
  const bot = new Bot(TRAITS[skill], stream(seed, 'bot', skill), only);
  return (world) => bot.decide(world);
}

/** Ticks between two trades, drinks or abilities. */
const RUMMAGE = 30;

class Bot {
  readonly #traits: Traits;
  readonly #random: Random;
  readonly #eyes: Eyes;
  readonly #hands: Hands;
  readonly #weapons: readonly WeaponId[];
  #feet: Feet | null = null;
  #busyUntil = 0;
  #lastHp = 0;
  /** A command takes no tick, so the buttons that were chosen with it wait for the next call. */
  #waiting: Buttons | null = null;

  constructor(traits: Traits, random: Random, only?: KeptWeaponId) {
    this.#traits = traits;
    this.#random = random;
    this.#eyes = new Eyes(traits, random);
    this.#hands = new Hands(traits.reaction);
    const favourite = pick(random, KEPT_WEAPON_IDS);
    this.#weapons = only ? [only] : [...new Set([favourite, ...WEAPON_IDS])];
  }

  decide(world: World): Input {
    const waiting = this.#waiting;
    this.#waiting = null;
    if (waiting !== null || world.outcome !== 'playing') return waiting ?? 0;

    if (this.#feet?.floor !== world.levelDigest)
      this.#feet = new Feet(world, this.#traits, this.#random);
    const feet = this.#feet;
    this.#eyes.look(world, feet.errand?.kind === 'fight' ? feet.errand.enemy : null);
    const options = optionsOf(world.player, this.#weapons);
    const moving = feet.move(world, this.#eyes, options);
    const input = this.#rummage(world, feet, moving) ?? this.#attack(world, feet, options, moving);
    if (typeof input !== 'number') this.#waiting = moving;
    return input;
  }

  /** A drink, an ability or a trade, if one is due. */
  #rummage(world: World, feet: Feet, moving: Buttons): Input | null {
    const { player, tick } = world;
    if (player.hp < this.#lastHp)
      this.#busyUntil = Math.max(this.#busyUntil, tick + this.#traits.reaction);
    this.#lastHp = player.hp;
    if (tick < this.#busyUntil || isSilenced(world)) return null;

    const isLeaving = feet.errand?.kind === 'exit' && !feet.isCommitted;
    const input = supplyFor(world, this.#eyes.foes, isLeaving) ?? this.#trade(world, feet, moving);
    if (input !== null) this.#busyUntil = tick + RUMMAGE;
    return typeof input === 'number' ? moving | input : input;
  }

  #trade(world: World, feet: Feet, moving: Buttons): Input | null {
    if (feet.errand?.kind !== 'shop' || moving !== 0 || usableHere(world) !== 'shop') return null;
    const trade = nextTrade(world, this.#weapons);
    if (trade === null) feet.dropErrand();
    return trade;
  }

  #attack(world: World, feet: Feet, options: readonly Option[], moving: Buttons): Input {
    const { foes } = this.#eyes;
    if (foes.length === 0 || moving & Button.use || mustHoldBack(world)) return moving;
    const action = this.#hands.strike(world, foes, options, moving, feet.isCommitted);
    return typeof action === 'number' ? action : { verb: 'weapon', weapon: action };
  }
}
