import { tiles } from '../../core/units.ts';
import type { Attack } from '../combat/strike.ts';
import { DefinitionError, requireAtLeast } from '../definitions.ts';
import type { Effect, Triggers } from '../effects/effect.ts';
import type { EncounterDefinition } from '../encounters/encounter-definition.ts';
import type { EnemyId, VoiceId } from '../ids.ts';
import type { Sprite } from '../looks.ts';
import type { Agility } from '../navigation/move-definition.ts';
import type { World } from '../world.ts';
import type { Actor } from './actor.ts';
import type { Enemy } from './enemy.ts';

/** What an enemy does once it has the player in range. */
export interface EnemyAction {
  /** How near the player must be, across and in height. */
  range: number;
  band: number;
  /** Ticks of telegraph before, and of standing still after. */
  windup: number;
  rest: number;
  /** `level` goes the way that it faces, `free` straight at the player, and `ahead` where they are going. */
  aim: 'level' | 'free' | 'ahead';
  attack: Attack;
  /** The push with which it steps in as it winds up, or back if below 0. */
  step: number;
  /** The rest of a string. Each is aimed afresh as the one before ends, and the pause comes after the last. */
  followUps: readonly EnemyAction[];
  /** The attack hurts other enemies too. It does by default if it has a shot. */
  hurtsAll: boolean;
  /** Its lunge does not brake for a hazard, a ledge or a wall. */
  isReckless: boolean;
  /** Runs as the telegraph ends. To add enemies, use the `act` trigger instead. */
  perform?: (world: World, self: Enemy) => void;
}

/** Its modifiers and triggers hold for every enemy of the kind. */
export interface EnemyDefinition<State = unknown> extends Effect<Enemy<State>> {
  /** Only an effect that is held has a `pulse`. */
  on: Omit<Triggers<Enemy<State>>, 'pulse'>;
  name: string;
  /** A prop takes no notice of the player, and its end is no kill. Its triggers begin its action.
   * A part comes and goes with the enemy that lists it. */
  role: 'enemy' | 'prop' | 'ally' | 'part';
  /** Fodder dies in a few hits, a specialist has one question to answer, and a heavy has to be read. */
  rank: 'fodder' | 'specialist' | 'heavy';
  /** Its name takes no "the". */
  hasProperName: boolean;
  /** One plain sentence for the inspect screen: the question that it asks. */
  description: string;
  /** One more, for a player whom it has killed. */
  answer: string;
  /** It jumps over shots, unless it is attacking or catching its breath. */
  isNimble: boolean;
  /** Its character in plain-text maps. */
  letter: string;
  /** Other games' creatures or things that it stands in for in a map, as words with spaces between. */
  synonyms: string;
  look: Sprite;
  /** With none, it sounds as most of its role do. Its warnings follow from its strikes. */
  sound?: VoiceId;
  hp: number;
  damage: number;
  gold: number;
  halfWidth: number;
  halfHeight: number;
  speed: number;
  moves: 'never' | 'patrols' | 'chases' | 'keepsAway' | 'flies' | 'hangs' | 'attached';
  /** How far above its target one that flies keeps. It sinks to their head as it catches its breath. */
  altitude: number;
  /** Percent of knockback that it takes. */
  knockbackTaken: number;
  /** Ticks that it needs to turn round. It begins no action meanwhile. */
  turnTicks: number;
  /** For a prop: a hero can lift it. */
  isPortable: boolean;
  /** For a prop: `use` ends it, as a blow does. */
  isWorkable: boolean;
  /** For a part: all that befalls it befalls its whole instead, and it has no bar of its own. */
  sharesHealth: boolean;
  /** Its `think` may put it inside rock, which then hides and shields it. */
  passesRock: boolean;
  /** Not even a piercing shot goes on through it. */
  stopsShots: boolean;
  /** The generator places it only near an enemy of another kind. */
  needsCompany: boolean;
  agility: Agility;
  action: EnemyAction | null;
  /** Its answer to a player whom it can neither strike nor get to. */
  fallback: EnemyAction | null;
  /** Each is made with it, so far forward of its middle and so far up. */
  parts: readonly { type: EnemyId; dx: number; dy: number }[];
  /** The fight that begins wherever it appears. It is this that makes a boss. */
  encounter: EncounterDefinition | null;
  /** Plain data, of which each enemy of the kind starts with a copy. */
  state: State;
  /** Runs once, as it is added to the world. */
  setUp?: (self: Enemy<State>) => void;
  /** Takes the place of the usual round of looking, acting and moving about. */
  think?: (world: World, self: Enemy<State>) => void;
}

