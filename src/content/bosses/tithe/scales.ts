// The scales: two pans, what they weigh, and where that puts them.

import type { Facing, Point } from '../../../core/units.ts';
import {
  cellOf,
  clamp,
  divide,
  facingOf,
  percent,
  TILE,
  tiles,
  whole,
} from '../../../core/units.ts';
import type { Enemy } from '../../../engine/actors/enemy.ts';
import { isBoss } from '../../../engine/actors/enemy-definition.ts';
import { addEnemy } from '../../../engine/actors/spawning.ts';
import { isFlyingStraight, lobTo } from '../../../engine/actors/throwing.ts';
import type { EnemyId, MachineId, TileId } from '../../../engine/ids.ts';
import type { Machine } from '../../../engine/machines/machine.ts';
import { addSteered, removeMachines, steer } from '../../../engine/machines/steering.ts';
import { setTile } from '../../../engine/terrain/changes.ts';
import type { World } from '../../../engine/world.ts';
import { ACID, FLOOR, HOOK, LEVEL } from './arena.ts';

export const SIDES: readonly Facing[] = [-1, 1];
/** A pan sinks a tile for each sack that it is heavier by. At this many, it is in the acid. */
export const FULL_TILT = 5;
const COINS_A_SACK = 3;
/** In coins. Anything else weighs a sack. */
const WEIGHTS: Partial<Record<EnemyId, number>> = { leadCoin: 1, barrel: 2 * COINS_A_SACK };
const DIP = tiles(0.4);
const PAN = { out: 8.5, width: 13 };

interface Piece {
  type: MachineId;
  /** In tiles: its middle, from the hook and from the level, and its size. */
  out: number;
  up: number;
  width: number;
  height: number;
  /** Percent of its pan's rise or fall that it shares. */
  swing: number;
}

/** One side of the scales. */
const PIECES: readonly Piece[] = [
  { type: 'panChain', out: PAN.out, up: 6.5, width: 1, height: 7, swing: 40 },
  { type: 'panChain', out: PAN.out, up: 3.5, width: 1, height: 7, swing: 100 },
  { type: 'beam', out: 1.5, up: 10.5, width: 3, height: 1, swing: 0 },
  { type: 'beam', out: 4.5, up: 10.5, width: 3, height: 1, swing: 20 },
  { type: 'beam', out: 7.5, up: 10.5, width: 3, height: 1, swing: 40 },
  { type: 'pan', ...PAN, up: -0.5, height: 1, swing: 100 },
];

const placeOf = ({ out, up, swing }: Piece, side: number, rise: number): Point => ({
  x: HOOK.x + side * tiles(out),
  y: LEVEL + tiles(up) + percent(rise, swing),
});

export const sideOf = ({ x }: Point): Facing => facingOf(x - HOOK.x, -1);
export const topOf = ({ y, halfHeight }: Machine): number => y + halfHeight;

export const panOn = ({ level }: World, side: Facing): Machine =>
  level.solids.find((solid) => solid.type === 'pan' && sideOf(solid) === side) as Machine;

/** The nearest x that is well inside a pan. */
export const overPan = ({ x, halfWidth }: Machine, near: number): number =>
  clamp(near, x - halfWidth + 1.5 * TILE, x + halfWidth - 1.5 * TILE);

function layFloor(world: World, tile: TileId): void {
  for (let x = FLOOR.from; x <= FLOOR.to; x++) setTile(world, { x, y: FLOOR.row }, tile);
}

/** Takes the floor away, and hangs the scales in its place. */
export function hangScales(world: World): void {
  layFloor(world, 'empty');
  for (const side of SIDES)
    for (const piece of PIECES) {
      const box = {
        ...placeOf(piece, side, 0),
        halfWidth: tiles(piece.width / 2),
        halfHeight: tiles(piece.height / 2),
      };
      const [lowest, highest] = [-FULL_TILT - 1, FULL_TILT].map((by) =>
        placeOf(piece, side, by * TILE),
      );
      addSteered(world.level, piece.type, box, lowest as Point, highest as Point);
    }
}

