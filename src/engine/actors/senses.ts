import { countDown, isWithin, type Point, seconds, tiles } from '../../core/units.ts';
import type { Grid } from '../../physics/grid.ts';
import { isClear } from '../../physics/sweep.ts';
import { isHidden } from '../effects/stats.ts';
import { trigger } from '../effects/triggers.ts';
import type { World } from '../world.ts';
import { emit } from '../world.ts';
import { about } from './actor.ts';
import type { Enemy } from './enemy.ts';
import { ENEMIES } from './enemy-definition.ts';
import { chooseTarget } from './targets.ts';

/** The camera keeps at least this much in view at 80x24, so no attack starts off the screen. */
export const SIGHT = { across: tiles(12), up: tiles(5.5) } as const;

/** It hears the player round one corner from this near. */
const HEARING = { across: tiles(8), up: tiles(4.5) } as const;
/** An alarm carries this far, to those that can see who gave it. */
const EARSHOT = { across: tiles(7), up: tiles(4) } as const;
const MEMORY = seconds(8);
/** A moment of surprise, on top of any telegraph. */
const STARTLE = 20;
/** Lines of sight are the costly part, so each enemy checks its own on every few ticks only. */
const GLANCE_EVERY = 5;

/** Looks and listens for the player, who is null while hidden. */
export function watch(world: World, enemy: Enemy, hero: Point | null): void {
  enemy.alert = hero ? countDown(enemy.alert) : 0;
  if (!hero || !isWithin(SIGHT, hero.x - enemy.x, hero.y - enemy.y)) {
    enemy.sees = false;
    return;
  }
  const glances = (world.tick + enemy.id) % GLANCE_EVERY === 0;
  if (glances) enemy.sees = canSee(world.level, enemy, hero);
  if (!enemy.sees && !(glances && canHear(world.level, enemy, hero))) return;
  if (enemy.alert === 0) raiseAlarm(world, enemy);
  else alarm(enemy, hero);
}

export function canHear(grid: Grid, enemy: Enemy, hero: Point): boolean {
  if (!isWithin(HEARING, hero.x - enemy.x, hero.y - enemy.y)) return false;
  const [low, high] = enemy.y < hero.y ? [enemy, hero] : [hero, enemy];
  return isClear(grid, low.x, low.y, low.x, high.y) && isClear(grid, low.x, high.y, high.x, high.y);
}

export const canSee = (grid: Grid, enemy: Enemy, hero: Point): boolean =>
  isClear(grid, enemy.x, enemy.y, hero.x, hero.y);

/** Sets it hunting, with no sign given. */
export function alarm(enemy: Enemy, hero: Point): void {
  if (enemy.alert === 0) enemy.rest = Math.max(enemy.rest, STARTLE);
  enemy.alert = MEMORY;
  enemy.seenX = hero.x;
  enemy.seenY = hero.y;
}

/** Wakes an enemy and, unless the player is hidden, sets it hunting. */
export function rouse(world: World, enemy: Enemy): void {
  const hero = chooseTarget(world, enemy);
  const isNews = enemy.alert === 0;
  if (isNews) trigger(world, enemy, 'roused', {});
  if (!ENEMIES[enemy.type].action || isHidden(hero)) return;
  alarm(enemy, hero);
  if (isNews) emit(world, { type: 'notice', ...about(enemy) });
}

/** Rouses an enemy, and those near it. They raise no others, so an alarm does not empty a floor. */
export function raiseAlarm(world: World, enemy: Enemy): void {
  rouse(world, enemy);
  if (enemy.alert === 0) return;
  for (const other of world.enemies) {
    const isNear = other.alert === 0 && isWithin(EARSHOT, other.x - enemy.x, other.y - enemy.y);
    if (isNear && canSee(world.level, other, enemy)) rouse(world, other);
  }
}

/** A blast or a crash, felt through rock by all within `range`. */
export function shake(world: World, { x, y }: Point, range: number): void {
  emit(world, { type: 'shake', x, y });
  for (const list of [world.enemies, world.props])
    for (const actor of list)
      if (Math.abs(actor.x - x) <= range && Math.abs(actor.y - y) <= range)
        trigger(world, actor, 'shaken', {});
}
