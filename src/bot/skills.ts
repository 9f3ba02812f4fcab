import { tiles } from '../core/units.ts';

export const SKILLS = ['novice', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];

/** All that differs between two bots. Both think alike; these limit what they see, and when. */
export interface SkillLimits {
  /** Ticks that it takes to act on a telegraph, a new enemy, an opening or a wound. */
  reaction: number;
  /** The most by which it mistakes the moment of a blow, in ticks, and its size. */
  timing: number;
  distance: number;
  /** Percent of attacks that it overlooks altogether. */
  lapses: number;
  /** The same, for an attack by any enemy but the one that it has its eye on. */
  blindSide: number;
  /** Percent of the ways to dodge that occur to it in the moment. */
  ideas: number;
}

export const SKILL_LIMITS: Record<Skill, SkillLimits> = {
  novice: { reaction: 24, timing: 14, distance: tiles(0.8), lapses: 25, blindSide: 60, ideas: 10 },
  // Half a tile is one column of the screen, and no eye reads a telegraph more finely than that.
  expert: { reaction: 0, timing: 10, distance: tiles(0.5), lapses: 0, blindSide: 50, ideas: 15 },
};
