// A hero lifts a prop or a helpless enemy, carries it overhead, and throws it.

import { Angle, riseAlong, runAlong } from '../../core/angles.ts';
import type { Point } from '../../core/units.ts';
import { divide, facingOf, percent, tiles } from '../../core/units.ts';
import { fall, GRAVITY, moveBody } from '../../physics/body.ts';
import { gapAcross, gapUp, overlaps } from '../../physics/box.ts';
import { FOOTING, Tile, tilesUnder } from '../../physics/grid.ts';
import { isClear, sweepX, sweepY } from '../../physics/sweep.ts';
import { passesBy } from '../combat/damage.ts';
import { hitFrom } from '../combat/hit.ts';
import type { Blow } from '../combat/launch.ts';
import { launch } from '../combat/launch.ts';
import { burst } from '../combat/strike.ts';
import { EFFECTS } from '../effects/effect.ts';
import { statOf } from '../effects/stats.ts';
import { trigger } from '../effects/triggers.ts';
import type { World } from '../world.ts';
import { actorsIn, emitBy, heroWithId } from '../world.ts';
import type { Actor } from './actor.ts';
import { LASTING, NOBODY, opponentsOf, opposes, Team } from './actor.ts';
import type { Enemy } from './enemy.ts';
import { enemyWithId } from './enemy.ts';
import { ENEMIES, isMassive } from './enemy-definition.ts';
import type { Hero } from './hero.ts';
import { aimOf, bestTierOf, isAimingDown, isAirborne } from './hero.ts';

const REACH = tiles(0.8);
const LARGEST_LOAD = tiles(0.6);
/** It flies straight for so many ticks, so that it goes where it was aimed, and then falls. */
const THROW = { speed: 380, straightTicks: 14, height: tiles(0.25) };
/** For so many ticks it passes props, so that one can be thrown from among others. */
const CLEARING = 5;
const LOB = { fastest: 550, longest: 90 };
const IMPACT = [burst(tiles(0.6), { ticks: 2, heavy: true })];
const KNOCKBACK = 220;
/** Times the hero's attack, for each tier of their best weapon. */
const IMPACT_DAMAGE = 2;
/** The source of its hits. */
export const THROWN = 'thrown';

/** A hold that never ends, such as sleep, is not one that survives being picked up. */
const isHelpless = ({ effects }: Enemy): boolean =>
  effects.some(({ id, ticks }) => EFFECTS[id].hinders === 'holds' && ticks !== LASTING);

export function canBeLifted(load: Enemy): boolean {
  const isSmall = Math.max(load.halfWidth, load.halfHeight) <= LARGEST_LOAD && !isMassive(load);
  if (!isSmall || load.handled || load.hanging) return false;
  return load.team === Team.props ? ENEMIES[load.type].isPortable : isHelpless(load);
}

/** The nearest thing that a hero could lift now. */
export function liftableBy({ props, enemies, level }: World, hero: Hero): Enemy | undefined {
  if (hero.load !== NOBODY) return undefined;
  const isAtHand = (load: Enemy): boolean =>
    gapAcross(hero, load) < REACH &&
    gapUp(hero, load) < 0 &&
    canBeLifted(load) &&
    isClear(level, hero.x, hero.y, load.x, load.y);
  return [...props.filter(isAtHand), ...enemies.filter(isAtHand)].sort(
    (a, b) => gapAcross(hero, a) - gapAcross(hero, b),
  )[0];
}

/** A friend who is carried is no load: see boosting.ts. */
export const loadOf = ({ enemies, props }: World, { load }: Hero): Enemy | undefined =>
  load === NOBODY ? undefined : (enemyWithId(enemies, load) ?? enemyWithId(props, load));

export function lift(world: World, hero: Hero, load: Enemy): void {
  hero.load = load.id;
  load.handled = { by: hero.id, ticks: 0 };
  load.pursuit = null;
  holdOver(world, hero, load, hero.halfHeight + load.halfHeight);
  emitBy(world, hero, { type: 'lift', load: load.type });
}

/** Throws it the way that the hero aims or, with down on the ground, sets it down. */
export function hurl(world: World, hero: Hero, load: Enemy): void {
  if (isAimingDown(hero) && !isAirborne(hero)) {
    setDown(world, hero, load);
    return;
  }
  const aim = aimOf(hero);
  hero.load = NOBODY;
  load.handled = { by: hero.id, ticks: 1 };
  holdOver(world, hero, load, load.halfHeight - hero.halfHeight + THROW.height);
  load.vx = runAlong(aim, THROW.speed);
  load.vy = riseAlong(aim, THROW.speed);
  emitBy(world, hero, { type: 'hurl', load: load.type });
  trigger(world, hero, 'hurl', { load });
}

