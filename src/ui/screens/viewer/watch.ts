// Watching a script or the bot. Either can be taken over.

import { clamp, seconds } from '../../../core/units.ts';
import type { GameEvent } from '../../../engine/events.ts';
import { partyOf } from '../../../engine/world.ts';
import { newRunInfo } from '../../../profile/run-info.ts';
import type { Run } from '../../../replay/run.ts';
import type { PlayedEvent } from '../../../replay/seam.ts';
import type { Timeline } from '../../../replay/timeline.ts';
import type { App } from '../../app/app.ts';
import type { Screen } from '../../app/station.ts';
import { bold, type Canvas, type Span } from '../../canvas.ts';
import { inHand } from '../../input/pad-names.ts';
import type { Key } from '../../input/reports.ts';
import { Ink } from '../../palette.ts';
import { type Picture, pictureOf } from '../../playback/picture.ts';
import { Scout } from '../../playback/scout.ts';
import { type AnyReplayer, TodaysReplayer } from '../../playback/todays-replayer.ts';
import { PARTNER_PLATE } from '../../scene/loudness.ts';
import { clockTime, describeOutcome } from '../../text/wording.ts';
import { notice, orNotice } from '../../widgets/menu.ts';
import { type ScreenOption, takeOption } from '../../widgets/options.ts';
import { continueRun } from '../play/start-run.ts';
import { drawTimeline } from './timeline-bar.ts';
import { viewerKeyLine, viewerKeyOf } from './viewer-keys.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32];
const SEEK = seconds(5);
/** A long seek, or a long row of commands, goes on over several frames, so that keys are heard. */
const MS_A_FRAME = 8;

export function watch(
  app: App,
  timeline: Timeline<AnyReplayer>,
  caveats: readonly string[],
  onExit: () => void,
): void {
  app.show(new Watch(app, timeline, onExit));
  if (caveats.length > 0) app.open(notice(app, 'Before it plays', caveats));
}

class Watch implements Screen {
  #picture: Picture;
  /** An earlier release's player cannot share its bookmarks, and the bot's run has none. */
  #scout: Scout | null = null;
  #seat = 0;
  #paused = false;
  #ended = false;
  #rate = SPEEDS.indexOf(1);
  /** The tick that is being played toward, in view. */
  #playTo = 0;
  /** While seeking, whether it has gone far enough. */
  #arrived: ((events: PlayedEvent[]) => boolean) | null = null;

  constructor(
    readonly app: App,
    readonly timeline: Timeline<AnyReplayer>,
    readonly onExit: () => void,
  ) {
    this.#picture = this.#newPicture('');
    timeline.bookmarkView = () => {
      const explored = this.#picture.explored();
      return () => this.#picture.recall(explored);
    };
    const { replayer } = timeline;
    if (timeline.canRewind && replayer instanceof TodaysReplayer)
      this.#scout = new Scout(timeline, replayer, (explored) => this.#picture.recall(explored));
  }

