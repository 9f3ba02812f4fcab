// The engine knows no content, yet a misspelt id should not compile. So the content adds its ids to
// this interface, in content/index.ts, and the types below follow.

// biome-ignore lint/suspicious/noEmptyInterface: it is filled in by declaration merging.
export interface ContentIds {}

type IdOf<Kind extends string> = Kind extends keyof ContentIds ? ContentIds[Kind] : never;

export type EnemyId = IdOf<'enemy'>;
export type EffectId = IdOf<'effect'>;
export type ElementId = IdOf<'element'>;
export type TileId = IdOf<'tile'>;
export type ItemId = IdOf<'item'>;
export type WeaponId = IdOf<'weapon'>;
export type KeptWeaponId = IdOf<'keptWeapon'>;
export type KitId = IdOf<'kit'>;
export type ZoneId = IdOf<'zone'>;

export type LookId = IdOf<'look'>;
export type SoundId = IdOf<'sound'>;
export type VoiceId = IdOf<'voice'>;
export type MusicId = IdOf<'music'>;

export type ShapeId = IdOf<'shape'>;
export type RewardId = IdOf<'reward'>;
export type EventId = IdOf<'event'>;

/** A boss's encounter has the boss's own id. */
export type EncounterId = IdOf<'encounter'> | EnemyId;
export type MachineId = IdOf<'machine'>;
export type Refusal = IdOf<'refusal'>;
export type AddedDeed = IdOf<'deed'>;
export type AddedHappening = IdOf<'happening'>;

export type AddedMoveId = IdOf<'move'>;