/** Bends a throw into an arc that comes down on a point, and is no lower than it began for the first `clears` of its way. */
export function lobTo(load: Enemy, { x, y }: Point, clears: number): void {
  if (!load.handled) return;
  const [dx, dy] = [x - load.x, y + load.halfHeight - load.y];
  let ticks = Math.max(1, divide(Math.abs(dx), LOB.fastest));
  const riseFor = (time: number): number => divide(dy, time) + divide(GRAVITY * (time + 1), 2);
  // It must be well on its way down as it arrives, or it would pass under a platform.
  const isLate = (time: number): boolean => riseFor(time) - GRAVITY * time > -THROW.speed / 2;
  const isShort = (time: number): boolean =>
    2 * riseFor(time) * Math.abs(dx) < clears * GRAVITY * time;
  while (ticks < LOB.longest && (isLate(ticks) || isShort(ticks))) ticks++;
  load.handled.ticks = THROW.straightTicks + 1;
  load.vx = divide(dx, ticks);
  load.vy = riseFor(ticks);
}

/** Whether it has been thrown, and has yet to begin to fall. */
export const isFlyingStraight = ({ handled }: Enemy): boolean =>
  handled !== null && handled.ticks > 0 && handled.ticks <= THROW.straightTicks;

function setDown(world: World, hero: Hero, load: Enemy): void {
  holdOver(world, hero, load, load.halfHeight - hero.halfHeight);
  hero.load = NOBODY;
  letGo(load);
  emitBy(world, hero, { type: 'setDown', load: load.type });
}

function letGo(load: Enemy): void {
  load.handled = null;
  load.vx = 0;
  load.vy ||= -1;
}

/** Puts a load so far above a hero's middle, or as near to that as rock allows. */
function holdOver({ level }: World, hero: Hero, load: Enemy, height: number): void {
  const feet = { x: hero.x - load.x, y: hero.y - hero.halfHeight + load.halfHeight - load.y };
  // It goes wherever the hero has gone, if it fits there. One that is wider than they are may not.
  if (!(tilesUnder(level, load, feet.x, feet.y) & Tile.solid)) {
    load.x += feet.x;
    load.y += feet.y;
  }
  load.x += sweepX(level, load, hero.x - load.x);
  load.y += sweepY(level, load, hero.y + height - load.y, Tile.solid);
  Object.assign(load, { vx: 0, vy: 0, push: 0, grounded: false, riding: 0, facing: hero.facing });
}

/** The tick of something that is carried or thrown, in place of its own. */
export function moveHandled(
  world: World,
  load: Enemy,
  handled: NonNullable<Enemy['handled']>,
): void {
  const hero = heroWithId(world, handled.by);
  if (!hero) letGo(load);
  else if (handled.ticks > 0) fly(world, hero, load, handled.ticks++);
  else {
    holdOver(world, hero, load, hero.halfHeight + load.halfHeight);
    const wriggles = load.team !== Team.props && !isHelpless(load);
    if (wriggles || hero.hp === 0 || gapAcross(hero, load) > REACH) setDown(world, hero, load);
  }
}

function fly(world: World, hero: Hero, load: Enemy, age: number): void {
  if (age > THROW.straightTicks) fall(load);
  const { x, y, vx, vy } = load;
  moveBody(world.level, load, FOOTING);
  const isStopped = load.x !== x + vx || load.y !== y + vy;
  const isInTheWay = (other: Actor): boolean =>
    other !== load &&
    (opposes(hero, other) || (other.team === Team.props && age > CLEARING)) &&
    overlaps(other, load) &&
    !passesBy(other, hitFrom(THROWN, 0, ['blow'], hero.id));
  if (!isStopped && !actorsIn(world).some(isInTheWay)) return;
  letGo(load);
  // From just behind it, so that all that it meets, and it itself, is knocked onward.
  const from = {
    id: hero.id,
    facing: facingOf(vx, hero.facing),
    x: load.x - Math.sign(vx),
    y: load.y,
  };
  for (const hitbox of launch(world, from, IMPACT, impactBy(hero))) hitbox.follows = false;
}

/** The blow of whatever a hero has thrown. */
export function impactBy(hero: Hero): Blow {
  const amount = IMPACT_DAMAGE * (hero.attack + statOf(hero, 'attack')) * bestTierOf(hero);
  return {
    source: THROWN,
    mask: opponentsOf(hero) | Team.props,
    aim: Angle.up,
    damage: (scale: number) => percent(amount, scale),
    knockback: KNOCKBACK,
  };
}
