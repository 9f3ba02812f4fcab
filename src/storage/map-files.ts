// Finds and reads the map that a user names, with the files that it draws on.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../core/input-error.ts';
import { LIMITS } from '../core/limits.ts';
import type { Reading } from '../editors/import.ts';
import { type MapSource, nameOfFile } from '../maps/load-map.ts';
import { readText, STANDARD_INPUT } from './files.ts';

export interface OpenedMap {
  /** In a format of our own, whatever the file's was. */
  source: MapSource;
  warnings: string[];
  /** How an editor's file was understood. */
  reading: Reading | null;
}

export interface MapWishes {
  /** Which level of an LDtk project. */
  level?: string;
  /** The folder that the name is relative to, if not the current one. */
  folder?: string;
  /** Hears of each file just before it is looked for. */
  onRead?: (path: string) => void;
}

/** The maps that come with the game. */
export function shippedMaps(): { name: string; file: string; path: string }[] {
  const folder = fileURLToPath(new URL('../../maps', import.meta.url));
  return readdirSync(folder)
    .filter((file) => /\.(txt|tmx|ldtk)$/.test(file))
    .map((file) => ({ name: nameOfFile(file), file, path: join(folder, file) }));
}

/** A file of the user's comes before a map of ours. */
function pathOf(given: string, folder: string | undefined): string {
  if (given === STANDARD_INPUT && folder === undefined) return given;
  const joined = folder === undefined || isAbsolute(given) ? given : join(folder, given);
  const path = joined === STANDARD_INPUT ? `./${joined}` : joined;
  if (existsSync(path) && !statSync(path).isDirectory()) return path;
  const wanted = given.toLowerCase().replaceAll('\\', '/').replace(/^\.\//, '');
  const shipped = shippedMaps().find(({ name, file }) => [name, `maps/${file}`].includes(wanted));
  return shipped?.path ?? path;
}

export async function openMap(given: string, wishes: MapWishes = {}): Promise<OpenedMap> {
  const file = pathOf(given, wishes.folder);
  wishes.onRead?.(file);
  const text = await readText(file, LIMITS.mapBytes);
  const readBeside = async (name: string): Promise<string | null> => {
    // A map from a stranger must not make Windows call on a server.
    if (/^[\\/]{2}/.test(name)) throw new InputError('a network path is not followed');
    const path = resolve(dirname(file), name.replaceAll('\\', '/'));
    wishes.onRead?.(path);
    return existsSync(path) && statSync(path).isFile() ? readText(path, LIMITS.mapBytes) : null;
  };
  const { importMap } = await import('../editors/import.ts');
  const imported = await importMap({ file, text }, wishes.level, readBeside);
  return {
    source: { file, text: imported?.text ?? text },
    warnings: imported?.warnings ?? [],
    reading: imported?.reading ?? null,
  };
}
