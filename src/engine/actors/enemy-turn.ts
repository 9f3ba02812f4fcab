// An enemy's part of a tick: look, wind up, strike, rest, and otherwise get about.

import type { Point } from '../../core/units.ts';
import { countDown, divide, tiles, whole } from '../../core/units.ts';
import { fall, moveBody } from '../../physics/body.ts';
import { FOOTING, Tile } from '../../physics/grid.ts';
import { sweepX, sweepY } from '../../physics/sweep.ts';
import { dealDamage } from '../combat/damage.ts';
import { hitFrom } from '../combat/hit.ts';
import { isHeld, isHidden } from '../effects/stats.ts';
import { trigger } from '../effects/triggers.ts';
import type { World } from '../world.ts';
import { emit } from '../world.ts';
import { about, Team } from './actor.ts';
import type { Enemy } from './enemy.ts';
import { enemyWithId } from './enemy.ts';
import type { EnemyAction, EnemyDefinition } from './enemy-definition.ts';
import { ENEMIES, isBoss, POISE } from './enemy-definition.ts';
import { leapShots, takeStep } from './footwork.ts';
import { isAirborne } from './hero.ts';
import { face, LOCOMOTION, sink } from './locomotion.ts';
import { continueMove } from './pursuit.ts';
import { canHear, canSee, watch } from './senses.ts';
import { chooseTarget, isHeroWithin, targetOf } from './targets.ts';
import { moveHandled } from './throwing.ts';
import { windUp } from './wind-up.ts';

/** Beyond this, an enemy that has nothing to do is left as it is. */
const ACTIVE_RANGE = { across: tiles(26), up: tiles(14) };
/** It stands for this long after its action, then moves while the rest of the pause runs out. */
const CATCH_BREATH = 25;
/** From this near it does not step in, or it would pass its target. */
const ARMS_LENGTH = tiles(2);

/** Knockback this strong hurts against a wall, by a point for each `perPoint` of it. */
const SLAM = { least: 96, perPoint: 16 };
/** A charge that ends this near a wall has run into it. */
const CRASH_RANGE = tiles(0.35);

export function runEnemies(world: World): void {
  for (const enemy of world.enemies) if (!isDormant(world, enemy)) runEnemy(world, enemy);
  for (const prop of world.props) runProp(world, prop);
}

function runEnemy(world: World, enemy: Enemy): void {
  const kind = ENEMIES[enemy.type];
  if (enemy.handled) {
    moveHandled(world, enemy, enemy.handled);
    return;
  }
  const hero = chooseTarget(world, enemy);
  const { pursuit } = enemy;
  if (pursuit?.walker) {
    continueMove(world, enemy, pursuit, pursuit.walker);
    return;
  }
  const held = isHeld(enemy);
  if (held) enemy.vx = 0;
  else if (kind.think) kind.think(world, enemy);
  else think(world, enemy, kind, isHidden(hero) ? null : hero);
  if (enemy.lunge === 0 || enemy.windup > 0) travel(world, enemy, kind.moves === 'flies' && !held);
  // Its hitbox moves it, later in the tick.
  else if (--enemy.lunge === 0 && actionOf(enemy)?.isReckless) endCharge(world, enemy);
}

/** One at rest is left alone, but for a look now and then in case its floor has gone. */
function runProp(world: World, prop: Enemy): void {
  ENEMIES[prop.type].think?.(world, prop);
  if (prop.team === Team.allies) return;
  if (prop.windup > 0 && --prop.windup === 0) release(world, prop);
  const isAtRest = prop.grounded && prop.push === 0 && prop.vy === 0;
  if (prop.handled) moveHandled(world, prop, prop.handled);
  else if (!isAtRest || (world.tick + prop.id) % 16 === 0) travel(world, prop, false);
}

const isDormant = (world: World, enemy: Enemy): boolean =>
  enemy.alert + enemy.windup + enemy.lunge === 0 &&
  enemy.vy === 0 &&
  enemy.handled === null &&
  enemy.push === 0 &&
  !isHeroWithin(world, ACTIVE_RANGE, enemy) &&
  !isBoss(enemy);

/** The blow of its string that it last began, or the one with so many after it. */
function actionOf(enemy: Enemy, blowsLeft = enemy.blowsLeft): EnemyAction | null {
  const first = ENEMIES[enemy.type][enemy.usesFallback ? 'fallback' : 'action'];
  return first && (first.followUps[first.followUps.length - 1 - blowsLeft] ?? first);
}

const isAloft = ({ moves }: EnemyDefinition): boolean => moves === 'flies' || moves === 'attached';

export const nextBlowOf = (enemy: Enemy): EnemyAction | null =>
  enemy.blowsLeft > 0 ? actionOf(enemy, enemy.blowsLeft - 1) : null;

const hasFooting = (enemy: Enemy, kind: EnemyDefinition): boolean =>
  enemy.grounded || enemy.hanging || isAloft(kind);

