// What tells one zone from another, and one depth from the next, besides the rooms themselves.
import type { EnemyId } from '../../content/enemies/bestiary.ts';
import type { ZoneId } from '../../content/zones/zones.ts';
import { Mark } from '../../maps/legend.ts';

/** Shares are out of a hundred. */
export interface Style {
  hazard: string;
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

export const STYLES: Readonly<Record<ZoneId, Style>> = {
  catacombs: {
    hazard: Mark.spikes,
    merges: { great: 55, tall: 45, wide: 45 },
    openPassages: 45,
    ledgedShafts: 0,
    erosion: { strip: 2, share: 15, depth: 1, domed: true },
    growth: 2,
    rubble: 10,
    hangings: 4,
    backWalls: 4,
  },
  grottoes: {
    hazard: Mark.pool,
    merges: { great: 65, tall: 70, wide: 40 },
    openPassages: 80,
    ledgedShafts: 70,
    erosion: { strip: 1, share: 85, depth: 4, domed: true },
    growth: 28,
    rubble: 3,
    hangings: 16,
    backWalls: 8,
  },
  furnace: {
    hazard: Mark.pool,
    merges: { great: 65, tall: 55, wide: 55 },
    openPassages: 65,
    ledgedShafts: 15,
    erosion: { strip: 3, share: 30, depth: 4, domed: false },
    growth: 0,
    rubble: 7,
    hangings: 7,
    backWalls: 5,
  },
};

export interface Recruit {
  type: EnemyId;
  weight: number;
  /** The share of the route that lies before the first of its kind. */
  from: number;
}

export interface Difficulty {
  fewestEnemies: number;
  mostEnemies: number;
  /** How often a room's optional hazards are there. */
  hazards: number;
  roster: readonly Recruit[];
}

const recruit = (type: EnemyId, weight: number, from = 0): Recruit => ({ type, weight, from });

export const DIFFICULTIES: Readonly<Record<number, Difficulty>> = {
  1: {
    fewestEnemies: 12,
    mostEnemies: 13,
    hazards: 20,
    roster: [recruit('skeleton', 5), recruit('slime', 3), recruit('bat', 3, 45)],
  },
  2: {
    fewestEnemies: 14,
    mostEnemies: 16,
    hazards: 60,
    roster: [
      recruit('skeleton', 3),
      recruit('slime', 2),
      recruit('bat', 2),
      recruit('urchin', 3),
      recruit('archer', 3, 25),
    ],
  },
  4: {
    fewestEnemies: 16,
    mostEnemies: 18,
    hazards: 40,
    roster: [
      recruit('slime', 1),
      recruit('bat', 2),
      recruit('toad', 4),
      recruit('spider', 3, 20),
      recruit('boar', 3, 40),
    ],
  },
  5: {
    fewestEnemies: 18,
    mostEnemies: 20,
    hazards: 75,
    roster: [
      recruit('bat', 1),
      recruit('archer', 1),
      recruit('toad', 2),
      recruit('spider', 2),
      recruit('boar', 2),
      recruit('guard', 3),
      recruit('spitter', 3, 25),
    ],
  },
  7: {
    fewestEnemies: 20,
    mostEnemies: 22,
    hazards: 55,
    roster: [
      recruit('archer', 2),
      recruit('guard', 2),
      recruit('boar', 1),
      recruit('bomber', 4),
      recruit('turret', 3, 20),
      recruit('wraith', 3, 45),
    ],
  },
  8: {
    fewestEnemies: 23,
    mostEnemies: 25,
    hazards: 90,
    roster: [
      recruit('guard', 3),
      recruit('spider', 1),
      recruit('boar', 1),
      recruit('bomber', 3),
      recruit('turret', 2),
      recruit('wraith', 2),
      recruit('healer', 2),
      recruit('summoner', 2, 25),
    ],
  },
};
