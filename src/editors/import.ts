// Turns what Tiled or LDtk saved into a JSON map of our own. That is what is played and recorded,
// so a recording needs neither the editor's files nor today's way of reading them.
import { InputError, within, withinAsync } from '../core/input-error.ts';
import { isObject, plainKey } from '../core/json.ts';
import { NotAMapError } from '../maps/findings.ts';
import { writeJsonMap } from '../maps/json-writer.ts';
import { isJson, isXml, type MapSource, nameOfFile } from '../maps/load-map.ts';
import type { Taken } from './account.ts';
import { compose } from './compose.ts';
import { parseDocument } from './document.ts';
import { Glossary } from './glossary.ts';
import { LdtkProject } from './ldtk.ts';
import { Budget, label, type ReadBeside, type Sketch } from './sketch.ts';
import { sketchTiled } from './tiled.ts';
import { Library } from './tiled-library.ts';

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

/** Reads the maps of one folder. They share their tilesets, the user's `--read`, and the limits. */
export class Importer {
  readonly glossary: Glossary;
  readonly #budget = new Budget();
  readonly #read: ReadBeside;
  readonly #library: Library;

  constructor(read: ReadBeside, entries?: readonly string[]) {
    this.glossary = new Glossary(entries);
    this.#read = async (path) => {
      const text = await read(path);
      this.#budget.spend(Math.max(COST_OF_A_FILE, text?.length ?? 0), 'bytes');
      return text;
    };
    this.#library = new Library(this.#read);
  }

  /** One level, to be played alone. Null for a map in a format of our own. */
  map(source: MapSource, levelName: string | undefined): Promise<Imported | null> {
    return withinAsync(source.file, async () => {
      const { editor, document } = await opened(source);
      if (editor === 'LDtk') {
        const project = new LdtkProject(document, this.#read, this.glossary);
        const sketch = await project.sketch(levelName, this.#budget);
        return this.#convert(sketch, { editor, levels: project.levels }, false);
      }
      if (levelName !== undefined)
        throw new InputError('only an LDtk project has levels to choose from');
      return editor && this.#tiled(source, document, false);
    });
  }

  /** Every level of a file, for a campaign. Those of an LDtk project have an `id`. */
  levels(source: MapSource): Promise<(Imported & { id?: string })[] | null> {
    return withinAsync(source.file, async () => {
      const { editor, document } = await opened(source);
      if (editor !== 'LDtk') return editor && [await this.#tiled(source, document, true)];
      const project = new LdtkProject(document, this.#read, this.glossary);
      return (await project.sketchAll(this.#budget)).map(({ id, sketch }) => ({
        id,
        ...within(label('level', id), () => this.#convert(sketch, { editor, levels: [] }, true)),
      }));
    });
  }

  async #tiled({ file }: MapSource, document: unknown, isInCampaign: boolean): Promise<Imported> {
    const sketch = await sketchTiled(nameOfFile(file), document, this.#library, this.#budget);
    this.glossary.overrule(sketch.pieces);
    return this.#convert(sketch, { editor: 'Tiled', levels: [] }, isInCampaign);
  }

  #convert(sketch: Sketch, origin: Omit<Reading, 'taken'>, isInCampaign: boolean): Imported {
    const { level, doors, taken, warnings } = compose(sketch, this.#budget, isInCampaign);
    const text = writeJsonMap(level, doors, sketch.notes);
    return { text, warnings, reading: { ...origin, taken } };
  }
}

async function opened(
  source: MapSource,
): Promise<{ editor: Reading['editor'] | null; document: unknown }> {
  const { file, text } = source;
  const isDocument = (isXml(text) || isJson(source)) && !text.includes('\0');
  if (!isDocument && /\.tmx$/i.test(file)) throw new InputError('not a Tiled map: it is not XML');
  const document = isDocument ? await parseDocument(text) : null;
  const editor = isObject(document) ? editorOf(document as Record<string, unknown>) : null;
  return { editor, document };
}

/** Refuses, by name, an editor's other files. */
function editorOf(document: Record<string, unknown>): Reading['editor'] | null {
  const { type, layers } = document;
  if (Object.keys(document).map(plainKey).includes('legend')) return null;
  if ('defs' in document || 'jsonVersion' in document) return 'LDtk';
  if ('layerInstances' in document)
    throw new NotAMapError('it is one level of an LDtk project; give the .ldtk file, and --level');
  if (type === 'tileset' || type === 'template' || type === 'world')
    throw new NotAMapError(`it is a Tiled ${type}, not a map`);
  if ('ogmoVersion' in document)
    throw new InputError('it is from Ogmo Editor; the editors that can be read are Tiled and LDtk');
  return type === 'map' || (Array.isArray(layers) && 'tilewidth' in document) ? 'Tiled' : null;
}
