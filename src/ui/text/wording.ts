// The game's words for its things.

import { CHARMS } from '../../content/charms/charms.ts';
import { isEnemyId } from '../../content/enemies/bestiary.ts';
import { isCharm, isPotion, isWeapon, MOST_SHIELDS } from '../../content/loot/items.ts';
import { POTIONS } from '../../content/loot/potions.ts';
import { SHIELD_HITS } from '../../content/statuses/charges.ts';
import { WEAPONS } from '../../content/weapons/armoury.ts';
import { weaponDamage } from '../../content/weapons/equipment.ts';
import { LIMITS } from '../../core/limits.ts';
import { TICKS_PER_SECOND } from '../../core/units.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { EFFECTS } from '../../engine/effects/effect.ts';
import type {
  EffectId,
  EnemyId,
  KeptWeaponId,
  MachineId,
  Refusal,
  TileId,
} from '../../engine/ids.ts';
import type { Goods, Item } from '../../engine/items.ts';
import { atTier } from '../../engine/items.ts';
import { MACHINES } from '../../engine/machines/machine.ts';
import { TILES } from '../../engine/terrain/tile.ts';
import type { World } from '../../engine/world.ts';
import { escapeCode } from '../../replay/words.ts';
import { isBeneath } from '../../run/route.ts';

export const roman = (tier: number): string => 'I'.repeat(tier);
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const wholeSeconds = (ticks: number): string => `${Math.ceil(ticks / TICKS_PER_SECOND)}s`;
export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

