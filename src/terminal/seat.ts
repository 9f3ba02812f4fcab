// One person's terminal: canvases go out, and reports come in. It has only the streams that it is
// given, so there may be any number, and one that has left needs no other clearing up.
import type { Settings } from '../profile/settings.ts';
import { Canvas } from '../ui/canvas.ts';
import type { Report } from '../ui/input/reports.ts';
import { type Appearance, appearanceOf } from './appearance.ts';
import { type Backend, Display } from './display.ts';
import { type Streams, Tty } from './tty.ts';

/** In milliseconds. */
const REFINE_WAIT = 16;

export interface Sitter {
  readonly settings: Pick<Settings, 'mouse' | 'colours' | 'ascii'>;
  onReport(report: Report): void;
  /** Asks for `show` to be called soon. */
  wake(): void;
  onClosed(): void;
  /** Hears of each frame that shows no secret, with the codes that were sent for it. */
  onFrame?(codes: string, canvas: Canvas): void;
}

export const chordOf = (report: Report): string | null =>
  report.type === 'key' && report.ctrl && report.phase === 'press' ? report.name : null;

export class Seat {
  readonly tty: Tty;
  readonly #display: Display;
  #canvas = new Canvas(0, 0);
  #owesFrame = false;
  #showedSecret = false;

  /** `detected` is what the terminal is thought able to show. */
  constructor(
    streams: Streams,
    backend: Backend,
    readonly detected: Appearance,
    readonly sitter: Sitter,
  ) {
    this.#display = new Display(backend);
    this.tty = new Tty(streams, {
      onReport: (report) => this.#hear(report),
      onReady: () => this.#owesFrame && sitter.wake(),
      onClosed: () => sitter.onClosed(),
    });
    streams.output.on('resize', () => this.#redraw());
  }

  get #appearance(): Appearance {
    return appearanceOf(this.sitter.settings, this.detected);
  }

  enter(): void {
    this.tty.enter(!this.#appearance.ascii);
    this.#redraw();
  }

  /** While the link is behind, `draw` is not called, and the sitter is woken once it has caught up. */
  show(draw: (canvas: Canvas) => void): void {
    const { tty, sitter } = this;
    this.#owesFrame = !tty.isReady;
    if (this.#owesFrame) return;
    const { width, height } = tty.size;
    if (width !== this.#canvas.width || height !== this.#canvas.height)
      this.#canvas = new Canvas(width, height);
    const canvas = this.#canvas;
    canvas.isRationed = tty.link.isSlow;
    canvas.showsSecret = false;
    draw(canvas);
    // A cast lacks the frames that showed a secret, so it needs a whole one to go on from.
    if (this.#showedSecret !== canvas.showsSecret) this.#display.forget();
    this.#showedSecret = canvas.showsSecret;
    // A secret is there to be copied, so the mouse is left to select it.
    tty.reportMouse(sitter.settings.mouse && !canvas.showsSecret);
    const codes = this.#display.render(canvas, this.#appearance, tty.link.budget);
    if (codes) tty.sendFrame(codes);
    // A picture that stands still needs more frames to get the shades that were left out.
    if (this.#display.isRough) setTimeout(() => sitter.wake(), REFINE_WAIT).unref();
    if (!canvas.showsSecret) sitter.onFrame?.(codes, canvas);
  }

  #redraw(): void {
    this.#display.forget();
    this.sitter.wake();
  }

  #hear(report: Report): void {
    if (chordOf(report) === 'l') this.#redraw();
    else if (report.type === 'wideGlyphs') this.detected.ascii = true;
    else this.sitter.onReport(report);
    this.sitter.wake();
  }
}
