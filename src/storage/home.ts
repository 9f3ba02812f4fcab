import { isAbsolute, join, resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where each kind of file is kept. Nothing is created until it is written. */
export interface Home {
  settings: string;
  /** Unlocks, the codex and the hints that have been given. */
  progress: string;
  saves: string;
  /** The file that lists the runs last played. */
  recent: string;
  /** What has been learnt of the keyboard. */
  keyboard: string;
  /** An empty file for each day whose daily run has been tried. */
  dailies: string;
  /** The private key by which guests know this host. */
  hostKey: string;
  locks: string;
  runs: string;
  scores: string;
  log: string;
}

function systemFolders(): { config: string; data: string; log: string } {
  // The XDG specification says to ignore a relative path, and env-paths would use it.
  for (const name of ['XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'XDG_STATE_HOME'])
    if (!isAbsolute(process.env[name] ?? '')) delete process.env[name];
  return envPaths('vitium', { suffix: '' });
}

export function findHome(override = process.env.VITIUM_HOME): Home {
  const root = override && resolve(override);
  const { config, data, log } = root ? { config: root, data: root, log: root } : systemFolders();
  return {
    settings: join(config, 'settings.json'),
    progress: join(data, 'progress.json'),
    saves: join(data, 'saves'),
    recent: join(data, 'recent.txt'),
    keyboard: join(data, 'keyboard.json'),
    dailies: join(data, 'dailies'),
    hostKey: join(data, 'host-key'),
    locks: join(data, 'locks'),
    runs: join(data, 'runs'),
    scores: join(data, 'scores'),
    log: join(log, 'game.log'),
  };
}

export const lockFile = (home: Home, id: string): string => join(home.locks, `${id}.lock`);
export const scoreFile = (home: Home, id: string): string => join(home.scores, `${id}.json`);
export const obituaryFile = (home: Home, id: string): string =>
  join(home.runs, `${id}.obituary.txt`);
