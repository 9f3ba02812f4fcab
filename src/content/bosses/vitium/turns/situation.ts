// What a boss makes of where the player is.

import { angleOf } from '../../../../core/angles.ts';
import { facingOf, tiles } from '../../../../core/units.ts';
import type { Enemy } from '../../../../engine/actors/enemy.ts';
import { ENEMIES } from '../../../../engine/actors/enemy-definition.ts';
import type { Hero } from '../../../../engine/actors/hero.ts';
import { isAirborne } from '../../../../engine/actors/hero.ts';
import { linesAhead } from '../../../../engine/combat/hitbox.ts';
import { hitboxesOf } from '../../../../engine/combat/launch.ts';
import { isHidden } from '../../../../engine/effects/stats.ts';
import type { Level } from '../../../../engine/terrain/level.ts';
import type { World } from '../../../../engine/world.ts';
import { bodyOf } from '../../../../physics/body.ts';
import type { Box } from '../../../../physics/box.ts';
import { MISS } from '../../../../physics/box.ts';
import { FOOTING } from '../../../../physics/grid.ts';
import { reachAlong, sweepX, sweepY } from '../../../../physics/sweep.ts';
import type { Pattern } from './definition.ts';
import type { Situation } from './fight.ts';

const LONGEST_RETREAT = tiles(10);
const HIGHEST_JUMP = tiles(4);

/** It aims at where a jump will come down, or hopping on the spot would dodge for free. */
export function watchTarget({ level }: World, hero: Hero, self: Enemy): void {
  if (isHidden(hero)) return;
  self.seenX = hero.x;
  self.seenY = hero.y + (isAirborne(hero) ? sweepY(level, hero, -HIGHEST_JUMP, FOOTING) : 0);
}

export function situationOf({ level }: World, hero: Hero, self: Enemy): Situation {
  const { halfWidth, halfHeight } = hero;
  const seen = bodyOf({ x: self.seenX, y: self.seenY, halfWidth, halfHeight });
  const distance = Math.abs(seen.x - self.x);
  const away = facingOf(seen.x - self.x, self.facing);
  return {
    hp: self.hp,
    maxHp: self.maxHp,
    armour: self.armour,
    attack: ENEMIES[self.type].damage,
    playerHp: hero.hp,
    distance,
    room: distance + Math.abs(sweepX(level, seen, away * LONGEST_RETREAT)),
    threatens: (pattern) => wouldStrike(level, self, pattern, seen),
  };
}

function wouldStrike(level: Level, self: Enemy, { attack, aim }: Pattern, target: Box): boolean {
  const trial = {
    source: self.type,
    mask: 0,
    aim: aim === 'free' ? angleOf(target.x - self.x, target.y - self.y) : angleOf(self.facing, 0),
    damage: () => 0,
    knockback: 0,
    target,
  };
  return hitboxesOf(level, self, attack, trial).some((hitbox) =>
    linesAhead(level, hitbox).some(
      (stretch) => reachAlong(level, stretch, hitbox.radius, target) !== MISS,
    ),
  );
}
