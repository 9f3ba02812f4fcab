// Light and ornament. None of it changes where the player can go.
import type { Architecture } from '../../content/zones/zone.ts';
import { between, chance, pick, type Random } from '../../core/random.ts';
import { type Cell, isWithin } from '../../core/units.ts';
import { Mark } from '../../maps/legend.ts';
import { Tile, tileAt } from '../../physics/grid.ts';
import type { Draft } from './draft.ts';
import { headroom, isRock, markAt, paint } from './draft.ts';

/** No torch goes this near another, which leaves one about every dozen tiles. */
const TORCH_SPACING = { across: 10, up: 4 } as const;
const CLEAR_UNDER_HANGINGS = 3;

/** `landmarks` get the first torches, and are kept free of litter. */
export function decorate(
  draft: Draft,
  ground: readonly Cell[],
  landmarks: readonly Cell[],
  architecture: Architecture,
  random: Random,
): void {
  lightTorches(draft, [...landmarks, ...ground], random);
  for (const { x, y } of ground) {
    const height = headroom(draft, x, y);
    if (height > CLEAR_UNDER_HANGINGS && chance(random, architecture.hangings)) {
      const length = between(random, 1, Math.min(3, height - CLEAR_UNDER_HANGINGS));
      let down = 1;
      while (down <= length && adorn(draft, x, y + height - down, Mark.hanging)) down++;
    }
    if (!isRock(draft, x, y - 1) || landmarks.some((cell) => cell.x === x && cell.y === y))
      continue;
    if (chance(random, architecture.growth)) adorn(draft, x, y, Mark.growth);
    else if (chance(random, architecture.rubble)) adorn(draft, x, y, Mark.rubble);
  }
  for (let patch = 0; patch < architecture.backWalls; patch++)
    patchBackWall(draft, pick(random, ground), random);
}

/** Paints a tile if it is bare, and says whether it was. */
function adorn(draft: Draft, x: number, y: number, mark: string): boolean {
  const isBare = markAt(draft, x, y) === Mark.empty;
  if (isBare) paint(draft, x, y, mark);
  return isBare;
}

function lightTorches(draft: Draft, spots: readonly Cell[], random: Random): void {
  const lit: Cell[] = [];
  for (const spot of spots) {
    const { x, y } = spot;
    const isNear = (other: Cell): boolean => isWithin(TORCH_SPACING, other.x - x, other.y - y);
    if (lit.some(isNear) || isRock(draft, x - 1, y + 2) || isRock(draft, x + 1, y + 2)) continue;
    const height = headroom(draft, x, y);
    const row = y + (height > 4 ? between(random, 2, 3) : 2);
    if (height < 3 || tileAt(draft, x, row) !== Tile.empty) continue;
    if (markAt(draft, x, row) === Mark.pillar || tileAt(draft, x, row - 1) !== Tile.empty) continue;
    paint(draft, x, row, Mark.torch);
    lit.push(spot);
  }
}

function patchBackWall(draft: Draft, near: Cell, random: Random): void {
  const bottom = near.y + between(random, 1, 2);
  const top = Math.min(
    bottom + between(random, 1, 2),
    near.y + headroom(draft, near.x, near.y) - 1,
  );
  for (let y = bottom; y <= top; y++) {
    const right = near.x + between(random, 1, 2);
    for (let x = near.x - between(random, 1, 2); x <= right; x++) adorn(draft, x, y, Mark.backWall);
  }
}
