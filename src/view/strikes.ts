// Draws hitboxes: blades that turn, shots that point along their flight, and warnings of both.
import { Angle, riseAlong, runAlong } from '../core/angles.ts';
import { divide, TILE } from '../core/units.ts';
import { enemyWithId } from '../enemies/enemy.ts';
import { PLAYER_ID } from '../game/player.ts';
import { isInvisible } from '../game/stats.ts';
import type { World } from '../game/world.ts';
import { type Grid, Tile, tileAt } from '../physics/grid.ts';
import { clipToWalls } from '../physics/sweep.ts';
import { angleAt, type Hitbox, lineAt } from '../weapons/hitbox.ts';
import type { Look } from '../weapons/strike.ts';
import { COLUMN, type Spot, spotOf, type Window } from './camera.ts';
import { bold } from './canvas.ts';
import { type Forecasts, spotsUnder } from './footprint.ts';
import { type BladeGlyphs, glyphsFor, octantOf } from './glyphs.ts';
import { cycle, Ink, noise } from './palette.ts';

const AREAS: Partial<Record<Look, { glyphs: string; inks: readonly number[]; paper?: number }>> = {
  orb: { glyphs: '*', inks: [Ink.danger, Ink.fire] },
  beam: { glyphs: '#=', inks: [Ink.white, 225], paper: 127 },
  flame: { glyphs: '()}{', inks: [226, 220, 214], paper: 160 },
  wave: { glyphs: '/\\', inks: [230, 220], paper: 130 },
  blast: { glyphs: "*+x'", inks: [226, Ink.fire, Ink.white] },
};

const IMMINENT = 16;
const TRAIL_TICKS = 6;
const DEBUG_PAPER = 25;

/** The world is drawn after a tick, so what it shows is the age that was last tested. */
export const shownAge = (hitbox: Hitbox): number => hitbox.age - 1;

export function weaponInk(world: World, upgraded: boolean): number {
  if (isInvisible(world.player)) return Ink.faint;
  return bold(upgraded ? Ink.gold : 195);
}

/** Marks the cells that hostile strikes are about to cover. */
export function drawWarnings(window: Window, world: World, forecasts: Forecasts): void {
  for (const hitbox of world.hitboxes) {
    if (hitbox.owner === PLAYER_ID || shownAge(hitbox) >= 0) continue;
    const owner = enemyWithId(world.enemies, hitbox.owner);
    // A pattern's later waves stay unmarked until its first has begun, or no gap would show.
    if (!owner || (owner.windup > 0 && -hitbox.age > owner.windup + IMMINENT)) continue;
    const imminent = hitbox.age > -IMMINENT;
    const loud = owner.fight !== null || imminent;
    for (const { column, row } of forecasts.of(world.level, hitbox)) {
      const under = window.glyphAt(column, row);
      const glyph = '=][^~'.includes(under) ? under : owner.fight ? 'x' : '.';
      window.put(
        column,
        row,
        glyph,
        imminent ? bold(Ink.health) : 160,
        loud ? Ink.warning : undefined,
      );
    }
  }
}

export function drawStrikes(window: Window, world: World, clock: number): void {
  for (const hitbox of world.hitboxes) {
    if (shownAge(hitbox) < 0 || hitbox.carries) continue;
    const own = hitbox.owner === PLAYER_ID;
    const glyphs = glyphsFor(hitbox.look, hitbox.upgraded);
    const ink = own ? weaponInk(world, hitbox.upgraded) : bold(Ink.health);
    if (!glyphs) drawArea(window, world.level, hitbox, clock, own ? ink : null);
    else if (hitbox.shape === 'shot') drawShot(window, world.level, hitbox, glyphs, ink);
    else drawBlade(window, world.level, hitbox, glyphs, ink);
  }
}

const spotsNow = (grid: Grid, hitbox: Hitbox): Spot[] =>
  spotsUnder(grid, [clipToWalls(grid, lineAt(hitbox, shownAge(hitbox)))], hitbox.girth);

function drawArea(
  window: Window,
  grid: Grid,
  hitbox: Hitbox,
  clock: number,
  ink: number | null,
): void {
  const area = AREAS[hitbox.look];
  if (!area) return;
  for (const { column, row } of spotsNow(grid, hitbox)) {
    const scatter = noise(column, row) + (clock >> 2);
    window.put(
      column,
      row,
      cycle(area.glyphs, hitbox.look === 'wave' ? column : scatter),
      ink ?? bold(cycle(area.inks, scatter)),
      area.paper,
    );
  }
}

/** Draws unless the cell is rock: no blade or shot shows through a wall. */
export function putInAir(
  window: Window,
  grid: Grid,
  column: number,
  row: number,
  glyph: string,
  ink: number,
): boolean {
  const open = tileAt(grid, column >> 1, row) !== Tile.solid;
  if (open) window.put(column, row, glyph, ink);
  return open;
}

