// Machines as a template draws them: a block of one letter, and a line of track that leads off it.

import type { Cell } from '../../core/units.ts';
import type { MachineId } from '../../engine/ids.ts';
import type { MachineSite } from '../../engine/machines/machine.ts';
import { cellsBeside } from '../../engine/terrain/changes.ts';
import { cellsOfArea } from './plan.ts';

export const Part = { lift: '[', ferry: '{', crusher: ']', saw: 'X', track: "'" } as const;

const TYPE_OF_LETTER = new Map(
  Object.entries(Part).flatMap(([type, letter]) =>
    type === 'track' ? [] : [[letter as string, type as MachineId] as const],
  ),
);

export const isMachinery = (character: string): boolean =>
  character === Part.track || TYPE_OF_LETTER.has(character);

/** `rows` are bottom row first, and `origin` is where their first character lies. */
export function machinesIn(rows: readonly ArrayLike<string>[], origin: Cell): MachineSite[] {
  const runOf = (letter: string, { x, y }: Cell, dx: number, dy: number): number => {
    let length = 0;
    while (rows[y + dy * length]?.[x + dx * length] === letter) length++;
    return length;
  };
  const sites: MachineSite[] = [];
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      const letter = row[x] as string;
      const type = TYPE_OF_LETTER.get(letter);
      if (!type || row[x - 1] === letter || rows[y - 1]?.[x] === letter) continue;
      const [width, height] = [runOf(letter, { x, y }, 1, 0), runOf(letter, { x, y }, 0, 1)];
      const at = { x: origin.x + x, y: origin.y + y };
      const site = { type, ...at, width, height, to: at };
      for (const cell of cellsOfArea({ x, y, width, height })) {
        for (const next of cellsBeside(cell)) {
          const [dx, dy] = [next.x - cell.x, next.y - cell.y];
          const length = runOf(Part.track, next, dx, dy);
          if (length > 0) site.to = { x: at.x + dx * length, y: at.y + dy * length };
        }
      }
      sites.push(site);
    }
  }
  return sites;
}
