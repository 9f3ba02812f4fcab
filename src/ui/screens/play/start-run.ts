// Puts a run in the player's hands: a new one, or one that goes on.

import { checkSeed } from '../../../core/seed.ts';
import { loadFirstLevel } from '../../../maps/campaign.ts';
import { isDailyOf, today } from '../../../profile/daily.ts';
import { newRunInfo, type RunInfo } from '../../../profile/run-info.ts';
import type { Ghost } from '../../../replay/ghost.ts';
import type { Origin } from '../../../replay/recorder.ts';
import { Run, type Start } from '../../../replay/run.ts';
import type { App } from '../../app/app.ts';
import type { KeptRun } from '../../app/store.ts';
import { orNotice } from '../../widgets/menu.ts';
import { outfitMenu } from '../panels/outfit.ts';
import { Play } from './play.ts';

/** `day` is the one whose daily was asked for. Midnight may have passed since. */
export function startRun(app: App, start: Start, day = today()): void {
  const { store, progress } = app;
  const info: RunInfo = isDailyOf(day, start)
    ? { ...newRunInfo(start, store.spendDaily(day)), daily: true }
    : newRunInfo(start, progress.allows(start) ? null : 'locked');
  const stored = store.begin(Run.begin(start), { ...info, race: start.ghost?.file });
  stored.ghost = start.ghost;
  const play = new Play(app, stored, false);
  app.show(play);
  if (start.depth > 1 && !start.level && !start.boss) app.open(outfitMenu(play));
}

/** The origin may be an earlier release's, and its seed or map one that is now refused. */
export function startAgain(app: App, origin: Origin, ghost?: Ghost): void {
  try {
    const level = origin.map && loadFirstLevel(origin.map).level;
    startRun(app, { ...origin, seed: checkSeed(origin.seed), level, ghost });
  } catch (error) {
    orNotice(app, 'Cannot begin the run')(error);
  }
}

export function continueRun(app: App, stored: KeptRun): void {
  const play = new Play(app, stored, true);
  app.show(play);
  if (play.world.outcome === 'playing') play.openOffer();
}
