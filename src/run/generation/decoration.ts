// Light and ornament. None of it changes where the player can go.

import type { Style } from '../../content/zones/style.ts';
import type { Architecture } from '../../content/zones/zone.ts';
import { between, chance, pick, type Random } from '../../core/random.ts';
import { type Cell, isWithin } from '../../core/units.ts';
import { tileOfMark } from '../../engine/terrain/tile.ts';
import { Mark } from '../../maps/legend.ts';
import { isSolid, placeOf, Tile, tileAt } from '../../physics/grid.ts';
import type { Draft } from './draft.ts';
import { headroom, isKept, isRock, markAt, paint } from './draft.ts';

/** No torch goes this near another, which leaves one about every dozen tiles. */
const TORCH_SPACING = { across: 10, up: 4 } as const;
const CLEAR_UNDER_HANGINGS = 3;
const LONGEST_DUCT = 18;

/** `landmarks` get the first torches, and are kept free of litter. */
export function decorate(
  draft: Draft,
  ground: readonly Cell[],
  landmarks: readonly Cell[],
  architecture: Architecture,
  style: Style,
  random: Random,
): void {
  lightTorches(draft, [...landmarks, ...ground], random);
  const clear = new Set(landmarks.map((cell) => placeOf(draft, cell)));
  for (const { x, y } of ground) {
    const height = headroom(draft, x, y);
    if (height > CLEAR_UNDER_HANGINGS && chance(random, architecture.hangings)) {
      const length = between(random, 1, Math.min(3, height - CLEAR_UNDER_HANGINGS));
      let down = 1;
      while (down <= length && adorn(draft, x, y + height - down, Mark.hanging)) down++;
    }
    if (!isRock(draft, x, y - 1) || clear.has(placeOf(draft, { x, y }))) continue;
    if (chance(random, architecture.growth)) adorn(draft, x, y, Mark.growth);
    else if (chance(random, architecture.rubble)) adorn(draft, x, y, Mark.rubble);
  }
  const { draw, count } = BACK_WALLS[style.backWalls];
  for (let patch = 0; patch < architecture.backWalls * count; patch++)
    draw(draft, pick(random, ground), random);
}

/** Paints a tile if it is bare, and says whether it was. */
function adorn(draft: Draft, x: number, y: number, mark: string): boolean {
  const isEmpty = markAt(draft, x, y) === Mark.empty && !isKept(draft, x, y);
  if (isEmpty) paint(draft, x, y, mark);
  return isEmpty;
}

function lightTorches(draft: Draft, spots: readonly Cell[], random: Random): void {
  const lit: Cell[] = [];
  for (const spot of spots) {
    const { x, y } = spot;
    const isNear = (other: Cell): boolean => isWithin(TORCH_SPACING, other.x - x, other.y - y);
    if (lit.some(isNear) || isRock(draft, x - 1, y + 2) || isRock(draft, x + 1, y + 2)) continue;
    const height = headroom(draft, x, y);
    const row = y + (height > 4 ? between(random, 2, 3) : 2);
    if (height < 3 || !tileOfMark(markAt(draft, x, row))?.isOpen) continue;
    if (markAt(draft, x, row) === Mark.pillar || tileAt(draft, x, row - 1) !== Tile.empty) continue;
    paint(draft, x, row, Mark.torch);
    lit.push({ x, y });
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

/** Rows of burial shelves. They keep to one grid, so that neighbours make a single wall. */
function cutNiches(draft: Draft, near: Cell, random: Random): void {
  const top = near.y + Math.min(headroom(draft, near.x, near.y) - 1, between(random, 3, 5));
  for (let y = near.y + 1; y < top; y++) {
    for (let x = near.x - 4; x <= near.x + 4; x++)
      if (y % 2 === 0 && x % 3 !== 0) adorn(draft, x, y, Mark.backWall);
  }
}

/** A flue from floor to roof, and a duct that leads off it until it meets something. */
function layPipes(draft: Draft, { x, y }: Cell, random: Random): void {
  const height = headroom(draft, x, y);
  if (height < 5) return;
  for (let row = y; row < y + height; row++) adorn(draft, x, row, Mark.backWall);
  const side = pick(random, [-1, 1]);
  const row = y + between(random, 3, height - 2);
  for (let column = x + side; !isSolid(draft, column, row); column += side)
    if (Math.abs(column - x) < LONGEST_DUCT) adorn(draft, column, row, Mark.backWall);
}

/** `count` is how many are drawn for each that the zone's architecture asks for. */
const BACK_WALLS = {
  patches: { draw: patchBackWall, count: 1 },
  niches: { draw: cutNiches, count: 4 },
  pipes: { draw: layPipes, count: 3 },
};
