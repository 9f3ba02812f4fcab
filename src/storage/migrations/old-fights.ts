// The bosses of 0.1.0 and 0.2.0 fought in other ways and in other arenas, so their fights cannot go
// on from where they stood. Each begins again, and the boss keeps its share of health.

import { cellOf } from '../../core/units.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import { addEnemy } from '../../engine/actors/spawning.ts';
import { bossIn } from '../../engine/encounters/members.ts';
import type { EnemyId } from '../../engine/ids.ts';
import type { Location } from '../../engine/places.ts';
import type { World } from '../../engine/world.ts';
import { layOut } from '../../run/floors.ts';
import { levelAt } from '../../run/levels.ts';

type OldBoss = Pick<Enemy, 'type' | 'x' | 'y' | 'hp' | 'maxHp'>;

export function restartFights(world: World, bosses: readonly OldBoss[]): void {
  for (const [index, old] of bosses.entries()) {
    const isAtHome = index === 0 && world.stage === 'arena';
    const boss = isAtHome ? rebuildArena(world, old.type) : addEnemy(world, old.type, cellOf(old));
    if (boss) boss.hp = Math.ceil((boss.maxHp * old.hp) / old.maxHp);
  }
}

/** What lay in the old arena lies at the hero's feet in the new one. */
function rebuildArena(world: World, boss: EnemyId): Enemy | undefined {
  const { loot, coins } = world;
  const location = { ...(world.route.at(-1) as Location), boss };
  layOut(world, location, levelAt(world, location));
  const atFeet = { ...cellOf(world.heroes[0]), body: undefined };
  world.loot.push(...loot.map((item) => ({ ...item, ...atFeet })));
  world.coins.push(...coins.map(() => ({ ...atFeet })));
  return bossIn(world);
}
