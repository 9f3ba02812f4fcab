// A hero, and the weapon in their hand. The body is dark glyphs on a white plate, or a partner's cyan one.
// The reflection is the same figure in negative.

import { reflectionIn } from '../../content/secret/reflection.ts';
import { WEAPONS } from '../../content/weapons/armoury.ts';
import { riseAlong } from '../../core/angles.ts';
import { NOBODY, Team } from '../../engine/actors/actor.ts';
import { aimOf, type Hero, isSliding } from '../../engine/actors/hero.ts';
import { isBlade } from '../../engine/combat/hitbox.ts';
import type { Colour, Light, Sprite } from '../../engine/looks.ts';
import type { World } from '../../engine/world.ts';
import { bold } from '../canvas.ts';
import { Ink, tintOfWeapon } from '../palette.ts';
import type { Animations } from './animations.ts';
import { ALARM } from './creatures.ts';
import type { SceneLabel } from './labels.ts';
import { HERO_PLATE, Loudness, PARTNER_PLATE } from './loudness.ts';
import {
  colourOf,
  type Drawing,
  drawingsOf,
  footingOf,
  type Pose,
  posed,
  strokesOf,
  turned,
} from './sprites.ts';
import { drawStatuses, type Outline, statusLooksOf } from './statuses.ts';
import { weaponInk } from './strikes.ts';
import type { Spot, Viewport } from './viewport.ts';

/**
 * Idle, move, wind-up, strike and hurt; a second stride, heavy, jump, dash and climb. Then wall
 * slide, pogo, dash-jump, pulled by a whip, and two strides of carrying.
 */
export const HERO: Sprite & { light: Light } = {
  colour: Ink.black,
  accents: { ',~=': 0xd01818 },
  light: { colour: 0xffeedc, radius: 7, intensity: 1.5 },
  small: String.raw`
    │ @ │ @ │ @ │ @ │ @ │ @ │<@ │ @ │=@ │ @ │

    │'@ │^@ │/@ │~@ │\@/│\@/│`,
  large: String.raw`
    │,@_│~@_│<@_│~@_│\@/│=@_│\@_│~@_│=@_│\@|│
    │/ \│/ >│/ \│/ |│ \\│ |\│< >│< <│_//│/ >│

    │'@/│^@_│=@>│~@/│|@|│|@|│
    │ \>│ ><│==/│// │/ \│/ >│`,
};

/** The drawings of a weapon's sheet. */
const Held = { rest: 0, sway: 1, up: 2, down: 3, drawn: 4, loosed: 5 } as const;
const STRIDE_TICKS = 9;
const DRAW_TICKS = 5;
const LOOSE_TICKS = 10;
const BLINK_TICKS = 4;
/** It blinks to this while a hit has left the player safe from the next. */
const HURT = 0xe01818;
const NO_DASH = 0x1850e8;
const UNSEEN = 0xa888f0;

export const REFLECTION_INK = 0xc090ff;
const REFLECTION_PLATES = { asleep: 0x281840, awake: 0x5820a8, struck: 0x9868e0 };

const isReflection = ({ team }: Hero): boolean => team === Team.foes;

/** Only the reflection has to warn of its blows. */
const isWindingUp = ({ hitboxes }: World, hero: Hero): boolean =>
  isReflection(hero) && hitboxes.some(({ owner, age }) => owner === hero.id && age < 0);

const isSwinging = ({ hitboxes }: World, { id }: Hero): boolean =>
  hitboxes.some((hitbox) => hitbox.owner === id && isBlade(hitbox) && hitbox.age >= 0);

export const isStriding = ({ tick }: World): boolean => Math.floor(tick / STRIDE_TICKS) % 2 === 1;

function poseOf(world: World, hero: Hero, animations: Animations): Pose {
  const { heavy, tick } = animations.lastAttackOf(hero.id);
  const propulsion = hero.steerTicks > 0 && animations.propulsionOf(hero.id);
  const since = world.tick - tick;
  if (hero.dashTicks > 0) return 'dash';
  if (isWindingUp(world, hero)) return 'windUp';
  if (animations.isHurt(hero.id)) return 'hurt';
  if (hero.load !== NOBODY) return hero.vx !== 0 && isStriding(world) ? 'carryStride' : 'carry';
  if (propulsion === 'pulled') return 'pulled';
  if (hero.pogoTicks > 0) return 'pogo';
  if (isSwinging(world, hero) || since < LOOSE_TICKS) {
    if (heavy) return 'heavy';
    return since < DRAW_TICKS - 2 ? 'windUp' : 'strike';
  }
  if (hero.climbing) return 'climb';
  if (isSliding(world.level, hero)) return 'slide';
  if (propulsion === 'dashJump') return 'dashJump';
  if (!hero.grounded && hero.vy !== 0) return 'jump';
  if (hero.vx === 0) return 'idle';
  return isStriding(world) ? 'stride' : 'move';
}

/** A friend who would be hidden behind the viewer's own hero is drawn just beside them. */
function spotOf(viewport: Viewport, hero: Hero): Spot {
  const { hero: own, zoom } = viewport;
  const spot = footingOf(viewport, hero);
  if (hero === own || isReflection(hero)) return spot;
  const { column, row } = footingOf(viewport, own);
  const apart = spot.column - column;
  if (spot.row !== row || Math.abs(apart) >= zoom) return spot;
  return { column: column + zoom * (Math.sign(apart) || -own.facing), row };
}

