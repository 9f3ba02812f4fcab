import type { Cell, Facing } from '../../core/units.ts';
import type { Grid } from '../../physics/grid.ts';
import type { EffectId, EncounterId, EnemyId, TileId, ZoneId } from '../ids.ts';
import type { Machine } from '../machines/machine.ts';
import type { Campaign } from './campaign.ts';

/** A rectangle of tiles, from its bottom-left cell. */
export interface Area extends Cell {
  width: number;
  height: number;
}

export interface EnemySpawn extends Cell {
  /** An enemy or a prop. */
  type: EnemyId;
  /** What it begins with, such as sleep or an elite's trait. */
  effects?: EffectId[];
  /** The places that it works from afar. It keeps them as its `state`. */
  works?: Cell[];
}

/** An altar, and the fight that earns it. */
export interface AltarSite extends Cell {
  /** `sealed` doors shut behind the player, and `locked` ones are shut from the start. `open` has none. */
  kind: 'sealed' | 'locked' | 'open';
  room: Area;
  doors: Cell[];
  /** Indices into the level's `enemies`. The altar wakes, and the doors open, once all are dead. */
  guards: number[];
}

/** An encounter that lies in wait in a room. */
export interface SetPieceSite extends Area {
  id: EncounterId;
  /** The way in which the room is crossed. */
  facing: Facing;
}

export interface ActiveTile extends Cell {
  /** The tick at which it became what it is, and the next at which it acts or changes. */
  since: number;
  due: number;
  /** What it lies over, and will leave behind. */
  covered: TileId | null;
  /** How much further it will spread, if it is of a kind that runs out. */
  spread: number;
}

/** A floor. A world plays on its own copy, whose tiles can change: see changes.ts. */
export interface Level extends Grid {
  solids: Machine[];
  name: string;
  /** The mark of each tile's kind, in the order of `tiles`. */
  marks: string[];
  /** How many tiles have changed since the floor began, and a fingerprint of those changes. */
  revision: number;
  checksum: number;
  /** How many of them changed where a walker can go. */
  routeRevision: number;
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
  altars: AltarSite[];
  /** Where an event can stand. */
  eventSpot: Cell | null;
  setPiece: SetPieceSite | null;
  /** A user's map may choose how it looks, and have words to say as it begins. */
  zone?: ZoneId;
  greeting?: string;
  /** Which level of which campaign it is. */
  chapter?: { campaign: Campaign; index: number };
}

export function emptyLevel(name: string, width: number, height: number): Level {
  return {
    width,
    height,
    tiles: new Array<number>(width * height).fill(0),
    solids: [],
    name,
    marks: new Array<string>(width * height).fill(' '),
    revision: 0,
    checksum: 0,
    routeRevision: 0,
    hazardDamage: {},
    spawn: null,
    exits: [],
    enemies: [],
    lootSpots: [],
    coins: [],
    chests: [],
    merchant: null,
    altars: [],
    eventSpot: null,
    setPiece: null,
  };
}

/** A level whose terrain can change without changing this one. The rest is shared. */
export const copyOfLevel = (level: Level): Level =>
  // A spread would give it a hidden class of its own, and slow every rule that reads a tile.
  Object.assign(emptyLevel('', 0, 0), level, {
    tiles: level.tiles.slice(),
    solids: level.solids.map((machine) => ({ ...machine })),
    marks: level.marks.slice(),
    hazardDamage: { ...level.hazardDamage },
  });

export const contains = (area: Area, { x, y }: Cell): boolean =>
  x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;

export const isOnMap = ({ width, height }: Grid, cell: Cell): boolean =>
  contains({ x: 0, y: 0, width, height }, cell);

export function cellsOfArea({ x, y, width, height }: Area): Cell[] {
  const cells: Cell[] = [];
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++) cells.push({ x: column, y: row });
  return cells;
}
