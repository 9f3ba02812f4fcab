import { freshSeed } from '../../../profile/run-info.ts';
import type { App } from '../../app/app.ts';

/** With the kit and the vice that were last chosen. */
export function startFresh(app: App, seed = freshSeed(), partner = false): void {
  const { kit, vice } = app.progress;
  app.go.newRun({ seed, depth: 1, kit, vice, partner, map: null });
}
