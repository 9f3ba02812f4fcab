import type { KeptWeaponId, WeaponId } from '../../engine/ids.ts';
import { bow } from './bow.ts';
import { dagger } from './dagger.ts';
import { knife } from './knife.ts';
import { sword } from './sword.ts';
import type { KeptWeapon, ThrownWeapon } from './weapon.ts';

export const KEPT = { sword, knife, bow } satisfies Record<string, KeptWeapon>;
const THROWN = { dagger } satisfies Record<string, ThrownWeapon>;

/** In the order of the hotbar. */
export const WEAPONS = { ...KEPT, ...THROWN };

type ThrownWeaponId = keyof typeof THROWN;

export const WEAPON_IDS = Object.keys(WEAPONS) as WeaponId[];
export const KEPT_WEAPON_IDS = Object.keys(KEPT) as KeptWeaponId[];
export const THROWN_WEAPON_IDS = Object.keys(THROWN) as ThrownWeaponId[];

export const isKept = (id: string): id is KeptWeaponId => id in KEPT;
export const isThrown = (id: string): id is ThrownWeaponId => id in THROWN;

/** What the throw button throws, whatever is in hand. */
export const SIDEARM: ThrownWeaponId = 'dagger';
