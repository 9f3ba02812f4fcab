import { bow } from './bow.ts';
import { dagger } from './dagger.ts';
import { knife } from './knife.ts';
import { sword } from './sword.ts';

/** In the order of the hotbar. */
export const WEAPONS = { sword, knife, bow, dagger } as const;

export type WeaponId = keyof typeof WEAPONS;
export const WEAPON_IDS = Object.keys(WEAPONS) as WeaponId[];

/** The weapons that are kept in hand and can be upgraded. The rest are counted, and thrown. */
export type KeptWeaponId = Exclude<WeaponId, 'dagger'>;
export const KEPT_WEAPON_IDS = WEAPON_IDS.filter((id) => id !== 'dagger');