function think(world: World, enemy: Enemy, kind: EnemyDefinition, target: Point | null): void {
  enemy.vx = 0;
  if (kind.moves === 'flies') enemy.vy = 0;
  if (!kind.action) return;
  watch(world, enemy, target);

  if (enemy.windup > 0) {
    if (--enemy.windup === 0) release(world, enemy);
    return;
  }
  if (enemy.lunge > 0) return;
  enemy.rest = countDown(enemy.rest);
  if (enemy.blowsLeft > 0) {
    if (enemy.rest === 0 && hasFooting(enemy, kind)) followUp(world, enemy, kind);
    return;
  }
  if (enemy.rest > CATCH_BREATH) {
    if (kind.moves === 'flies') sink(world, enemy);
    return;
  }
  const action =
    enemy.rest === 0 && enemy.alert > 0 && chooseAction(world, enemy, kind, kind.action);
  if (action) beginAction(world, enemy, action);
  else {
    if (kind.isNimble && enemy.alert > 0) leapShots(world, enemy);
    LOCOMOTION[kind.moves](world, enemy, kind);
  }
}

/** Begins the telegraph of its action, or of its fallback. */
export function beginAction(world: World, enemy: Enemy, action: EnemyAction): void {
  enemy.usesFallback = action !== ENEMIES[enemy.type].action;
  enemy.blowsLeft = action.followUps.length;
  enemy.poise ||= POISE[ENEMIES[enemy.type].rank];
  beginBlow(world, enemy, action);
}

/** The next blow of a string, unless it has lost sight of its target. One that is slow to turn does not. */
function followUp(world: World, enemy: Enemy, kind: EnemyDefinition): void {
  enemy.blowsLeft--;
  const blow = actionOf(enemy) as EnemyAction;
  if (!enemy.sees) {
    Object.assign(enemy, { blowsLeft: 0, rest: blow.rest });
    return;
  }
  if (kind.turnTicks === 0) face(enemy, kind);
  // The grace that one blow gives does not last through the next.
  const hero = targetOf(world, enemy);
  hero.safe = Math.min(hero.safe, blow.windup);
  beginBlow(world, enemy, blow);
}

function beginBlow(world: World, enemy: Enemy, blow: EnemyAction): void {
  const ahead = (enemy.seenX - enemy.x) * enemy.facing;
  if (blow.step < 0 || ahead >= ARMS_LENGTH)
    takeStep(world.level, enemy, whole(enemy.facing * blow.step));
  const rest = enemy.blowsLeft > 0 ? 0 : blow.rest;
  windUp(world, enemy, { ...blow, rest, aim: ahead < 0 ? 'level' : blow.aim });
  emit(world, { type: 'windup', ...about(enemy) });
}

function chooseAction(
  world: World,
  enemy: Enemy,
  kind: EnemyDefinition,
  main: EnemyAction,
): EnemyAction | null {
  const { level } = world;
  const hero = targetOf(world, enemy);
  const [dx, dy] = [hero.x - enemy.x, hero.y - enemy.y];
  const isInRange = ({ range, band }: EnemyAction): boolean =>
    Math.abs(dx) <= range && Math.abs(dy) <= band;
  if (!hasFooting(enemy, kind)) return null;
  if (kind.turnTicks > 0 && dx * enemy.facing < 0) return null;
  if (enemy.sees && isInRange(main))
    return canSee(level, enemy, hero) && face(enemy, kind) ? main : null;
  const { fallback } = kind;
  if (!fallback || !enemy.isStranded || isAirborne(hero) || !isInRange(fallback)) return null;
  return (enemy.sees || canHear(level, enemy, hero)) && face(enemy, kind) ? fallback : null;
}

function release(world: World, enemy: Enemy): void {
  if (enemy.lunge > 0) enemy.hanging = false;
  actionOf(enemy)?.perform?.(world, enemy);
  trigger(world, enemy, 'act', {});
}

function endCharge(world: World, enemy: Enemy): void {
  const ahead = enemy.facing * CRASH_RANGE;
  if (sweepX(world.level, enemy, ahead) !== ahead) trigger(world, enemy, 'crash', {});
}

function travel(world: World, enemy: Enemy, flies: boolean): void {
  const { level } = world;
  if (enemy.hanging) return;
  if (ENEMIES[enemy.type].moves === 'attached') {
    keepToWhole(world, enemy);
    return;
  }
  if (!flies) fall(enemy);
  const { push } = enemy;
  const slams = Math.abs(push) >= SLAM.least && sweepX(level, enemy, push) !== push;
  // A boss comes down through platforms, or it would be stranded by its own leap.
  const descends = isBoss(enemy) && targetOf(world, enemy).y < enemy.y - enemy.halfHeight;
  moveBody(level, enemy, flies || descends ? Tile.solid : FOOTING);
  if (!slams) return;
  enemy.push = 0;
  dealDamage(world, enemy, hitFrom('impact', divide(Math.abs(push), SLAM.perPoint), ['hazard']));
}

/** A part goes to its place on its whole, as nearly as rock allows. */
function keepToWhole({ level, enemies }: World, part: Enemy): void {
  const { partOf } = part;
  const whole = partOf && enemyWithId(enemies, partOf.id);
  if (!partOf || !whole) return;
  part.x += sweepX(level, part, whole.x + whole.facing * partOf.dx - part.x);
  part.y += sweepY(level, part, whole.y + partOf.dy - part.y, Tile.solid);
}
