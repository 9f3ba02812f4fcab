// What the zones' own terrain does, and how creatures set it off.

import { Angle } from '../../core/angles.ts';
import type { Cell, Point } from '../../core/units.ts';
import { centreOf, isWithin, tiles } from '../../core/units.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { SIGHT } from '../../engine/actors/senses.ts';
import { isHeroWithin } from '../../engine/actors/targets.ts';
import { shot } from '../../engine/combat/strike.ts';
import {
  cellsBeside,
  coverTile,
  setTile,
  tileKindAt,
  touchTile,
} from '../../engine/terrain/changes.ts';
import type { World } from '../../engine/world.ts';
import { isSolid } from '../../physics/grid.ts';
import { isClear } from '../../physics/sweep.ts';
import { springTrap } from '../tiles/behaviours.ts';

export const ICICLE = { damage: 22, warning: 32 };
/** An icicle feels the player pass within this, to each side and below. */
const DRAUGHT = { across: tiles(1.5), up: tiles(5.5) };

/** Spores fill the open air within so many steps of a cell. */
export function scatterSpores(world: World, cell: Cell, steps: number): void {
  coverTile(world, cell, 'spores');
  if (steps === 0) return;
  for (const next of cellsBeside(cell))
    if (!isSolid(world.level, next.x, next.y)) scatterSpores(world, next, steps - 1);
}

const middleOf = ({ x, y }: Cell): Point => ({ x: centreOf(x), y: centreOf(y) });

export function feelForPlayer(world: World, cell: Cell): void {
  const { level } = world;
  const { x, y } = middleOf(cell);
  const passesUnder = (hero: Hero): boolean =>
    hero.y < y && isWithin(DRAUGHT, hero.x - x, hero.y - y) && isClear(level, x, y, hero.x, hero.y);
  if (world.heroes.some(passesUnder)) setTile(world, cell, 'looseIcicle');
}

export function dropIcicle(world: World, cell: Cell): void {
  const fall = shot('spear', {
    element: 'frost',
    speed: 450,
    ticks: 40,
    radius: tiles(0.3),
    pierces: true,
    heavy: true,
  });
  springTrap(world, 'icicle', middleOf(cell), [fall], ICICLE.damage, ICICLE.warning, Angle.down);
}

/** All that hang above a cell, within so many tiles. */
export function loosenIcicles(world: World, { x, y }: Cell, range: number): void {
  for (let row = y; row <= y + range; row++)
    for (let column = x - range; column <= x + range; column++)
      if (tileKindAt(world.level, column, row)?.id === 'icicle')
        setTile(world, { x: column, y: row }, 'looseIcicle');
}

/** Only while the player is near, so that a far pool's creatures are alive when they are met. */
export function chargeWater(world: World, cell: Cell): void {
  if (!isHeroWithin(world, SIGHT, middleOf(cell))) return;
  for (const beside of cellsBeside(cell)) touchTile(world, beside, ['shock']);
}
