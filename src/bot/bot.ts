// The bot: a function from the world to the next input. It reads the world and never changes it.
// Each tick, Perception notices things, Navigator chooses where to go, and Attacker adds a blow.

import { instanceOf, sidearmOf } from '../content/weapons/equipment.ts';
import { Button, type Buttons } from '../core/buttons.ts';
import { type Random, stream } from '../core/random.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { loadOf } from '../engine/actors/throwing.ts';
import { whyForbidden } from '../engine/encounters/course.ts';
import { bossIn } from '../engine/encounters/members.ts';
import type { World } from '../engine/world.ts';
import type { Command } from '../run/input.ts';
import { usableHere } from '../run/use.ts';
import { adviceFor, handle } from './advice.ts';
import type { KnownReaches } from './attack-choice.ts';
import { type AttackOption, optionsOf } from './attack-choice.ts';
import { Attacker } from './attacker.ts';
import { optionToTake } from './choices.ts';
import { leaderOf } from './company.ts';
import { quarryIn } from './errands.ts';
import { throwWorthMaking } from './missiles.ts';
import { Navigator } from './navigator.ts';
import { Perception } from './perception.ts';
import { nextTrade } from './shopping.ts';
import { SKILL_LIMITS, type Skill, type SkillLimits } from './skills.ts';
import { supplyFor } from './supplies.ts';
import type { Leaning } from './taste.ts';
import { Taste } from './taste.ts';

/** Call the result before every `step`. It plays the hero in `seat`. */
export function createBot(
  skill: Skill,
  seed: string,
  leaning: Leaning = {},
  seat = 0,
): (world: World) => Buttons | Command {
  const taste = new Taste(leaning, stream(seed, 'bot', 'taste'));
  const bot = new Bot(SKILL_LIMITS[skill], taste, stream(seed, 'bot', skill));
  return (world) => bot.decide(world, world.heroes[seat] as Hero);
}

/** Ticks between two trades, drinks or abilities. */
const MENU_TICKS = 30;
/** Ticks between a lift and a throw, before any slowness of its own. */
const GRIP_TICKS = 20;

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
  #handledAt = 0;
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

  decide(world: World, hero: Hero): Buttons | Command {
    const waiting = this.#waiting;
    this.#waiting = null;
    if (waiting !== null || world.outcome !== 'playing' || hero.hp === 0) return waiting ?? 0;

    if (this.#navigator?.floor !== world.levelDigest)
      this.#navigator = new Navigator(world, hero, this.#limits, this.#taste, this.#random);
    const navigator = this.#navigator;
    if (hero.offer && navigator.errand?.kind === hero.offer.from) {
      navigator.dropErrand();
      const option = optionToTake(world, hero, this.#random, this.#taste.school);
      if (option !== null) return { verb: 'choose', option };
    }
    const { errand } = navigator;
    const isAfter = errand?.kind === 'fight' || errand?.kind === 'hurl';
    this.#perception.look(world, hero, isAfter ? errand.enemy : null);
    if (!this.#taste.manner.dodges) this.#perception.threats = [];
    const options = this.#optionsFor(hero);
    const moving = navigator.move(world, hero, this.#perception, options);
    const input =
      this.#useSupplies(world, hero, navigator, moving) ??
      this.#attack(world, hero, navigator, options, moving);
    if (typeof input !== 'number') this.#waiting = moving;
    return input;
  }

  /** They change only with the player's belongings and effects. */
  #optionsFor(hero: Hero): AttackOption[] {
    const key = [hero.effects, hero.upgrades, hero.slots, instanceOf(hero, sidearmOf(hero))];
    if (key.some((part, index) => part !== this.#optionsKey[index]))
      this.#options = optionsOf(hero, this.#taste.weaponsOf(hero), this.#reaches);
    this.#optionsKey = key;
    return this.#options;
  }

  /** A drink, an ability or a trade, if one is due. */
  #useSupplies(
    world: World,
    hero: Hero,
    navigator: Navigator,
    moving: Buttons,
  ): Buttons | Command | null {
    const { tick } = world;
    if (hero.hp < this.#lastHp)
      this.#busyUntil = Math.max(this.#busyUntil, tick + this.#limits.reaction);
    this.#lastHp = hero.hp;
    if (tick < this.#busyUntil || whyForbidden(world, hero)) return null;

    const isLeaving = navigator.errand?.kind === 'exit' && !navigator.isCommitted;
    const input =
      supplyFor(world, hero, this.#perception.foes, isLeaving) ??
      this.#trade(world, hero, navigator, moving);
    if (input !== null) this.#busyUntil = tick + MENU_TICKS;
    return typeof input === 'number' ? moving | input : input;
  }

  #trade(
    world: World,
    hero: Hero,
    navigator: Navigator,
    moving: Buttons,
  ): Buttons | Command | null {
    if (navigator.errand?.kind !== 'shop' || moving !== 0 || usableHere(world, hero) !== 'shop')
      return null;
    const trade = nextTrade(world, hero, this.#taste);
    if (trade === null) navigator.dropErrand();
    return trade;
  }

  #attack(
    world: World,
    hero: Hero,
    navigator: Navigator,
    options: readonly AttackOption[],
    moving: Buttons,
  ): Buttons | Command {
    const quarry = quarryIn(world, this.#perception.foes, this.#taste.manner);
    // A follower leaves the barrels to its leader, who might be standing where one lands.
    const advice =
      bossIn(world) || leaderOf(world, hero)
        ? adviceFor(world, hero)
        : throwWorthMaking(world, hero, quarry, navigator.errand);
    if (!advice) return moving;
    const handling = navigator.isCommitted ? 0 : handle(world, hero, advice);
    if (handling && world.tick < this.#handledAt + GRIP_TICKS + this.#limits.reaction)
      return moving;
    if (handling & Button.use) this.#handledAt = world.tick;
    if (handling) return handling;
    if (advice.holdsBack || loadOf(world, hero)) return moving;
    const foes = advice.strike ? [advice.strike, ...quarry] : quarry;
    if (foes.length === 0 || moving & Button.use) return moving;
    const action = this.#attacker.strike(world, hero, foes, options, moving, navigator.isCommitted);
    return typeof action === 'number' ? action : { verb: 'weapon', weapon: action };
  }
}
