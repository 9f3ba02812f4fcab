import type { ItemId, WeaponId } from '../../engine/ids.ts';
import type { Item } from '../../engine/items.ts';
import { CHARM_IDS, CHARMS, type CharmId } from '../charms/charms.ts';
import { isThrown, WEAPON_IDS, WEAPONS } from '../weapons/armoury.ts';
import { POTION_IDS, POTIONS, type PotionId } from './potions.ts';

export const ITEM_IDS: readonly ItemId[] = [...WEAPON_IDS, ...POTION_IDS, 'shield', ...CHARM_IDS];

export const isWeapon = (id: ItemId): id is WeaponId => id in WEAPONS;
export const isPotion = (id: ItemId): id is PotionId => id in POTIONS;
export const isCharm = (id: ItemId): id is CharmId => id in CHARMS;
export const hasTiers = (id: ItemId): boolean => isWeapon(id) || isPotion(id);

/** How many come in one find or one purchase. */
export const bundleOf = (id: ItemId): number => (isThrown(id) ? WEAPONS[id].bundle : 1);

export const MOST_SHIELDS = 2;

/** How many the bag holds. */
export const capacityFor = (id: ItemId): number =>
  id === 'shield' ? MOST_SHIELDS : Number.POSITIVE_INFINITY;

const SHIELD_VALUE = 15;
const CHARM_VALUE = 35;

/** What the shop pays for one. */
export function sellPrice({ item, tier }: Item): number {
  if (isWeapon(item)) return WEAPONS[item].value * tier;
  if (isPotion(item)) return POTIONS[item].value * tier;
  return isCharm(item) ? CHARM_VALUE : SHIELD_VALUE;
}
