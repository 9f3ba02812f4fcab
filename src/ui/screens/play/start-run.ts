// Begins a run, and shows it.

import { checkSeed } from '../../../core/seed.ts';
import type { Ghost } from '../../../replay/ghost.ts';
import type { Origin } from '../../../replay/recorder.ts';
import type { Start } from '../../../replay/run.ts';
import { Run } from '../../../replay/run.ts';
import { startOn } from '../../../storage/open.ts';
import { newRunInfo, StoredRun } from '../../../storage/stored-run.ts';
import type { App } from '../../app/app.ts';
import { orNotice } from '../../widgets/menu.ts';
import { outfitMenu } from '../panels/outfit.ts';
import { Play } from './play.ts';

export function startRun(app: App, start: Start): void {
  const info = {
    ...newRunInfo(start, null),
    ...app.progress.admit(start),
    race: start.ghost?.file,
  };
  const stored = new StoredRun(app.archive, Run.begin(start), info);
  stored.ghost = start.ghost;
  const play = new Play(app, stored, false);
  app.show(play);
  if (start.depth > 1 && !start.level) app.open(outfitMenu(play));
}

/** The origin may be an earlier release's, and its seed or map one that is now refused. */
export function startAgain(app: App, origin: Origin, ghost?: Ghost): void {
  try {
    startRun(
      app,
      startOn(
        origin.map,
        { ...origin, seed: checkSeed(origin.seed), map: undefined, ghost },
        null,
        () => {},
      ),
    );
  } catch (error) {
    orNotice(app, 'Cannot begin the run')(error);
  }
}
