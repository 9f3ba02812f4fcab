// What outlasts a run: unlocks, what the codex has seen, and the hints that have been given.

import { DEFAULT_KIT, KIT_IDS, KITS } from '../content/kits/kits.ts';
import { LAST_VICE } from '../content/vices/vices.ts';
import type { Hero } from '../engine/actors/hero.ts';
import type { KitId } from '../engine/ids.ts';
import type { World } from '../engine/world.ts';
import type { Origin } from '../replay/recorder.ts';
import { isDailyOf, today } from './daily.ts';

/** What those below remember. */
export interface LastRun {
  outcome: 'died' | 'won';
  depth: number;
  cause: string | null;
  /** The ids of the bosses that it met. */
  bosses: string[];
}

export class Progress {
  /** Such as "kit:mason" and "vice:1". */
  readonly unlocked = new Set<string>();
  /** The keys of the codex's entries. */
  readonly met = new Set<string>();
  readonly hints = new Set<string>();
  /** The dates whose first try has been spent. */
  readonly dailies = new Set<string>();
  /** The kit and the vice that were last chosen for new runs. */
  kit: KitId = DEFAULT_KIT;
  vice = 0;
  last: LastRun | null = null;

  /** Practice, and a run with cheats, are forgotten. */
  remember({ outcome, depth, cause, route, ranked }: World): void {
    if (outcome === 'playing' || !ranked) return;
    const bosses = route.flatMap(({ stage, boss }) => (stage === 'arena' && boss) || []);
    this.last = { outcome, depth, cause, bosses };
  }

  hasKit(kit: KitId): boolean {
    return !KITS[kit].feat || this.unlocked.has(`kit:${kit}`);
  }

  hasVice(level: number): boolean {
    return level === 0 || this.unlocked.has(`vice:${level}`);
  }

  /** The daily run lends its kit. */
  allows(origin: Origin): boolean {
    const { kit = DEFAULT_KIT, vice = 0 } = origin;
    return isDailyOf(today(), origin) || (this.hasKit(kit) && this.hasVice(vice));
  }

  /** A win unlocks the next vice. Gives it if it is new. */
  earnVice({ outcome, vice }: World): number | null {
    if (outcome !== 'won' || vice === LAST_VICE || this.hasVice(vice + 1)) return null;
    this.unlocked.add(`vice:${vice + 1}`);
    return vice + 1;
  }

  /** Unlocks the kits whose feats this world has done, and gives those that are new. */
  earnKits(world: World, hero: Hero): KitId[] {
    const earned = KIT_IDS.filter(
      (kit) => !this.hasKit(kit) && KITS[kit].feat?.isDone(world, hero),
    );
    for (const kit of earned) this.unlocked.add(`kit:${kit}`);
    return earned;
  }
}
