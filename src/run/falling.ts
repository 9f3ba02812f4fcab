// One of two heroes falls, and is raised by the other or by the next floor.

import { percent, seconds, tiles } from '../core/units.ts';
import { hasEffect, LASTING } from '../engine/actors/actor.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { placeHero } from '../engine/actors/hero-turn.ts';
import { addEffect, effectsOfKind, removeEffect } from '../engine/effects/holding.ts';
import type { World } from '../engine/world.ts';
import { emitBy, friendOf, partyOf } from '../engine/world.ts';
import { gapAcross, gapUp } from '../physics/box.ts';
import { Tile, tilesUnder } from '../physics/grid.ts';
import { isClear } from '../physics/sweep.ts';

/** Percent of their health with which one who was down comes to the next floor. */
const REVIVAL = 30;
/** Without a least price, two heroes could pass one point of health to and fro for ever. */
const LEAST_GIFT = 10;
const REACH = tiles(1.2);
const GRACE = seconds(1.5);

export function reviveIfDown(hero: Hero): void {
  hero.hp ||= Math.max(1, percent(hero.maxHp, REVIVAL));
}

/** The health that a hero would give up to raise their friend, who gets all of it. */
export const giftOf = ({ hp }: Hero): number => Math.max(LEAST_GIFT, hp >> 1);

export const canRaise = (hero: Hero): boolean => hero.hp > giftOf(hero);

export function fallenInReach(world: World, hero: Hero): Hero | undefined {
  const friend = friendOf(world, hero);
  if (friend?.hp !== 0 || gapAcross(hero, friend) > REACH || gapUp(hero, friend) > REACH)
    return undefined;
  return isClear(world.level, hero.x, hero.y, friend.x, friend.y) ? friend : undefined;
}

export function raise(world: World, hero: Hero, friend: Hero): void {
  friend.hp = Math.min(giftOf(hero), hero.hp, friend.maxHp);
  hero.hp -= friend.hp;
  friend.safe = GRACE;
  emitBy(world, friend, { type: 'raised', amount: friend.hp });
}

/** After each step that leaves the run going. */
export function tendFallen(world: World): void {
  for (const hero of partyOf(world)) {
    if (hero.hp > 0) removeEffect(hero, 'fallen');
    else if (hasEffect(hero, 'fallen')) keepWithinReach(world, hero);
    else fall(world, hero);
  }
}

function fall(world: World, hero: Hero): void {
  for (const { id, ticks } of effectsOfKind(hero, 'status'))
    if (ticks !== LASTING) removeEffect(hero, id);
  addEffect(hero, 'fallen');
  hero.offer = null;
  emitBy(world, hero, { type: 'fall' });
}

/** On the very spot, which may be on a machine, or where the floor has since gone. */
export function placeAt(
  world: World,
  hero: Hero,
  { x, y, grounded, riding, safeGround }: Hero,
): void {
  placeHero(world, hero, safeGround);
  Object.assign(hero, { x, y, grounded, riding, climbing: false });
}

export const isInHarm = ({ level }: World, hero: Hero): boolean =>
  (tilesUnder(level, hero) & (Tile.solid | Tile.hazard | Tile.harmful)) !== 0;

/** No one has to wade into lava to raise a friend: one who lies in harm is brought out to them. */
function keepWithinReach(world: World, hero: Hero): void {
  const friend = friendOf(world, hero);
  if (!friend?.grounded || !isInHarm(world, hero) || isInHarm(world, friend)) return;
  placeAt(world, hero, friend);
}
