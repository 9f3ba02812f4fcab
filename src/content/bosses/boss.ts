// What every boss has, however it fights.

import type { Point } from '../../core/units.ts';
import type { Actor } from '../../engine/actors/actor.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import type { EnemyDefinition, EnemyDetails } from '../../engine/actors/enemy-definition.ts';
import { ENEMIES, enemy } from '../../engine/actors/enemy-definition.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { isHero } from '../../engine/actors/hero.ts';
import type { Assault } from '../../engine/actors/wind-up.ts';
import { effectsOfKind, removeEffect } from '../../engine/effects/holding.ts';
import type { Clash } from '../../engine/effects/modifiers.ts';
import { times } from '../../engine/effects/modifiers.ts';
import type { EncounterDefinition } from '../../engine/encounters/encounter-definition.ts';
import { bossIn } from '../../engine/encounters/members.ts';
import type { EnemyId } from '../../engine/ids.ts';
import type { World } from '../../engine/world.ts';

/** Percent of the damage of hazards, traps and props that a boss takes. */
const TERRAIN_DAMAGE = 200;
/** Percent of a status's time that a boss feels it for. */
const STATUS_TIME = 50;

export interface Arena {
  name: string;
  /** A text map, with the boss's letter on it. */
  map: string;
  /** Where it is fought when it is asked for by name. */
  depth: number;
}

/** One of its attacks. See announcing.ts. */
export interface Pattern extends Assault {
  name: string;
  /** Completes "The Warden ..." in the message line. */
  tell: string;
  /** Completes "When the Warden lifts his key, ..." on the death screen. */
  answer: string;
  /** It comes only after another, in a string, and so may give less warning. */
  isFollowUp?: boolean;
  /** A miss leaves the boss off balance. */
  overreaches?: boolean;
  /** It is not meant to hit, so it leaves the boss's fury as it is. */
  isAside?: boolean;
}

/** What a player who knows a boss's trick would go for now. The bot still sees and dodges for itself. */
export interface Advice {
  place?: Point;
  /** An enemy or a prop to go after, in place of all others. */
  strike?: Enemy;
  /** What to lift once it is at hand, and which way to throw what is carried. */
  lift?: Enemy;
  throwAt?: Point;
  /** An attack now would cost more than it gains. */
  holdsBack?: boolean;
  /** Attacks are rationed, so the hardest is better than the quickest. */
  countsBlows?: boolean;
  /** The boss is best kept at a distance. A bot that never dodges takes no notice. */
  givesRoom?: boolean;
}

interface Staging<State = unknown> {
  advise?: (world: World, self: Enemy<State>, hero: Hero) => Advice;
  /** A few words beside its health, on how near the hero is to an opening. */
  gauge?: (world: World, self: Enemy<State>, hero: Hero) => string;
  arena: Arena;
  /** All of its own and its parts'. */
  patterns?: readonly Pattern[];
  /** What it says as each phase begins, and as it dies. */
  lines: readonly string[];
  lastWords: string;
  /** What it says first, if it ended the last run or was beaten in it. */
  greetings?: { killer: string; beaten: string };
  /** How to beat it. Shown once the hero has met the boss, and the `waitsFor` prop if one is named. */
  hint?: { text: string; waitsFor?: EnemyId };
}

export type Boss = EnemyDefinition & Staging;

export type BossDetails<State> = Omit<EnemyDetails<State>, 'encounter'> &
  Staging<State> & { encounter?: Omit<EncounterDefinition, 'name'> };

export function boss<State>(staged: BossDetails<State>): Boss {
  const { arena, advise, gauge, patterns, lines, lastWords, greetings, hint, ...details } = staged;
  const definition = enemy<State>({
    ...details,
    encounter: { name: details.name, ...details.encounter },
    modifiers: [
      times('statusTime', STATUS_TIME),
      times('damageTaken', TERRAIN_DAMAGE, isFromTerrain),
      ...(details.modifiers ?? []),
    ],
  });
  return {
    ...definition,
    arena,
    advise,
    gauge,
    patterns,
    lines,
    lastWords,
    greetings,
    hint,
  } as Boss;
}

/** A piece of a boss with health of its own. It keeps to its place, unless it `moves` otherwise. */
export const part = <State>(
  details: Omit<EnemyDetails<State>, 'letter' | 'role'>,
): EnemyDefinition =>
  enemy<State>({ letter: '', moves: 'attached', knockbackTaken: 0, ...details, role: 'part' });

/** Ends whatever ails it. */
export function cure(self: Enemy): void {
  for (const { id } of effectsOfKind(self, 'status')) removeEffect(self, id);
}

export const bossOf = (type: EnemyId): Boss => ENEMIES[type] as Boss;

/** Whether it is the boss that this arena was built for. Any other leaves the map as it is. */
export const isAtHome = (world: World, self: Enemy): boolean =>
  world.stage === 'arena' &&
  bossIn(world) === self &&
  world.level.enemies.some(({ type }) => type === self.type);

const isFromTerrain = (_: Actor, clash: Clash | undefined): boolean =>
  clash !== undefined &&
  !(clash.other && isHero(clash.other)) &&
  !clash.hit.tags.includes('overTime');
