// Finds and reads the map that a user names, with the files that it draws on.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../core/input-error.ts';
import { LIMITS } from '../core/limits.ts';
import type { Importer, Reading } from '../editors/import.ts';
import { type MapSource, nameOfFile } from '../maps/load-map.ts';
import { OWN_CAMPAIGN } from '../maps/own-campaign.ts';
import { readText, STANDARD_INPUT } from './files.ts';

export interface OpenedMap {
  /** In a format of our own, whatever the file's was. */
  source: MapSource;
  warnings: string[];
  /** How an editor's file was understood. */
  reading: Reading | null;
}

export interface MapWishes {
  /** Which level of an LDtk project, or the first of a campaign. */
  level?: string;
  /** What names in an editor's files mean, each as `NAME=TYPE`. */
  read?: string[];
  /** The folder that the name is relative to, if not the current one. */
  folder?: string;
  /** Hears of each file just before it is looked for. */
  onRead?: (path: string) => void;
}

/** The maps and the campaign that come with the game. */
export function shippedMaps(): { name: string; file: string; path: string }[] {
  const folder = fileURLToPath(new URL('../../maps', import.meta.url));
  return [
    ...readdirSync(folder).filter((file) => /\.(txt|tmx|ldtk)$/.test(file)),
    OWN_CAMPAIGN,
  ].map((file) => ({ name: nameOfFile(file), file, path: join(folder, file) }));
}

/** A file of the user's comes before one of ours. */
export function pathOf(
  given: string,
  folder: string | undefined,
  kind: 'map' | 'campaign',
): string {
  if (given === STANDARD_INPUT && folder === undefined) return given;
  const joined = folder === undefined || isAbsolute(given) ? given : join(folder, given);
  const path = joined === STANDARD_INPUT ? `./${joined}` : joined;
  if (existsSync(path) && (kind === 'campaign' || !statSync(path).isDirectory())) return path;
  const wanted = given.toLowerCase().replaceAll('\\', '/').replace(/^\.\//, '');
  const shipped = shippedMaps().find(({ name, file }) => [name, `maps/${file}`].includes(wanted));
  return shipped?.path ?? path;
}

/** For the files of one folder. */
export async function importerFor(folder: string, { read, onRead }: MapWishes): Promise<Importer> {
  const readBeside = async (name: string): Promise<string | null> => {
    // A map from a stranger must not make Windows call on a server.
    if (/^[\\/]{2}/.test(name)) throw new InputError('a network path is not followed');
    const path = resolve(folder, name.replaceAll('\\', '/'));
    onRead?.(path);
    return existsSync(path) && statSync(path).isFile() ? readText(path, LIMITS.mapBytes) : null;
  };
  return new (await import('../editors/import.ts')).Importer(readBeside, read);
}

export async function openMap(given: string, wishes: MapWishes = {}): Promise<OpenedMap> {
  const file = pathOf(given, wishes.folder, 'map');
  wishes.onRead?.(file);
  if (file !== STANDARD_INPUT && existsSync(file) && statSync(file).isDirectory())
    throw new InputError(
      `${file}: it is a directory; to play or check the maps in it, use --campaign`,
    );
  const text = await readText(file, LIMITS.mapBytes);
  const importer = await importerFor(dirname(file), wishes);
  const imported = await importer.map({ file, text }, wishes.level);
  const warnings = [...(imported?.warnings ?? []), ...importer.glossary.unused];
  return {
    source: { file, text: imported?.text ?? text },
    warnings: warnings.map((warning) => `${file}: ${warning}`),
    reading: imported?.reading ?? null,
  };
}
