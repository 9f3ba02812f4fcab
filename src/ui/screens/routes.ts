// Joins the screens up. Those that lead back to an earlier one go through the app's routes.
import type { Home } from '../../storage/home.ts';
import type { Settings, SettingsFile } from '../../storage/settings.ts';
import { App, type Host, type Routes } from './app.ts';
import { startAgain } from './start-run.ts';
import { showTitle } from './title.ts';
import { watchRun } from './watch-run.ts';

const routesOf = (app: App): Routes => ({
  title: () => void showTitle(app),
  newRun: (origin, ghost) => startAgain(app, origin, ghost),
  recordingOf: (id) => void watchRun(app, id),
});

/** `overrides` come from flags. They are not stored. */
export const createApp = (
  home: Home,
  settingsFile: SettingsFile,
  overrides: Partial<Settings>,
  host: Host,
): App => new App(home, settingsFile, { ...settingsFile.stored, ...overrides }, host, routesOf);
