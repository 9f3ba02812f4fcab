// The lights that are not tiles: those of actors, statuses, strikes and things.

import { type Cell, cellOf, type Point, TILE } from '../../core/units.ts';
import type { Actor } from '../../engine/actors/actor.ts';
import { type Hitbox, lineAt } from '../../engine/combat/hitbox.ts';
import type { Light, Sprite } from '../../engine/looks.ts';
import { partyOf, type World } from '../../engine/world.ts';
import { Tile, tileAt } from '../../physics/grid.ts';
import { clipToWalls } from '../../physics/sweep.ts';
import { isExitSealed } from '../../run/use.ts';
import { spriteOfEnemy } from './creatures.ts';
import { HERO } from './hero.ts';
import type { Lamp } from './light.ts';
import { glowingSites } from './sites.ts';
import { statusLooksOf } from './statuses.ts';
import { lookOfStrike, shownAge, tintOfStrike } from './strikes.ts';
import { CHEST, DOOR, MERCHANT } from './things.ts';
import type { Viewport } from './viewport.ts';

/** A long strike has a lamp every so often along it. */
const LAMP_SPACING = 5 * TILE;
const TINTED_GLOW = { radius: 3, intensity: 2 };
/** Any shot carries a little light, which shows the dark that it flies through. */
const SHOT_GLOW: Light = { colour: 0xffe0b0, radius: 3, intensity: 1.2 };

export function lightOfStrike(hitbox: Hitbox): Light | undefined {
  const look = lookOfStrike(hitbox);
  if (!look) return undefined;
  const tint = tintOfStrike(hitbox);
  const own = look.light ?? (hitbox.shape === 'shot' ? SHOT_GLOW : undefined);
  const { radius, intensity } = own ?? TINTED_GLOW;
  return tint ? { colour: tint.colour, radius, intensity } : own;
}

export function lampsOf(viewport: Viewport, world: World): Lamp[] {
  const lamps: Lamp[] = [];
  const { level } = world;
  const place = ({ x, y }: Cell, light: Light | undefined): void => {
    if (light && !(tileAt(level, x, y) & Tile.solid)) lamps.push({ x, y, light, power: 1 });
  };
  const carry = (point: Point, light: Light | undefined): void => {
    if (light && viewport.isNear(point, light.radius * TILE)) place(cellOf(point), light);
  };
  const glowFrom = (actor: Actor, sprite: Sprite): void => {
    carry(actor, sprite.light);
    if (actor.effects.length > 0) for (const { light } of statusLooksOf(actor)) carry(actor, light);
  };

  for (const hero of partyOf(world)) glowFrom(hero, HERO);
  for (const enemy of [...world.props, ...world.enemies])
    glowFrom(enemy, spriteOfEnemy(world, enemy));
  for (const [cell, { light }] of glowingSites(world, viewport.hero)) place(cell, light);
  for (const chest of world.chests) place(chest, CHEST.light);
  if (!isExitSealed(world)) for (const exit of level.exits) place(exit, DOOR.light);
  if (level.merchant) place(level.merchant, MERCHANT.light);

  for (const hitbox of world.hitboxes) {
    const light = lightOfStrike(hitbox);
    if (!light) continue;
    const { x0, y0, x1, y1 } = clipToWalls(level, lineAt(hitbox, shownAge(hitbox)));
    const count = 1 + Math.floor(Math.hypot(x1 - x0, y1 - y0) / LAMP_SPACING);
    for (let index = 0; index < count; index++) {
      const along = (index + 0.5) / count;
      carry({ x: x0 + (x1 - x0) * along, y: y0 + (y1 - y0) * along }, light);
    }
  }
  return lamps;
}
