// Decides when a run in play is saved, and writes its score when it ends.

import { KITS } from '../../content/kits/kits.ts';
import { viceAt } from '../../content/vices/vices.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { GameEvent } from '../../engine/events.ts';
import { type Score, scoreOf } from '../../profile/score.ts';
import { bold } from '../canvas.ts';
import { frameOf } from '../frame.ts';
import { Ink } from '../palette.ts';
import { storyKeysOf } from '../story/chronicle.ts';
import { dailyLines } from '../text/daily.ts';
import { obituaryOf } from '../text/obituary.ts';
import { describeOutcome, lootSeedLine, printable } from '../text/wording.ts';
import type { View } from '../view.ts';
import type { App } from './app.ts';
import { isTimeToLook, keysInView, keysOfKiller } from './discoveries.ts';
import type { KeptRun } from './store.ts';

/** In milliseconds. Half of the ten seconds that a save may be behind, to allow for a slow disk. */
const SAVE_WITHIN = 5000;

export class Autosave {
  score: Score | null = null;
  /** What this sitting has unlocked, in words. */
  readonly unlocked: string[] = [];
  /** Whether leaving removes the save, in place of writing it. */
  isAbandoned = false;
  #isOver = false;
  #hasChanged = true;
  #cancelSave: (() => void) | null = null;

  constructor(
    readonly app: App,
    readonly stored: KeptRun,
    readonly hero: Hero,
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
    this.#cancelSave ??= app.host.after(SAVE_WITHIN, () => this.save());

    for (const event of events) {
      if (event.type !== 'floor') continue;
      app.store.log(lootSeedLine(event.name, event.seed));
      // The frame that shows a new floor is already long, so the save comes just after it.
      this.#cancelSave();
      this.#cancelSave = app.host.after(20, () => this.save());
    }
    if (events.length > 0 || isTimeToLook(run.world)) this.#noteProgress(events);
    if (run.world.outcome !== 'playing') this.#finish();
  }

  /** Feats count only in a run that can be ranked. */
  #noteProgress(events: readonly GameEvent[]): void {
    const { app, view, stored } = this;
    const { world } = stored.run;
    const isNews = events.some(
      ({ type }) => type === 'offer' || type === 'pickup' || type === 'died',
    );
    if (isNews || isTimeToLook(world))
      for (const key of keysInView(world, this.hero, view.scene.sightIn(world)))
        app.progress.met.add(key);
    for (const key of keysOfKiller(world)) app.progress.met.add(key);
    for (const key of storyKeysOf(world, this.hero)) app.progress.met.add(key);
    if (!world.ranked || stored.info.unranked) return;
    for (const kit of app.progress.earnKits(world, this.hero)) {
      view.narrator.say([
        `Unlocked: the ${KITS[kit].name}. K on the title screen chooses a kit.`,
        bold(Ink.gold),
      ]);
      this.unlocked.push(`The ${KITS[kit].name}: choose it with K on the title.`);
      app.store.keepProgress();
    }
    const vice = app.progress.earnVice(world);
    if (vice)
      this.unlocked.push(`Vice ${vice}, ${viceAt(vice).name}: choose it with H on the title.`);
  }

  save(): void {
    if (this.#hasChanged) this.#write();
  }

  leave(): void {
    const { app, stored } = this;
    const { depth, seed } = stored.run.world;
    const saved = `Saved at depth ${depth}, seed ${printable(seed)}. Start Vitium and press Enter to continue.`;
    if (this.isAbandoned) {
      app.farewell = () => '';
      stored.abandon();
    } else if (!this.#isOver) {
      const isWritten = this.#write();
      app.farewell = () => (isWritten && stored.isSaved ? saved : '');
    }
    this.#isOver = true;
    stored.release();
  }

  /** A world that a crash has left half changed is not saved: the last whole one stands. */
  #write(): boolean {
    this.#cancelSave?.();
    this.#cancelSave = null;
    this.#hasChanged = false;
    if (this.#isOver || this.stored.run.isMidStep) return false;
    this.app.store.keepProgress();
    this.stored.info.seen = this.view.scene.sightIn(this.stored.run.world).explored.toString();
    this.stored.save();
    return true;
  }

  #finish(): void {
    const { app, stored, view } = this;
    const { world } = stored.run;
    const score = scoreOf(world, this.hero, stored.info);
    const summary = `${describeOutcome(score)}, seed ${printable(score.seed)}.`;
    app.progress.remember(world);
    this.score = score;
    this.#isOver = true;
    // An end that the player has seen is on disk, so killing the game cannot undo it.
    app.holdsFrames = true;
    void stored
      .finish(score, obituaryOf(world, this.hero, score, frameOf(world, view)))
      .then(() => {
        app.holdsFrames = false;
        app.host.wake();
      });
    app.store.keepProgress();
    app.store.log(summary);
    const toShare = score.daily ? `\n\n${dailyLines(world, score).join('\n')}` : '';
    app.farewell = () =>
      `${summary}${stored.isRecorded ? ` Its recording: ${stored.recordingPath}` : ''}${toShare}`;
  }
}
