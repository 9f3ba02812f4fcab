import type { Hero } from '../../../engine/actors/hero.ts';
import type { World } from '../../../engine/world.ts';
import type { Command } from '../../../run/input.ts';
import type { Station } from '../../app/station.ts';
import type { Span } from '../../canvas.ts';

/** What a panel may do to a run: read its world, and give it commands. */
export interface LiveRun {
  app: Station;
  world: World;
  /** The one whom this player plays. */
  hero: Hero;
  /** Gives what the game said in answer. */
  command(command: Command): Span[];
}
