// Machines as they are drawn in text: a block of one mark, and a line of track that leads off it.

import { MACHINE_IDS } from '../content/index.ts';
import type { Cell } from '../core/units.ts';
import type { MachineId } from '../engine/ids.ts';
import { MACHINES, type MachineSite } from '../engine/machines/machine.ts';
import { cellsBeside } from '../engine/terrain/changes.ts';
import { cellsOfArea } from '../engine/terrain/level.ts';
import { checkMachines } from './findings.ts';

export const Part = {
  ...(Object.fromEntries(MACHINE_IDS.map((id) => [id, MACHINES[id].mark])) as Record<
    MachineId,
    string
  >),
  track: "'",
} as const;

const TYPE_OF_MARK = new Map(MACHINE_IDS.map((id) => [MACHINES[id].mark, id]));

export const isMachinery = (character: string): boolean =>
  character === Part.track || TYPE_OF_MARK.has(character);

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
      const type = TYPE_OF_MARK.get(letter);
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
      checkMachines(sites.push(site));
    }
  }
  return sites;
}

export const standsStill = ({ x, y, to, ways }: MachineSite): boolean =>
  !ways && to.x === x && to.y === y;
