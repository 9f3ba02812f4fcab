// The seam of src/replay/seam.ts, for release 0.1.0, which came before it. The build copies this
// file to the top of that release's tree, so the paths below are those of its commit.
import { randomInt } from 'node:crypto';
import { InputError, within } from './src/core/input-error.ts';
import { LIMITS } from './src/core/limits.ts';
import { summarise, summariseEvent } from './src/game/summary.ts';
import { copyOf, takeEvents } from './src/game/world.ts';
import { loadMap } from './src/level/load-map.ts';
import { parseScript } from './src/script/parse.ts';
import { nextInput, startOfScript } from './src/script/playback.ts';
import { Recorder } from './src/script/recorder.ts';
import { Run } from './src/script/run.ts';
import { formatSave } from './src/storage/save-format.ts';
import { BOLD, backgroundOf, Canvas, FAINT, foregroundOf } from './src/view/canvas.ts';
import { DEFAULT_BINDINGS } from './src/view/keys.ts';
import { View } from './src/view/view.ts';
import { describeRefusal } from './src/view/wording.ts';

const DAY_OF_TICKS = LIMITS.ticks;
const CHECKPOINT_EVERY = 300;

class Player {
  #run;
  #script;
  #origin;
  #cursor = startOfScript();

  constructor({ file, text, seed, depth, map, records }) {
    // That release wrote recordings of more than a day, and then refused to read them.
    LIMITS.ticks = DAY_OF_TICKS + CHECKPOINT_EVERY * (text.match(/^expect hash /gm)?.length ?? 0);
    this.#script = parseScript(file, text);
    const { header, ticks } = this.#script;
    const loaded = map && within(file, () => loadMap(map));
    this.#origin = {
      seed: seed ?? header.seed ?? String(randomInt(100_000, 1_000_000)),
      depth: depth ?? header.depth ?? 1,
      map,
    };
    this.#run = Run.begin({ ...this.#origin, level: loaded?.level ?? null }, records);
    this.ticks = ticks;
    this.warnings = loaded?.warnings ?? [];
  }

  get standing() {
    return this.#run.world;
  }

  get recording() {
    return this.#run.recording;
  }

  takeEvents() {
    return takeEvents(this.#run.world);
  }

  advance(onFailure, lastTick = Number.POSITIVE_INFINITY) {
    const { world } = this.#run;
    const input = nextInput(this.#script, this.#cursor, world, onFailure);
    if (input === null || (typeof input === 'number' && world.tick >= lastTick)) return null;
    return this.#run.play(input);
  }

  bookmark() {
    const world = copyOf(this.#run.world);
    const cursor = { ...this.#cursor };
    const recorded = this.#run.recorder?.soFar;
    return () => {
      this.#run = new Run(copyOf(world), recorded === undefined ? null : new Recorder(recorded));
      this.#cursor = { ...cursor };
    };
  }

  summary() {
    return summarise(this.#run.world);
  }

  eventAsJson(event) {
    return summariseEvent(event);
  }

  describeRefusal({ reason, subject }) {
    return describeRefusal(reason, subject);
  }

  save() {
    const info = { id: '', origin: this.#origin, pace: 'realtime', speed: 0, borrowed: true };
    const { world } = this.#run;
    return formatSave({ ...info, seen: '', savedAt: 0, pid: null, recorded: null, world });
  }

  spectate() {
    const view = new View({ keys: DEFAULT_BINDINGS, hints: false });
    return {
      observe: (events) => view.observe(this.#run.world, events),
      isBusy: () => view.effects.isBusy,
      settle: () => view.effects.advance(),
      draw: (width, height) => {
        const canvas = new Canvas(width, height);
        const { rect } = view.draw(canvas, this.#run.world);
        const cells = Array.from(canvas.styles, (packed, index) => ({
          glyph: String.fromCharCode(canvas.glyphs[index]),
          foreground: foregroundOf(packed),
          background: backgroundOf(packed),
          bold: (packed & BOLD) !== 0,
          faint: (packed & FAINT) !== 0,
        }));
        return { cells, lastWorldRow: rect.top + rect.height - 1 };
      },
    };
  }
}

export function open(request) {
  try {
    return new Player(request);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message;
  }
}
