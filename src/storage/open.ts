// Opens the maps and scripts that users name.

import { randomInt } from 'node:crypto';
import { dirname, isAbsolute, join } from 'node:path';
import { InputError, within } from '../core/input-error.ts';
import { LIMITS } from '../core/limits.ts';
import type { KitId } from '../engine/ids.ts';
import { loadMap, type MapSource } from '../maps/load-map.ts';
import type { Start } from '../replay/run.ts';
import type { Header, Script } from '../replay/script.ts';
import { readText, STANDARD_INPUT } from './files.ts';
import { checkWorld } from './world-check.ts';

export const freshSeed = (): string => String(randomInt(100_000, 1_000_000));
export const dailySeed = (): string => new Date().toISOString().slice(0, 10);

export const readMap = async (file: string): Promise<MapSource> => ({
  file,
  text: await readText(file, LIMITS.mapBytes),
});

/** `file` is the name that messages give it. */
export const readScriptText = async (path: string): Promise<{ file: string; text: string }> => ({
  file: path === STANDARD_INPUT ? 'stdin' : path,
  text: await readText(path, LIMITS.scriptBytes),
});

export interface Wishes {
  seed?: string;
  depth?: number;
  kit?: KitId;
  map?: string;
}

type Headed = Pick<Script, 'file' | 'header'>;

/** The map that is wished for, or else the script's own. */
export async function mapFor(wishes: Wishes, script: Headed | null): Promise<MapSource | null> {
  if (wishes.map !== undefined) return readMap(wishes.map);
  return script && mapOf(script.file, script.header);
}

async function mapOf(file: string, { embedded, map }: Header): Promise<MapSource | null> {
  if (embedded && Buffer.byteLength(embedded.text) > LIMITS.mapBytes)
    throw new InputError(`${file}: its map is larger than the limit of 8 MB`);
  if (embedded || map === undefined) return embedded ?? null;
  const path = isAbsolute(map) ? map : join(dirname(file), map);
  return readMap(path === STANDARD_INPUT ? `./${path}` : path).catch((error: Error) => {
    throw new InputError(`${file}: map ${error.message}`);
  });
}

/** How a run begins. What is wished for overrides the script's header. */
export async function startFrom(
  wishes: Wishes,
  script: Headed | null,
  warn: (warning: string) => void,
): Promise<Start> {
  return startOn(await mapFor(wishes, script), wishes, script, warn);
}

/** As `startFrom`, once the map has been read. */
export function startOn(
  map: MapSource | null,
  wishes: Wishes,
  script: Headed | null,
  warn: (warning: string) => void,
): Start {
  const depth = wishes.depth ?? script?.header.depth ?? 1;
  const kit = wishes.kit ?? script?.header.kit;
  const world = script?.header.world;
  if (script && world) {
    if ((wishes.seed ?? wishes.depth ?? wishes.kit ?? wishes.map) !== undefined)
      throw new InputError(
        `${script.file}: it starts from a stored world, so its seed, depth, kit and map cannot be changed`,
      );
    within(script.file, () => checkWorld(world));
    return { seed: world.seed, depth, kit, map, level: null, world };
  }
  // A fault in a script's own map names the script too.
  const isOwnMap = script && wishes.map === undefined;
  const loaded = map && (isOwnMap ? within(script.file, () => loadMap(map)) : loadMap(map));
  for (const warning of loaded?.warnings ?? []) warn(warning);
  const seed = wishes.seed ?? script?.header.seed ?? freshSeed();
  return { seed, depth, kit, map, level: loaded?.level ?? null };
}
