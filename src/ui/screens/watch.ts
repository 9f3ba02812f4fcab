// Watching a script or the bot. Either can be taken over.
import { InputError } from '../../core/input-error.ts';
import { clamp, seconds } from '../../core/units.ts';
import type { GameEvent } from '../../engine/events.ts';
import { takeEvents } from '../../engine/world.ts';
import { Run, type Source, type Start } from '../../replay/run.ts';
import type { Script } from '../../replay/script.ts';
import { Timeline } from '../../replay/timeline.ts';
import { caveatsOf, readScript, startFrom } from '../../storage/open.ts';
import { bold, type Canvas, type Span } from '../canvas.ts';
import { keyLine } from '../hud/hud.ts';
import type { Key } from '../input/decoder.ts';
import { Ink } from '../palette.ts';
import { clockTime, describeOutcome } from '../text/wording.ts';
import { View } from '../view.ts';
import type { App, Screen } from './app.ts';
import { notice } from './menu.ts';
import { infoFor, Play } from './play.ts';
import { showTitle } from './title.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32];
const SEEK = seconds(5);
/** A long seek goes on over several frames, so that keys are still heard. In milliseconds. */
const SEEK_SLICE = 12;

export function watchScript(app: App, script: Script, start: Start, onExit: () => void): Timeline {
  const timeline = new Timeline(script, start);
  const caveats = caveatsOf(script);
  app.show(new Watch(app, start, timeline, onExit));
  if (caveats.length > 0) app.open(notice(app, 'Before it plays', caveats));
  return timeline;
}

/** From a menu: a file that cannot be played is a notice, and leaving goes to the title. */
export async function watchFile(app: App, file: string): Promise<void> {
  try {
    await app.archive.settled();
    const script = await readScript(file);
    watchScript(app, script, await startFrom({}, script, () => {}), () => void showTitle(app));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    app.open(notice(app, 'Cannot play the recording', [error.message]));
  }
}

export function watchSource(app: App, source: Source, start: Start): void {
  const run = Run.begin(start);
  const advance = (): GameEvent[] | null => {
    const input = run.world.outcome === 'playing' ? source(run.world) : null;
    return input === null ? null : run.play(input);
  };
  app.show(new Watch(app, start, { run, advance }, () => app.host.quit()));
}

class Watch implements Screen {
  #view: View;
  #paused = false;
  #ended = false;
  #rate = SPEEDS.indexOf(1);
  /** While seeking, whether it has gone far enough. */
  #arrived: ((events: GameEvent[]) => boolean) | null = null;

  constructor(
    readonly app: App,
    readonly start: Start,
    readonly feed: Timeline | Pick<Timeline, 'run' | 'advance'>,
    readonly onExit: () => void,
  ) {
    this.#view = this.#newView();
  }

  get run(): Run {
    return this.feed.run;
  }

  get speed(): number {
    return this.app.settings.speed * Math.min(1, SPEEDS[this.#rate] as number);
  }

  get #timeline(): Timeline | null {
    return this.feed instanceof Timeline ? this.feed : null;
  }

  #newView(): View {
    const view = new View({ keys: this.app.settings.keys, hints: false });
    view.observe(this.run.world, takeEvents(this.run.world));
    return view;
  }

  isLive(): boolean {
    return this.#arrived !== null || (this.#ended ? this.#view.effects.isBusy : !this.#paused);
  }

  tick(): void {
    if (this.#arrived) this.#seekOn(this.#arrived);
    else if (this.#ended) this.#view.effects.advance();
    else this.#playTicks(Math.max(1, SPEEDS[this.#rate] as number));
  }

  #playTicks(count: number): void {
    const until = this.run.world.tick + count;
    while (this.run.world.tick < until && !this.#ended) {
      const events = this.feed.advance();
      if (events) this.#view.observe(this.run.world, events);
      else this.#ended = true;
    }
  }

  #seekOn(arrived: (events: GameEvent[]) => boolean): void {
    const deadline = performance.now() + SEEK_SLICE;
    let events: GameEvent[] | null = [];
    while (events && !arrived(events)) {
      if (performance.now() > deadline) return;
      events = this.feed.advance();
    }
    this.#ended = events === null;
    this.#arrived = null;
    this.#view = this.#newView();
  }

