// Plays a script and seeks in it. A seek goes to a bookmark, and plays on from there.
import { seconds } from '../core/units.ts';
import type { OnFailure, PlayedEvent, Replayer } from './seam.ts';

const CLOSEST_BOOKMARKS = seconds(10);
const MOST_BOOKMARKS = 300;

export class Timeline<P extends Replayer = Replayer> {
  /** The first `expect` that did not hold. */
  failure: string | null = null;
  /** Not 0 in a recording that starts from a stored world. */
  readonly firstTick: number;
  /** It comes sooner if the run turns out to end before the script does. The bot's is Infinity. */
  lastTick: number;
  /** The tick at which each floor began, as far as the timeline has been indexed. */
  readonly floorTicks: number[];
  /** Whether it has been played to its end, by any replayer. */
  isIndexed = false;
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
    const events = this.index(
      replayer,
      () => [replayer.bookmark(), this.bookmarkView()],
      (message) => {
        this.failure ??= message;
      },
    );
    if (events === null || this.tick > (this.furthest?.tick ?? 0)) this.furthest = null;
    return events;
  }

  /** Plays one input on any replayer of this script, and notes what is new. `bookmark` brings ours to where that one is. */
  index(
    player: Replayer,
    bookmark: () => (() => void)[],
    onFailure: OnFailure,
  ): PlayedEvent[] | null {
    const mark = (tick: number): void => {
      if (this.canRewind && tick > this.#latestBookmarkTick)
        this.#bookmarks.push({ tick, restores: bookmark() });
    };
    if (this.#isBookmarkDue(player.standing.tick)) mark(player.standing.tick);
    const events = player.advance(onFailure);
    const { tick } = player.standing;
    if (events === null) {
      this.lastTick = tick;
      this.isIndexed = true;
      mark(tick);
    } else if (tick > this.#latestFloorTick && events.some(({ type }) => type === 'floor'))
      this.floorTicks.push(tick);
    return events;
  }

  /** Goes to the nearest known moment at or before a tick, unless playing on would get there sooner. */
  jumpToward(tick: number): void {
    const bookmark = this.#bookmarks.findLast((mark) => mark.tick <= tick);
    if (!bookmark || (bookmark.tick <= this.tick && this.tick <= tick)) return;
    this.furthest ??= { tick: this.tick, recording: this.replayer.recording };
    if (bookmark.tick > this.furthest.tick) this.furthest = null;
    for (const restore of bookmark.restores) restore();
  }

  get #latestBookmarkTick(): number {
    return this.#bookmarks.at(-1)?.tick ?? Number.NEGATIVE_INFINITY;
  }

  get #latestFloorTick(): number {
    return this.floorTicks.at(-1) as number;
  }

  /** A floor begins with one, so that a seek does not have to make the floor again. */
  #isBookmarkDue(tick: number): boolean {
    const isNewFloor = tick === this.#latestFloorTick && this.#bookmarks.length < MOST_BOOKMARKS;
    return isNewFloor || tick >= this.#latestBookmarkTick + this.#spacing;
  }
}
