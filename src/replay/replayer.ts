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
  #onFailure: OnFailure = () => {};
  readonly #source: InputSource;
  readonly #levels = new LevelHistory();

  /** `accompany` adds a second hero's inputs to the first's. */
  constructor(
    public run: Run,
    readonly inputs: Script | InputSource,
    readonly accompany?: (first: InputSource) => InputSource,
  ) {
    const first: InputSource = (world) => this.#nextInput(world);
    this.#source = accompany?.(first) ?? first;
  }

  get ticks(): number | null {
    return typeof this.inputs === 'function' || this.accompany ? null : this.inputs.ticks;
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
    this.#onFailure = onFailure;
    const input = this.#source(this.run.world);
    const isOutOfTime = input !== null && !isCommand(input) && this.run.world.tick >= lastTick;
    return input === null || isOutOfTime ? null : this.run.play(input);
  }

  bookmark(): () => void {
    const rest = structuredClone({ ...this.run.world, level: null });
    const copyLevel = this.#levels.keep(this.run.world.level);
    const cursor = { ...this.#cursor };
    const recorded = this.run.recorder?.soFar;
    return () => {
      const world = { ...structuredClone(rest), level: copyLevel() };
      this.run = new Run(world, recorded === undefined ? null : new Recorder(recorded));
      this.#cursor = { ...cursor };
    };
  }

  #nextInput(world: World): Input | null {
    const { inputs } = this;
    if (typeof inputs !== 'function')
      return nextInput(inputs, this.#cursor, world, this.#onFailure);
    return world.outcome === 'playing' ? (inputs(world) ?? 0) : null;
  }
}
