// Plays a script and seeks in it. Going back is going to a bookmark, then forward again.
import { seconds } from '../core/units.ts';
import type { GameEvent } from '../engine/events.ts';
import { copyOf, type World } from '../engine/world.ts';
import { type Cursor, nextInput, startOfScript } from './playback.ts';
import { Recorder } from './recorder.ts';
import { Run, type Start } from './run.ts';
import type { Script } from './script.ts';

interface Bookmark {
  world: World;
  cursor: Cursor;
  recorded: string;
}

const CLOSEST_BOOKMARKS = seconds(10);
const MOST_BOOKMARKS = 300;

export class Timeline {
  run: Run;
  /** The first `expect` that did not hold. */
  failure: string | null = null;
  /** The tick at which each floor began, as far as the timeline has been played. */
  readonly floorTicks: number[] = [0];
  /** In ticks. It shrinks if the run turns out to end before the script does. */
  length: number;
  #cursor = startOfScript();
  readonly #bookmarks: Bookmark[] = [];
  readonly #spacing: number;

  constructor(
    readonly script: Script,
    start: Start,
  ) {
    this.run = Run.begin(start);
    this.length = script.ticks;
    this.#spacing = Math.max(CLOSEST_BOOKMARKS, Math.ceil(script.ticks / MOST_BOOKMARKS));
  }

  /** Plays one input. Null at the end of the script. */
  advance(): GameEvent[] | null {
    const { world } = this.run;
    if (world.tick >= this.#bookmarks.length * this.#spacing) {
      this.#bookmarks.push({
        world: copyOf(world),
        cursor: { ...this.#cursor },
        recorded: this.run.recorder?.soFar ?? '',
      });
    }
    const input = nextInput(this.script, this.#cursor, world, (message) => {
      this.failure ??= message;
    });
    if (input === null) {
      this.length = world.tick;
      return null;
    }
    const events = this.run.play(input);
    const isNewFloor =
      events.some(({ type }) => type === 'floor') && world.tick > (this.floorTicks.at(-1) ?? 0);
    if (isNewFloor) this.floorTicks.push(world.tick);
    return events;
  }

  /** Goes to the nearest known moment at or before a tick, unless playing on would get there sooner. */
  rewindToward(tick: number): void {
    const bookmark =
      this.#bookmarks[Math.min(this.#bookmarks.length - 1, Math.floor(tick / this.#spacing))];
    const now = this.run.world.tick;
    if (!bookmark || (now <= tick && now >= bookmark.world.tick)) return;
    this.run = new Run(copyOf(bookmark.world), new Recorder(bookmark.recorded));
    this.#cursor = { ...bookmark.cursor };
  }
}