/** A blade's cells from the hand outward, counted from its wielder's own cell. */
function bladeCells(angle: number, length: number): Spot[] {
  const columns = divide(runAlong(angle, length), COLUMN);
  const rows = divide(riseAlong(angle, length), TILE);
  const octant = octantOf(angle);
  if (octant % 4 === 0) {
    const count = Math.abs(columns);
    return Array.from({ length: count }, (_, at) => ({
      column: Math.sign(columns) * (at + 1),
      row: divide(rows * at, count),
    }));
  }
  const count = Math.max(1, Math.abs(rows));
  const hand = octant % 2 === 1 ? [{ column: Math.sign(columns), row: 0 }] : [];
  const out = hand[0]?.column ?? 0;
  const climb = octant < 4 ? 1 : -1;
  const steps = Array.from({ length: count }, (_, at) => ({
    column: out + divide((columns - out) * (at + 1), count),
    row: climb * (at + 1),
  }));
  return [...hand, ...steps];
}

function drawBlade(
  window: Window,
  grid: Grid,
  hitbox: Hitbox,
  { hilt, shaft, tip }: BladeGlyphs,
  ink: number,
): void {
  const age = shownAge(hitbox);
  const hand = spotOf({ x: hitbox.originX, y: hitbox.originY });
  const put = (cell: Spot, glyph: string, colour: number): boolean =>
    putInAir(window, grid, hand.column + cell.column, hand.row + cell.row, glyph, colour);

  for (let past = Math.max(0, age - TRAIL_TICKS); past < age && hitbox.shape === 'sweep'; past++) {
    const end = bladeCells(angleAt(hitbox, past), hitbox.reach).at(-1);
    if (end) put(end, '.', ink === Ink.faint ? ink : Ink.dim);
  }

  // A stab is drawn back by a column as it ends, which reads as a thrust.
  const withdrawing = hitbox.shape === 'stab' && age >= hitbox.ticks - 4;
  const angle = angleAt(hitbox, age);
  const octant = octantOf(angle);
  const cells = bladeCells(angle, hitbox.reach + hitbox.girth - (withdrawing ? COLUMN : 0));
  for (const [index, cell] of cells.entries()) {
    const glyph =
      index === 0 && hilt ? hilt : ((index === cells.length - 1 ? tip : shaft)[octant] as string);
    if (put(cell, glyph, ink)) continue;
    // A blade that ends in the floor lies along it.
    if (cell.row === -1 && octant % 2 === 1)
      put({ column: cell.column, row: 0 }, shaft[octant] as string, ink);
    if (index === 0 && hilt)
      put({ column: Math.sign(runAlong(angle, TILE)) || 1, row: 0 }, hilt, ink);
    break;
  }
}

function drawShot(
  window: Window,
  grid: Grid,
  hitbox: Hitbox,
  { shaft, tip }: BladeGlyphs,
  ink: number,
): void {
  const { x1, y1 } = lineAt(hitbox, shownAge(hitbox));
  const { column, row } = spotOf({ x: x1, y: y1 });
  const octant = octantOf(hitbox.angle);
  const back = {
    column: -Math.round(runAlong(octant * 45, 1)),
    row: -Math.round(riseAlong(octant * 45, 1)),
  };
  const level = octant % 4 === 0;
  const tail = [shaft[octant] as string];
  // The fletching of an arrow that is a little off level shows which way it is drifting.
  const drift = hitbox.vy > 0 ? '.' : "'";
  if (level && hitbox.look === 'arrow')
    tail.push(hitbox.vy === 0 ? (shaft[octant] as string) : drift);
  if (octant * 45 === Angle.up || octant * 45 === Angle.down) back.column = -Math.sign(hitbox.vx);
  for (const [index, glyph] of [tip[octant] as string, ...tail].entries()) {
    putInAir(window, grid, column + back.column * index, row + back.row * index, glyph, ink);
  }
}

/** `debug on`: the true hitboxes, as tinted cells inside four corner marks. */
export function drawOutlines(window: Window, world: World): void {
  for (const hitbox of world.hitboxes) {
    const spots = shownAge(hitbox) < 0 ? [] : spotsNow(world.level, hitbox);
    if (spots.length === 0) continue;
    for (const { column, row } of spots)
      window.put(column, row, window.glyphAt(column, row), Ink.white, DEBUG_PAPER);
    const columns = spots.map((spot) => spot.column);
    const rows = spots.map((spot) => spot.row);
    for (const column of [Math.min(...columns) - 1, Math.max(...columns) + 1]) {
      window.put(column, Math.max(...rows) + 1, 'o', Ink.shield);
      window.put(column, Math.min(...rows) - 1, 'o', Ink.shield);
    }
  }
}
