// One run in play, and all who sit round it. Each tick, it makes one input of the two seats' buttons.

import type { Companion } from '../../../bot/companion.ts';
import type { Buttons } from '../../../core/buttons.ts';
import type { GameEvent } from '../../../engine/events.ts';
import type { Run } from '../../../replay/run.ts';
import type { Input } from '../../../run/input.ts';
import { partnerIn } from '../../../run/party.ts';
import type { Pacing } from '../../app/pacing.ts';
import { eventsFor } from '../../events-for.ts';
import type { View } from '../../view.ts';
import type { RunEnding } from './outcome.ts';

export interface Onlooker {
  /** Hears all that follows each input, whoever gave it. */
  observe(events: readonly GameEvent[]): void;
  /** A frame has passed with no tick. */
  idle(): void;
}

export interface Player {
  readonly name: string;
  readonly view: View;
  /** Whether they have asked for time to stop. */
  readonly isPausing: boolean;
  nextButtons(now: number): Buttons;
  letGo(): void;
}

export class Table {
  readonly onlookers = new Set<Onlooker>();
  /** The person who plays the second hero. */
  guest: Player | null = null;
  /** What plays the second hero while no person does. It never minds waiting, so a menu stops time. */
  standIn: Companion | null = null;
  /** Set in the frame in which the ending is to be shown. */
  outcome: RunEnding | null = null;
  /** A saved or taken-over world may hold buttons that no one is pressing. A tick lets them go. */
  #holdsButtons: boolean;

  constructor(
    readonly run: Run,
    readonly pacing: Pacing,
    readonly host: Player,
  ) {
    this.#holdsButtons = run.world.heroes.some(({ held, ignored }) => held | ignored);
  }

  /** While two people play, nothing but a pause stops time. */
  get isShared(): boolean {
    return this.guest !== null && this.run.world.outcome === 'playing';
  }

  get pausedBy(): Player | undefined {
    if (this.run.world.outcome !== 'playing') return undefined;
    if (this.host.isPausing || !this.pacing.isReady) return this.host;
    return this.guest?.isPausing ? this.guest : undefined;
  }

  play(input: Input): GameEvent[] {
    const { world } = this.run;
    const events = this.run.play(input);
    if (!this.guest) this.pacing.observe(eventsFor(world, world.heroes[0], events));
    for (const onlooker of this.onlookers) onlooker.observe(events);
    return events;
  }

  tick(now: number): void {
    const input = this.#nextInput(now);
    if (input !== null) {
      this.play(input);
      return;
    }
    this.pacing.skipTick();
    for (const onlooker of this.onlookers) onlooker.idle();
  }

  #nextInput(now: number): Input | null {
    const { world } = this.run;
    if (world.outcome !== 'playing' || (this.pacing.isStopped && !this.guest)) return null;
    if (this.#holdsButtons) {
      this.#holdsButtons = false;
      return 0;
    }
    const first = this.host.nextButtons(now);
    if (!this.pacing.passesTick(world.heroes[0], first)) return null;
    return partnerIn(world) ? [first, this.guest?.nextButtons(now) ?? this.#askStandIn()] : first;
  }

  #askStandIn(): Buttons {
    for (;;) {
      const input = this.standIn?.(this.run.world) ?? 0;
      if (typeof input === 'number') return input;
      this.play({ ...input, seat: 1 });
    }
  }
}
