// The throne, which Vitium tears into islands as its phases begin.

import type { Cell } from '../../../core/units.ts';
import { cellOf, TILE } from '../../../core/units.ts';
import { placeHero } from '../../../engine/actors/hero-turn.ts';
import type { MachineSite } from '../../../engine/machines/machine.ts';
import { machineAt, siteOf } from '../../../engine/machines/machine.ts';
import { setTile, tileKindAt } from '../../../engine/terrain/changes.ts';
import type { World } from '../../../engine/world.ts';
import { emit } from '../../../engine/world.ts';
import type { Arena } from '../boss.ts';

export const THRONE: Arena = {
  name: 'Throne',
  depth: 9,
  map: `
########################################
#######   :                  :   #######
####      :      %%%%%%      :      ####
###             %%%%%%%%             ###
##              %%%%%%%%              ##
##         *    %%%%%%%%    *         ##
##              %%%%%%%%              ##
##  *           %%%%%%%%           *  ##
##              %%%%%%%%              ##
##            * %%%%%%%% *            ##
##              %%%%%%%%              ##
##              %%%%%%%%              ##
##====          %%%%%%%%          ====##
##           *| %%%%%%%% |*           ##
##   @        | %%%%%%%%V|            ##
########################################
########~~~~######~~~~######~~~~########
########################################`,
};

const FLOOR = 2;

const island = (x: number, y: number, to: Cell): MachineSite => ({
  type: 'island',
  x,
  y,
  width: 4,
  height: 1,
  to,
});

/** By phase. Each begins where the piece lay, so whoever stands there rides it. A plain jump clears the hole. */
const ISLANDS: readonly (readonly MachineSite[])[] = [
  [],
  [island(8, FLOOR, { x: 8, y: 8 }), island(28, FLOOR, { x: 28, y: 7 })],
  [
    island(18, FLOOR, { x: 18, y: 6 }),
    island(2, 5, { x: 13, y: 5 }),
    island(34, 5, { x: 23, y: 5 }),
  ],
];

const isThrone = ({ stage, level }: World): boolean =>
  stage === 'arena' && level.name.startsWith(THRONE.name);

const cellsOf = ({ x, y, width }: MachineSite): Cell[] =>
  Array.from({ length: width }, (_, across) => ({ x: x + across, y }));

export function tearHall(world: World, phase: number): void {
  if (!isThrone(world)) return;
  const { level } = world;
  for (const site of ISLANDS.slice(0, phase).flat()) {
    if (tileKindAt(level, site.x, site.y)?.isOpen) continue;
    for (const cell of cellsOf(site)) setTile(world, cell, 'empty');
    const piece = machineAt(site, level.solids.length + 1);
    level.solids = [...level.solids, piece];
    emit(world, { type: 'shake', x: piece.x, y: piece.y });
  }
}

/** The pieces go back to their places, and whoever was in a pit comes up with the floor. */
export function mendHall(world: World): void {
  if (!isThrone(world)) return;
  const { level } = world;
  const isInPit = ({ y, halfHeight }: { y: number; halfHeight: number }): boolean =>
    y - halfHeight < (FLOOR + 1) * TILE;
  for (const cell of level.solids.map(siteOf).flatMap(cellsOf))
    setTile(world, cell, cell.y === FLOOR ? 'wall' : 'platform');
  level.solids = [];
  for (const actor of [...world.heroes, ...world.enemies, ...world.props]) actor.riding = 0;
  for (const hero of world.heroes.filter(isInPit))
    placeHero(world, hero, { x: cellOf(hero).x, y: FLOOR + 1 });
  for (const other of [...world.enemies, ...world.props].filter(isInPit))
    other.y = (FLOOR + 1) * TILE + other.halfHeight;
}
