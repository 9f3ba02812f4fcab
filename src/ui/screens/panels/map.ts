// The floor as far as it has been seen: a column to a tile, and a row to two.

import { type Cell, cellOf, clamp } from '../../../core/units.ts';
import type { Enemy } from '../../../engine/actors/enemy.ts';
import type { Hero } from '../../../engine/actors/hero.ts';
import { altarStateFor } from '../../../engine/places.ts';
import { tileOfMark } from '../../../engine/terrain/tile.ts';
import type { World } from '../../../engine/world.ts';
import { friendOf } from '../../../engine/world.ts';
import { Tile } from '../../../physics/grid.ts';
import { isStanding } from '../../../run/offers.ts';
import type { Screen, Station } from '../../app/station.ts';
import { bold, type Canvas } from '../../canvas.ts';
import { keyLine } from '../../hud/key-line.ts';
import { menuActionOf } from '../../input/keys.ts';
import { inHand } from '../../input/pad-names.ts';
import type { Key } from '../../input/reports.ts';
import { Ink, inkOf } from '../../palette.ts';
import { firstInView } from '../../scene/camera.ts';
import type { Explored } from '../../scene/explored.ts';
import { PARTNER_PLATE } from '../../scene/loudness.ts';
import { endOfRoute } from '../../text/route.ts';

const LEGEND = '@ you, > exit, A altar, ? event, C chest, ! item, x foe';
const PAN = 8;
const ROCK = 0x5c5c68;
const OPEN = 0x14141c;
const WOOD = 0xb0875f;
/** By whether the upper tile is rock, plus two if the lower one is. */
const HALVES = ' ▀▄█';
const FEATURES = [
  [Tile.hazard, '^', Ink.health],
  [Tile.ladder, 'H', WOOD],
  [Tile.platform, '-', WOOD],
] as const;

/** Two tiles in one cell. A feature in either hides the rock. */
function glyphOf(upper: number, lower: number): [glyph: string, ink: number] {
  for (const [kind, glyph, ink] of FEATURES) if ((upper | lower) & kind) return [glyph, ink];
  return [HALVES.charAt((upper & Tile.solid ? 1 : 0) + (lower & Tile.solid ? 2 : 0)), ROCK];
}

const flagsOf = (markCode = 0): number =>
  tileOfMark(String.fromCharCode(markCode))?.flags ?? Tile.empty;

/** The enemies that the player has been told to kill, and would otherwise have to hunt for blind. */
function soughtIn(world: World, explored: Explored): Enemy[] {
  const guards = world.encounters
    .filter(({ altar, doors }) =>
      [world.altars[altar ?? -1] ?? [], doors].flat().some((cell) => explored.has(cell)),
    )
    .flatMap(({ members }) => members);
  return world.enemies.filter(({ id }) => guards.includes(id));
}

export class MapScreen implements Screen {
  readonly #focus: Cell;

  constructor(
    readonly app: Station,
    readonly world: World,
    readonly hero: Hero,
    readonly explored: Explored,
  ) {
    this.#focus = cellOf(hero);
  }

  onKey({ name, phase }: Key): void {
    if (phase === 'release') return;
    const action = menuActionOf(this.app.settings.keys, name);
    const { width, height } = this.world.level;
    if (action === 'left' || action === 'right')
      this.#focus.x = clamp(this.#focus.x + (action === 'left' ? -PAN : PAN), 0, width);
    else if (action === 'up' || action === 'down')
      this.#focus.y = clamp(this.#focus.y + (action === 'down' ? -PAN : PAN), 0, height);
    else if (phase === 'press') this.app.close();
  }

  draw(canvas: Canvas): void {
    const { world, explored } = this;
    const { level } = world;
    const rows = canvas.height - 2;
    const left = firstInView(this.#focus.x, canvas.width, level.width);
    const top = firstInView(this.#focus.y, 2 * rows, level.height) + 2 * rows - 1;
    canvas.scrolling = null;
    canvas.clearRows(0, canvas.height, Ink.black);

    const seenAt = (x: number, y: number): number =>
      explored.has({ x, y }) ? flagsOf(explored.marks[y * level.width + x]) : Tile.empty;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < canvas.width; column++) {
        const cell = { x: left + column, y: top - 2 * row };
        if (!explored.has(cell) && !explored.has({ ...cell, y: cell.y - 1 })) continue;
        const [glyph, ink] = glyphOf(seenAt(cell.x, cell.y), seenAt(cell.x, cell.y - 1));
        canvas.put(column, row + 1, glyph, ink, OPEN);
      }
    }

    const reveal = (cell: Cell, glyph: string, ink: number): void => {
      const row = (top - cell.y) >> 1;
      if (row >= 0 && row < rows) canvas.put(cell.x - left, row + 1, glyph, bold(ink));
    };
    const mark: typeof reveal = (cell, glyph, ink) => {
      if (explored.has(cell)) reveal(cell, glyph, ink);
    };
    for (const enemy of soughtIn(world, explored)) reveal(cellOf(enemy), 'x', Ink.danger);
    for (const { doors } of world.encounters) for (const door of doors) mark(door, 'I', Ink.magic);
    for (const coin of world.coins) mark(coin, '$', Ink.gold);
    for (const loot of world.loot) mark(loot, '!', inkOf(loot.item));
    for (const chest of world.chests) mark(chest, 'C', Ink.gold);
    for (const exit of level.exits) mark(exit, '>', Ink.exit);
    for (const altar of world.altars)
      if (altarStateFor(altar, this.hero) !== 'spent' && isStanding(world, altar))
        mark(altar, 'A', Ink.magic);
    if (world.event && !world.event.isSpent) mark(world.event, '?', Ink.magic);
    const friend = friendOf(world, this.hero);
    if (friend) mark(cellOf(friend), '&', PARTNER_PLATE);
    mark(cellOf(this.hero), '@', Ink.white);
    const end = canvas.text(1, 0, `Map of ${level.name}  `, bold(Ink.gold));
    if (world.stage !== 'custom')
      canvas.text(end, 0, endOfRoute(world.route, canvas.width - end - 1), Ink.dim);
    canvas.spans(
      1,
      canvas.height - 1,
      keyLine(
        `${friend ? LEGEND.replace('you,', 'you, & friend,') : LEGEND}, ${inHand(this.app, 'Arrows pan, Esc back', 'Stick pan, Esc back')}`,
      ),
    );
  }
}
