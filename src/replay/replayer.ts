// Plays a script, or the bot, under today's rules.

import type { GameEvent } from '../engine/events.ts';
import type { Location } from '../engine/places.ts';
import { takeEvents, type World } from '../engine/world.ts';
import type { Input } from '../run/input.ts';
import { isCommand } from '../run/input.ts';
import { workAhead, workOn } from '../run/levels.ts';
import { defaultRouteTo } from '../run/route.ts';
import { LevelHistory } from './level-history.ts';
import { nextInput, startOfScript } from './playback.ts';
import { Recorder } from './recorder.ts';
import { type InputSource, Run } from './run.ts';
import type { Script } from './script.ts';
import type { OnFailure, Replayer } from './seam.ts';

/** A `goto` within so many lines of a script is the next way out, and the exits are not. */
const LINES_AHEAD = 8;

export class RunReplayer implements Replayer {
  #cursor = startOfScript();
  #onFailure: OnFailure = () => {};
  /** The `goto` that is coming, and where it leads. */
  #goto: { line: Script['lines'][number]; to: Location } | null = null;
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

  /** Does a little of the work on a level that is soon to be played. False if there is none to do. */
  workAhead(): boolean {
    const { inputs } = this;
    const { world } = this.run;
    const { line } = this.#cursor;
    const coming = typeof inputs === 'function' ? [] : inputs.lines.slice(line, line + LINES_AHEAD);
    for (const next of coming) {
      if (next.kind !== 'command' || next.command.verb !== 'goto') continue;
      const { depth, part } = next.command;
      if (this.#goto?.line !== next)
        this.#goto = { line: next, to: defaultRouteTo(world.seed, depth, part).at(-1) as Location };
      return workOn(world, this.#goto.to);
    }
    return workAhead(world);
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

  #nextInput(world: World): Input | null {
    const { inputs } = this;
    if (typeof inputs !== 'function')
      return nextInput(inputs, this.#cursor, world, this.#onFailure);
    return world.outcome === 'playing' ? (inputs(world) ?? 0) : null;
  }
}
