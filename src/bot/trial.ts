// One whole run by the bot, with no one watching.

import { putInSlot } from '../content/loot/finds.ts';
import { instanceOf } from '../content/weapons/equipment.ts';
import { seconds } from '../core/units.ts';
import type { KitId } from '../engine/ids.ts';
import type { Location } from '../engine/places.ts';
import type { Level } from '../engine/terrain/level.ts';
import { createWorld } from '../run/floors.ts';
import { LAST_DEPTH } from '../run/route.ts';
import { step } from '../run/step.ts';
import { createBot } from './bot.ts';
import { accompanied, createCompanion } from './companion.ts';
import type { Build } from './ledger.ts';
import { Ledger } from './ledger.ts';
import type { Skill } from './skills.ts';
import type { Leaning } from './taste.ts';

export interface Trial extends Leaning {
  seed: string;
  skill: Skill;
  kit?: KitId;
  vice?: number;
  /** Whether a second bot, of the same skill, comes too. */
  partner?: boolean;
}

export interface Result {
  seed: string;
  outcome: 'won' | 'died' | 'stuck';
  depth: number;
  cause: string | null;
  ticks: number;
  /** The turns of the last boss's fight, or 0 where it was never met. */
  finalTurns: number;
  route: Location[];
  build: Build;
}

/** A bot that spends this long on one floor is stuck. A whole run takes about as long. */
const STUCK_AFTER = seconds(10 * 60);

/** With a `level`, it plays that map alone. */
export function runTrial(
  { seed, skill, style, weapon, kit, vice, partner }: Trial,
  level: Level | null = null,
): Result {
  const world = createWorld({ seed, depth: 1, level, kit, vice });
  const [hero] = world.heroes;
  if (weapon && !instanceOf(hero, weapon)) putInSlot(hero, { item: weapon, tier: 1 });
  const first = createBot(skill, seed, { style, weapon });
  const bot = partner ? accompanied(first, createCompanion(skill, seed)) : first;
  const ledger = new Ledger();
  let enteredAt = 0;
  let finalTurns = 0;
  while (world.outcome === 'playing' && world.tick - enteredAt < STUCK_AFTER) {
    const events = step(world, bot(world));
    ledger.note(world, events);
    for (const event of events) {
      if (event.type === 'floor') enteredAt = event.tick;
      else if (event.type === 'intent' && world.depth === LAST_DEPTH) finalTurns++;
    }
  }
  const { outcome, depth, cause, tick: ticks } = world;
  return {
    seed,
    outcome: outcome === 'playing' ? 'stuck' : outcome,
    depth,
    cause,
    ticks,
    finalTurns,
    route: world.route,
    build: ledger.close(world),
  };
}
