// Joins the screens up. Those that lead back to an earlier one go through the app's routes.

import type { Settings } from '../../profile/settings.ts';
import { startAgain } from '../screens/play/start-run.ts';
import { showTitle } from '../screens/title/title.ts';
import { watchRun } from '../screens/viewer/watch-run.ts';
import { App, type Routes } from './app.ts';
import type { Host } from './station.ts';
import type { Store } from './store.ts';

const routesOf = (app: App): Routes => ({
  title: () => void showTitle(app),
  newRun: (origin, ghost) => startAgain(app, origin, ghost),
  recordingOf: (id) => void watchRun(app, id),
});

/** `overrides` come from flags. They are not stored. */
export const createApp = (store: Store, overrides: Partial<Settings>, host: Host): App =>
  new App(store, { ...store.settings, ...overrides }, host, routesOf);
