// What a headless run would have shown: `--frame` and `--cast`.
import { TICKS_PER_SECOND } from '../core/units.ts';
import type { PlayedEvent } from '../replay/seam.ts';
import type { Appearance } from '../terminal/appearance.ts';
import { Cast } from '../terminal/cast.ts';
import { Display } from '../terminal/display.ts';
import { Canvas } from '../ui/canvas.ts';
import { STANDARD_SIZE } from '../ui/frame.ts';
import { type Picture, pictureOf } from '../ui/playback/picture.ts';
import type { AnyReplayer } from '../ui/playback/todays-replayer.ts';
import type { GameOptions } from './options.ts';

const TICKS_A_FRAME = 2;

export class Film {
  readonly #picture: Picture;
  readonly #firstTick: number;
  readonly #canvas = new Canvas(STANDARD_SIZE.width, STANDARD_SIZE.height);
  readonly #output: { cast: Cast; display: Display; appearance: Appearance } | null = null;

  constructor(
    readonly replayer: AnyReplayer,
    { cast, backend, color, zoom, ascii = false, side }: GameOptions,
  ) {
    this.#picture = pictureOf(replayer, { zoom, seat: side === 'partner' ? 1 : 0 });
    this.#firstTick = replayer.standing.tick;
    if (cast === undefined) return;
    this.#output = {
      cast: new Cast(cast, STANDARD_SIZE.width, STANDARD_SIZE.height),
      display: new Display(backend),
      appearance: { colours: color && !process.env.NO_COLOR ? 256 : 0, ascii },
    };
  }

  observe(events: readonly PlayedEvent[]): void {
    this.#picture.observe(events);
    if (this.replayer.standing.tick % TICKS_A_FRAME === 0) this.#addFrame();
  }

  /** The screen as text. */
  frame(): string {
    return this.#picture.frame();
  }

  close(): void {
    this.#addFrame();
    this.#output?.cast.close();
  }

  #addFrame(): void {
    if (!this.#output) return;
    const { cast, display, appearance } = this.#output;
    const seconds = (this.replayer.standing.tick - this.#firstTick) / TICKS_PER_SECOND;
    this.#picture.draw(this.#canvas);
    cast.add(seconds, display.render(this.#canvas, appearance), this.#canvas);
  }
}
