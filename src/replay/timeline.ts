// Plays a script and seeks in it. Going back is going to a bookmark, then forward again.
import { seconds } from '../core/units.ts';
import type { PlayedEvent, Replayer } from './seam.ts';

const CLOSEST_BOOKMARKS = seconds(10);
const MOST_BOOKMARKS = 300;

export class Timeline<P extends Replayer = Replayer> {
  /** The first `expect` that did not hold. */
  failure: string | null = null;
  /** Not 0 in a recording that starts from a stored world. */
  readonly firstTick: number;
  /** It comes sooner if the run turns out to end before the script does. The bot's is Infinity. */
  lastTick: number;
  /** The tick at which each floor began, as far as the timeline has been played. */
  readonly floorTicks: number[];
  /** Bookmarks what a spectator knows, as the replayer does its world. It is restored second. */
  bookmarkView = (): (() => void) => () => {};
  /** After going back: the recording as far as it had been played, until play passes there again. */
  furthest: { tick: number; recording: string | null } | null = null;
  readonly #bookmarks: { tick: number; restores: (() => void)[] }[] = [];
  readonly #spacing: number;

  constructor(readonly replayer: P) {
    const ticks = replayer.ticks ?? Number.POSITIVE_INFINITY;
    this.firstTick = replayer.standing.tick;
    this.lastTick = this.firstTick + ticks;
    this.floorTicks = [this.firstTick];
    this.#spacing = Math.max(CLOSEST_BOOKMARKS, Math.ceil(ticks / MOST_BOOKMARKS));
  }

  get tick(): number {
    return this.replayer.standing.tick;
  }

  get canRewind(): boolean {
    return this.replayer.ticks !== null;
  }

  /** Plays one input. Null at the end of the script. */
  advance(): PlayedEvent[] | null {
    const { replayer } = this;
    if (this.canRewind && this.tick >= this.firstTick + this.#bookmarks.length * this.#spacing)
      this.#bookmarks.push({
        tick: this.tick,
        restores: [replayer.bookmark(), this.bookmarkView()],
      });
    const events = replayer.advance((message) => {
      this.failure ??= message;
    });
    if (events === null || this.tick > (this.furthest?.tick ?? 0)) this.furthest = null;
    if (events === null) this.lastTick = this.tick;
    else if (events.some(({ type }) => type === 'floor') && !this.#knowsFloorAt(this.tick))
      this.floorTicks.push(this.tick);
    return events;
  }

  /** Goes to the nearest known moment at or before a tick, unless playing on would get there sooner. */
  rewindToward(tick: number): void {
    const bookmark = this.#bookmarks.findLast((mark) => mark.tick <= tick);
    if (!bookmark || (bookmark.tick <= this.tick && this.tick <= tick)) return;
    this.furthest ??= { tick: this.tick, recording: this.replayer.recording };
    for (const restore of bookmark.restores) restore();
  }

  #knowsFloorAt(tick: number): boolean {
    return tick <= (this.floorTicks.at(-1) as number);
  }
}
