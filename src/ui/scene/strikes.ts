// Draws hitboxes: blades that turn, shots that point along their flight, and warnings of both.

import type { AreaLook } from '../../content/weapons/looks.ts';
import { Angle, riseAlong, runAlong } from '../../core/angles.ts';
import { PLAYER_ID } from '../../engine/actors/actor.ts';
import { enemyWithId } from '../../engine/actors/enemy.ts';
import { type Hitbox, lineAt } from '../../engine/combat/hitbox.ts';
import type { Look } from '../../engine/combat/strike.ts';
import { isHidden } from '../../engine/effects/stats.ts';
import type { World } from '../../engine/world.ts';
import type { Grid } from '../../physics/grid.ts';
import { clipToWalls } from '../../physics/sweep.ts';
import { bold } from '../canvas.ts';
import { cycle, Ink } from '../palette.ts';
import { drawBlade } from './blades.ts';
import { type Spot, spotOf, type Window } from './camera.ts';
import { type Forecasts, spotsUnder } from './footprint.ts';
import { type BladeGlyphs, glyphsFor, octantOf } from './glyphs.ts';

interface Area {
  /** They ripple outward from the middle of the strike. */
  glyphs: string;
  ink: number;
  paper?: number;
}

const AREAS: Record<AreaLook, Area> = {
  orb: { glyphs: '*', ink: Ink.fire },
  beam: { glyphs: '#=', ink: Ink.white, paper: 127 },
  flame: { glyphs: '()}{', ink: 226, paper: 160 },
  wave: { glyphs: '/\\', ink: 230, paper: 130 },
  blast: { glyphs: "*+:'..", ink: Ink.fire, paper: 88 },
};

const isArea = (look: Look): look is AreaLook => look in AREAS;

const RIPPLE_TICKS = 4;
const IMMINENT = 16;
const DEBUG_PAPER = 25;

/**
 * The world is drawn after a tick, so what it shows is the age that was last tested. The player's
 * next blade shows a frame early, in place of the last one, so that a flurry does not flicker.
 */
const shownAge = ({ age, owner, shape }: Hitbox): number =>
  age === 0 && owner === PLAYER_ID && shape !== 'shot' ? 0 : age - 1;

export function weaponInk(world: World, upgraded: boolean): number {
  if (isHidden(world.player)) return Ink.faint;
  return bold(upgraded ? Ink.gold : 195);
}

/** Marks the cells that hostile strikes are about to cover. */
export function drawWarnings(window: Window, world: World, forecasts: Forecasts): void {
  for (const hitbox of world.hitboxes) {
    // Where an arc will come down is hard to judge by eye, so it stays marked in flight.
    const isArc = hitbox.fall > 0;
    if (hitbox.owner === PLAYER_ID || (shownAge(hitbox) >= 0 && !isArc)) continue;
    const owner = enemyWithId(world.enemies, hitbox.owner);
    // A pattern's later waves stay unmarked until its first has begun, or no gap would show.
    if (!owner || (owner.windup > 0 && -hitbox.age > owner.windup + IMMINENT)) continue;
    const imminent = hitbox.age > -IMMINENT;
    const ink = imminent ? bold(Ink.health) : 160;
    const paper = owner.fight || imminent ? Ink.warning : undefined;
    const mark = owner.fight ? 'x' : '.';
    // An arc's flight is only dotted, which leaves its ends, and the way under it, plain to see.
    const lowRow = spotOf(world.player).row;
    for (const { column, row } of forecasts.of(world.level, hitbox)) {
      const under = window.glyphAt(column, row);
      // Platforms, ladders and hazards matter to a dodge, so they show through.
      const showsThrough = '=][^~'.includes(under);
      const isOverhead = isArc && row > lowRow;
      if (isOverhead) window.put(column, row, showsThrough ? under : "'", 160);
      else window.put(column, row, showsThrough ? under : mark, ink, paper);
    }
  }
}

/** Blades and shots. They are thin, so they go over the creatures. */
export function drawStrikes(window: Window, world: World): void {
  for (const hitbox of world.hitboxes) {
    const glyphs = shownAge(hitbox) >= 0 && glyphsFor(hitbox.look, hitbox.upgraded);
    if (!glyphs) continue;
    const ink = hitbox.owner === PLAYER_ID ? weaponInk(world, hitbox.upgraded) : bold(Ink.health);
    if (hitbox.shape === 'shot') drawShot(window, hitbox, glyphs, ink);
    else drawBlade(window, hitbox, shownAge(hitbox), glyphs, ink);
  }
}

const spotsNow = (grid: Grid, hitbox: Hitbox): Spot[] =>
  spotsUnder(grid, [clipToWalls(grid, lineAt(hitbox, shownAge(hitbox)))], hitbox.radius);

/** Fire, waves and blasts. They are broad, so they go under the creatures. */
export function drawAreas(window: Window, world: World): void {
  for (const hitbox of world.hitboxes) {
    if (shownAge(hitbox) < 0 || !isArea(hitbox.look)) continue;
    const area = AREAS[hitbox.look];
    const own = hitbox.owner === PLAYER_ID;
    const ink = own ? weaponInk(world, hitbox.upgraded) : bold(area.ink);
    const paper = own ? undefined : area.paper;
    const middle = spotOf({ x: hitbox.originX, y: hitbox.originY });
    const ripple = Math.floor((hitbox.ticks - hitbox.age) / RIPPLE_TICKS);
    for (const { column, row } of spotsNow(world.level, hitbox)) {
      const distance = Math.round(Math.hypot(column - middle.column, 2 * (row - middle.row)));
      window.put(column, row, cycle(area.glyphs, distance + ripple), ink, paper);
    }
  }
}

function drawShot(window: Window, hitbox: Hitbox, glyphs: BladeGlyphs, ink: number): void {
  const { shaft, tip, fletched } = glyphs;
  const { x1, y1 } = lineAt(hitbox, shownAge(hitbox));
  const { column, row } = spotOf({ x: x1, y: y1 });
  const octant = octantOf(hitbox.angle);
  const back = {
    column: -Math.round(runAlong(octant * 45, 1)),
    row: -Math.round(riseAlong(octant * 45, 1)),
  };
  const level = octant % 4 === 0;
  const tail = [shaft[octant] as string];
  const drift = hitbox.vy > 0 ? '.' : "'";
  if (level && fletched) tail.push(hitbox.vy === 0 ? (shaft[octant] as string) : drift);
  if (octant * 45 === Angle.up || octant * 45 === Angle.down) back.column = -Math.sign(hitbox.vx);
  for (const [index, glyph] of [tip[octant] as string, ...tail].entries()) {
    window.putInAir(column + back.column * index, row + back.row * index, glyph, ink);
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
