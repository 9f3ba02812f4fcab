// Plays a script, or the bot, under today's rules.

import type { GameEvent } from '../engine/events.ts';
import { takeEvents, type World } from '../engine/world.ts';
import type { Input } from '../run/input.ts';
import { isCommand } from '../run/input.ts';
import { LevelHistory } from './level-history.ts';
import { nextInput, startOfScript } from './playback.ts';
import { Recorder } from './recorder.ts';
import { type InputSource, Run } from './run.ts';
import type { Script } from './script.ts';
import type { OnFailure, Replayer } from './seam.ts';

export class RunReplayer implements Replayer {
  #cursor = startOfScript();
  readonly #levels = new LevelHistory();

  constructor(
    public run: Run,
    readonly inputs: Script | InputSource,
  ) {}

  get ticks(): number | null {
    return typeof this.inputs === 'function' ? null : this.inputs.ticks;
  }

  get standing(): World {
    return this.run.world;
  }

  get recording(): string | null {
    return this.run.recording;
  }

  takeEvents(): GameEvent[] {
    return takeEvents(this.run.world);
  }

  advance(onFailure: OnFailure, lastTick = Number.POSITIVE_INFINITY): GameEvent[] | null {
    const input = this.#nextInput(onFailure);
    const isOutOfTime = input !== null && !isCommand(input) && this.run.world.tick >= lastTick;
    return input === null || isOutOfTime ? null : this.run.play(input);
  }

  /** It may bring another replayer of the same script to this moment. */
  bookmark(onto: RunReplayer = this): () => void {
    const rest = structuredClone({ ...this.run.world, level: null });
    const copyLevel = this.#levels.keep(this.run.world.level);
    const cursor = { ...this.#cursor };
    const recorded = this.run.recorder?.soFar;
    return () => {
      const world = { ...structuredClone(rest), level: copyLevel() };
      onto.run = new Run(world, recorded === undefined ? null : new Recorder(recorded));
      onto.#cursor = { ...cursor };
    };
  }

  #nextInput(onFailure: OnFailure): Input | null {
    const { inputs } = this;
    const { world } = this.run;
    if (typeof inputs !== 'function') return nextInput(inputs, this.#cursor, world, onFailure);
    return world.outcome === 'playing' ? (inputs(world) ?? 0) : null;
  }
}
