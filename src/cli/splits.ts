// The result of a race with no terminal: the lead at each exit.

import type { Location } from '../engine/places.ts';
import type { World } from '../engine/world.ts';
import { type Ghost, leadOver } from '../replay/ghost.ts';
import type { PlayedEvent } from '../replay/seam.ts';
import { type AnyReplayer, TodaysReplayer } from '../ui/playback/todays-replayer.ts';
import { describeLead } from '../ui/text/race.ts';
import { clockTime } from '../ui/text/wording.ts';

export class Splits {
  readonly all: (Pick<World, 'depth' | 'stage' | 'tick'> & { lead: number | null })[] = [];
  #here: Location | undefined;

  constructor(
    readonly ghost: Ghost,
    readonly world: World,
  ) {}

  static of(replayer: AnyReplayer): Splits | null {
    if (!(replayer instanceof TodaysReplayer && replayer.start.ghost)) return null;
    return new Splits(replayer.start.ghost, replayer.run.world);
  }

  note({ type }: PlayedEvent): void {
    if (type !== 'floor' && type !== 'won') return;
    const { ghost, world } = this;
    if (this.#here) {
      const { depth, stage } = this.#here;
      this.all.push({ depth, stage, tick: world.tick, lead: leadOver(ghost, world) });
    }
    this.#here = world.route.at(-1);
  }

  get lines(): string[] {
    return this.all.map(
      ({ depth, stage, tick, lead }) =>
        `Race     depth ${depth} ${stage}, left at ${clockTime(tick)}: ${lead === null ? 'past the ghost' : describeLead(lead)}`,
    );
  }
}