/** The cells that the player and the weapon at rest take up. */
export function outlineOfHero(viewport: Viewport, hero: Hero): Outline {
  const { column, row } = spotOf(viewport, hero);
  const [atRest = []] = drawingsOf(viewport.pick(WEAPONS[hero.weapon].look));
  const body = viewport.zoom - 1;
  const ahead = body + (atRest[atRest.length >> 1]?.trimEnd().length ?? 0);
  const [left, right] = hero.facing === 1 ? [body, ahead] : [ahead, body];
  return { column, row, left: column - left, right: column + right, height: viewport.zoom };
}

export function drawHero(
  viewport: Viewport,
  world: World,
  hero: Hero,
  animations: Animations,
  outline: Outline,
): void {
  const { column, row } = outline;
  const plate = plateOf(viewport, world, hero, animations);
  if (hero.hp === 0 || (world.outcome === 'died' && !isReflection(hero))) {
    const start = column + 2 - 2 * viewport.zoom;
    viewport.text(Loudness.hero, start, row, viewport.pick(FALLEN), HURT, plate);
    return;
  }
  const statuses = statusLooksOf(hero);
  const ink = statuses.some(({ fades }) => fades) ? UNSEEN : inkOf(hero, animations);
  drawStatuses(viewport, outline, statuses, animations.clock);
  if (hero.load === NOBODY && !isSwinging(world, hero))
    drawHeldWeapon(viewport, world, hero, animations, outline);
  const drawing = posed(viewport.pick(HERO), poseOf(world, hero, animations));
  for (const { across, up, glyph } of strokesOf(drawing)) {
    const at = column + across * hero.facing;
    const shown = turned(glyph, hero.facing);
    viewport.put(Loudness.hero, at, row + up, shown, bold(ink ?? colourOf(HERO, glyph)), plate);
  }
}

/** Gives the `!` of its wind-up. */
export function drawReflection(
  viewport: Viewport,
  world: World,
  animations: Animations,
): SceneLabel[] {
  const self = world.heroes.find(isReflection);
  if (!self || self.hp === 0 || !viewport.sight.knowsOf(self)) return [];
  const outline = outlineOfHero(viewport, self);
  const { column, row, height } = outline;
  drawHero(viewport, world, self, animations, outline);
  return isWindingUp(world, self)
    ? [{ kind: 'badge', column, row: row + height, lines: [[ALARM]] }]
    : [];
}

function plateOf(viewport: Viewport, world: World, hero: Hero, animations: Animations): Colour {
  if (!isReflection(hero)) return hero === viewport.hero ? HERO_PLATE : PARTNER_PLATE;
  if (animations.isFlashing(hero.id)) return REFLECTION_PLATES.struck;
  return REFLECTION_PLATES[reflectionIn(world) ? 'awake' : 'asleep'];
}

const FALLEN = { small: '%', large: '_,%@_' };

/** Blue until the next dash is ready, so that the eyes need not leave the fight. */
function inkOf(hero: Hero, animations: Animations): Colour | undefined {
  if (isReflection(hero)) return Ink.white;
  if (hero.safe > 0 && animations.blinks(BLINK_TICKS)) return HURT;
  return hero.dashCooldown > 0 ? NO_DASH : undefined;
}

function heldDrawing(
  viewport: Viewport,
  world: World,
  hero: Hero,
  animations: Animations,
  rise: number,
): Drawing {
  const drawings = drawingsOf(viewport.pick(WEAPONS[hero.weapon].look));
  const { weapon, tick } = animations.lastAttackOf(hero.id);
  const since = weapon === hero.weapon ? world.tick - tick : LOOSE_TICKS;
  const firing = since < LOOSE_TICKS && drawings[since < DRAW_TICKS ? Held.drawn : Held.loosed];
  const sways = hero.grounded && hero.vx !== 0 && isStriding(world);
  if (rise !== 0) return drawings[rise > 0 ? Held.up : Held.down] ?? [];
  return firing || (drawings[sways ? Held.sway : Held.rest] ?? []);
}

function drawHeldWeapon(
  viewport: Viewport,
  world: World,
  hero: Hero,
  animations: Animations,
  at: Outline,
): void {
  const { facing } = hero;
  const isUpgraded = hero.upgrades.includes(hero.weapon);
  const swaps = isUpgraded ? WEAPONS[hero.weapon].look.upgraded?.swaps : '';
  const ink = weaponInk(hero, isUpgraded, tintOfWeapon(hero, hero.weapon));
  const rise = riseAlong(aimOf(hero), 1);
  const drawing = heldDrawing(viewport, world, hero, animations, rise);
  const hand = { column: at.column + facing * viewport.zoom, row: at.row + viewport.zoom - 1 };
  for (const [down, line] of drawing.entries()) {
    const up = (drawing.length >> 1) - down;
    for (let out = 0; out < line.length; out++) {
      if (line[out] === ' ') continue;
      const glyph = turned(line.charAt(out), facing, swaps);
      // The hand is drawn even against a wall, since it shows the weapon and the facing.
      if (out === 0 && up === 0)
        viewport.put(Loudness.heldWeapon, hand.column, hand.row, glyph, ink);
      else if (
        viewport.putInAir(
          Loudness.heldWeapon,
          hand.column + facing * out,
          hand.row + up,
          glyph,
          ink,
        )
      )
        continue;
      // Where a floor or ceiling leaves no room for the point, an arrowhead shows the aim.
      else if (up !== 0 && up === rise)
        viewport.putInAir(
          Loudness.heldWeapon,
          hand.column + facing,
          hand.row,
          rise > 0 ? '^' : 'v',
          ink,
        );
    }
  }
}
