// Lays a drawing over an arena, as a phase begins.

import type { Cell } from '../../core/units.ts';
import { tileOf } from '../../core/units.ts';
import { about } from '../../engine/actors/actor.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import { addEnemy } from '../../engine/actors/spawning.ts';
import type { EnemyId } from '../../engine/ids.ts';
import { setTile, tileKindAt } from '../../engine/terrain/changes.ts';
import type { Level } from '../../engine/terrain/level.ts';
import { TILES, tileOfMark } from '../../engine/terrain/tile.ts';
import type { World } from '../../engine/world.ts';
import { emit } from '../../engine/world.ts';
import type { Arena } from './boss.ts';

export interface ChangingArena extends Arena {
  /**
   * What the second and third phases add, in the marks of text maps. A space leaves its tile alone.
   * Nothing in them is solid, or hurts before it has warned, so a change can neither trap nor ambush.
   */
  changes: readonly [second: string, third: string];
}

const UNCHANGED = ' ';

function cellsOf(drawing: string): (Cell & { mark: string })[] {
  const rows = drawing.trim().split('\n').reverse();
  return rows.flatMap((row, y) => [...row].map((mark, x) => ({ x, y, mark })));
}

/** A drawing belongs to the level whose rock it shows. A boss that is met elsewhere changes nothing. */
function fitsArena({ marks, width }: Level, drawing: string): boolean {
  const cells = cellsOf(drawing);
  const rock = TILES.wall.mark;
  return (
    cells.length === marks.length &&
    cells.every(({ x, y, mark }) => (mark === rock) === (marks[y * width + x] === rock))
  );
}

export function changeArena(world: World, drawing: string): void {
  if (!fitsArena(world.level, drawing)) return;
  for (const { mark, ...cell } of cellsOf(drawing)) {
    if (mark === UNCHANGED) continue;
    const tile = tileOfMark(mark);
    if (tile) setTile(world, cell, tile.id);
    else addProp(world, mark, cell);
  }
}

/** One that still stands there is left as it is. */
function addProp(world: World, letter: string, cell: Cell): void {
  const type = (Object.keys(ENEMIES) as EnemyId[]).find((id) => ENEMIES[id].letter === letter);
  const isThere = world.props.some((prop) => prop.type === type && tileOf(prop.x) === cell.x);
  const prop = type && !isThere && addEnemy(world, type, cell);
  if (prop) emit(world, { type: 'spawn', ...about(prop) });
}

/** What is set against the player ends with the boss, so the way to the reward is safe. */
export function disarmArena(world: World, drawing: string): void {
  if (!fitsArena(world.level, drawing)) return;
  for (const { x, y } of cellsOf(drawing))
    if (tileKindAt(world.level, x, y)?.isTrap) setTile(world, { x, y }, 'empty');
}
