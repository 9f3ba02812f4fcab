// What happens when a hitbox meets a creature.

import { perkOf } from '../../content/charms/charms.ts';
import { ENEMIES } from '../../content/enemies/bestiary.ts';
import { triggerCharms } from '../../content/weapons/attacking.ts';
import { divide, type Facing, facingOf, opposite, percent, seconds } from '../../core/units.ts';
import { launchUpward } from '../../physics/walker.ts';
import type { Enemy } from '../actors/enemy.ts';
import { PLAYER_ID } from '../actors/player.ts';
import { alarm } from '../actors/senses.ts';
import { isInvisible } from '../effects/stats.ts';
import { emit, type World } from '../world.ts';
import {
  about,
  type Creature,
  canBeHit,
  heal,
  hurtEnemy,
  hurtPlayer,
  isEnemy,
  SAFE_TICKS,
} from './health.ts';
import { type Hitbox, spend } from './hitbox.ts';

const STAGGER_TICKS = 50;
const GUARD_BROKEN_TICKS = seconds(4);

export function landBlow(world: World, hitbox: Hitbox, target: Creature): void {
  if (!isEnemy(target) && (!canBeHit(target) || isInvisible(target))) return;
  hitbox.struck.push(target.id);
  // The way that the blow travels. From straight above or below, it counts as from the front.
  const travel = hitbox.shape === 'shot' ? hitbox.vx : target.x - hitbox.originX;
  const away = facingOf(travel, opposite(target.facing));
  if (isEnemy(target)) strikeEnemy(world, hitbox, target, away);
  else strikePlayer(world, hitbox, away);
  if (!hitbox.pierces) spend(hitbox);
}

function strikePlayer(world: World, hitbox: Hitbox, away: Facing): void {
  const { player } = world;
  // An attack of many strikes hurts once, so the number that it showed is the number dealt.
  for (const other of world.hitboxes)
    if (other.owner === hitbox.owner) other.struck.push(PLAYER_ID);
  player.timers.safe = SAFE_TICKS;
  if (hurtPlayer(world, hitbox.damage, hitbox.source) === 0) return;
  player.push = away * hitbox.knockback;
  triggerCharms(world, 'hurt', player);
}

function strikeEnemy(world: World, hitbox: Hitbox, enemy: Enemy, away: Facing): void {
  const kind = ENEMIES[enemy.type];
  const byPlayer = hitbox.owner === PLAYER_ID;
  if (byPlayer && kind.trick && !isInvisible(world.player)) alarm(enemy, world.player);
  if (byPlayer) bounceOff(world, hitbox, enemy);

  if (kind.shielded && enemy.guardBroken === 0 && away !== enemy.facing && !hitbox.heavy) {
    emit(world, { type: 'block', ...about(enemy) });
    return;
  }
  hurtEnemy(world, enemy, hitbox.damage, hitbox.source, hitbox.heavy);
  enemy.hanging = false;
  if (hitbox.heavy && !enemy.fight) stagger(world, enemy);
  // An enemy that is winding up braces, or every light blow would push its attack out of range.
  const push = percent(away * hitbox.knockback, kind.lightness);
  if (push !== 0) enemy.push = enemy.windup > 0 ? divide(push, 2) : push;
  if (byPlayer && enemy.hp === 0) rewardKill(world, hitbox);
}

function stagger(world: World, enemy: Enemy): void {
  if (ENEMIES[enemy.type].shielded) enemy.guardBroken = GUARD_BROKEN_TICKS;
  if (enemy.windup === 0) return;
  for (const hitbox of world.hitboxes)
    if (hitbox.owner === enemy.id && hitbox.age < 0) spend(hitbox);
  enemy.windup = 0;
  enemy.lunge = 0;
  enemy.rest = STAGGER_TICKS;
  emit(world, { type: 'interrupt', ...about(enemy) });
}

function bounceOff({ player }: World, hitbox: Hitbox, enemy: Enemy): void {
  const below = !player.grounded && enemy.y + enemy.halfHeight < player.y;
  if (below && hitbox.shape !== 'shot' && hitbox.follows && perkOf(player.charms, 'bounce') > 0)
    launchUpward(player);
}

function rewardKill(world: World, hitbox: Hitbox): void {
  const { player } = world;
  if (hitbox.heavy) heal(world, player, perkOf(player.charms, 'heavyKillHeal'));
  if (perkOf(player.charms, 'killRefresh') === 0) return;
  player.dashCooldown = 0;
  player.timers.cooldown = 0;
}