  workAhead(): boolean {
    // The viewer is waiting, and the scout would only play the same stretch beside it.
    if (this.#arrived) {
      this.#seekOn(this.#arrived, 0);
      return true;
    }
    const { replayer } = this.timeline;
    if (replayer instanceof TodaysReplayer && replayer.workAhead()) return true;
    if (!this.#scout?.step()) this.#scout = null;
    return this.#scout !== null;
  }

  get run(): Run | undefined {
    const { replayer } = this.timeline;
    return replayer instanceof TodaysReplayer ? replayer.run : undefined;
  }

  get speed(): number {
    return this.app.settings.speed * Math.min(1, SPEEDS[this.#rate] as number);
  }

  #newPicture(explored: string): Picture {
    const { replayer } = this.timeline;
    const picture = pictureOf(replayer, { ...this.app.settings, seat: this.#seat });
    picture.observe(replayer.takeEvents());
    picture.recall(explored);
    return picture;
  }

  isLive(): boolean {
    if (this.#arrived) return true;
    if (this.#ended) return this.#picture.isBusy();
    return !this.#paused || this.timeline.tick < this.#playTo;
  }

  tick(): void {
    if (this.#arrived) this.#seekOn(this.#arrived, MS_A_FRAME);
    else if (this.#ended) this.#picture.settle();
    else this.#playTicks(this.#paused ? 1 : Math.max(1, SPEEDS[this.#rate] as number));
  }

  #playTicks(count: number): void {
    const deadline = this.app.host.now() + MS_A_FRAME;
    const { timeline } = this;
    this.#playTo = timeline.tick + count;
    while (timeline.tick < this.#playTo && !this.#ended) {
      const before = timeline.tick;
      const events = timeline.advance();
      if (events) this.#show(events);
      else this.#ended = true;
      // Commands take no tick, so there may be any number of them in a row.
      if (timeline.tick === before && this.app.host.now() > deadline) return;
    }
  }

  #show(events: PlayedEvent[]): void {
    this.#picture.observe(events);
    const world = this.run?.world;
    const pace = this.app.settings.speed * (SPEEDS[this.#rate] as number);
    if (!world) return;
    const hero = partyOf(world)[this.#seat] ?? world.heroes[0];
    this.app.sound.observe(world, hero, events as GameEvent[], pace);
  }

  #seekOn(arrived: (events: PlayedEvent[]) => boolean, milliseconds: number): void {
    const deadline = this.app.host.now() + milliseconds;
    let events: PlayedEvent[] | null = [];
    while (events && !arrived(events)) {
      events = this.timeline.advance();
      this.#picture.skim();
      if (events && !arrived(events) && this.app.host.now() >= deadline) return;
    }
    this.#ended = events === null;
    this.#arrived = null;
    this.#playTo = 0;
    this.#picture = this.#newPicture(this.#picture.explored());
  }

  #seek(tick: number): void {
    const { timeline } = this;
    const target = clamp(tick, timeline.firstTick, timeline.lastTick);
    timeline.jumpToward(target);
    this.#arrived = () => timeline.tick >= target && target !== timeline.lastTick;
  }

  onKey(key: Key): void {
    const { app } = this;
    const { tick, outcome } = this.timeline.replayer.standing;
    const options: ScreenOption[] = [['q', 'Leave', this.onExit]];
    if (this.timeline.canRewind)
      options.unshift(
        ['home', 'Go to the start', () => this.#seek(0)],
        ['end', 'Go to the end', () => this.#seek(this.timeline.lastTick)],
      );
    if (this.run?.world.pair) options.unshift(['tab', 'Change sides', () => this.#changeSides()]);
    if (outcome === 'playing') options.unshift(['t', 'Take over', () => this.#takeOver()]);
    if (key.phase === 'release' || takeOption(app, 'Replay', options, key)) return;
    const name = viewerKeyOf(app.settings.keys, key.name);
    if (name === 'space' || name === 'p') {
      this.#paused = !this.#paused;
      this.#playTo = 0;
    } else if (name === '.') {
      this.#paused = true;
      this.#playTicks(1);
    } else if (['up', '+', '=', 'down', '-'].includes(name)) {
      const change = name === 'down' || name === '-' ? -1 : 1;
      this.#rate = clamp(this.#rate + change, 0, SPEEDS.length - 1);
    } else if (name === 'right') this.#seek(tick + SEEK);
    else if (name === 'escape') this.onExit();
    else if (this.timeline.canRewind) this.#seekByKey(name);
  }

  #changeSides(): void {
    this.#seat = 1 - this.#seat;
    this.#picture = this.#newPicture(this.#picture.explored());
  }

  #seekByKey(name: string): void {
    const { tick, firstTick, lastTick, floorTicks } = this.timeline;
    if (name === ',') {
      this.#paused = true;
      this.#seek(tick - 1);
    } else if (name === 'left') this.#seek(tick - SEEK);
    else if (name === ']') this.#seekNextFloor();
    else if (name === '[') this.#seek(floorTicks.findLast((at) => at < tick - seconds(1)) ?? 0);
    else if (/^\d$/.test(name))
      this.#seek(firstTick + Math.floor(((lastTick - firstTick) * Number(name)) / 10));
  }

  #seekNextFloor(): void {
    const { tick, floorTicks, isIndexed, lastTick } = this.timeline;
    const next = floorTicks.find((at) => at > tick) ?? (isIndexed ? lastTick : null);
    if (next !== null) this.#seek(next);
    else this.#arrived = (events) => events.some(({ type }) => type === 'floor');
  }

  /** A run of an older release goes on under today's rules, as its save would. */
  #takeOver(): void {
    const { app } = this;
    const { replayer } = this.timeline;
    try {
      const stored =
        replayer instanceof TodaysReplayer
          ? app.store.begin(replayer.run, newRunInfo(replayer.start, 'takenOver'))
          : app.store.adopt(replayer.save(), replayer.recording ?? '');
      stored.info.seen = this.#picture.explored();
      continueRun(app, stored);
    } catch (error) {
      orNotice(app, 'Cannot take over')(error);
    }
  }

  get #state(): string {
    if (this.#arrived) return 'Seeking';
    if (this.#ended) return 'End';
    return this.#paused ? 'Paused' : `x${SPEEDS[this.#rate]}`;
  }

  get #verdict(): Span | null {
    const { failure, replayer } = this.timeline;
    // The file's name would crowd out the rest.
    if (failure) return [failure.replace(/^.*?:(?=\d+: )/s, 'Line '), Ink.health];
    const isOver = this.#ended && replayer.standing.outcome !== 'playing';
    return isOver ? [describeOutcome(replayer.standing), Ink.gold] : null;
  }

  draw(canvas: Canvas): void {
    const { tick, lastTick, canRewind } = this.timeline;
    const row = this.#picture.draw(canvas, viewerKeyLine(this.app, canRewind));

    const total = canRewind ? `/${clockTime(lastTick)}` : ' The bot is playing.';
    canvas.clearRows(row, 1, Ink.black);
    const used = canvas.spans(1, row, [
      [this.#state.padEnd(8), bold(Ink.gold)],
      [`${clockTime(tick)}${total} `, Ink.text],
      [this.#paused ? `tick ${tick} ` : '', Ink.dim],
      [
        this.run?.world.pair ? `Player ${this.#seat + 1}${inHand(this.app, ' (Tab)', '')} ` : '',
        PARTNER_PLATE,
      ],
      [this.run ? '' : 'older rules ', Ink.fire],
    ]);
    if (canRewind) drawTimeline(canvas, row, used, this.timeline);

    const verdict = this.#verdict;
    if (!verdict) return;
    canvas.clearRows(row - 1, 1, Ink.black);
    canvas.centred(row - 1, ` ${verdict[0]} `, bold(verdict[1]), Ink.black);
  }
}