  #seek(tick: number): void {
    const timeline = this.#timeline;
    const target = clamp(tick, 0, timeline?.length ?? tick);
    timeline?.rewindToward(target);
    this.#arrived = () => this.run.world.tick >= target && target !== timeline?.length;
  }

  onKey({ name, phase }: Key): void {
    if (phase === 'release') return;
    const timeline = this.#timeline;
    const { tick, outcome } = this.run.world;
    if (name === 'space' || name === 'p') this.#paused = !this.#paused;
    else if (name === '.' || (name === ',' && timeline)) {
      this.#paused = true;
      if (name === '.') this.#playTicks(1);
      else this.#seek(tick - 1);
    } else if (['up', '+', '=', 'down', '-'].includes(name)) {
      const change = name === 'down' || name === '-' ? -1 : 1;
      this.#rate = clamp(this.#rate + change, 0, SPEEDS.length - 1);
    } else if (name === 'right') this.#seek(tick + SEEK);
    else if (name === ']' && timeline)
      this.#arrived = (events) => events.some(({ type }) => type === 'floor');
    else if (name === 't' && outcome === 'playing')
      this.app.show(new Play(this.app, this.run, infoFor(this.start, true), true));
    else if (name === 'q' || name === 'escape') this.onExit();
    else if (timeline) this.#seekByKey(timeline, name, tick);
  }

  #seekByKey(timeline: Timeline, name: string, tick: number): void {
    if (name === 'left') this.#seek(tick - SEEK);
    else if (name === '[')
      this.#seek(timeline.floorTicks.findLast((start) => start < tick - seconds(1)) ?? 0);
    else if (name === 'home' || name === 'end') this.#seek(name === 'home' ? 0 : timeline.length);
    else if (/^\d$/.test(name)) this.#seek(Math.floor((timeline.length * Number(name)) / 10));
  }

  get #state(): string {
    if (this.#arrived) return 'Seeking';
    if (this.#ended) return 'End';
    return this.#paused ? 'Paused' : `x${SPEEDS[this.#rate]}`;
  }

  get #verdict(): Span | null {
    const { world } = this.run;
    const failure = this.#timeline?.failure;
    // The file's name would crowd out the rest.
    if (failure) return [failure.replace(/^.*?:(?=\d+: )/s, 'Line '), Ink.health];
    return this.#ended && world.outcome !== 'playing' ? [describeOutcome(world), Ink.gold] : null;
  }

  draw(canvas: Canvas): void {
    const timeline = this.#timeline;
    const { world } = this.run;
    const keys = timeline
      ? 'Space pause, Arrows seek/speed, ,/. step, [/] floor, 0-9 go, T take over, Q quit'
      : 'Space pause, Up/Down speed, . step, Right skip, T take over, Q quit';
    const { rect } = this.#view.draw(
      canvas,
      world,
      keyLine(keys).map(([text, ink]) => [text.replace(/ {2}$/, ' '), ink]),
    );

    const row = rect.top + rect.height - 1;
    const time = timeline
      ? `${clockTime(world.tick)}/${clockTime(timeline.length)}`
      : `${clockTime(world.tick)} The bot is playing.`;
    canvas.clearRows(row, 1, Ink.black);
    const used = canvas.spans(1, row, [
      [this.#state.padEnd(8), bold(Ink.gold)],
      [`${time} `, Ink.text],
      [this.#paused ? `tick ${world.tick} ` : '', Ink.dim],
    ]);
    if (timeline) drawTimeline(canvas, row, used, timeline);

    const verdict = this.#verdict;
    if (verdict) canvas.centred(row - 1, ` ${verdict[0]} `, bold(verdict[1]), Ink.black);
  }
}

function drawTimeline(
  canvas: Canvas,
  row: number,
  left: number,
  { length, floorTicks, run }: Timeline,
): void {
  const width = canvas.width - left - 1;
  const columnOf = (tick: number): number =>
    left + Math.floor(((width - 1) * tick) / Math.max(1, length));
  canvas.text(left, row, '-'.repeat(width), Ink.faint);
  canvas.text(left, row, '='.repeat(columnOf(run.world.tick) - left), Ink.shield);
  for (const tick of floorTicks) canvas.put(columnOf(tick), row, '|', Ink.text);
  canvas.put(columnOf(run.world.tick), row, 'O', bold(Ink.white));
}
