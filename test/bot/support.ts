import { createBot } from '../../src/bot/bot.ts';
import { step } from '../../src/run/step.ts';

/** Lets a bot play until the run ends, `until` holds or the ticks are up, and gives the events. */
export function playBot(
  world,
  { skill = 'expert', ticks = 3600, only, style, until = () => false } = {},
) {
  const bot = createBot(skill, world.seed, { weapon: only, style });
  const end = world.tick + ticks;
  const events = [];
  while (world.outcome === 'playing' && world.tick < end && !until())
    events.push(...step(world, bot(world)));
  return events;
}
