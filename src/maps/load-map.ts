import { InputError, within } from '../core/input-error.ts';
import { Tile } from '../physics/grid.ts';
import { checkEntities, type LoadedMap, MapError, NotAMapError } from './findings.ts';
import { parseJsonMap } from './json-map.ts';
import { splitNotes } from './notes.ts';
import { parseTextMap } from './text-map.ts';
import { screenText } from './text-screening.ts';

/** A map as the user gave it. A recording carries this, so that it replays anywhere. */
export interface MapSource {
  file: string;
  text: string;
}

/** The file's name, with no folder or ending. */
export const nameOfFile = (file: string): string =>
  file.replace(/^.*[\\/]/s, '').replace(/\.\w+$/, '');

export const isJson = ({ file, text }: MapSource): boolean =>
  /\.(json|tmj|ldtk)$/i.test(file) || /^\s*[{[]/.test(text);

/** `<` is a tile too, so a tag must have a name of some length. */
export const isXml = (text: string): boolean =>
  /^\s*<(\?xml|!--|!doctype|[a-z][\w:-]{2,}(>|\/>|\s+[\w:-]+=))/i.test(text);

/** Reads either form of map. Errors and warnings begin with the file's name. */
export function loadMap(source: MapSource): LoadedMap {
  return within(source.file, () => {
    const loaded = parseMap(source);
    const { level, warnings } = loaded;
    const { enemies, lootSpots, coins, chests, exits } = level;
    checkEntities(enemies.length + lootSpots.length + coins.length + chests.length);
    checkEntities(exits.length);
    if (level.tiles.every((tile) => tile & Tile.solid))
      throw new MapError('the map has no room for the player');
    return { ...loaded, warnings: warnings.map((warning) => `${source.file}: ${warning}`) };
  });
}

/** Throws if a file is plainly something else, such as prose or a program's settings. */
export function checkIsMap(source: MapSource): void {
  within(source.file, () => {
    if (!isJson(source)) screenText(splitNotes(source.text).text);
    else if (!/"\s*(legend|layers)\s*"/i.test(source.text))
      throw new NotAMapError('not a map: it has no layers');
  });
}

function parseMap(source: MapSource): LoadedMap {
  const name = nameOfFile(source.file);
  if (source.text.includes('\0')) throw new InputError('not a text file');
  if (isXml(source.text)) throw new InputError('it is XML, which is read only from a file');
  if (isJson(source)) return parseJsonMap(name, source.text);
  const { text, notes } = splitNotes(source.text);
  const screened = screenText(text);
  const loaded = parseTextMap(name, screened.text, notes);
  return { ...loaded, warnings: [...screened.warnings, ...loaded.warnings] };
}
