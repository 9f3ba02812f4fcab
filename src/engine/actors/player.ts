import type { CharmId } from '../../content/charms/charms.ts';
import { type Bag, bestOf } from '../../content/loot/bag.ts';
import type { Buff } from '../../content/loot/buffs.ts';
import {
  FIRST_WEAPON,
  isThrown,
  KEPT_WEAPON_IDS,
  type KeptWeaponId,
  type WeaponId,
} from '../../content/weapons/armoury.ts';
import type { Tier } from '../../content/weapons/weapon.ts';
import type { Cell } from '../../core/units.ts';
import { type Collider, Layer } from '../../physics/contacts.ts';
import { type Walker, walkerAt } from '../../physics/walker.ts';

export const PLAYER_ID = 0;
const STARTING_HEALTH = 100;
const STARTING_ATTACK = 10;

/** Ticks left of each. */
interface Timers {
  /** The one cooldown that all weapons share. */
  cooldown: number;
  aim: number;
  safe: number;
  shield: number;
  vanish: number;
  vanishCooldown: number;
  lastStand: number;
  lastStandCooldown: number;
}

export interface Player extends Walker, Collider {
  hp: number;
  maxHp: number;
  /** The raw stat. stats.ts gives the live one. */
  attack: number;
  gold: number;
  kills: number;
  /** Up is 1 and down is -1, while `timers.aim` lasts. */
  aim: number;
  weapon: WeaponId;
  tiers: Record<KeptWeaponId, Tier>;
  upgrades: WeaponId[];
  bag: Bag;
  buffs: Buff[];
  charms: CharmId[];
  timers: Timers;
  /** Where a fall out of the map returns to. */
  safeGround: Cell;
}

export const createPlayer = (): Player =>
  // A spread would give each player a hidden class of its own, and slow the rules down.
  Object.assign(walkerAt({ x: 0, y: 0 }), {
    id: PLAYER_ID,
    layer: Layer.player,
    hp: STARTING_HEALTH,
    maxHp: STARTING_HEALTH,
    attack: STARTING_ATTACK,
    gold: 0,
    kills: 0,
    aim: 0,
    weapon: FIRST_WEAPON,
    tiers: Object.fromEntries(KEPT_WEAPON_IDS.map((id) => [id, 1])) as Player['tiers'],
    upgrades: [],
    bag: [],
    buffs: [],
    charms: [],
    timers: {
      cooldown: 0,
      aim: 0,
      safe: 0,
      shield: 0,
      vanish: 0,
      vanishCooldown: 0,
      lastStand: 0,
      lastStandCooldown: 0,
    },
    safeGround: { x: 0, y: 0 },
  } satisfies Omit<Player, keyof Walker>);

/** The tier that the player would fight with. Null where they have none of that weapon. */
export const tierOf = (player: Player, weapon: WeaponId): Tier | null =>
  isThrown(weapon) ? (bestOf(player.bag, weapon)?.tier ?? null) : player.tiers[weapon];
