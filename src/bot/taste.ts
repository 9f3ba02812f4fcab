// What a bot wants to own. Its likings are drawn once a run, so that many runs try everything.

import { AFFIX_IDS } from '../content/affixes/affixes.ts';
import type { SchoolId } from '../content/charms/charm.ts';
import { rivalOf } from '../content/loot/finds.ts';
import { isKept, isRanged, isThrown, SLOTS, WEAPON_IDS } from '../content/weapons/armoury.ts';
import { inSlotOf } from '../content/weapons/equipment.ts';
import type { Random } from '../core/random.ts';
import { between } from '../core/random.ts';
import { percent } from '../core/units.ts';
import type { Hero } from '../engine/actors/hero.ts';
import type { KeptWeaponId, WeaponId } from '../engine/ids.ts';
import type { ByTier, Item } from '../engine/items.ts';
import { atTier } from '../engine/items.ts';
import type { Manner, PlayStyle } from './styles.ts';
import { AFFIX_OF_SCHOOL, isSchool, MANNERS } from './styles.ts';

/** `weapon` is the only one that it will fight with. */
export interface Leaning {
  style?: PlayStyle;
  weapon?: KeptWeaponId;
}

/** In percent. A tier adds pace and reach as well as damage. */
const TIER_WORTH: ByTier = [100, 240, 450];
const WORTH = { affix: 130, upgrade: 130, ofItsSchool: 150, liking: { least: 80, most: 125 } };

export class Taste {
  readonly manner: Manner;
  readonly school: SchoolId | undefined;
  readonly #only: KeptWeaponId | undefined;
  readonly #likings: ReadonlyMap<string, number>;

  constructor({ style = 'balanced', weapon }: Leaning, random: Random) {
    const { least, most } = WORTH.liking;
    this.manner = MANNERS[isSchool(style) ? 'balanced' : style];
    this.school = isSchool(style) ? style : undefined;
    this.#only = weapon;
    this.#likings = new Map(
      [...WEAPON_IDS, ...AFFIX_IDS].map((id) => [id, between(random, least, most)]),
    );
  }

  fightsWith(weapon: WeaponId): boolean {
    if (this.#only) return weapon === this.#only;
    return this.manner.standOff === 0 || isRanged(weapon) || isThrown(weapon);
  }

  /** What it would fight with now. With nothing to its taste, that is whatever it has. */
  weaponsOf(hero: Hero): WeaponId[] {
    const held = SLOTS.map((slot) => inSlotOf(hero, slot));
    const liked = held.filter((weapon) => this.fightsWith(weapon));
    return liked.some(isKept) ? liked : held;
  }

  worthOf({ upgrades }: Hero, { item, tier, affix }: Item): number {
    if (!this.fightsWith(item as WeaponId)) return 0;
    const shares = [
      this.#likingFor(item),
      affix ? percent(WORTH.affix, this.#likingFor(affix)) : 100,
      upgrades.includes(item as WeaponId) ? WORTH.upgrade : 100,
    ];
    return shares.reduce(percent, atTier(TIER_WORTH, tier));
  }

  /** What a kept weapon would add to the one in its slot. */
  gainFrom(hero: Hero, found: Item): number {
    const held = rivalOf(hero, found);
    return held ? this.worthOf(hero, found) - this.worthOf(hero, held) : 0;
  }

  #likingFor(id: string): number {
    if (this.school && id === AFFIX_OF_SCHOOL[this.school]) return WORTH.ofItsSchool;
    return this.#likings.get(id) ?? 100;
  }
}
