import { InputError, within } from '../core/input-error.ts';
import { LIMITS } from '../core/limits.ts';
import { Tile } from '../physics/grid.ts';
import { type LoadedMap, MapError } from './findings.ts';
import { parseJsonMap } from './json-map.ts';
import { parseTextMap } from './text-map.ts';

/** A map as the user gave it. A recording carries this, so that it replays anywhere. */
export interface MapSource {
  file: string;
  text: string;
}

/** Reads either form of map. Errors and warnings begin with the file's name. */
export function loadMap({ file, text }: MapSource): LoadedMap {
  return within(file, () => {
    if (text.includes('\0')) throw new InputError('not a text file');
    const name = file.replace(/^.*[\\/]/s, '').replace(/\.\w+$/, '');
    const isJson = /\.json$/i.test(file) || /^\s*[{[]/.test(text);
    const { level, warnings } = isJson ? parseJsonMap(name, text) : parseTextMap(name, text);

    const entities =
      level.enemies.length + level.lootSpots.length + level.coins.length + level.chests.length;
    if (Math.max(entities, level.exits.length) > LIMITS.entities) {
      throw new InputError(
        `the map places ${entities + level.exits.length} entities; the limit is ${LIMITS.entities}`,
      );
    }
    if (level.tiles.every((tile) => tile & Tile.solid))
      throw new MapError('the map has no room for the player');
    return { level, warnings: warnings.map((warning) => `${file}: ${warning}`) };
  });
}
