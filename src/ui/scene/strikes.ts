// Draws hitboxes: blades that turn, shots that point along their flight, and clouds of fire.

import { isWeapon } from '../../content/loot/items.ts';
import { WEAPONS } from '../../content/weapons/armoury.ts';
import { STRIKE_LOOKS } from '../../content/weapons/looks.ts';
import { Angle, riseAlong, runAlong } from '../../core/angles.ts';
import { Team } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { type Hitbox, lineAt } from '../../engine/combat/hitbox.ts';
import { ELEMENTS } from '../../engine/effects/afflicting.ts';
import { EFFECTS } from '../../engine/effects/effect.ts';
import type { ItemId } from '../../engine/ids.ts';
import type { CloudLook, Colour, LineLook, StrikeLook } from '../../engine/looks.ts';
import { heroWithId, type World } from '../../engine/world.ts';
import { Tile } from '../../physics/grid.ts';
import { clipToWalls } from '../../physics/sweep.ts';
import { bold } from '../canvas.ts';
import { mix, RGB } from '../colour.ts';
import { cycle, Ink } from '../palette.ts';
import { drawBlade, type Pen } from './blades.ts';
import { spotsUnder } from './footprint.ts';
import { octantOf, slopeGlyph } from './glyphs.ts';
import { Loudness, RED } from './loudness.ts';
import { statusLooksOf } from './statuses.ts';
import type { Spot, Viewport } from './viewport.ts';

const RIPPLE_TICKS = 4;
const STEEL = 0xdcf0ff;
const HOSTILE = 0xffe2a8;
const DEBUG_FILL = 0x005faf;

/**
 * The world is drawn after a tick, so what it shows is the age that was last tested. The player's
 * next blade shows a frame early, in place of the last one, so that a flurry does not flicker.
 */
export const shownAge = (hitbox: Hitbox): number =>
  hitbox.age === 0 && hitbox.shape !== 'shot' && !isHostile(hitbox) ? 0 : hitbox.age - 1;

export const isHostile = ({ mask }: Hitbox): boolean => (mask & Team.heroes) !== 0;

/** Null for one that has not begun, and for a lunge, which is its wielder's own sprite. */
export function lookOfStrike(hitbox: Hitbox): StrikeLook | null {
  const { look, source, upgraded } = hitbox;
  if (look === 'body' || shownAge(hitbox) < 0) return null;
  const plain = isWeapon(look as ItemId)
    ? WEAPONS[look as keyof typeof WEAPONS].look.strike
    : STRIKE_LOOKS[look as keyof typeof STRIKE_LOOKS];
  const item = source as ItemId;
  const weapon = upgraded && isWeapon(item) ? WEAPONS[item].look : null;
  return weapon?.strike === plain ? (weapon.upgraded?.strike ?? plain) : plain;
}

/** What colours a strike and its light, in place of their own. */
export function tintOfStrike({ element, affix }: Hitbox): { colour: Colour } | undefined {
  if (element) return ELEMENTS[element];
  return affix ? EFFECTS[affix].look : undefined;
}

export function weaponInk(hero: Hero, isUpgraded: boolean, tint?: Colour): Colour {
  if (statusLooksOf(hero).some(({ fades }) => fades)) return Ink.faint;
  return bold(tint ?? (isUpgraded ? Ink.gold : STEEL));
}

/** Whatever can hurt the player is on red, in a pale shade of its own colour. */
function penFor(hero: Hero, hitbox: Hitbox, look: StrikeLook): Pen {
  const tint = tintOfStrike(hitbox)?.colour;
  if (!isHostile(hitbox))
    return { loudness: Loudness.ownStrike, ink: weaponInk(hero, hitbox.upgraded, tint) };
  const own = look.kind === 'cloud' ? look.colour : HOSTILE;
  return {
    loudness: hitbox.shape === 'shot' ? Loudness.hostileShot : Loudness.hostileBlade,
    ink: bold(tint ? mix(tint, Ink.white, 0.6) : own),
    fill: RED.now,
  };
}

export function drawStrikes(viewport: Viewport, world: World, isCalm: boolean): void {
  for (const hitbox of world.hitboxes) {
    const look = lookOfStrike(hitbox);
    if (!look || !viewport.isNear(hitbox, Math.max(hitbox.halfWidth, hitbox.halfHeight))) continue;
    const pen = penFor(heroWithId(world, hitbox.owner) ?? viewport.hero, hitbox, look);
    if (look.kind === 'cloud') drawCloud(viewport, hitbox, look, pen, isCalm);
    else if (hitbox.shape === 'shot') drawShot(viewport, hitbox, look, pen);
    else drawBlade(viewport, hitbox, shownAge(hitbox), look, pen);
  }
}

const spotsNow = (viewport: Viewport, hitbox: Hitbox): Spot[] =>
  spotsUnder(
    viewport,
    [clipToWalls(viewport.grid, lineAt(hitbox, shownAge(hitbox)))],
    hitbox.radius,
  );

