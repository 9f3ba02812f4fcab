// The bot in the second seat.

import type { Buttons } from '../core/buttons.ts';
import { isWithin, seconds, tiles } from '../core/units.ts';
import { isCarried } from '../engine/actors/boosting.ts';
import type { Hero } from '../engine/actors/hero.ts';
import type { World } from '../engine/world.ts';
import { canRaise } from '../run/falling.ts';
import type { Command, Input, TickInput } from '../run/input.ts';
import { buttonsAt, isCommand } from '../run/input.ts';
import { partnerIn } from '../run/party.ts';
import { createBot } from './bot.ts';
import type { Skill } from './skills.ts';

/** Call it before every `step`, and again after each command. */
export type Companion = (world: World) => Buttons | Command;

/** Off an 80x24 screen. */
const OUT_OF_SIGHT = { across: tiles(20), up: tiles(11) };
/** A player has moves and short cuts that it has not. After this long it rejoins them, as a guest can. */
const PATIENCE = { lost: seconds(5), rescue: seconds(12) };

/** It joins the run by itself, unless it has been sent away. */
export function createCompanion(skill: Skill, seed: string): Companion {
  const newBot = (): Companion => createBot(skill, `${seed} partner`, {}, 1);
  let bot = newBot();
  let isComing = true;
  let togetherAt = 0;
  return (world) => {
    const hero = partnerIn(world);
    const joins = isComing && !hero;
    isComing = false;
    if (joins || !hero || !isMissed(world, hero)) togetherAt = world.tick;
    if (!hero) return joins ? { verb: 'join' } : 0;
    if (world.tick - togetherAt > PATIENCE[world.heroes[0].hp > 0 ? 'lost' : 'rescue']) {
      bot = newBot();
      isComing = true;
      return { verb: 'leave' };
    }
    if (isCarried(world, hero)) return 0;
    const input = bot(world);
    return typeof input === 'number' ? input : { ...input, seat: 1 };
  };
}

function isMissed({ heroes: [first], stage }: World, hero: Hero): boolean {
  if (first.hp === 0) return canRaise(hero);
  const isAtHand = isWithin(OUT_OF_SIGHT, first.x - hero.x, first.y - hero.y);
  return hero.hp > 0 && !isAtHand && stage !== 'arena' && stage !== 'shop';
}

/** One source of input for both seats. It ends when the first hero's does. */
export function accompanied<Next extends Input | null>(
  first: (world: World) => Next,
  companion: Companion,
): (world: World) => Next | Input {
  /** The first hero's buttons wait while the second gives commands. */
  let waiting: TickInput | null = null;
  return (world) => {
    if (!world.pair && world.outcome === 'playing') return companion(world);
    const input: Next | TickInput = waiting ?? first(world);
    if (input === null || isCommand(input)) return input;
    const second = companion(world);
    waiting = typeof second === 'number' ? null : (input as TickInput);
    return typeof second === 'number' ? [buttonsAt(0, input as TickInput), second] : second;
  };
}
