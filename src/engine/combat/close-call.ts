// A dash that is begun just before an attack would land.
import { FEEL } from '../../physics/walker.ts';
import { PLAYER_ID } from '../actors/actor.ts';
import { isHidden } from '../effects/stats.ts';
import { emit, type World } from '../world.ts';
import type { Hitbox } from './hitbox.ts';

/** The attack has to touch the player within so many ticks of the dash's start. */
const CLOSE_CALL_TICKS = 6;

/** That strike misses for good, and the dash and the weapon are ready again. Once a dash. */
export function rewardCloseCall(world: World, { owner, age, shape, struck }: Hitbox): void {
  const [player] = world.heroes;
  const isFreshDash =
    player.dashTicks > FEEL.dashTicks - CLOSE_CALL_TICKS && player.dashCooldown > 0;
  // A blade or a cloud that has long been there is no surprise.
  const isSudden = shape === 'shot' || age < CLOSE_CALL_TICKS;
  if (!isFreshDash || !isSudden || owner === PLAYER_ID || player.safe > 0 || isHidden(player))
    return;
  struck.push(PLAYER_ID);
  player.dashCooldown = 0;
  player.timers.cooldown = 0;
  emit(world, { type: 'evade', x: player.x, y: player.y });
}
