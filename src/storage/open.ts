// Opens the maps and scripts that users name.
import { randomInt } from 'node:crypto';
import { dirname, isAbsolute, join } from 'node:path';
import { InputError, within } from '../core/input-error.ts';
import { LIMITS } from '../core/limits.ts';
import { RULES_VERSION } from '../engine/world.ts';
import { loadMap, type MapSource } from '../maps/load-map.ts';
import { parseScript } from '../replay/parse.ts';
import type { Start } from '../replay/run.ts';
import type { Script } from '../replay/script.ts';
import { clockTime, describeOutcome } from '../ui/text/wording.ts';
import { readText, STANDARD_INPUT } from './files.ts';

export const freshSeed = (): string => String(randomInt(100_000, 1_000_000));
export const dailySeed = (): string => new Date().toISOString().slice(0, 10);

export const readMap = async (file: string): Promise<MapSource> => ({
  file,
  text: await readText(file, LIMITS.mapBytes),
});

export async function readScript(file: string): Promise<Script> {
  return parseScript(
    file === STANDARD_INPUT ? 'stdin' : file,
    await readText(file, LIMITS.scriptBytes),
  );
}

export interface Wishes {
  seed?: string;
  depth?: number;
  map?: string;
}

/** How a run begins. What is wished for overrides the script's header. */
export async function startFrom(
  wishes: Wishes,
  script: Script | null,
  warn: (warning: string) => void,
): Promise<Start> {
  const wished = wishes.map === undefined ? null : await readMap(wishes.map);
  const map = wished ?? (script && (await mapOf(script)));
  // A fault in a script's own map names the script too.
  const loaded =
    map && (script && !wished ? within(script.file, () => loadMap(map)) : loadMap(map));
  for (const warning of loaded?.warnings ?? []) warn(warning);
  return {
    seed: wishes.seed ?? script?.header.seed ?? freshSeed(),
    depth: wishes.depth ?? script?.header.depth ?? 1,
    map,
    level: loaded?.level ?? null,
  };
}

async function mapOf({ file, header: { embedded, map } }: Script): Promise<MapSource | null> {
  if (embedded && Buffer.byteLength(embedded.text) > LIMITS.mapBytes)
    throw new InputError(`${file}: its map is larger than the limit of 8 MB`);
  if (embedded || map === undefined) return embedded ?? null;
  const path = isAbsolute(map) ? map : join(dirname(file), map);
  return readMap(path === STANDARD_INPUT ? `./${path}` : path).catch((error: Error) => {
    throw new InputError(`${file}: map ${error.message}`);
  });
}

/** What to say before playing a recording that may not end as it did. */
export function caveatsOf({ file, header, lines, result }: Script): string[] {
  const caveats: string[] = [];
  if (header.rules !== undefined && header.rules !== RULES_VERSION) {
    caveats.push(
      `${file} was recorded under rules version ${header.rules}, and this is version ${RULES_VERSION}, so it may diverge.`,
    );
    if (result)
      caveats.push(
        `Its stored result: ${describeOutcome(result)}, after ${clockTime(result.tick)} (tick ${result.tick}).`,
      );
  }
  if (header.format !== undefined && !result)
    caveats.push(`${file} has no result line: it was cut off, or it ends in a crash.`);
  else if (lines.length === 0) caveats.push(`${file} holds nothing to play.`);
  return caveats;
}
