// Reads the levels of an LDtk project, or a folder of maps, as a campaign.
import { readdirSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { InputError, within } from '../core/input-error.ts';
import { LIMITS } from '../core/limits.ts';
import type { Importer, Reading } from '../editors/import.ts';
import { label } from '../editors/sketch.ts';
import { type Pack, packCampaign } from '../maps/campaign.ts';
import { checkLevels, NotAMapError } from '../maps/findings.ts';
import { inNaturalOrder } from '../maps/level-names.ts';
import { checkIsMap, type MapSource, nameOfFile } from '../maps/load-map.ts';
import { readLabel } from '../replay/label.ts';
import { fileError, readStored } from './files.ts';
import { importerFor, type MapWishes, pathOf } from './map-files.ts';

/** Of two files with one name, the one that an editor works on comes before its export. */
const ENDINGS = ['.ldtk', '.tmx', '.tmj', '.json', '.txt'];
const MOST_BYTES_READ = 4 * LIMITS.mapBytes;

export interface OpenedCampaign {
  /** All its levels as one map, in formats of our own. */
  source: MapSource;
  /** For each level. */
  levels: { warnings: string[]; reading: Reading | null }[];
  /** Those that are of no one level. */
  warnings: string[];
}

type Entry = Pack['levels'][number] & OpenedCampaign['levels'][number];

export async function openCampaign(given: string, wishes: MapWishes = {}): Promise<OpenedCampaign> {
  const path = pathOf(given, wishes.folder, 'campaign');
  wishes.onRead?.(path);
  const isFolder = statOf(path).isDirectory();
  const warnings: string[] = [];
  const files = isFolder ? mapsIn(path, warnings) : [path];
  const importer = await importerFor(isFolder ? path : dirname(path), wishes);
  const entries: Entry[] = [];
  for (const file of files) {
    wishes.onRead?.(file);
    try {
      entries.push(...(await levelsIn(file, importer)));
    } catch (error) {
      if (!(error instanceof NotAMapError && isFolder)) throw error;
      warnings.push(`${error.message}, so it is passed over`);
    }
    within(path, () => checkLevels(entries.length));
  }
  if (entries.length === 0)
    throw new InputError(`${path}: it holds no maps, which end in ${ENDINGS.join(', ')}`);
  if (!isFolder && entries[0]?.reading?.editor !== 'LDtk')
    throw new InputError(
      `${path}: a campaign is a folder of maps or an LDtk project; to play one map, use --map`,
    );

  const source = packCampaign({
    name: isFolder ? basename(resolve(path)) : nameOfFile(path),
    first: wishes.level,
    levels: entries.map(({ id, file, text, isFromEditor }) => ({ id, file, text, isFromEditor })),
  });
  if (Buffer.byteLength(source.text) > LIMITS.mapBytes) throw tooLarge(path, LIMITS.mapBytes);
  return { source, levels: entries, warnings: [...warnings, ...importer.glossary.unused] };
}

const tooLarge = (path: string, bytes: number): InputError =>
  new InputError(`${path}: its levels come to more than the limit of ${bytes / 2 ** 20} MB`);

function statOf(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Too many, or too large, are refused before any is read. */
function mapsIn(folder: string, warnings: string[]): string[] {
  const rankOf = (name: string): number => ENDINGS.indexOf(extname(name).toLowerCase());
  const byStem = new Map<string, string>();
  const names = namesIn(folder).filter((name) => rankOf(name) >= 0 && !/^[.~]/.test(name));
  for (const name of names.sort((a, b) => rankOf(a) - rankOf(b))) {
    const twin = byStem.get(nameOfFile(name));
    if (twin) warnings.push(`${name}: it has the name of ${twin}, so it is passed over`);
    else byStem.set(nameOfFile(name), name);
  }
  within(folder, () => checkLevels(byStem.size));
  const paths = inNaturalOrder([...byStem.values()], nameOfFile).map((name) => join(folder, name));
  const files = paths.filter((path) => statOf(path).isFile());
  if (files.reduce((sum, path) => sum + statOf(path).size, 0) > MOST_BYTES_READ)
    throw tooLarge(folder, MOST_BYTES_READ);
  return files;
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    throw fileError(folder, error);
  }
}

/** A recording will carry the levels' names, so those hold no folders. */
async function levelsIn(path: string, importer: Importer): Promise<Entry[]> {
  const source = { file: basename(path), text: readStored(path, LIMITS.mapBytes) };
  const stem = nameOfFile(path);
  if (readLabel(source.text).isRecording)
    throw new NotAMapError(`${source.file}: it is a recording`);
  const imported = await importer.levels(source);
  if (!imported) checkIsMap(source);
  return (
    imported?.map(({ id, text, warnings, reading }) => {
      const file = id === undefined ? source.file : `${source.file}, ${label('level', id)}`;
      const named = warnings.map((warning) => `${file}: ${warning}`);
      return { id: id ?? stem, file, text, isFromEditor: true, warnings: named, reading };
    }) ?? [{ ...source, id: stem, isFromEditor: false, warnings: [], reading: null }]
  );
}
