import type { Hit } from '../../engine/combat/hit.ts';
import type { KeptWeaponId, WeaponId } from '../../engine/ids.ts';
import { bomb } from './bomb.ts';
import { boomerang } from './boomerang.ts';
import { bow } from './bow.ts';
import { claws } from './claws.ts';
import { crossbow } from './crossbow.ts';
import { dagger } from './dagger.ts';
import { hammer } from './hammer.ts';
import { knife } from './knife.ts';
import { spear } from './spear.ts';
import { staff } from './staff.ts';
import { sword } from './sword.ts';
import type { KeptWeapon, ThrownWeapon } from './weapon.ts';
import { whip } from './whip.ts';

export const KEPT = {
  sword,
  spear,
  hammer,
  knife,
  whip,
  claws,
  bow,
  crossbow,
  staff,
} satisfies Record<string, KeptWeapon>;
const THROWN = { dagger, bomb, boomerang } satisfies Record<string, ThrownWeapon>;

export const WEAPONS = { ...KEPT, ...THROWN };

export type ThrownWeaponId = keyof typeof THROWN;

export const WEAPON_IDS = Object.keys(WEAPONS) as WeaponId[];
export const KEPT_WEAPON_IDS = Object.keys(KEPT) as KeptWeaponId[];
export const THROWN_WEAPON_IDS = Object.keys(THROWN) as ThrownWeaponId[];

export const isKept = (id: string): id is KeptWeaponId => id in KEPT;
export const isThrown = (id: string): id is ThrownWeaponId => id in THROWN;
export const isRanged = (id: string): boolean => isKept(id) && KEPT[id].slot === bow.slot;

/** Keys, commands, the loot table and the summary call each slot by its first weapon. */
export const KEPT_SLOTS = ['sword', 'knife', 'bow'] as const;
export const SLOTS = [...KEPT_SLOTS, 'dagger'] as const;

export const weaponsOfSlot = (named: WeaponId): WeaponId[] =>
  WEAPON_IDS.filter((id) => WEAPONS[id].slot === WEAPONS[named].slot);

/** A weapon's own hit, and not that of a charm, a status or an ally. */
export const isFromWeapon = ({ source }: Hit): boolean => source in WEAPONS;
