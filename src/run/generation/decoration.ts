// Light and ornament. None of it changes where the player can go.
import { between, chance, pick, type Random } from '../../core/random.ts';
import { type Cell, isWithin } from '../../core/units.ts';
import { Mark } from '../../maps/legend.ts';
import { Tile, tileAt } from '../../physics/grid.ts';
import { type Canvas, headroom, isRock, markAt, paint } from './canvas.ts';
import type { Style } from './recipes.ts';

/** No torch goes this near another, which leaves one about every dozen tiles. */
const TORCH_SPACING = { across: 10, up: 4 } as const;
const CLEAR_UNDER_HANGINGS = 3;

/** `landmarks` get the first torches, and are kept free of litter. */
export function decorate(
  canvas: Canvas,
  ground: readonly Cell[],
  landmarks: readonly Cell[],
  style: Style,
  random: Random,
): void {
  lightTorches(canvas, [...landmarks, ...ground], random);
  for (const { x, y } of ground) {
    const height = headroom(canvas, x, y);
    if (height > CLEAR_UNDER_HANGINGS && chance(random, style.hangings)) {
      const length = between(random, 1, Math.min(3, height - CLEAR_UNDER_HANGINGS));
      let down = 1;
      while (down <= length && adorn(canvas, x, y + height - down, Mark.hanging)) down++;
    }
    if (!isRock(canvas, x, y - 1) || landmarks.some((cell) => cell.x === x && cell.y === y))
      continue;
    if (chance(random, style.growth)) adorn(canvas, x, y, Mark.growth);
    else if (chance(random, style.rubble)) adorn(canvas, x, y, Mark.rubble);
  }
  for (let patch = 0; patch < style.backWalls; patch++)
    patchBackWall(canvas, pick(random, ground), random);
}

/** Paints a tile if it is bare, and says whether it was. */
function adorn(canvas: Canvas, x: number, y: number, mark: string): boolean {
  const isBare = markAt(canvas, x, y) === Mark.empty;
  if (isBare) paint(canvas, x, y, mark);
  return isBare;
}

function lightTorches(canvas: Canvas, spots: readonly Cell[], random: Random): void {
  const lit: Cell[] = [];
  for (const spot of spots) {
    const { x, y } = spot;
    const isNear = (other: Cell): boolean => isWithin(TORCH_SPACING, other.x - x, other.y - y);
    if (lit.some(isNear) || isRock(canvas, x - 1, y + 2) || isRock(canvas, x + 1, y + 2)) continue;
    const height = headroom(canvas, x, y);
    const row = y + (height > 4 ? between(random, 2, 3) : 2);
    if (height < 3 || tileAt(canvas, x, row) !== Tile.empty) continue;
    if (markAt(canvas, x, row) === Mark.pillar || tileAt(canvas, x, row - 1) !== Tile.empty)
      continue;
    paint(canvas, x, row, Mark.torch);
    lit.push(spot);
  }
}

function patchBackWall(canvas: Canvas, near: Cell, random: Random): void {
  const bottom = near.y + between(random, 1, 2);
  const top = Math.min(
    bottom + between(random, 1, 2),
    near.y + headroom(canvas, near.x, near.y) - 1,
  );
  for (let y = bottom; y <= top; y++) {
    const right = near.x + between(random, 1, 2);
    for (let x = near.x - between(random, 1, 2); x <= right; x++)
      adorn(canvas, x, y, Mark.backWall);
  }
}
