import type { BossDefinition } from '../../content/boss/definition.ts';
import { tiles } from '../../core/units.ts';
import type { Attack } from '../combat/strike.ts';

/** What an enemy does once it has the player in range. */
export interface Trick {
  /** How near the player must be, across and in height. */
  range: number;
  band: number;
  /** Ticks of telegraph before, and of standing still after. */
  windup: number;
  rest: number;
  /** `level` goes the way that it faces, `free` goes straight at the player. */
  aim: 'level' | 'free';
  attack: Attack;
  /** Calls up an enemy of this type, until it has `most`. */
  summons?: { type: string; most: number };
  /** Restores this much health to each hurt ally nearby. */
  heals?: number;
  /** The attack hurts other enemies too, and is its last. */
  explodes?: boolean;
}

export interface EnemyDefinition {
  name: string;
  /** Its name takes no "the". */
  hasProperName: boolean;
  /** One plain sentence for the inspect screen. */
  description: string;
  /** Its character in plain-text maps. */
  letter: string;
  /** Drawn facing right. It has to read without colour. */
  sprite: string;
  /** The sprite while it winds up. */
  poised: string;
  /** An index into the 256-colour palette. */
  colour: number;
  hp: number;
  damage: number;
  gold: number;
  halfWidth: number;
  halfHeight: number;
  speed: number;
  moves: 'never' | 'patrols' | 'chases' | 'keepsAway' | 'flies' | 'hangs';
  /** Percent of knockback that it takes. */
  lightness: number;
  trick: Trick | null;
  /** Stops light blows from the front, and is slow to turn. */
  shielded: boolean;
  /** Dies into two of this type. */
  splitsInto: string | null;
  boss: BossDefinition | null;
}

type Essentials = 'name' | 'description' | 'letter' | 'sprite' | 'colour' | 'hp';

export const define = (
  details: Pick<EnemyDefinition, Essentials> & Partial<EnemyDefinition>,
): EnemyDefinition => ({
  hasProperName: false,
  poised: details.sprite,
  damage: 0,
  gold: 0,
  halfWidth: tiles(0.4),
  halfHeight: tiles(0.45),
  speed: 0,
  moves: 'never',
  lightness: 100,
  trick: null,
  shielded: false,
  splitsInto: null,
  boss: null,
  ...details,
});

export const trick = (details: Pick<Trick, 'range'> & Partial<Trick>): Trick => ({
  band: tiles(1),
  windup: 32,
  rest: 40,
  aim: 'level',
  attack: [],
  ...details,
});
