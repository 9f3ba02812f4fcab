// What the floor does to those who touch it, or fall out of it.

import { Button } from '../../core/buttons.ts';
import { cellOf, countDown, nearestOffset, tileOf } from '../../core/units.ts';
import type { Box } from '../../physics/box.ts';
import { placeOf, Tile, tilesUnder, withoutSolids } from '../../physics/grid.ts';
import type { Actor } from '../actors/actor.ts';
import { Team, ticksLeftOf } from '../actors/actor.ts';
import type { Enemy } from '../actors/enemy.ts';
import { isProp } from '../actors/enemy.ts';
import type { Hero } from '../actors/hero.ts';
import { placeHero } from '../actors/hero-turn.ts';
import { SAFE_TICKS } from '../combat/blows.ts';
import { dealDamage, passesBy } from '../combat/damage.ts';
import type { Hit, Tag } from '../combat/hit.ts';
import { hitFrom } from '../combat/hit.ts';
import { afflict, durationOn } from '../effects/afflicting.ts';
import { bearerOf } from '../encounters/members.ts';
import type { EffectId } from '../ids.ts';
import { canStand } from '../navigation/resting.ts';
import type { World } from '../world.ts';
import { cellsTouchedBy, tileKindAt, touchTile } from './changes.ts';
import type { TileKind } from './tile.ts';

export const FALL_DAMAGE = 20;
/** A tile adds a stack of its status no more often than this. */
const EXPOSURE_TICKS = 30;
/** What is standing still needs a look only this often, in case the terrain has come to it. */
const IDLE_CHECK_EVERY = 8;
const FURTHEST_RESCUE = 64;

export function touchTerrain(world: World): void {
  for (const hero of world.heroes) touchAsHero(world, hero);
  for (const enemy of world.enemies) touchAsEnemy(world, enemy);
  for (const prop of world.props) if (prop.team !== Team.allies) touchAsEnemy(world, prop);
}

const hasFallenOut = (box: Box): boolean => box.y + box.halfHeight < 0;

function touchAsHero(world: World, hero: Hero): void {
  if (hasFallenOut(hero)) {
    rescueHero(world, hero);
    return;
  }
  touchTiles(world, hero, hero.dashTicks > 0);
  if (hero.grounded && hero.riding === 0 && canStand(world.level, tileOf(hero.x), tileOf(hero.y)))
    hero.safeGround = cellOf(hero);
}

function touchAsEnemy(world: World, enemy: Enemy): void {
  const isIdle =
    enemy.y >= 0 &&
    !enemy.handled &&
    enemy.vy === 0 &&
    enemy.push === 0 &&
    enemy.safe + enemy.alert + enemy.lunge === 0;
  if (isIdle && (world.tick + enemy.id) % IDLE_CHECK_EVERY !== 0) return;
  enemy.safe = countDown(enemy.safe);
  if (hasFallenOut(enemy)) enemy.hp = 0;
  else if (bearerOf(world, enemy) === enemy) touchTiles(world, enemy, false);
  if (isProp(enemy)) touchTilesBeside(world, enemy);
}

/** A prop takes a cell to itself, so a fire can only ever come up to it. */
function touchTilesBeside(world: World, prop: Enemy): void {
  const { x, y } = cellOf(prop);
  for (const beside of [x - 1, x + 1]) {
    const kind = tileKindAt(world.level, beside, y);
    if (kind?.gives && kind.flags & Tile.harmful) expose(world, prop, kind.gives);
  }
}

function touchTiles(world: World, actor: Actor, isDashing: boolean): void {
  const { level } = world;
  const near = tilesUnder(level, actor) | (actor.grounded ? tilesUnder(level, actor, 0, -1) : 0);
  if (!(near & Tile.responsive)) return;
  // A prop at rest would set off the same plate or ledge for ever.
  const treads = actor.grounded && !(isProp(actor) && actor.push === 0);
  let worst: Hit | null = null;
  for (const cell of cellsTouchedBy(level, actor)) {
    const kind = tileKindAt(level, cell.x, cell.y);
    if (!kind) continue;
    if (treads) touchTile(world, cell, ['tread']);
    kind.onTouch?.(world, actor);
    if (isDashing && kind.flags & (Tile.hazard | Tile.harmful)) continue;
    if (kind.gives) expose(world, actor, kind.gives);
    const damage = kind.damage && (level.hazardDamage[placeOf(level, cell)] ?? kind.damage);
    if (damage <= (worst?.amount ?? 0)) continue;
    const hit = hitFrom(kind.id, damage, tagsOfTile(kind));
    if (!passesBy(actor, hit)) worst = hit;
  }
  if (!worst || actor.safe > 0) return;
  dealDamage(world, actor, worst);
  actor.safe = SAFE_TICKS;
}

const tagsOfTile = ({ element, isDeadly }: TileKind): Tag[] =>
  ['hazard' as const, element ?? [], isDeadly ? ('deadly' as const) : []].flat();

function expose(world: World, actor: Actor, status: EffectId): void {
  const left = ticksLeftOf(actor, status);
  if (left === 0 || left <= durationOn(actor, status) - EXPOSURE_TICKS)
    afflict(world, actor, status);
}

/** One mistake costs one fall: the key that led over the edge does nothing until it is let go. */
function rescueHero(world: World, hero: Hero): void {
  const { level } = world;
  const { x, y } = hero.safeGround;
  const shift = nearestOffset(
    FURTHEST_RESCUE,
    (dx, dy) => y + dy > 0 && canStand(withoutSolids(level), x + dx, y + dy),
  );
  // With no ground at all, the fall cannot be helped, and is free.
  if (shift) dealDamage(world, hero, hitFrom('fall', FALL_DAMAGE, ['hazard']));
  placeHero(world, hero, { x: x + (shift?.x ?? 0), y: y + (shift?.y ?? 0) });
  hero.safe = SAFE_TICKS;
  hero.ignored = hero.held & (Button.left | Button.right);
}
