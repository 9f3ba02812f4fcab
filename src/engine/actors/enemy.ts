import type { Cell } from '../../core/units.ts';
import type { Walker } from '../../physics/walker.ts';
import type { Hit } from '../combat/hit.ts';
import type { EnemyId } from '../ids.ts';
import type { Item } from '../items.ts';
import type { Move } from '../navigation/plan.ts';
import type { Actor } from './actor.ts';
import { Team } from './actor.ts';

/** The next jump, drop or climb on an enemy's way to the player. */
export interface Pursuit {
  from: Cell;
  move: Move;
  /** Once it has begun: the player's own kind of body, which the enemy keeps to, and the ticks so far. */
  walker: Walker | null;
  age: number;
}

export interface Enemy<State = unknown> extends Actor {
  type: EnemyId;
  homeX: number;
  hanging: boolean;
  /** The id of the hero that it is after. */
  target: number;
  /** Whether it has them in sight, how long it will go on hunting, and where it saw them. */
  sees: boolean;
  alert: number;
  seenX: number;
  seenY: number;
  /** Ticks left of each part of its action: the telegraph, being carried by a lunge, and the pause after. */
  windup: number;
  lunge: number;
  rest: number;
  /** How many blows of its string it has yet to begin. */
  blowsLeft: number;
  /** The heavy blows that it would now take to stagger it. 0 from a stagger until it next attacks. */
  poise: number;
  /** It loses no more poise before this tick. */
  jarredUntil: number;
  /** Ticks that it has spent turning round. */
  turning: number;
  pursuit: Pursuit | null;
  /** It knows of no way to the player. */
  isStranded: boolean;
  /** Which of its two actions it last began. */
  usesFallback: boolean;
  /** The id of the enemy that summoned it, NOBODY if an effect did, or else 0. */
  master: number;
  gold: number;
  drop: Item | null;
  /** The id of the enemy that it is a part of, and its place on that, forward and up. */
  partOf: { id: number; dx: number; dy: number } | null;
  /** While it is carried or flies from a throw: whose doing that is, and the ticks since it left their hands. */
  handled: { by: number; ticks: number } | null;
  /** Whatever its definition keeps. The engine only stores it. */
  state: State;
  /** The hit that killed it, from then until its disposal in the same tick. */
  fatalHit: Hit | null;
}

/** Props count as enemies here: they are made the same way. */
export const isEnemy = (actor: Actor): actor is Enemy => actor.type !== 'player';

/** An ally is kept among the props, though no hitbox touches it. */
export const isProp = (actor: Actor): boolean => (actor.team & (Team.props | Team.allies)) !== 0;

export const isSummoned = ({ master }: Enemy): boolean => master !== 0;

/** It is no kill, and no one need hunt it down. */
export const isMinion = (enemy: Enemy): boolean => isSummoned(enemy) || enemy.partOf !== null;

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
