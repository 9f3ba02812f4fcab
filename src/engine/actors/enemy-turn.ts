// An enemy's part of a tick: look, wind up, strike, rest, and otherwise get about.

import type { Point } from '../../core/units.ts';
import { countDown, divide, isWithin, tiles } from '../../core/units.ts';
import { fall, moveBody } from '../../physics/body.ts';
import { Layer } from '../../physics/contacts.ts';
import { FOOTING, Tile } from '../../physics/grid.ts';
import { sweepX } from '../../physics/sweep.ts';
import { dealDamage } from '../combat/damage.ts';
import { hitFrom } from '../combat/hit.ts';
import { isHeld, isHidden } from '../effects/stats.ts';
import { trigger } from '../effects/triggers.ts';
import type { World } from '../world.ts';
import { emit } from '../world.ts';
import { about } from './actor.ts';
import type { Enemy } from './enemy.ts';
import type { EnemyAction, EnemyDefinition } from './enemy-definition.ts';
import { ENEMIES } from './enemy-definition.ts';
import { isAirborne } from './hero.ts';
import { face, LOCOMOTION } from './locomotion.ts';
import { continueMove } from './pursuit.ts';
import { canHear, canSee, watch } from './senses.ts';
import { windUp } from './wind-up.ts';

/** Beyond this, an enemy that has nothing to do is left as it is. */
const ACTIVE_RANGE = { across: tiles(26), up: tiles(14) };
/** It stands for this long after its action, then moves while the rest of the pause runs out. */
const CATCH_BREATH = 25;

/** Knockback this strong hurts against a wall, by a point for each `perPoint` of it. */
const SLAM = { least: 96, perPoint: 16 };
/** A charge that ends this near a wall has run into it. */
const CRASH_RANGE = tiles(0.35);

export function runEnemies(world: World): void {
  const target = isHidden(world.heroes[0]) ? null : world.heroes[0];
  for (const enemy of world.enemies) if (!isDormant(world, enemy)) runEnemy(world, enemy, target);
  for (const prop of world.props) runProp(world, prop);
}

function runEnemy(world: World, enemy: Enemy, target: Point | null): void {
  const kind = ENEMIES[enemy.type];
  const { pursuit } = enemy;
  if (pursuit?.walker) {
    continueMove(world, enemy, pursuit, pursuit.walker);
    return;
  }
  const held = isHeld(enemy);
  if (held) enemy.vx = 0;
  else if (kind.think) kind.think(world, enemy);
  else think(world, enemy, kind, target);
  if (enemy.lunge === 0 || enemy.windup > 0) travel(world, enemy, kind.moves === 'flies' && !held);
  // Its hitbox moves it, later in the tick.
  else if (--enemy.lunge === 0 && actionOf(enemy)?.isReckless) endCharge(world, enemy);
}

/** One at rest is left alone, but for a look now and then in case its floor has gone. */
function runProp(world: World, prop: Enemy): void {
  if (prop.layer === Layer.ally) {
    ENEMIES[prop.type].think?.(world, prop);
    return;
  }
  if (prop.windup > 0 && --prop.windup === 0) release(world, prop);
  const isAtRest = prop.grounded && prop.push === 0 && prop.vy === 0;
  if (!isAtRest || (world.tick + prop.id) % 16 === 0) travel(world, prop, false);
}

const isDormant = ({ heroes: [player] }: World, enemy: Enemy): boolean =>
  !isWithin(ACTIVE_RANGE, player.x - enemy.x, player.y - enemy.y) &&
  enemy.alert + enemy.windup + enemy.lunge === 0 &&
  enemy.vy === 0 &&
  enemy.push === 0 &&
  enemy.fight === null;

const actionOf = ({ type, usesFallback }: Enemy): EnemyAction | null =>
  ENEMIES[type][usesFallback ? 'fallback' : 'action'];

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
  if (enemy.rest > CATCH_BREATH) return;
  const action =
    enemy.rest === 0 && enemy.alert > 0 && chooseAction(world, enemy, kind, kind.action);
  if (action) beginAction(world, enemy, action);
  else LOCOMOTION[kind.moves](world, enemy, kind);
}

/** Begins the telegraph of its action, or of its fallback. */
export function beginAction(world: World, enemy: Enemy, action: EnemyAction): void {
  enemy.usesFallback = action === ENEMIES[enemy.type].fallback;
  windUp(world, enemy, action);
  emit(world, { type: 'windup', ...about(enemy) });
}

function chooseAction(
  world: World,
  enemy: Enemy,
  kind: EnemyDefinition,
  main: EnemyAction,
): EnemyAction | null {
  const { level } = world;
  const [player] = world.heroes;
  const [dx, dy] = [player.x - enemy.x, player.y - enemy.y];
  const isInRange = ({ range, band }: EnemyAction): boolean =>
    Math.abs(dx) <= range && Math.abs(dy) <= band;
  if (!(enemy.grounded || enemy.hanging || kind.moves === 'flies')) return null;
  if (kind.turnTicks > 0 && dx * enemy.facing < 0) return null;
  if (enemy.sees && isInRange(main)) {
    if (main.isUseful?.(world, enemy) !== false)
      return canSee(level, enemy, player) && face(enemy, kind) ? main : null;
    enemy.rest = CATCH_BREATH;
    return null;
  }
  const { fallback } = kind;
  if (!fallback || !enemy.isStranded || isAirborne(player) || !isInRange(fallback)) return null;
  return (enemy.sees || canHear(level, enemy, player)) && face(enemy, kind) ? fallback : null;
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
  const [player] = world.heroes;
  if (enemy.hanging) return;
  if (!flies) fall(enemy);
  const { push } = enemy;
  const slams = Math.abs(push) >= SLAM.least && sweepX(level, enemy, push) !== push;
  // A boss comes down through platforms, or it would be stranded by its own leap.
  const descends = enemy.fight !== null && player.y < enemy.y - enemy.halfHeight;
  moveBody(level, enemy, flies || descends ? Tile.solid : FOOTING);
  if (!slams) return;
  enemy.push = 0;
  dealDamage(world, enemy, hitFrom('impact', divide(Math.abs(push), SLAM.perPoint), ['hazard']));
}
