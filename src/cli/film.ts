// What a headless run would have shown: `--frame` and `--cast`.
import { TICKS_PER_SECOND } from '../core/units.ts';
import type { GameEvent } from '../engine/events.ts';
import type { World } from '../engine/world.ts';
import { Cast } from '../terminal/cast.ts';
import { type Appearance, Display } from '../terminal/display.ts';
import { Canvas } from '../ui/canvas.ts';
import { frameOf, STANDARD_SIZE } from '../ui/frame.ts';
import { DEFAULT_BINDINGS } from '../ui/input/keys.ts';
import { View } from '../ui/view.ts';
import { type GameOptions, wantsColour } from './options.ts';

const TICKS_A_FRAME = 2;

export class Film {
  readonly #view = new View({ keys: DEFAULT_BINDINGS, hints: false });
  readonly #canvas = new Canvas(STANDARD_SIZE.width, STANDARD_SIZE.height);
  readonly #reel: { cast: Cast; display: Display; appearance: Appearance } | null = null;

  constructor(options: GameOptions) {
    const { cast, backend, ascii = false } = options;
    if (cast === undefined) return;
    this.#reel = {
      cast: new Cast(cast, STANDARD_SIZE.width, STANDARD_SIZE.height),
      display: new Display(backend),
      appearance: { colours: wantsColour(options) ? 256 : 0, ascii },
    };
  }

  observe(world: World, events: readonly GameEvent[]): void {
    this.#view.observe(world, events);
    if (world.tick % TICKS_A_FRAME === 0) this.#shoot(world);
  }

  /** Gives the last screen as text. */
  finish(world: World): string {
    this.#shoot(world);
    this.#reel?.cast.close();
    return frameOf(world, this.#view);
  }

  #shoot(world: World): void {
    if (!this.#reel) return;
    const { cast, display, appearance } = this.#reel;
    this.#view.draw(this.#canvas, world);
    cast.add(world.tick / TICKS_PER_SECOND, display.render(this.#canvas, appearance), this.#canvas);
  }
}
