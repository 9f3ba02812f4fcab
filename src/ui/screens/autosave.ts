// Decides when a run in play is saved, and closes its books when it ends.
import type { GameEvent } from '../../engine/events.ts';
import { loadMap } from '../../maps/load-map.ts';
import type { Run, Start } from '../../replay/run.ts';
import { recordingFile } from '../../storage/home.ts';
import type { RunInfo } from '../../storage/save-format.ts';
import { type Score, scoreOf } from '../../storage/scores.ts';
import { frameOf } from '../frame.ts';
import { Explored } from '../scene/explored.ts';
import { describeOutcome, lootSeedLine, printable } from '../text/wording.ts';
import type { View } from '../view.ts';
import type { App } from './app.ts';

/** In milliseconds. Half of the ten seconds that a save may be behind, to allow for a slow disk. */
const SAVE_WITHIN = 5000;

export class Autosave {
  explored: Explored;
  score: Score | null = null;
  #hasChanged = true;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    readonly app: App,
    readonly run: Run,
    readonly info: RunInfo,
  ) {
    this.explored = new Explored(run.world.level, info.seen);
    if (run.world.tick === 0 || info.speed === 0) info.speed = app.settings.speed;
  }

  get recording(): string {
    return recordingFile(this.app.home, this.info.id);
  }

  /** How to begin the same run again. */
  get start(): Start {
    const { origin } = this.info;
    return { ...origin, level: origin.map && loadMap(origin.map).level };
  }

  observe(events: readonly GameEvent[], view: View): void {
    const { app, info, run } = this;
    if (this.score) return;
    if (app.settings.pace === 'turn') info.pace = 'turn';
    info.speed = Math.min(info.speed, app.settings.speed);
    this.#hasChanged = true;
    this.#timer ??= setTimeout(() => this.save(), SAVE_WITHIN).unref();

    for (const event of events) {
      if (event.type !== 'floor') continue;
      this.explored = new Explored(run.world.level);
      app.archive.log(lootSeedLine(event.name, event.seed));
      // Just after the frame that shows the new floor, which has enough to do.
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.save(), 20).unref();
    }
    if (run.world.outcome !== 'playing') this.#finish(view);
  }

  save(): void {
    if (this.#hasChanged) void this.#write(false);
  }

  leave(): void {
    const { app, run } = this;
    if (this.score) return;
    const seed = printable(run.world.seed);
    void this.#write(true).then((saved) => {
      app.farewell = saved
        ? `Saved at depth ${run.world.depth}, seed ${seed}. Start Vitium and press Enter to continue.`
        : '';
    });
  }

  /** A world that a crash has torn is not saved: the last whole one stands. */
  async #write(leaving: boolean): Promise<boolean> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#hasChanged = false;
    if (this.score || this.run.isTorn) return false;
    return this.app.archive.save(
      this.run,
      { ...this.info, seen: this.explored.toString() },
      leaving,
    );
  }

  #finish(view: View): void {
    const { app, info, run } = this;
    const score = scoreOf(run.world, info);
    const summary = `${describeOutcome(score)}, seed ${printable(score.seed)}.`;
    this.score = score;
    app.archive.log(summary);
    void app.archive.finish(run, info, score, frameOf(run.world, view)).then((kept) => {
      app.farewell = kept ? `${summary} Its recording: ${this.recording}` : summary;
    });
  }
}
