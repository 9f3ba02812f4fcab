import { type Fight, newFight } from '../../content/boss/fight.ts';
import { ENEMIES, type EnemyId } from '../../content/enemies/bestiary.ts';
import type { Item } from '../../content/loot/items.ts';
import { type Cell, centreOf, type Facing, TILE } from '../../core/units.ts';
import { type Body, bodyOf } from '../../physics/body.ts';
import { type Collider, Layer } from '../../physics/contacts.ts';
import { type Grid, Tile, tileAt, tilesUnder } from '../../physics/grid.ts';

export interface Enemy extends Body, Collider {
  type: EnemyId;
  hp: number;
  maxHp: number;
  facing: Facing;
  homeX: number;
  hanging: boolean;
  /** Whether it has the player in sight, how long it will go on hunting, and where it saw them. */
  sees: boolean;
  alert: number;
  seenX: number;
  seenY: number;
  /** Ticks left of each part of its trick: the telegraph, being carried by a lunge, and the pause after. */
  windup: number;
  lunge: number;
  rest: number;
  /** Ticks for which the player has been behind its shield, and for which the shield is down. */
  turning: number;
  guardBroken: number;
  hazardSafe: number;
  /** The id of its summoner, or 0. */
  master: number;
  gold: number;
  drop: Item | null;
  fight: Fight | null;
}

const FURTHEST_SHIFT = 6;

/** An enemy on its feet in a cell, or in the nearest one where it fits. Null if none is near. */
export function createEnemy(grid: Grid, id: number, type: EnemyId, cell: Cell): Enemy | null {
  const { halfWidth, halfHeight, hp, moves, boss } = ENEMIES[type];
  const box = bodyOf({ x: centreOf(cell.x), y: cell.y * TILE + halfHeight, halfWidth, halfHeight });
  const shift = nearestFit(
    (dx, dy) => cell.y + dy >= 0 && !(tilesUnder(grid, box, dx * TILE, dy * TILE) & Tile.solid),
  );
  if (!shift) return null;
  const x = box.x + shift.x * TILE;
  const y = box.y + shift.y * TILE;
  return {
    x,
    y,
    halfWidth,
    halfHeight,
    vx: 0,
    vy: 0,
    push: 0,
    grounded: false,
    id,
    layer: Layer.enemy,
    type,
    hp,
    maxHp: hp,
    facing: -1,
    homeX: x,
    hanging:
      moves === 'hangs' && tileAt(grid, cell.x + shift.x, cell.y + shift.y + 1) === Tile.solid,
    sees: false,
    alert: 0,
    seenX: x,
    seenY: y,
    windup: 0,
    lunge: 0,
    rest: 0,
    turning: 0,
    guardBroken: 0,
    hazardSafe: 0,
    master: 0,
    gold: 0,
    drop: null,
    fight: boss ? newFight() : null,
  };
}

function nearestFit(fits: (dx: number, dy: number) => boolean): Cell | null {
  for (let distance = 0; distance <= FURTHEST_SHIFT; distance++) {
    for (let across = distance; across >= 0; across--) {
      const rise = distance - across;
      for (const y of [rise, 0 - rise]) {
        for (const x of [0 - across, across]) if (fits(x, y)) return { x, y };
      }
    }
  }
  return null;
}

/** Ids rise in creation order, and so does the list. */
export function enemyWithId(enemies: readonly Enemy[], id: number): Enemy | undefined {
  let low = 0;
  let high = enemies.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((enemies[middle] as Enemy).id < id) low = middle + 1;
    else high = middle;
  }
  return enemies[low]?.id === id ? enemies[low] : undefined;
}
