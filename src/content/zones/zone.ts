import { requireAtLeast } from '../../engine/definitions.ts';
import type { EncounterId, EnemyId, MusicId, TileId, ZoneId } from '../../engine/ids.ts';
import type { ZoneLook } from '../../engine/looks.ts';
import type { Style } from './style.ts';

/** Shares are out of a hundred. */
export interface Architecture {
  hazard: TileId;
  /** How often neighbouring plots on the route become one room of this kind. */
  merges: { great: number; tall: number; wide: number };
  /** How often a passage is as high as the rooms that it joins, which makes them one space. */
  openPassages: number;
  /** How often a shaft has ledges to jump up, in place of a ladder. */
  ledgedShafts: number;
  /** Ceilings are worn upward in strips of this width: this share of them, by at most `depth`. */
  erosion: { strip: number; share: number; depth: number; domed: boolean };
  growth: number;
  rubble: number;
  hangings: number;
  backWalls: number;
}

export interface Recruit {
  type: EnemyId;
  weight: number;
  /** The share of the route that lies before the first of its kind. */
  from: number;
}

export interface Difficulty {
  /** In all, with the altars' guards. */
  fewestEnemies: number;
  mostEnemies: number;
  /** How often a room's optional hazards are there. */
  hazards: number;
  roster: readonly Recruit[];
  /** Parts of the roster, of which each seed meets one. With none, it meets the whole. */
  companies?: readonly (readonly EnemyId[])[];
  /** Enemies that work together, and are placed side by side. */
  groups?: readonly (readonly EnemyId[])[];
}

export interface Zone {
  name: string;
  /** One sentence, for the player who is choosing between two. */
  description: string;
  look: ZoneLook;
  music: MusicId;
  architecture: Architecture;
  /** Where it differs from the plain style. */
  style: Partial<Style>;
  /** Its generated floors, in order. After them come a shop and an arena. */
  floors: readonly Difficulty[];
  /** Its room is the `stage` among the zone's rooms. */
  setPiece: EncounterId;
  /** Whom each of the two exits to its shop leads on to. */
  bosses: readonly [EnemyId, EnemyId];
  /** What fills the pools of its rooms, and of any map that is played at its depths. */
  pool: TileId;
  /** The zones that may follow it. The first is the default route. */
  next: readonly ZoneId[];
}

export function zone(details: Zone): Zone {
  for (const { fewestEnemies, mostEnemies, hazards } of details.floors) {
    requireAtLeast(0, details.name, { fewestEnemies, hazards });
    requireAtLeast(fewestEnemies, details.name, { mostEnemies });
  }
  return details;
}

export function recruit(type: EnemyId, weight: number, from = 0): Recruit {
  requireAtLeast(0, type, { weight, from });
  return { type, weight, from };
}