export function clockTime(ticks: number): string {
  const total = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(total / 60)}:${String(total % 60).padStart(2, '0')}`;
}

/** Users' text for a line of output: control codes are shown, never obeyed. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, escapeCode);

/** A seed for the screen. What one cell cannot show is spelt out, and `checkSeed` reads that back. */
export const readableSeed = (seed: string): string =>
  seed.replace(/[^ -~\u00c0-\u024f\u0386-\u0482]/g, escapeCode);

export const shortened = (text: string, width: number): string =>
  text.length > width ? `${text.slice(0, Math.max(0, width - 2))}..` : text;

export function nameOf({ item, tier, affix }: Item): string {
  if (isWeapon(item))
    return `${affix ? `${EFFECTS[affix].name} ` : ''}${WEAPONS[item].name} ${roman(tier)}`;
  if (isPotion(item)) return `${POTIONS[item].name} potion ${roman(tier)}`;
  return isCharm(item) ? `${CHARMS[item].name} Charm` : 'Shield';
}

export function nameOfGoods(goods: Goods): string {
  if (goods.kind === 'item') return nameOf(goods);
  if (goods.kind === 'reroll') return 'New wares';
  const { name } = WEAPONS[goods.weapon];
  if (goods.kind === 'temper') return `${name} tempered to ${roman(goods.tier)}`;
  return goods.kind === 'upgrade'
    ? `${name} upgrade`
    : `${name} reforged: ${EFFECTS[goods.affix].name}`;
}

export function describeItem({ item, tier, affix }: Item): string {
  if (isWeapon(item))
    return `Damage ${atTier(WEAPONS[item].damage, tier)}. ${(affix ? EFFECTS[affix] : WEAPONS[item]).description}`;
  if (isCharm(item)) return CHARMS[item].description;
  if (!isPotion(item))
    return `Stops ${SHIELD_HITS} hits within ${wholeSeconds(EFFECTS.shield.lasts)}, once.`;
  const { describe, strength, lasts } = POTIONS[item];
  return `${describe(atTier(strength, tier))}${lasts > 0 ? ` for ${wholeSeconds(lasts)}` : ''}.`;
}

/** With this player's own figures. `{heavy}` stands for the key. */
export function describeUpgrade(hero: Hero, weapon: KeptWeaponId): string {
  const { heavyName, heavyDescription, heavy } = WEAPONS[weapon].upgrade;
  const plain = { ...hero, upgrades: [] };
  const upgraded = { ...hero, upgrades: [weapon] };
  const blows = heavy.map(({ scale }) => weaponDamage(upgraded, weapon, true, scale)).join('+');
  const light = `Light attacks deal ${weaponDamage(upgraded, weapon)}, up from ${weaponDamage(plain, weapon)}.`;
  return `${light} {heavy} is a ${heavyName} for ${blows}, which takes poise. ${heavyDescription}`;
}

/** "the skeleton", "the Warden", but "Vitium". */
export const theEnemy = (type: EnemyId): string =>
  ENEMIES[type].hasProperName ? ENEMIES[type].name : `the ${ENEMIES[type].name}`;

const CAUSES = new Map([
  ['fall', 'a fall'],
  ['boulder', 'a boulder'],
  ['avalanche', 'an avalanche'],
  ['impact', 'the wall'],
  ['toll', 'the toll on actions'],
  ['console', 'the console'],
]);

export function nameOfCause(cause: string): string {
  if (isEnemyId(cause)) return theEnemy(cause);
  if (Object.hasOwn(TILES, cause)) return TILES[cause as TileId].name;
  if (Object.hasOwn(MACHINES, cause)) return MACHINES[cause as MachineId].cause;
  return Object.hasOwn(EFFECTS, cause)
    ? EFFECTS[cause as EffectId].cause
    : (CAUSES.get(cause) ?? cause);
}

type Standing = Pick<World, 'outcome' | 'depth' | 'cause'>;

export function describeOutcome({ outcome, depth, cause }: Standing): string {
  if (outcome === 'died') return `Killed by ${nameOfCause(cause ?? 'something')} at depth ${depth}`;
  if (outcome === 'won' && isBeneath({ depth })) return 'Won, and mended the flaw';
  return outcome === 'won' ? 'Won' : `Alive at depth ${depth}`;
}

const REFUSALS: Record<Refusal, (subject: string) => string> = {
  notUpgraded: (weapon) => `The heavy attack is locked: buy the ${weapon} upgrade at a shop.`,
  noUpgrade: (weapon) => `A ${weapon} has no upgrade, and no heavy attack.`,
  wallInTheWay: () => 'A wall is in the way.',
  notCarried: (item) =>
    `You have no ${Object.hasOwn(POTIONS, item) ? `such ${item} potion` : item} in your bag.`,
  fullHealth: () => 'You are at full health already.',
  cannotHeal: () => 'You cannot heal just now, so you keep the potion.',
  weakerPotion: () => 'A stronger one is still working, so you keep this potion.',
  alreadyActive: (what) => `Your ${what} is already up.`,
  notReady: (what) => `${what} is not ready yet.`,
  inFlight: (weapon) => `Your ${weapon} has not come back yet.`,
  doesNotFit: () => 'That affix does not fit that weapon.',
  silenced: () => 'Silenced: wait for the next turn. You can still move and dash.',
  noOffer: () => 'There is no such choice before you.',
  tooLittleHealth: () => 'You have too little health to pay that.',
  locked: () => 'It does not move.',
  tooLate: () => 'You are too late: the door has shut.',
  altarGuarded: () => 'The altar wakes once its guards are dead.',
  noShop: () => 'There is no shop here.',
  noSuchOffer: () => 'That is not for sale.',
  alreadyOwned: () => 'You have that already.',
  tooLittleGold: () => 'You have too little gold.',
  tooManyShields: () => `You can carry only ${MOST_SHIELDS} shields.`,
  exitSealed: () => 'The exit is sealed while the guardian lives.',
  noRoom: (enemy) => `There is no room for a ${enemy} there.`,
  tooManyEntities: () => `The world is at its limit of ${LIMITS.entities} entities.`,
  noPartner: () => 'There is no second hero.',
  hasPartner: () => 'There is a second hero already.',
  down: () => 'Not while a hero is down.',
  runOver: () => 'The run is over.',
};

export const describeRefusal = (reason: Refusal, subject = ''): string => REFUSALS[reason](subject);

export const lootSeedLine = (name: string, seed: string): string =>
  `Loot seed for ${printable(name)}: ${printable(seed)}`;
