export const SKILLS = ['novice', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];

/** All that differs between two bots. Both think alike; these limit what they see in time. */
export interface Traits {
  /** Ticks between a telegraph or an enemy coming into view, and the bot knowing of it. */
  reaction: number;
  /** The most ticks by which it mistakes the moment of a blow, early or late. */
  timing: number;
  /** Percent of attacks that it overlooks, and of boss turns in which it loses count of cards. */
  lapses: number;
}

export const TRAITS: Record<Skill, Traits> = {
  novice: { reaction: 24, timing: 6, lapses: 10 },
  expert: { reaction: 0, timing: 6, lapses: 0 },
};
