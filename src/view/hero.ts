// The player, and the weapon in their hand.
import { Angle } from '../core/angles.ts';
import { PLAYER_ID, type Player } from '../game/player.ts';
import { aimOf, isInvisible } from '../game/stats.ts';
import type { World } from '../game/world.ts';
import { spotOf, type Window } from './camera.ts';
import { bold } from './canvas.ts';
import { glyphsFor, mirrored, octantOf, POINTS } from './glyphs.ts';
import { Ink } from './palette.ts';
import { weaponInk } from './strikes.ts';

const SWAY_TICKS = 9;
const DRAW_TICKS = 5;
const LOOSE_TICKS = 10;

/** Plain, then upgraded, each facing right. */
const BOW = {
  rest: [')', '}'],
  sway: ['),', '},'],
  drawn: ['|>', ']>'],
  loosed: [")'", "}'"],
  up: ['^', 'A'],
  down: ['v', 'V'],
} as const;

function inkOfPlayer(player: Player, clock: number): number {
  if (isInvisible(player)) return Ink.faint;
  if (player.timers.safe > 0 && clock % 8 < 4) return Ink.health;
  if (player.dashTicks > 0) return bold(Ink.exit);
  if (player.timers.lastStand > 0) return bold(Ink.fire);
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
  const paper = player.timers.shield > 0 && !isInvisible(player) ? 25 : undefined;
  if (player.timers.shield > 0)
    window.put(column - player.facing, row, player.facing === 1 ? '(' : ')', bold(Ink.shield));
  window.put(
    column,
    row,
    '@',
    flashing ? bold(Ink.white) : inkOfPlayer(player, clock),
    flashing ? 160 : paper,
  );
}

/** `sinceShot` is the ticks since the bow was last fired. While a blade strikes, it is drawn as a strike. */
export function drawHeldWeapon(window: Window, world: World, sinceShot: number): void {
  const { player } = world;
  const striking = world.hitboxes.some(
    ({ owner, shape, look, age }) =>
      owner === PLAYER_ID && shape !== 'shot' && look !== 'blast' && age >= 0,
  );
  if (striking || world.outcome === 'died') return;

  const { column, row } = spotOf(player);
  const upgraded = player.upgrades.includes(player.weapon);
  const aim = aimOf(player);
  const rise = aim === Angle.up ? 1 : aim === Angle.down ? -1 : 0;
  const swaying =
    player.grounded && player.vx !== 0 && Math.floor(world.tick / SWAY_TICKS) % 2 === 1;
  const ink = weaponInk(world, upgraded);
  const hold = (sprite: string): void => {
    // The hand is drawn even against a wall, since it shows the weapon and the facing.
    const [first = '', second] = [...sprite].map((glyph) =>
      player.facing === 1 ? glyph : mirrored(glyph),
    );
    window.put(column + player.facing, row, first, ink);
    if (second) window.putInAir(column + 2 * player.facing, row, second, ink);
  };

  const blade = player.weapon === 'bow' ? undefined : glyphsFor(player.weapon, upgraded);
  if (!blade) hold(BOW[bowPose(rise, sinceShot, swaying)][upgraded ? 1 : 0]);
  else if (rise === 0) hold(blade.hilt + restingPoint(player, swaying));
  else {
    const point = (player.weapon === 'sword' ? blade.shaft : POINTS)[octantOf(aim)] as string;
    const fits = window.putInAir(column + player.facing, row + rise, point, ink);
    hold(fits ? blade.hilt : blade.hilt + (rise > 0 ? '^' : 'v'));
  }
}

function bowPose(rise: number, sinceShot: number, swaying: boolean): keyof typeof BOW {
  if (rise !== 0) return rise > 0 ? 'up' : 'down';
  if (sinceShot < LOOSE_TICKS) return sinceShot < DRAW_TICKS ? 'drawn' : 'loosed';
  return swaying ? 'sway' : 'rest';
}

function restingPoint({ weapon }: Player, swaying: boolean): string {
  if (weapon === 'sword') return swaying ? '-' : '/';
  return swaying ? '_' : '-';
}