/** Fire, waves and blasts. They are broad, so they go under the creatures. */
function drawCloud(
  viewport: Viewport,
  hitbox: Hitbox,
  look: CloudLook,
  { ink, fill }: Pen,
  isCalm: boolean,
): void {
  const glow = tintOfStrike(hitbox)?.colour ?? look.light?.colour ?? look.colour;
  const middle = viewport.spotOf({ x: hitbox.originX, y: hitbox.originY });
  const ripple = isCalm ? 0 : Math.floor((hitbox.ticks - hitbox.age) / RIPPLE_TICKS);
  for (const { column, row } of spotsNow(viewport, hitbox)) {
    const distance = Math.round(Math.hypot(column - middle.column, 2 * (row - middle.row)));
    const glyph = cycle(look.glyphs, distance + ripple);
    if (fill) viewport.endanger(column, row, glyph, ink, fill);
    else if (viewport.isInSight(column, row)) {
      viewport.tint(column, row, glow, 0.1);
      viewport.put(Loudness.particle, column, row, glyph, ink);
    }
  }
}

function drawShot(
  viewport: Viewport,
  hitbox: Hitbox,
  look: LineLook,
  { loudness, ink, fill }: Pen,
): void {
  const { x1, y1 } = lineAt(hitbox, shownAge(hitbox));
  const head = viewport.handSpotOf({ x: x1, y: y1 });
  if (!isHostile(hitbox) && !viewport.isInSight(head.column, head.row)) return;
  const tailOf = viewport.zoom === 1 ? shortTail : longTail;
  const tail = look.tumbles ? [] : tailOf(hitbox, look);
  const glyph = look.tumbles
    ? cycle(look.tumbles, Math.floor(hitbox.age / RIPPLE_TICKS))
    : look.tip.charAt(octantOf(hitbox.angle));
  const tip = { column: 0, row: 0, glyph };
  for (const [index, { column, row, glyph }] of [tip, ...tail].entries()) {
    const at = { column: head.column + column, row: head.row + row };
    if (viewport.tileUnder(at.column, at.row) & Tile.solid) continue;
    if (ink !== Ink.faint) viewport.tint(at.column, at.row, ink & RGB, 0.2 / (index + 1));
    viewport.put(loudness, at.column, at.row, glyph, ink, fill);
  }
}

type Tail = (Spot & { glyph: string })[];

/** One of eight directions. In level flight, its last glyph shows which way it is drifting. */
function shortTail({ angle, vx, vy }: Hitbox, { shaft, tail = 1 }: LineLook): Tail {
  const octant = octantOf(angle);
  const isUpright = octant * 45 === Angle.up || octant * 45 === Angle.down;
  const across = isUpright ? Math.sign(vx) : Math.round(runAlong(octant * 45, 1));
  const up = Math.round(riseAlong(octant * 45, 1));
  const drift = vy > 0 ? '.' : "'";
  return Array.from({ length: octant % 4 === 0 ? tail : 1 }, (_, at) => ({
    column: -across * (at + 1),
    row: -up * (at + 1),
    glyph: at > 0 && vy !== 0 ? drift : shaft.charAt(octant),
  }));
}

/** It follows the true slope: a glyph for each column if that is shallow, or else for each row. */
function longTail({ angle, vx, vy }: Hitbox, { shaft, tail = 1 }: LineLook): Tail {
  const glyph = shaft.charAt(octantOf(angle));
  const isShallow = Math.abs(vx) >= 1.5 * Math.abs(vy);
  return Array.from({ length: isShallow ? 2 * tail : tail }, (_, at) => {
    const back = at + 1;
    if (!isShallow)
      return {
        column: Math.round((-2 * back * vx) / Math.abs(vy)),
        row: -back * Math.sign(vy),
        glyph,
      };
    const height = 0.5 - (back * vy) / (2 * Math.abs(vx) || 1);
    const row = Math.floor(height);
    return { column: -back * Math.sign(vx), row, glyph: slopeGlyph(height - row, shaft.charAt(0)) };
  });
}

/** `debug on`: the true hitboxes, as tinted cells inside four corner marks. */
export function drawHitboxes(viewport: Viewport, world: World): void {
  for (const hitbox of world.hitboxes) {
    const spots = shownAge(hitbox) < 0 ? [] : spotsNow(viewport, hitbox);
    if (spots.length === 0) continue;
    for (const { column, row } of spots)
      viewport.put(
        Loudness.hostileShot,
        column,
        row,
        viewport.glyphAt(column, row),
        Ink.text,
        DEBUG_FILL,
      );
    const columns = spots.map((spot) => spot.column);
    const rows = spots.map((spot) => spot.row);
    for (const column of [Math.min(...columns) - 1, Math.max(...columns) + 1]) {
      viewport.put(Loudness.hostileShot, column, Math.max(...rows) + 1, 'o', Ink.shield);
      viewport.put(Loudness.hostileShot, column, Math.min(...rows) - 1, 'o', Ink.shield);
    }
  }
}
