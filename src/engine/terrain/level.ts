import type { EnemyId } from '../../content/enemies/bestiary.ts';
import type { Cell } from '../../core/units.ts';
import type { Grid } from '../../physics/grid.ts';

/** A rectangle of tiles, from its bottom-left cell. */
export interface Area extends Cell {
  width: number;
  height: number;
}

export interface EnemySpawn extends Cell {
  type: EnemyId;
}

/** A place, as it was drawn or generated. Play never changes it. */
export interface Level extends Grid {
  name: string;
  /** What each tile looks like, as a character of the standard legend, in the order of `tiles`. */
  marks: string;
  /** By tile index, for the hazards that do not deal the usual damage. */
  hazardDamage: Record<number, number>;
  spawn: Cell | null;
  exits: Area[];
  enemies: EnemySpawn[];
  /** Where loot must lie. With none listed, it is scattered. */
  lootSpots: Cell[];
  coins: Cell[];
  chests: Cell[];
  merchant: Cell | null;
}

export function emptyLevel(name: string, width: number, height: number): Level {
  return {
    width,
    height,
    tiles: new Array<number>(width * height).fill(0),
    name,
    marks: ' '.repeat(width * height),
    hazardDamage: {},
    spawn: null,
    exits: [],
    enemies: [],
    lootSpots: [],
    coins: [],
    chests: [],
    merchant: null,
  };
}

export const contains = (area: Area, { x, y }: Cell): boolean =>
  x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
