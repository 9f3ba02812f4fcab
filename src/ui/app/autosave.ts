// Decides when a run in play is saved, and writes its score when it ends.

import { KITS } from '../../content/kits/kits.ts';
import { viceAt } from '../../content/vices/vices.ts';
import type { GameEvent } from '../../engine/events.ts';
import { type Score, scoreOf } from '../../storage/scores.ts';
import type { StoredRun } from '../../storage/stored-run.ts';
import { bold } from '../canvas.ts';
import { frameOf } from '../frame.ts';
import { Ink } from '../palette.ts';
import { dailyLines } from '../text/daily.ts';
import { obituaryOf } from '../text/obituary.ts';
import { describeOutcome, lootSeedLine, printable } from '../text/wording.ts';
import type { View } from '../view.ts';
import type { App } from './app.ts';
import { keysInView } from './discoveries.ts';

/** In milliseconds. Half of the ten seconds that a save may be behind, to allow for a slow disk. */
const SAVE_WITHIN = 5000;
/** Ticks between two looks for what the codex has not met. */
const LOOK_EVERY = 30;

export class Autosave {
  score: Score | null = null;
  /** What this sitting has unlocked, in words. */
  readonly unlocked: string[] = [];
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
    if (events.length > 0 || run.world.tick % LOOK_EVERY === 0) this.#noteProgress(events);
    if (run.world.outcome !== 'playing') this.#finish();
  }

  /** Feats count only in a run that can be ranked. */
  #noteProgress(events: readonly GameEvent[]): void {
    const { app, view, stored } = this;
    const { world } = stored.run;
    const isNews = events.some(
      ({ type }) => type === 'offer' || type === 'pickup' || type === 'died',
    );
    if (isNews || world.tick % LOOK_EVERY === 0)
      for (const key of keysInView(world, view.scene.sightIn(world))) app.progress.met.add(key);
    if (!world.ranked || stored.info.unranked) return;
    for (const kit of app.progress.earnKits(world)) {
      view.narrator.say([
        `Unlocked: the ${KITS[kit].name}. K on the title screen chooses a kit.`,
        bold(Ink.gold),
      ]);
      this.unlocked.push(`The ${KITS[kit].name}: choose it with K on the title.`);
      app.keepProgress();
    }
    const vice = app.progress.earnVice(world);
    if (vice)
      this.unlocked.push(`Vice ${vice}, ${viceAt(vice).name}: choose it with H on the title.`);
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
    this.app.keepProgress();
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
      if (score.daily) app.farewell += `\n\n${dailyLines(world, score).join('\n')}`;
      app.holdsFrames = false;
      app.host.wake();
    });
    app.archive.log(summary);
    app.keepProgress();
  }
}
