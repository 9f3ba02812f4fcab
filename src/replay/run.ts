import type { GameEvent } from '../engine/events.ts';
import type { Level } from '../engine/terrain/level.ts';
import { copyOf, type World } from '../engine/world.ts';
import { createWorld } from '../run/floors.ts';
import type { Input } from '../run/input.ts';
import { step } from '../run/step.ts';
import type { Ghost } from './ghost.ts';
import { headerText, type Origin, Recorder } from './recorder.ts';

/** How to begin a run: what its recording will say, and the level that its map gave. */
export interface Start extends Origin {
  level: Level | null;
  /** A stored world to go on from, in place of a new one. */
  world?: World;
  /** A rival to show. The run itself knows nothing of it. */
  ghost?: Ghost;
}

/** Gives the next input, or null when it has no more. A script and the bot are both sources. */
export type InputSource = (world: World) => Input | null;

/** A world and its recording, kept in step. */
export class Run {
  /** True only inside `step`. If it is seen from outside, a crash left the world half changed. */
  isMidStep = false;

  constructor(
    readonly world: World,
    readonly recorder: Recorder | null,
  ) {}

  static begin(start: Start, recorded = true): Run {
    const world = start.world ? copyOf(start.world) : createWorld(start);
    return new Run(world, recorded ? new Recorder(headerText(start, start.world)) : null);
  }

  play(input: Input): GameEvent[] {
    this.recorder?.note(this.world, input);
    this.isMidStep = true;
    const events = step(this.world, input);
    this.isMidStep = false;
    return events;
  }

  /** After a crash, it ends with the input that caused it. */
  get recording(): string | null {
    if (!this.recorder) return null;
    return this.isMidStep ? this.recorder.soFar : this.recorder.finishedAt(this.world);
  }
}
