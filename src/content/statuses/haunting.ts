// The price of running past a floor's enemies, which would otherwise be the safest way down.

import { isSummoned } from '../../engine/actors/enemy.ts';
import type { World } from '../../engine/world.ts';
import { HAUNT } from './strengths.ts';

/** How many of those who are alive here would follow the player through an exit. */
export const hauntersIn = ({ stage, enemies }: World): number =>
  stage === 'floor'
    ? Math.max(0, enemies.filter((enemy) => !isSummoned(enemy)).length - HAUNT.spared)
    : 0;
