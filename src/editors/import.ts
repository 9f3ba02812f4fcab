// Turns what Tiled or LDtk saved into a JSON map of our own. That is what is played and recorded,
// so a recording needs neither the editor's files nor today's way of reading them.
import { InputError, withinAsync } from '../core/input-error.ts';
import { isObject, plainKey } from '../core/json.ts';
import { writeJsonMap } from '../maps/json-writer.ts';
import { isJson, isXml, type MapSource, nameOfFile } from '../maps/load-map.ts';
import { compose, type Taken } from './compose.ts';
import { parseDocument } from './document.ts';
import { sketchLdtk } from './ldtk.ts';
import { Budget, type ReadBeside } from './sketch.ts';
import { sketchTiled } from './tiled.ts';

export interface Reading {
  editor: 'Tiled' | 'LDtk';
  /** The names of all of an LDtk project's levels. */
  levels: string[];
  taken: Taken[];
}

export interface Imported {
  text: string;
  warnings: string[];
  reading: Reading;
}

/** In bytes. To look for a file is work too, however little it holds. */
const COST_OF_A_FILE = 8192;

/** Null for a map in a format of our own. */
export const importMap = (
  source: MapSource,
  levelName: string | undefined,
  read: ReadBeside,
): Promise<Imported | null> =>
  withinAsync(source.file, async () => {
    const { file, text } = source;
    const isDocument = (isXml(text) || isJson(source)) && !text.includes('\0');
    if (!isDocument && /\.tmx$/i.test(file)) throw new InputError('not a Tiled map: it is not XML');
    const document = isDocument ? await parseDocument(text) : null;
    const editor = isObject(document) ? editorOf(document as Record<string, unknown>) : null;
    if (levelName !== undefined && editor !== 'LDtk')
      throw new InputError('only an LDtk project has levels to choose from');
    if (!editor) return null;

    const budget = new Budget();
    const readBeside: ReadBeside = async (path) => {
      const text = await read(path);
      budget.spend(Math.max(COST_OF_A_FILE, text?.length ?? 0), 'bytes');
      return text;
    };
    const sketch = await (editor === 'LDtk'
      ? sketchLdtk(document, levelName, readBeside, budget)
      : sketchTiled(nameOfFile(file), document, readBeside, budget));
    const { level, taken } = compose(sketch, budget);
    return {
      text: writeJsonMap(level),
      warnings: sketch.warnings.map((warning) => `${file}: ${warning}`),
      reading: { editor, levels: sketch.levels ?? [], taken },
    };
  });

/** Refuses, by name, an editor's other files. */
function editorOf(document: Record<string, unknown>): Reading['editor'] | null {
  const { type, layers } = document;
  if (Object.keys(document).map(plainKey).includes('legend')) return null;
  if ('defs' in document || 'jsonVersion' in document) return 'LDtk';
  if ('layerInstances' in document)
    throw new InputError('it is one level of an LDtk project; give the .ldtk file, and --level');
  if (type === 'tileset' || type === 'template' || type === 'world')
    throw new InputError(`it is a Tiled ${type}, not a map`);
  if ('ogmoVersion' in document)
    throw new InputError('it is from Ogmo Editor; the editors that can be read are Tiled and LDtk');
  return type === 'map' || (Array.isArray(layers) && 'tilewidth' in document) ? 'Tiled' : null;
}
