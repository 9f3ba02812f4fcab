import type { Hit } from '../combat/hit.ts';
import type { EnemyId } from '../ids.ts';
import type { Item } from '../items.ts';
import type { Actor } from './actor.ts';
import { PLAYER_ID } from './actor.ts';
import type { Fight } from './fight.ts';

export interface Enemy extends Actor {
  type: EnemyId;
  homeX: number;
  hanging: boolean;
  /** Whether it has the player in sight, how long it will go on hunting, and where it saw them. */
  sees: boolean;
  alert: number;
  seenX: number;
  seenY: number;
  /** Ticks left of each part of its action: the telegraph, being carried by a lunge, and the pause after. */
  windup: number;
  lunge: number;
  rest: number;
  /** Ticks that it has spent turning round. */
  turning: number;
  /** The id of the enemy that summoned it, or 0. */
  master: number;
  gold: number;
  drop: Item | null;
  /** Only a boss has one. */
  fight: Fight | null;
  /** The hit that killed it, from then until its disposal in the same tick. */
  fatalHit: Hit | null;
}

export const isEnemy = (actor: Actor): actor is Enemy => actor.id !== PLAYER_ID;

/** Ids rise in creation order, and so does the list. */
export function enemyWithId(enemies: readonly Enemy[], id: number): Enemy | undefined {
  let low = 0;
  let high = enemies.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((enemies[middle] as Enemy).id < id) low = middle + 1;
    else high = middle;
  }
  return enemies[low]?.id === id ? enemies[low] : undefined;
}
