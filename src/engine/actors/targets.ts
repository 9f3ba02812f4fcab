// Which hero an enemy, a trap or a reward is concerned with.

import type { Point } from '../../core/units.ts';
import { isWithin, tiles } from '../../core/units.ts';
import { isHidden, sourceOfStat, statOf } from '../effects/stats.ts';
import type { World } from '../world.ts';
import { heroWithId } from '../world.ts';
import { NOBODY, Team } from './actor.ts';
import type { Enemy } from './enemy.ts';
import type { Hero } from './hero.ts';

/** It does not lose one hero who is at hand for another whom it cannot see. */
const FURTHEST_GRUDGE = tiles(12);

const distance = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** One who can be fought comes before one who is hidden, and that before one who is down. */
const remoteness = (hero: Hero): number => {
  if (hero.hp === 0 || hero.team !== Team.heroes) return 2;
  return isHidden(hero) ? 1 : 0;
};

export function nearestHero({ heroes }: World, point: Point): Hero {
  return heroes.reduce((best, hero) => {
    const order =
      remoteness(hero) - remoteness(best) || distance(hero, point) - distance(best, point);
    return order < 0 ? hero : best;
  });
}

export const targetOf = (world: World, enemy: Enemy): Hero =>
  heroWithId(world, enemy.target) ?? nearestHero(world, enemy);

function fixationOf(world: World, enemy: Enemy): Hero | undefined {
  if (!world.pair || statOf(enemy, 'fixated') === 0) return undefined;
  const hero = heroWithId(world, sourceOfStat(enemy, 'fixated')?.owner ?? NOBODY);
  const isWorthChasing = hero && remoteness(hero) === 0 && distance(hero, enemy) <= FURTHEST_GRUDGE;
  return isWorthChasing ? hero : undefined;
}

/** It sees an attack through before it turns on someone else. */
export function chooseTarget(world: World, enemy: Enemy): Hero {
  if (enemy.windup + enemy.lunge + enemy.blowsLeft === 0)
    enemy.target = (fixationOf(world, enemy) ?? nearestHero(world, enemy)).id;
  return targetOf(world, enemy);
}

/** Whoever dealt the last hit or, if no hero did, the nearest. */
export const killerOf = (world: World, enemy: Enemy): Hero =>
  heroWithId(world, enemy.fatalHit?.owner ?? NOBODY) ?? nearestHero(world, enemy);

export const isHeroWithin = (
  { heroes }: World,
  range: { across: number; up: number },
  { x, y }: Point,
): boolean => heroes.some((hero) => isWithin(range, hero.x - x, hero.y - y));
