// What a weapon comes to in this player's hands, to set one beside another.

import { riseAlong } from '../../core/angles.ts';
import { divide, percent, TICKS_PER_SECOND, tiles } from '../../core/units.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { Strike } from '../../engine/combat/strike.ts';
import type { WeaponId } from '../../engine/ids.ts';
import { WEAPONS } from './armoury.ts';
import type { WeaponAttack } from './equipment.ts';
import { attackOf, lightMovesOf } from './equipment.ts';

export interface WeaponRatings {
  /** Of its first light strike, and of all its light attacks over a second, on one enemy ahead. */
  damage: number;
  perSecond: number;
  /** In tiles. */
  reach: number;
}

/** A throw counts as far as where it first comes down. */
function rangeOf({ shape, reach, speed, ticks, angle, fall }: Strike): number {
  if (shape !== 'shot') return reach;
  return reach + speed * (fall > 0 ? divide(2 * riseAlong(angle, speed), fall) : ticks);
}

export function ratingsOf(hero: Hero, weapon: WeaponId): WeaponRatings {
  const attacks = lightMovesOf(weapon).map((move) => attackOf(hero, weapon, move));
  const damages = attacks.flatMap(({ strikes, blow }) =>
    strikes.filter(({ sparesOrigin }) => !sparesOrigin).map(({ scale }) => blow.damage(scale)),
  );
  const ticks = attacks.reduce((total, { cooldown }) => total + cooldown, 0);
  const total = damages.reduce((sum, damage) => sum + damage);
  const [{ plainStrikes, blow }] = attacks as [WeaponAttack];
  const length = percent(rangeOf(plainStrikes[0] as Strike), blow.range ?? 100);
  return {
    damage: damages[0] as number,
    perSecond: divide(total * TICKS_PER_SECOND, ticks),
    reach: divide(WEAPONS[weapon].seeks ?? length, tiles(1)),
  };
}
