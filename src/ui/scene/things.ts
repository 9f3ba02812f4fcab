// What lies about: loot, coins, chests, the merchant and the exit. Out of sight they stay, dim.

import { hasTiers } from '../../content/loot/items.ts';
import type { Cell } from '../../core/units.ts';
import type { Item } from '../../engine/items.ts';
import type { Colour, Sprite } from '../../engine/looks.ts';
import type { Area } from '../../engine/terrain/level.ts';
import type { World } from '../../engine/world.ts';
import { isExitSealed } from '../../run/use.ts';
import { bold } from '../canvas.ts';
import { dimmed } from '../colour.ts';
import { Ink, inkOfFind, lookOfItem } from '../palette.ts';
import { inscriptionIn } from '../story/inscriptions.ts';
import type { Animations } from './animations.ts';
import type { SceneLabel } from './labels.ts';
import { Loudness, PLATE, plateOf } from './loudness.ts';
import { colourOf, drawingsOf, strokesOf } from './sprites.ts';
import type { Viewport } from './viewport.ts';

const LOOT_FILL = 0x101844;
const EXIT_FILL = 0x005f87;
const REMEMBERED = 0.45;

/** The second drawing of each is a glint. */
const COINS: Sprite = {
  colour: Ink.gold,
  small: '│$│',
  large: String.raw`
    │   │ . │
    │$$$│$$$│`,
};

export const CHEST: Sprite = {
  colour: 0xe0a040,
  accents: { o: Ink.gold },
  light: { colour: 0xffc040, radius: 3, intensity: 1.4 },
  small: '│[]│',
  large: String.raw`
    │.--.│
    │[_o]│`,
};

export const MERCHANT: Sprite = {
  colour: Ink.magic,
  accents: { 'M$"': Ink.gold },
  light: { colour: 0xffd070, radius: 7, intensity: 2.4 },
  small: String.raw`
    │_n_│
    │(M)│`,
  large: String.raw`
    │ _/^\_ │
    │  (")  │
    │$_/M\_$│
    │ /___\ │`,
};

export const DOOR: Sprite = {
  colour: 0x38b0d0,
  light: { colour: 0x40d8ff, radius: 6, intensity: 2.6 },
  small: String.raw`
    │.--.│
    │|  |│`,
  large: String.raw`
    │ .-""-. │
    │//    \\│
    │||    ||│
    │||    ||│`,
};

export const TABLET: Sprite = {
  colour: 0xd0c0f0,
  small: '│|"|│',
  large: String.raw`
    │.----.│
    │|~~ ~|│`,
};

/** A kind and a tier. */
export const spriteOf = ({ item, tier }: Item): string =>
  lookOfItem(item).icon + (hasTiers(item) ? tier : '');

/** How bright a thing on this tile is: 0 if the tile has never been seen. */
export function shareAt({ sight }: Viewport, cell: Cell): number {
  if (!sight.explored.has(cell)) return 0;
  return sight.seesTile(cell.x, cell.y) ? 1 : REMEMBERED;
}

const shaded = (colour: Colour, share: number): Colour =>
  share === 1 ? bold(colour) : dimmed(colour, share);

/** What can be used stands on a plate, as a prop does. Coins and doors are `isBare`. */
export function drawThing(
  viewport: Viewport,
  cell: Cell,
  sprite: Sprite,
  frame = 0,
  isBare = false,
  loudness: Loudness = Loudness.thing,
): void {
  const { zoom } = viewport;
  const column = 2 * zoom * cell.x + zoom - 1;
  const row = zoom * cell.y;
  const share = viewport.shows(column, row) ? shareAt(viewport, cell) : 0;
  if (share === 0) return;
  const drawings = drawingsOf(viewport.pick(sprite));
  const plate = isBare ? undefined : dimmed(plateOf(sprite.colour, PLATE.thing), share);
  for (const { across, up, glyph } of strokesOf(drawings[frame] ?? drawings[0] ?? [])) {
    const ink = shaded(colourOf(sprite, glyph), share);
    viewport.putInAir(loudness, column + across, row + up, glyph, ink, plate);
  }
}

/** Gives the merchant's sign. */
export function drawThings(viewport: Viewport, world: World, animations: Animations): SceneLabel[] {
  const { zoom } = viewport;
  for (const exit of world.level.exits) drawExit(viewport, exit, isExitSealed(world));
  for (const coin of world.coins) {
    const glints = !animations.isCalm && (animations.clock + 13 * coin.x) % 120 < 12;
    drawThing(viewport, coin, COINS, Number(glints), true);
  }
  const inscription = inscriptionIn(world);
  if (inscription) drawThing(viewport, inscription, TABLET, 0, true);
  // A potion or an urn is wider than its tile, and half a chest reads as nothing.
  for (const chest of world.chests) drawThing(viewport, chest, CHEST, 0, false, Loudness.prop);
  for (const loot of world.loot) {
    const share = shareAt(viewport, loot);
    if (share === 0) continue;
    const sprite = zoom === 1 ? spriteOf(loot) : ` ${spriteOf(loot)} `;
    const ink = shaded(inkOfFind(loot), share);
    viewport.text(
      Loudness.thing,
      2 * zoom * loot.x,
      zoom * loot.y,
      sprite,
      ink,
      dimmed(LOOT_FILL, share),
    );
  }
  const { merchant } = world.level;
  if (!merchant || shareAt(viewport, merchant) === 0) return [];
  drawThing(viewport, merchant, MERCHANT);
  const spot = { column: 2 * zoom * merchant.x + zoom - 1, row: zoom * (merchant.y + 2) + 1 };
  return [{ kind: 'sign', ...spot, lines: [[[' SHOP ', bold(Ink.gold)]]], fill: 0x6a4410 }];
}

function drawExit(viewport: Viewport, exit: Area, isSealed: boolean): void {
  const { zoom, left, top, rect } = viewport;
  if (exit.width === 1) {
    const lintel = { x: exit.x, y: exit.y + exit.height - 1 };
    drawThing(viewport, lintel, isSealed ? { ...DOOR, colour: Ink.faint } : DOOR, 0, true);
  }
  const [glyph, ink, fill] = isSealed ? ['+', Ink.dim, Ink.selected] : ['>', Ink.exit, EXIT_FILL];
  const last = Math.min(2 * zoom * (exit.x + exit.width), left + rect.width);
  const highest = Math.min(zoom * (exit.y + exit.height) - 1, top);
  for (let row = Math.max(zoom * exit.y, top - rect.height); row <= highest; row++) {
    for (let column = Math.max(2 * zoom * exit.x, left); column < last; column++) {
      const share = shareAt(viewport, { x: column >> zoom, y: row >> (zoom - 1) });
      if (share > 0)
        viewport.put(Loudness.thing, column, row, glyph, shaded(ink, share), dimmed(fill, share));
    }
  }
}
