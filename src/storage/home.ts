import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where each kind of file is kept. Nothing is created until it is written. */
export interface Home {
  settings: string;
  saves: string;
  runs: string;
  scores: string;
  log: string;
}

export function findHome(override = process.env.VITIUM_HOME): Home {
  const root = override && resolve(override);
  const { config, data, log } = root
    ? { config: root, data: root, log: root }
    : envPaths('vitium', { suffix: '' });
  return {
    settings: join(config, 'settings.json'),
    saves: join(data, 'saves'),
    runs: join(data, 'runs'),
    scores: join(data, 'scores'),
    log: join(log, 'game.log'),
  };
}

export const recordingFile = (home: Home, id: string): string => join(home.runs, `${id}.txt`);
export const obituaryFile = (home: Home, id: string): string =>
  join(home.runs, `${id}.obituary.txt`);
