import type { Buttons } from '../../core/buttons.ts';
import type { Hero } from '../actors/hero.ts';
import type { EncounterId, MusicId, Refusal, TileId } from '../ids.ts';
import type { World } from '../world.ts';
import type { Encounter } from './encounter.ts';

export interface EncounterDefinition {
  name: string;
  /** The percents of health at or below which the second phase begins, the third, and so on. */
  marks?: readonly number[];
  /** It takes the place of the zone's, and follows the phase. */
  music?: MusicId;
  /** What shuts the doors of its room. */
  door?: TileId;
  tick?: (world: World, self: Encounter) => void;
  /** `self.phase` is already the new one, which may be more than one past `from`. */
  onPhase?: (world: World, self: Encounter, from: number) => void;
  /** Whether it lasts, though none of its members is alive. */
  goesOn?: (self: Encounter) => boolean;
  /** Gives the buttons of a member who is a hero, in place of an input. */
  drive?: (world: World, self: Encounter, hero: Hero) => Buttons;
  onWon?: (world: World, self: Encounter) => void;
  /** These two are asked before, and told after, each attack, throw, drink or ability of a hero. */
  forbids?: (world: World, self: Encounter, hero: Hero) => Refusal | null;
  onAction?: (world: World, self: Encounter, hero: Hero) => void;
}

/** Those that belong to no boss. */
export const ENCOUNTERS: Partial<Record<EncounterId, EncounterDefinition>> = {};
