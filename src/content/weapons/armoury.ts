import { bow } from './bow.ts';
import { dagger } from './dagger.ts';
import { knife } from './knife.ts';
import { sword } from './sword.ts';
import type { KeptWeapon, ThrownWeapon } from './weapon.ts';

const KEPT = { sword, knife, bow } satisfies Record<string, KeptWeapon>;
const THROWN = { dagger } satisfies Record<string, ThrownWeapon>;

/** In the order of the hotbar. */
export const WEAPONS = { ...KEPT, ...THROWN };

export type WeaponId = keyof typeof WEAPONS;
export type KeptWeaponId = keyof typeof KEPT;
type ThrownWeaponId = keyof typeof THROWN;

export const WEAPON_IDS = Object.keys(WEAPONS) as WeaponId[];
export const KEPT_WEAPON_IDS = Object.keys(KEPT) as KeptWeaponId[];
export const THROWN_WEAPON_IDS = Object.keys(THROWN) as ThrownWeaponId[];

export const isKept = (id: string): id is KeptWeaponId => id in KEPT;
export const isThrown = (id: string): id is ThrownWeaponId => id in THROWN;

/** In hand at the start, and again when the hand is left empty. */
export const FIRST_WEAPON: KeptWeaponId = 'sword';
/** What the throw button throws, whatever is in hand. */
export const SIDEARM: ThrownWeaponId = 'dagger';
