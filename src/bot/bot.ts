// The bot: a function from the world to the next input. It reads the world and never changes it.
import { TOO_MANY_CARDS } from '../boss/decision.ts';
import { tollOf } from '../boss/fight.ts';
import { Button, type Buttons, buttonToward, sideways, upwards } from '../core/buttons.ts';
import { pick, type Random, stream } from '../core/random.ts';
import { ENEMIES } from '../enemies/bestiary.ts';
import { isSilenced } from '../game/cards.ts';
import type { Input } from '../game/input.ts';
import { usableHere } from '../game/use.ts';
import type { World } from '../game/world.ts';
import { ladderAt } from '../physics/walker.ts';
import {
  KEPT_WEAPON_IDS,
  type KeptWeaponId,
  WEAPON_IDS,
  type WeaponId,
} from '../weapons/armoury.ts';
import { chooseAttack, type Option, optionsOf } from './arms.ts';
import { Eyes } from './eyes.ts';
import { Feet } from './feet.ts';
import type { Aim } from './reach.ts';
import { nextTrade } from './shopping.ts';
import { type Skill, TRAITS } from './skills.ts';
import { supplyFor } from './supplies.ts';

export { SKILLS, type Skill } from './skills.ts';

/** Call the result before every `step`. Given `only`, it fights with that weapon and no other. */
export function createBot(
  skill: Skill,
  seed: string,
  only?: KeptWeaponId,
): (world: World) => Input {
  const bot = new Bot(skill, stream(seed, 'bot', skill), only);
  return (world) => bot.decide(world);
}

/** Ticks that a trade takes, and between two drinks or abilities. */
const FUMBLE = 30;

class Bot {
  readonly #random: Random;
  readonly #eyes: Eyes;
  readonly #weapons: readonly WeaponId[];
  #floor = '';
  #feet: Feet | null = null;
  #options: Option[] = [];
  #busyUntil = 0;
  /** The buttons that wait for a change of weapon, which takes no tick. */
  #queued: Buttons | null = null;

  constructor(skill: Skill, random: Random, only?: KeptWeaponId) {
    this.#random = random;
    this.#eyes = new Eyes(TRAITS[skill], random);
    const favourite = pick(random, KEPT_WEAPON_IDS);
    this.#weapons = only ? [only] : [...new Set([favourite, ...WEAPON_IDS])];
  }

  decide(world: World): Input {
    const queued = this.#queued;
    this.#queued = null;
    if (queued !== null) return queued;
    if (world.outcome !== 'playing') return 0;

    const feet = this.#feetOn(world);
    this.#eyes.look(world);
    if (world.tick % 10 === 0 || this.#options.length === 0)
      this.#options = optionsOf(world.player, this.#weapons);
    let buttons = feet.move(world, this.#eyes, this.#options);
    const errand = feet.plan?.prize;
    const isIdle = world.tick >= this.#busyUntil;

    if (errand?.kind === 'shop' && buttons === 0 && isIdle && usableHere(world) === 'shop') {
      const trade = nextTrade(world, this.#weapons);
      if (trade) return this.#fumble(world, trade, buttons);
      feet.agenda.drop(errand);
    }
    if ((errand?.kind === 'chest' || errand?.kind === 'exit') && errand.kind === usableHere(world))
      buttons |= Button.use;
    if (!mayPlayCard(world)) return buttons;
    const supply = isIdle ? supplyFor(world.player, this.#eyes.foes) : null;
    if (supply !== null) return this.#fumble(world, supply, buttons);
    return this.#attack(world, buttons, feet.isCommitted);
  }

  #feetOn(world: World): Feet {
    if (!this.#feet || this.#floor !== world.levelDigest)
      this.#feet = new Feet(world, this.#random);
    this.#floor = world.levelDigest;
    return this.#feet;
  }

  #fumble(world: World, input: Input, buttons: Buttons): Input {
    this.#busyUntil = world.tick + FUMBLE;
    if (typeof input === 'number') return buttons | input;
    this.#queued = buttons;
    return input;
  }

  #attack({ level, player }: World, moving: Buttons, isCommitted: boolean): Input {
    if (player.timers.cooldown > 0 || this.#eyes.foes.length === 0) return moving;
    const facing = player.dashTicks > 0 ? player.facing : sideways(moving) || player.facing;
    const pointing = upwards(moving) || (player.timers.aim > 0 ? player.aim : 0);
    const isFree = !isCommitted && player.grounded;
    const canAim = ({ x, y }: Aim): boolean =>
      y === 0
        ? pointing === 0 && (x === facing || isFree)
        : y === pointing || (isFree && ladderAt(level, player, -1) === null);
    const choice = chooseAttack(level, player, this.#options, this.#eyes.foes, canAim);
    if (!choice) return moving;

    const { option, aim } = choice;
    const isLinedUp = aim.y === 0 ? aim.x === facing : aim.y === pointing;
    // Creeping turns the player on the spot, and keeps Down from dropping through a platform.
    const turning =
      Button.creep |
      buttonToward(aim.x || facing) |
      (aim.y > 0 ? Button.up : 0) |
      (aim.y < 0 ? Button.down : 0);
    const buttons = (isLinedUp ? moving : turning) | option.button;
    if (option.weapon === player.weapon || option.weapon === 'dagger') return buttons;
    this.#queued = buttons;
    return { verb: 'weapon', weapon: option.weapon };
  }
}

function mayPlayCard(world: World): boolean {
  if (isSilenced(world)) return false;
  return world.enemies.every(({ type, fight }) => {
    if (!fight) return true;
    const provokes = ENEMIES[type].boss?.countsCards && fight.cards + 1 >= TOO_MANY_CARDS;
    return !provokes && world.player.hp > tollOf(fight);
  });
}
