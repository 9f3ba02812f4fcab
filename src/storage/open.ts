// Opens the maps and scripts that users name.

import { dirname } from 'node:path';
import { bossOf } from '../content/bosses/boss.ts';
import { DEFAULT_KIT } from '../content/kits/kits.ts';
import { InputError, within } from '../core/input-error.ts';
import { LIMITS } from '../core/limits.ts';
import type { EnemyId, KitId } from '../engine/ids.ts';
import { loadFirstLevel } from '../maps/campaign.ts';
import type { MapSource } from '../maps/load-map.ts';
import { freshSeed } from '../profile/run-info.ts';
import type { Ghost } from '../replay/ghost.ts';
import { TUTORIAL } from '../replay/recorder.ts';
import type { Start } from '../replay/run.ts';
import type { Script } from '../replay/script.ts';
import { openCampaign } from './campaign-files.ts';
import { readText, STANDARD_INPUT } from './files.ts';
import { type MapWishes, type OpenedMap, openMap } from './map-files.ts';
import { checkWorld } from './world-check.ts';

/** `file` is the name that messages give it. */
export const readScriptText = async (path: string): Promise<{ file: string; text: string }> => ({
  file: path === STANDARD_INPUT ? 'stdin' : path,
  text: await readText(path, LIMITS.scriptBytes),
});

export interface Wishes extends Omit<MapWishes, 'folder'> {
  seed?: string;
  depth?: number;
  kit?: KitId;
  vice?: number;
  boss?: EnemyId;
  tutorial?: boolean;
  partner?: boolean;
  map?: string;
  campaign?: string;
  /** A rival, whose start stands in for the script's header. */
  ghost?: Ghost;
}

type Headed = Pick<Script, 'file' | 'header'>;

/** The map that is wished for, or else the script's own. */
export async function mapFor(
  wishes: Wishes,
  script: Headed | null,
  warn?: (warning: string) => void,
): Promise<MapSource | null> {
  if (wishes.ghost) return wishes.ghost.origin.map;
  const opened = await openWished(wishes, script);
  for (const warning of opened?.warnings ?? []) warn?.(warning);
  if (opened) return opened.source;
  if ((wishes.level ?? script?.header.level) !== undefined)
    throw new InputError(
      'a level can be chosen only with a map that is an LDtk project, or a campaign',
    );
  if (wishes.read) throw new InputError('--read needs --map or --campaign');
  const embedded = script?.header.embedded ?? null;
  if (embedded && Buffer.byteLength(embedded.text) > LIMITS.mapBytes)
    throw new InputError(
      `${script?.file}: its map is larger than the limit of ${LIMITS.mapBytes / 2 ** 20} MB`,
    );
  return embedded;
}

async function openWished(wishes: Wishes, script: Headed | null): Promise<Opened | null> {
  const wished = await openNamed(wishes, wishes);
  if (wished || !script || script.header.embedded) return wished;
  const { file, header } = script;
  const beside = { ...wishes, level: wishes.level ?? header.level, folder: dirname(file) };
  return openNamed(header, beside).catch((error: Error) => {
    throw new InputError(
      `${file}: ${header.map === undefined ? 'campaign' : 'map'} ${error.message}`,
    );
  });
}

type Opened = Pick<OpenedMap, 'source' | 'warnings'>;

async function openNamed(
  { map, campaign }: Pick<Wishes, 'map' | 'campaign'>,
  wishes: MapWishes,
): Promise<Opened | null> {
  if (map !== undefined) return openMap(map, wishes);
  if (campaign === undefined) return null;
  const { source, levels, warnings } = await openCampaign(campaign, wishes);
  return { source, warnings: [...warnings, ...levels.flatMap((level) => level.warnings)] };
}

/** How a run begins. What is wished for overrides the script's header. */
export async function startFrom(
  wishes: Wishes,
  script: Headed | null,
  warn: (warning: string) => void,
): Promise<Start> {
  return startOn(await mapFor(wishes, script, warn), wishes, script, warn);
}

function depthOf(
  wished: number | undefined,
  boss: EnemyId | undefined,
  map: MapSource | null,
): number {
  if (!boss) return wished ?? 1;
  const { depth } = bossOf(boss).arena;
  if (map || (wished ?? depth) !== depth)
    throw new InputError(
      `the boss ${boss} is fought in its own arena, at depth ${depth}, so it cannot be given ${map ? 'a map' : `depth ${wished}`}`,
    );
  return depth;
}

/** As `startFrom`, once the map has been read. */
export function startOn(
  map: MapSource | null,
  wishes: Wishes,
  script: Headed | null,
  warn: (warning: string) => void,
): Start {
  const { ghost, partner } = wishes;
  const header = ghost?.origin ?? script?.header;
  const boss = wishes.boss ?? header?.boss;
  const depth = depthOf(wishes.depth ?? header?.depth, boss, map);
  const kit = wishes.kit ?? header?.kit;
  const vice = wishes.vice ?? header?.vice;
  const world = script?.header.world;
  if (script && world) {
    if (
      (wishes.seed ??
        wishes.depth ??
        wishes.kit ??
        wishes.vice ??
        wishes.boss ??
        wishes.tutorial ??
        wishes.map ??
        wishes.campaign ??
        ghost) !== undefined
    )
      throw new InputError(
        `${script.file}: it starts from a stored world, so its seed, depth, kit, vice, boss and map cannot be changed`,
      );
    within(script.file, () => checkWorld(world));
    return { seed: world.seed, depth, kit, vice, boss, partner, map, level: null, world };
  }
  if (wishes.tutorial ?? header?.tutorial) {
    if (map || boss || depth > 1 || vice || (kit ?? DEFAULT_KIT) !== DEFAULT_KIT)
      throw new InputError('the tutorial cannot be given a map, a boss, a depth, a kit or a vice');
    if (partner) throw new InputError('the tutorial is for one, so it cannot be given a partner');
    return { ...TUTORIAL, seed: wishes.seed ?? header?.seed ?? TUTORIAL.seed, level: null, ghost };
  }
  // A fault in a script's own map names the script too.
  const isOwnMap = script && (wishes.map ?? wishes.campaign) === undefined;
  const loaded =
    map && (isOwnMap ? within(script.file, () => loadFirstLevel(map)) : loadFirstLevel(map));
  for (const warning of loaded?.warnings ?? []) warn(warning);
  const seed = wishes.seed ?? header?.seed ?? freshSeed();
  return { seed, depth, kit, vice, boss, partner, map, level: loaded?.level ?? null, ghost };
}