export const ENEMIES = {} as Record<EnemyId, EnemyDefinition>;

type Essentials = 'name' | 'description' | 'letter' | 'look' | 'hp';
export type EnemyDetails<State = unknown> = Pick<EnemyDefinition, Essentials> &
  Partial<EnemyDefinition<State>>;

/** A boss and its parts are never interrupted, held or left to sleep. */
export const isBoss = ({ type }: Pick<Actor, 'type'>): boolean =>
  type !== 'player' && (ENEMIES[type].encounter !== null || ENEMIES[type].role === 'part');

/** It cannot be lifted, and no spike or crusher kills it outright. */
export const isMassive = (enemy: Enemy): boolean =>
  isBoss(enemy) || ENEMIES[enemy.type].rank === 'heavy';

/** The heavy blows that it takes to stagger each rank. */
export const POISE = { fodder: 1, specialist: 2, heavy: 3 } as const;

export function enemy<State>(details: EnemyDetails<State>): EnemyDefinition {
  const made: EnemyDefinition = {
    role: 'enemy',
    rank: 'fodder',
    answer: '',
    isNimble: false,
    hasProperName: false,
    synonyms: '',
    damage: 0,
    gold: 0,
    halfWidth: tiles(0.4),
    halfHeight: tiles(0.45),
    speed: 0,
    moves: 'never',
    altitude: tiles(2),
    knockbackTaken: 100,
    turnTicks: 0,
    isPortable: false,
    isWorkable: false,
    sharesHealth: false,
    passesRock: false,
    stopsShots: false,
    needsCompany: false,
    agility: { rise: 1, gap: 2, climbs: false },
    action: null,
    fallback: null,
    immuneTo: [],
    modifiers: [],
    on: {},
    parts: [],
    encounter: null,
    state: null,
    sound: undefined,
    setUp: undefined,
    think: undefined,
    // Only its own hooks read its state, so the table of all kinds need not know the type.
    ...(details as EnemyDetails),
  };
  const { name, hp, halfWidth, halfHeight, damage, gold, speed, knockbackTaken, turnTicks } = made;
  requireAtLeast(1, name, { hp, halfWidth, halfHeight });
  requireAtLeast(0, name, { damage, gold, speed, knockbackTaken, turnTicks });
  if (made.fallback && !made.action)
    throw new DefinitionError(`${name}: a fallback is never used without an action`);
  return made;
}

/** All harm is announced at least this many ticks ahead. */
export const SHORTEST_WARNING = 30;
/** The least warning of a blow that follows another in a string. */
export const SHORTEST_FOLLOW_UP = 18;

type Blow = Omit<EnemyAction, 'followUps'>;

/** A follow-up names only what sets it apart from the first blow. */
export function action({
  followUps = [],
  ...details
}: Pick<Blow, 'range'> & Partial<Blow> & { followUps?: Partial<Blow>[] }): EnemyAction {
  const first: EnemyAction = {
    band: tiles(1),
    windup: 32,
    rest: 40,
    aim: 'level',
    attack: [],
    step: 0,
    followUps: [],
    hurtsAll: details.attack?.some(({ shape, carries }) => shape === 'shot' && !carries) ?? false,
    isReckless: false,
    ...details,
  };
  const { range, band, windup, rest } = first;
  requireAtLeast(0, 'an action', { range, band, rest });
  requireAtLeast(SHORTEST_WARNING, 'an action', { windup });
  const later = followUps.map((changes) => ({ ...first, step: 0, ...changes }));
  for (const blow of later)
    requireAtLeast(SHORTEST_FOLLOW_UP, 'a follow-up', { windup: blow.windup });
  return { ...first, followUps: later };
}

export const leversIn = ({ props }: Pick<World, 'props'>): Enemy[] =>
  props.filter(({ type }) => ENEMIES[type].isWorkable);