/** Puts the floor back, with everyone on it. */
export function takeDownScales(world: World): void {
  const { level, heroes, props } = world;
  removeMachines(
    level,
    level.solids.map(({ id }) => id),
  );
  layFloor(world, 'platform');
  for (const prop of props) if (prop.type in WEIGHTS || prop.type === 'moneySack') prop.hp = 0;
  for (const hero of heroes) {
    hero.y = Math.max(hero.y, LEVEL + hero.halfHeight);
    hero.riding = 0;
  }
}

const loadsIn = ({ enemies, props }: World): Enemy[] =>
  [...enemies, ...props].filter((load) => !isBoss(load) && load.hp > 0);

export function loadsOn(world: World, side: Facing): Enemy[] {
  const { id } = panOn(world, side);
  return loadsIn(world).filter(({ riding }) => riding === id);
}

const weightOn = (world: World, side: Facing): number =>
  loadsOn(world, side).reduce((sum, { type }) => sum + (WEIGHTS[type] ?? COINS_A_SACK), 0);

export const sacksOn = (world: World, side: Facing): number =>
  whole(weightOn(world, side) / COINS_A_SACK);

/** The tiles by which the weights would raise one side. */
export const riseOf = (world: World, side: Facing): number =>
  clamp(
    whole((weightOn(world, -side as Facing) - weightOn(world, side)) / COINS_A_SACK),
    -FULL_TILT,
    FULL_TILT,
  );

/** Moves the pans toward where they hang with the right one raised by so many tiles. The rest follows them. */
export function tipScales(world: World, tilt: number): void {
  for (const [index, machine] of world.level.solids.entries()) {
    const piece = PIECES[index % PIECES.length] as Piece;
    const side = sideOf(machine);
    const wanted = whole(side * tilt * TILE) - (side * tilt === -FULL_TILT ? DIP : 0);
    const rise = piece.type === 'pan' ? wanted : topOf(panOn(world, side)) - LEVEL;
    steer(machine, placeOf(piece, side, rise));
  }
}

/** The side whose pan is in the acid, if either is. */
export const dunkedSide = (world: World): Facing | undefined =>
  SIDES.find((side) => topOf(panOn(world, side)) < ACID);

/** The acid eats all that reaches it, so no load can hold a pan down for good. */
export function dissolveLoads(world: World): void {
  for (const load of loadsIn(world)) if (load.y - load.halfHeight < ACID) load.hp = 0;
}

/** Lets something fall onto the pan that is nearest to a point, from so far above it. */
export function dropOnPan(world: World, type: EnemyId, near: Point, height: number): Enemy | null {
  const pan = panOn(world, sideOf(near));
  return addEnemy(world, type, cellOf({ x: overPan(pan, near.x), y: topOf(pan) + height }));
}

export function bagCoins(world: World): void {
  for (const side of SIDES) {
    const coins = loadsOn(world, side).filter(({ type }) => type === 'leadCoin');
    const last = coins[COINS_A_SACK - 1];
    const sack = last && addEnemy(world, 'moneySack', cellOf(last));
    if (!last || !sack) continue;
    Object.assign(sack, { y: last.y, grounded: true, riding: last.riding });
    for (const coin of coins.slice(0, COINS_A_SACK)) coin.hp = 0;
  }
}

/** What is thrown toward the other pan is lobbed onto it, however high that is. */
export function guideThrows(world: World): void {
  for (const load of loadsIn(world)) {
    const side = sideOf(load);
    if (!isFlyingStraight(load) || load.vx * side >= 0) continue;
    const pan = panOn(world, -side as Facing);
    const out = Math.abs(load.x - HOOK.x);
    lobTo(load, { x: pan.x + side * divide(out - tiles(PAN.out), 2), y: topOf(pan) }, out + TILE);
  }
}
