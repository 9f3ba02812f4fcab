// The bot: a function from the world to the next input. It reads the world and never changes it.
// Each tick, Perception notices things, Navigator chooses where to go, and Attacker adds a blow.

import { isSilenced } from '../content/boss/cards.ts';
import { instanceOf, sidearmOf } from '../content/weapons/equipment.ts';
import { Button, type Buttons } from '../core/buttons.ts';
import { type Random, stream } from '../core/random.ts';
import type { Hero } from '../engine/actors/hero.ts';
import type { World } from '../engine/world.ts';
import type { Input } from '../run/input.ts';
import { usableHere } from '../run/use.ts';
import type { KnownReaches } from './attack-choice.ts';
import { type AttackOption, optionsOf } from './attack-choice.ts';
import { Attacker, mustHoldBack } from './attacker.ts';
import { optionToTake } from './choices.ts';
import { quarryIn } from './errands.ts';
import { Navigator } from './navigator.ts';
import { Perception } from './perception.ts';
import { nextTrade } from './shopping.ts';
import { SKILL_LIMITS, type Skill, type SkillLimits } from './skills.ts';
import { supplyFor } from './supplies.ts';
import type { Leaning } from './taste.ts';
import { Taste } from './taste.ts';

/** Call the result before every `step`. */
export function createBot(
  skill: Skill,
  seed: string,
  leaning: Leaning = {},
): (world: World) => Input {
  const taste = new Taste(leaning, stream(seed, 'bot', 'taste'));
  const bot = new Bot(SKILL_LIMITS[skill], taste, stream(seed, 'bot', skill));
  return (world) => bot.decide(world);
}

/** Ticks between two trades, drinks or abilities. */
const MENU_TICKS = 30;

class Bot {
  readonly #limits: SkillLimits;
  readonly #random: Random;
  readonly #perception: Perception;
  readonly #attacker: Attacker;
  readonly #taste: Taste;
  #navigator: Navigator | null = null;
  readonly #reaches: KnownReaches = new Map();
  #options: AttackOption[] = [];
  #optionsKey: unknown[] = [];
  #busyUntil = 0;
  #lastHp = 0;
  /** A command takes no tick, so the buttons that were chosen with it wait for the next call. */
  #waiting: Buttons | null = null;

  constructor(limits: SkillLimits, taste: Taste, random: Random) {
    this.#limits = limits;
    this.#random = random;
    this.#perception = new Perception(limits, random);
    this.#attacker = new Attacker(limits.reaction);
    this.#taste = taste;
  }

  decide(world: World): Input {
    const waiting = this.#waiting;
    this.#waiting = null;
    if (waiting !== null || world.outcome !== 'playing') return waiting ?? 0;

    if (this.#navigator?.floor !== world.levelDigest)
      this.#navigator = new Navigator(world, this.#limits, this.#taste, this.#random);
    const navigator = this.#navigator;
    if (world.offer && navigator.errand?.kind === world.offer.from) {
      navigator.dropErrand();
      const option = optionToTake(world, this.#random, this.#taste.school);
      if (option !== null) return { verb: 'choose', option };
    }
    this.#perception.look(
      world,
      navigator.errand?.kind === 'fight' ? navigator.errand.enemy : null,
    );
    if (!this.#taste.manner.dodges) this.#perception.threats = [];
    const options = this.#optionsFor(world.heroes[0]);
    const moving = navigator.move(world, this.#perception, options);
    const input =
      this.#useSupplies(world, navigator, moving) ??
      this.#attack(world, navigator, options, moving);
    if (typeof input !== 'number') this.#waiting = moving;
    return input;
  }

  /** They change only with the player's belongings and effects. */
  #optionsFor(player: Hero): AttackOption[] {
    const key = [
      player.effects,
      player.upgrades,
      player.slots,
      instanceOf(player, sidearmOf(player)),
    ];
    if (key.some((part, index) => part !== this.#optionsKey[index]))
      this.#options = optionsOf(player, this.#taste.weaponsOf(player), this.#reaches);
    this.#optionsKey = key;
    return this.#options;
  }

  /** A drink, an ability or a trade, if one is due. */
  #useSupplies(world: World, navigator: Navigator, moving: Buttons): Input | null {
    const { tick } = world;
    const [player] = world.heroes;
    if (player.hp < this.#lastHp)
      this.#busyUntil = Math.max(this.#busyUntil, tick + this.#limits.reaction);
    this.#lastHp = player.hp;
    if (tick < this.#busyUntil || isSilenced(world)) return null;

    const isLeaving = navigator.errand?.kind === 'exit' && !navigator.isCommitted;
    const input =
      supplyFor(world, this.#perception.foes, isLeaving) ?? this.#trade(world, navigator, moving);
    if (input !== null) this.#busyUntil = tick + MENU_TICKS;
    return typeof input === 'number' ? moving | input : input;
  }

  #trade(world: World, navigator: Navigator, moving: Buttons): Input | null {
    if (navigator.errand?.kind !== 'shop' || moving !== 0 || usableHere(world) !== 'shop')
      return null;
    const trade = nextTrade(world, this.#taste);
    if (trade === null) navigator.dropErrand();
    return trade;
  }

  #attack(
    world: World,
    navigator: Navigator,
    options: readonly AttackOption[],
    moving: Buttons,
  ): Input {
    const foes = quarryIn(world, this.#perception.foes, this.#taste.manner);
    if (foes.length === 0 || moving & Button.use || mustHoldBack(world)) return moving;
    const action = this.#attacker.strike(world, foes, options, moving, navigator.isCommitted);
    return typeof action === 'number' ? action : { verb: 'weapon', weapon: action };
  }
}
