// The one shape of a charm, a status, a potion, an affix and an enemy's trait: modifiers, which
// change numbers while it is held, and triggers, which act when something happens.

import type { Actor } from '../actors/actor.ts';
import { LASTING } from '../actors/actor.ts';
import type { Enemy } from '../actors/enemy.ts';
import type { Hit } from '../combat/hit.ts';
import { requireAtLeast } from '../definitions.ts';
import type { EffectId, SoundId } from '../ids.ts';
import type { StatusLook } from '../looks.ts';
import type { World } from '../world.ts';
import type { Modifier } from './modifiers.ts';
import { plus } from './modifiers.ts';

interface Exchange {
  hit: Hit;
  damage: number;
}

/** What can happen to an actor, and what a trigger is told of it. */
export interface TriggerDetails {
  jump: object;
  land: object;
  dash: object;
  wallJump: object;
  dashJump: object;
  pogo: object;
  /** It has thrown what it was carrying. */
  hurl: { load: Enemy };
  drink: object;
  /** The player has come to a new floor. */
  arrive: object;
  /** It has attacked with a weapon. */
  attack: { heavy: boolean };
  /** Its own hit did damage, or was blocked. */
  hit: Exchange & { other: Actor };
  blocked: Exchange & { other: Actor };
  /** It took damage, or blocked it. */
  hurt: Exchange & { other: Actor | undefined };
  block: Exchange & { other: Actor | undefined };
  /** An enemy has died. The hero who is credited with it hears, unless it was a minion. */
  kill: { other: Enemy; hit: Hit | null };
  die: { hit: Hit | null };
  /** It has been given a status, or more of one. It has given one to another. */
  afflicted: { status: EffectId; isNew: boolean };
  afflict: { status: EffectId; isNew: boolean; other: Actor; ended: readonly EffectId[] };
  /** An enemy has been roused, has charged into a wall, or has felt the ground shake. */
  roused: object;
  crash: object;
  shaken: object;
  /** A hero has slipped an enemy's strike by a close call. */
  evaded: object;
  /** An enemy has lost the last of its poise. */
  stagger: object;
  /** An enemy's telegraph has ended. */
  act: object;
  /** The effect's `period` has come round. */
  pulse: object;
}
export type Moment = keyof TriggerDetails;

export interface Holding<Self extends Actor = Actor> {
  world: World;
  self: Self;
  /** The effect's own id, its level on this actor, and the id of whoever caused it. */
  id: string;
  level: number;
  owner: number;
}

type HeroMoment =
  | 'wallJump'
  | 'dashJump'
  | 'pogo'
  | 'hurl'
  | 'jump'
  | 'land'
  | 'dash'
  | 'drink'
  | 'arrive'
  | 'attack'
  | 'kill';
type EnemyMoment = 'roused' | 'crash' | 'shaken' | 'evaded' | 'stagger' | 'act' | 'die';
/** A trigger that could never run on its holder does not compile. */
type MomentOf<Self extends Actor> =
  | Exclude<Moment, HeroMoment | EnemyMoment>
  | ('player' extends Self['type'] ? HeroMoment : never)
  | ([Self['type']] extends ['player'] ? never : EnemyMoment);

export type Triggers<Self extends Actor = Actor> = {
  [M in MomentOf<Self> & Moment]?: (context: Holding<Self> & TriggerDetails[M]) => void;
};

export interface Effect<Self extends Actor = Actor> {
  modifiers: readonly Modifier[];
  on: Triggers<Self>;
  /** Statuses that its holder cannot be afflicted with. */
  immuneTo: readonly EffectId[];
  /** It builds on what other effects do at the same moment, so its triggers follow theirs. */
  resolvesLast?: boolean;
}

export interface EffectDefinition<Self extends Actor = Actor> extends Effect<Self> {
  kind: 'charm' | 'status' | 'potion' | 'affix' | 'trait' | 'elite' | 'omen' | 'vice';
  name: string;
  description: string;
  /** Said in its place when the player is the one afflicted. */
  advice?: string;
  /** In ticks, or LASTING. */
  lasts: number;
  /** Ticks between two of its `pulse` triggers. */
  period: number;
  /** Each time that it is inflicted adds a level, up to this many. */
  stacks: number;
  /** The statuses that it puts an end to as it is inflicted. */
  ends: readonly EffectId[];
  /** What it does to an enemy's wind-up, or to all that its holder does. */
  hinders: 'nothing' | 'interrupts' | 'holds';
  /** Completes "Killed by ...". */
  cause: string;
  /** It only keeps time for another rule, and is not listed among the statuses. */
  isTimer: boolean;
  /** How it shows on its bearer. An affix's look tints its weapon's strikes. */
  look?: StatusLook;
  /** Made as it is inflicted. */
  sound?: SoundId;
}

export const EFFECTS = {} as Record<EffectId, EffectDefinition>;

export type EffectDetails<Self extends Actor = Actor> = Pick<
  EffectDefinition,
  'name' | 'description'
> &
  Partial<Omit<EffectDefinition<Self>, 'kind'>>;

export function effect<Self extends Actor>(
  kind: EffectDefinition['kind'],
  details: EffectDetails<Self>,
): EffectDefinition<Self> {
  const { name, lasts = 1, period = 1, stacks = 1, modifiers = [], hinders = 'nothing' } = details;
  requireAtLeast(1, name, { lasts, period, stacks });
  return {
    kind,
    on: {},
    immuneTo: [],
    lasts: LASTING,
    period,
    stacks,
    ends: [],
    hinders,
    cause: name.toLowerCase(),
    isTimer: false,
    // Every field is set before the spread, so that all effects share one hidden class.
    name,
    description: details.description,
    advice: undefined,
    resolvesLast: false,
    look: undefined,
    sound: undefined,
    ...(details as Partial<EffectDetails<Self>>),
    modifiers: hinders === 'holds' ? [...modifiers, plus('held', 1)] : modifiers,
  };
}

export const status = (details: EffectDetails): EffectDefinition => effect('status', details);

export const trait = (details: EffectDetails): EffectDefinition => effect('trait', details);
