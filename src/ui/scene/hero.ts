// The player, and the weapon in their hand.

import { riseAlong } from '../../core/angles.ts';
import { hasEffect, PLAYER_ID } from '../../engine/actors/actor.ts';
import { aimOf, type Player } from '../../engine/actors/player.ts';
import { isBlade } from '../../engine/combat/hitbox.ts';
import { isHidden } from '../../engine/effects/stats.ts';
import type { World } from '../../engine/world.ts';
import { bold } from '../canvas.ts';
import { Ink } from '../palette.ts';
import { spotOf, type Window } from './camera.ts';
import { mirrored } from './glyphs.ts';
import { weaponInk } from './strikes.ts';
import { type Pose, WEAPON_ART } from './weapon-art.ts';

const SWAY_TICKS = 9;
const DRAW_TICKS = 5;
const LOOSE_TICKS = 10;

function inkOfPlayer(player: Player, clock: number): number {
  if (isHidden(player)) return Ink.faint;
  if (player.safe > 0 && clock % 8 < 4) return Ink.health;
  if (player.dashTicks > 0) return bold(Ink.exit);
  if (hasEffect(player, 'lastStand')) return bold(Ink.fire);
  // Blue until the next dash is ready, so that the eyes need not leave the fight.
  return bold(player.dashCooldown > 0 ? 111 : Ink.white);
}

export function drawHero(window: Window, world: World, clock: number, flashing: boolean): void {
  const { player } = world;
  const { column, row } = spotOf(player);
  if (world.outcome === 'died') {
    window.put(column, row, '%', bold(Ink.danger));
    return;
  }
  const paper = hasEffect(player, 'shield') && !isHidden(player) ? 25 : undefined;
  if (hasEffect(player, 'shield'))
    window.put(column - player.facing, row, player.facing === 1 ? '(' : ')', bold(Ink.shield));
  if (flashing) window.put(column, row, '@', bold(Ink.white), Ink.flash);
  else window.put(column, row, '@', inkOfPlayer(player, clock), paper);
}

/** `sinceShot` counts ticks from the last firing. While a blade strikes, it is drawn as a strike. */
export function drawHeldWeapon(window: Window, world: World, sinceShot: number): void {
  const { player } = world;
  const striking = world.hitboxes.some(
    (hitbox) => hitbox.owner === PLAYER_ID && isBlade(hitbox) && hitbox.age >= 0,
  );
  if (striking || world.outcome === 'died') return;

  const upgraded = player.upgrades.includes(player.weapon);
  const ink = weaponInk(world, upgraded);
  const rise = riseAlong(aimOf(player), 1);
  const sprite = poseOf(world, rise, sinceShot)[upgraded ? 1 : 0];
  const [hand = '', point] = [...sprite].map((glyph) =>
    player.facing === 1 ? glyph : mirrored(glyph),
  );
  const { column, row } = spotOf(player);
  const ahead = column + player.facing;
  // The hand is drawn even against a wall, since it shows the weapon and the facing.
  window.put(ahead, row, hand, ink);
  if (!point) return;
  if (rise === 0) window.putInAir(ahead + player.facing, row, point, ink);
  // Where a floor or ceiling leaves no room for the point, an arrowhead shows the aim.
  else if (!window.putInAir(ahead, row + rise, point, ink))
    window.putInAir(ahead + player.facing, row, rise > 0 ? '^' : 'v', ink);
}

function poseOf({ player, tick }: World, rise: number, sinceShot: number): Pose {
  const { poses, firing } = WEAPON_ART[player.weapon];
  if (rise !== 0) return rise > 0 ? poses.up : poses.down;
  if (firing && sinceShot < LOOSE_TICKS)
    return sinceShot < DRAW_TICKS ? firing.drawn : firing.loosed;
  const swaying = player.grounded && player.vx !== 0 && Math.floor(tick / SWAY_TICKS) % 2 === 1;
  return swaying ? poses.sway : poses.rest;
}
