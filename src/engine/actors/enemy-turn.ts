// An ordinary enemy's part of a tick: look, wind up, strike, rest, and otherwise get about.

import { runBoss } from '../../content/boss/turn.ts';
import { ENEMIES } from '../../content/enemies/bestiary.ts';
import { countDown, isWithin, tiles } from '../../core/units.ts';
import { fall, moveBody } from '../../physics/body.ts';
import { FOOTING, Tile } from '../../physics/grid.ts';
import { about, heal } from '../combat/health.ts';
import { isInvisible } from '../effects/stats.ts';
import { emit, type World } from '../world.ts';
import type { Enemy } from './enemy.ts';
import type { EnemyDefinition, Trick } from './enemy-definition.ts';
import { face, GAITS } from './locomotion.ts';
import { canSee, watch } from './senses.ts';
import { windUp } from './wind-up.ts';

/** Beyond this, an enemy that has nothing to do is left as it is. */
const WAKING = { across: tiles(26), up: tiles(14) };
const HEALING_RANGE = tiles(9);
/** It stands for this long after its trick, then moves while the rest of the pause runs out. */
const CATCH_BREATH = 25;

/** Gives the enemies that finished a summons. Their servants arrive in the disposal phase. */
export function runEnemies(world: World): Enemy[] {
  const summoners: Enemy[] = [];
  for (const enemy of world.enemies) {
    if (isAsleep(world, enemy)) continue;
    const kind = ENEMIES[enemy.type];
    if (enemy.fight) runBoss(world, enemy, enemy.fight);
    else if (think(world, enemy, kind) && kind.trick?.summons) summoners.push(enemy);

    if (enemy.lunge > 0 && enemy.windup === 0) enemy.lunge--;
    else travel(world, enemy, kind);
  }
  return summoners;
}

const isAsleep = ({ player }: World, enemy: Enemy): boolean =>
  !isWithin(WAKING, player.x - enemy.x, player.y - enemy.y) &&
  enemy.alert + enemy.windup + enemy.lunge === 0 &&
  enemy.vy === 0 &&
  enemy.fight === null;

/** True on the tick when a telegraph ends. */
function think(world: World, enemy: Enemy, kind: EnemyDefinition): boolean {
  const { level, player } = world;
  const { trick } = kind;
  enemy.vx = 0;
  if (kind.moves === 'flies') enemy.vy = 0;
  enemy.guardBroken = countDown(enemy.guardBroken);
  if (!trick) return false;

  if (watch(level, enemy, isInvisible(player) ? null : player, world.tick))
    emit(world, { type: 'notice', ...about(enemy) });
  if (enemy.windup > 0) {
    if (--enemy.windup === 0) release(world, enemy, trick);
    return enemy.windup === 0;
  }
  if (enemy.lunge > 0) return false;
  enemy.rest = countDown(enemy.rest);
  if (enemy.rest > CATCH_BREATH) return false;

  if (enemy.rest === 0 && isReady(world, enemy, kind, trick)) {
    world.hitboxes.push(...windUp(level, enemy, trick));
    emit(world, { type: 'windup', ...about(enemy) });
  } else GAITS[kind.moves](level, enemy, kind);
  return false;
}

function isReady(world: World, enemy: Enemy, kind: EnemyDefinition, trick: Trick): boolean {
  const { player } = world;
  const steady = enemy.grounded || enemy.hanging || kind.moves === 'flies';
  const inRange =
    Math.abs(player.x - enemy.x) <= trick.range && Math.abs(player.y - enemy.y) <= trick.band;
  if (!enemy.sees || !steady || !inRange) return false;
  if (kind.shielded && (player.x - enemy.x) * enemy.facing < 0) return false;
  const useless =
    (trick.heals !== undefined && patientsOf(world, enemy).length === 0) ||
    (trick.summons !== undefined && servantsOf(world, enemy).length >= trick.summons.most);
  if (useless) enemy.rest = CATCH_BREATH;
  return !useless && canSee(world.level, enemy, player) && face(enemy, kind);
}

function release(world: World, enemy: Enemy, { heals, explodes }: Trick): void {
  if (enemy.lunge > 0) enemy.hanging = false;
  if (heals) for (const patient of patientsOf(world, enemy)) heal(world, patient, heals);
  if (!explodes) return;
  enemy.hp = 0;
  for (const hitbox of world.hitboxes) if (hitbox.owner === enemy.id) hitbox.follows = false;
}

const patientsOf = (world: World, healer: Enemy): Enemy[] =>
  world.enemies.filter(
    (other) =>
      other !== healer &&
      other.hp < other.maxHp &&
      Math.max(Math.abs(other.x - healer.x), Math.abs(other.y - healer.y)) <= HEALING_RANGE,
  );

export const servantsOf = (world: World, master: Enemy): Enemy[] =>
  world.enemies.filter((other) => other.master === master.id);

function travel({ level, player }: World, enemy: Enemy, kind: EnemyDefinition): void {
  if (enemy.hanging) return;
  const flies = kind.moves === 'flies';
  if (!flies) fall(enemy);
  // A boss comes down through platforms, or it would be stranded by its own leap.
  const descends = enemy.fight !== null && player.y < enemy.y - enemy.halfHeight;
  moveBody(level, enemy, flies || descends ? Tile.solid : FOOTING);
}
