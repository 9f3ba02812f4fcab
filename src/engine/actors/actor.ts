// What every hero and every enemy have in common.
import type { Facing } from '../../core/units.ts';
import type { Body } from '../../physics/body.ts';
import type { Collider } from '../../physics/contacts.ts';
import type { EffectId, EnemyId } from '../ids.ts';

/** An ally helps the heroes, but nothing can touch it. */
export const Team = { heroes: 1, foes: 2, props: 4, allies: 8 } as const;

/** The owner of harm that no one dealt. */
export const NOBODY = -1;

/** An effect on one actor. */
export interface HeldEffect {
  id: EffectId;
  /** A tier, or a count of stacks. */
  level: number;
  /** Ticks left, or LASTING. */
  ticks: number;
  /** Ticks since it began. */
  age: number;
  /** For its triggers to count with. */
  counter: number;
  /** The id of the actor who caused it. */
  owner: number;
}

export const LASTING = -1;

export interface Actor extends Body, Collider {
  type: EnemyId | 'player';
  hp: number;
  maxHp: number;
  /** Taken off each hit, which also chips it. */
  armour: number;
  facing: Facing;
  /** Ticks for which hazards do it no harm. For a hero, nor do blows. */
  safe: number;
  /** Charms, statuses and traits. The list is replaced, never edited: see effects/stats.ts. */
  effects: readonly HeldEffect[];
}

/** The team that an actor fights. */
export const opponentsOf = ({ team }: Pick<Actor, 'team'>): number =>
  team & (Team.heroes | Team.allies) ? Team.foes : Team.heroes;

export const opposes = (actor: Actor, other: Actor): boolean => other.team === opponentsOf(actor);

/** The fields that say, in an event, whom it is about. */
export const about = ({ type, id, x, y }: Actor) => ({ target: type, id, x, y });

export const heldEffect = ({ effects }: Actor, id: EffectId): HeldEffect | undefined =>
  effects.find((held) => held.id === id);

export const hasEffect = (actor: Actor, id: EffectId): boolean =>
  heldEffect(actor, id) !== undefined;

/** 0 for an effect that the actor does not have. */
export const ticksLeftOf = (actor: Actor, id: EffectId): number =>
  heldEffect(actor, id)?.ticks ?? 0;
