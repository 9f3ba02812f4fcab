// A kit is what a run begins with.

import type { Hero } from '../../engine/actors/hero.ts';
import { createHero } from '../../engine/actors/hero.ts';
import { EFFECTS } from '../../engine/effects/effect.ts';
import { addEffect } from '../../engine/effects/holding.ts';
import type { EffectId, KeptWeaponId, WeaponId } from '../../engine/ids.ts';
import type { World } from '../../engine/world.ts';
import { receive } from '../loot/inventory.ts';
import { bundleOf } from '../loot/items.ts';

/** What must be done within one run to unlock a kit. */
export interface Feat {
  description: string;
  isDone: (world: World, hero: Hero) => boolean;
}

export interface Kit {
  name: string;
  /** How it plays, in a few words. */
  motto: string;
  hp: number;
  attack: number;
  /** A kept weapon of tier 1 for each slot, and the one of them that is in hand. */
  weapons: readonly [KeptWeaponId, KeptWeaponId, KeptWeaponId];
  holds: KeptWeaponId;
  /** One find of this is in the bag. */
  throws?: WeaponId;
  trait?: EffectId;
  feat?: Feat;
}

const TRAITS_OF_EVERY_KIT: readonly EffectId[] = ['desperation', 'wariness'];

export function heroWith({ hp, attack, weapons, holds, throws, trait }: Kit): Hero {
  const hero = createHero(
    hp,
    attack,
    weapons.map((item) => ({ item, tier: 1 })),
  );
  hero.weapon = holds;
  if (throws) receive(hero, { item: throws, tier: 1 }, bundleOf(throws));
  for (const id of TRAITS_OF_EVERY_KIT.concat(trait ?? [])) addEffect(hero, id);
  return hero;
}

export function describeKit({ motto, hp, weapons, throws, trait }: Kit): string {
  const gear = `${hp} health; ${[...weapons, throws ?? []].flat().join(', ')}.`;
  return [motto, gear, trait ? EFFECTS[trait].description : []].flat().join(' ');
}
