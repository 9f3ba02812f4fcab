// Decides when a run in play is saved, and writes its score when it ends.
import type { GameEvent } from '../../engine/events.ts';
import { type Score, scoreOf } from '../../storage/scores.ts';
import type { StoredRun } from '../../storage/stored-run.ts';
import { frameOf } from '../frame.ts';
import { obituaryOf } from '../text/obituary.ts';
import { describeOutcome, lootSeedLine, printable } from '../text/wording.ts';
import type { View } from '../view.ts';
import type { App } from './app.ts';

/** In milliseconds. Half of the ten seconds that a save may be behind, to allow for a slow disk. */
const SAVE_WITHIN = 5000;

export class Autosave {
  score: Score | null = null;
  /** Whether leaving removes the save, in place of writing it. */
  isAbandoned = false;
  #isOver = false;
  #hasChanged = true;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly app: App,
    readonly stored: StoredRun,
    readonly view: View,
  ) {
    const { run, info } = stored;
    view.scene.recall(run.world, info.seen);
    if (run.world.tick === 0 || info.speed === 0) info.speed = app.settings.speed;
  }

  observe(events: readonly GameEvent[]): void {
    const { app } = this;
    const { info, run } = this.stored;
    if (this.#isOver) return;
    if (app.settings.pace === 'turn') info.pace = 'turn';
    info.speed = Math.min(info.speed, app.settings.speed);
    this.#hasChanged = true;
    this.#timer ??= setTimeout(() => this.save(), SAVE_WITHIN).unref();

    for (const event of events) {
      if (event.type !== 'floor') continue;
      app.archive.log(lootSeedLine(event.name, event.seed));
      // Just after the frame that shows the new floor, which has enough to do.
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.save(), 20).unref();
    }
    if (run.world.outcome !== 'playing') this.#finish();
  }

  save(): void {
    if (this.#hasChanged) void this.#write();
  }

  leave(): void {
    const { depth, seed } = this.stored.run.world;
    if (this.isAbandoned) {
      this.app.farewell = '';
      this.stored.abandon();
    } else if (!this.#isOver)
      void this.#write().then((saved) => {
        this.app.farewell = saved
          ? `Saved at depth ${depth}, seed ${printable(seed)}. Start Vitium and press Enter to continue.`
          : '';
      });
    this.#isOver = true;
    this.stored.release();
  }

  /** A world that a crash has left half changed is not saved: the last whole one stands. */
  async #write(): Promise<boolean> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#hasChanged = false;
    if (this.#isOver || this.stored.run.isMidStep) return false;
    this.stored.info.seen = this.view.scene.sightIn(this.stored.run.world).explored.toString();
    return this.stored.save();
  }

  #finish(): void {
    const { app, stored, view } = this;
    const { world } = stored.run;
    const score = scoreOf(world, stored.info);
    const summary = `${describeOutcome(score)}, seed ${printable(score.seed)}.`;
    this.score = score;
    this.#isOver = true;
    // An end that the player has seen is on disk, so killing the game cannot undo it.
    app.holdsFrames = true;
    void stored.finish(score, obituaryOf(world, score, frameOf(world, view))).then((kept) => {
      app.farewell = kept ? `${summary} Its recording: ${stored.recordingPath}` : summary;
      app.holdsFrames = false;
      app.host.wake();
    });
    app.archive.log(summary);
  }
}
