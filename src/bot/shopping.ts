// What to sell and what to buy, one command at a time.

import { CHARMS } from '../content/charms/charms.ts';
import { countOf } from '../content/loot/bag.ts';
import { isCharm } from '../content/loot/items.ts';
import { whyNotBuy } from '../content/loot/trade.ts';
import { isKept, isThrown } from '../content/weapons/armoury.ts';
import { tierOf } from '../content/weapons/equipment.ts';
import type { Player } from '../engine/actors/player.ts';
import type { ItemId, WeaponId } from '../engine/ids.ts';
import type { Offer, Stack } from '../engine/items.ts';
import type { World } from '../engine/world.ts';
import type { Command } from '../run/input.ts';
import { LAST_DEPTH } from '../run/route.ts';

const CURES: readonly ItemId[] = ['health', 'regeneration'];
/** Until the last shop it turns the rest into gold, to put into weapons and charms. */
const ENOUGH_CURES = 2;

/** The next trade, or null when the bot is done. It fights with `weapons`, its favourite first. */
export function nextTrade(
  { player, stock, depth }: World,
  weapons: readonly WeaponId[],
): Command | null {
  const curesShort = depth === LAST_DEPTH ? 1 : ENOUGH_CURES - curesOf(player);
  const spare = player.bag.find((stack) => isSpare(stack, weapons, curesShort));
  if (spare) return { verb: 'sell', item: spare.item, tier: spare.tier };

  const wants = stock.map((offer) =>
    whyNotBuy(player, offer) ? 0 : wantFor(player, offer, weapons, curesShort),
  );
  const most = Math.max(0, ...wants);
  return most > 0 ? { verb: 'buy', offer: wants.indexOf(most) + 1 } : null;
}

function isSpare({ item }: Stack, weapons: readonly WeaponId[], curesShort: number): boolean {
  if (isThrown(item)) return !weapons.includes(item);
  if (CURES.includes(item)) return curesShort < 0;
  return isKept(item) || item === 'speed';
}

const curesOf = ({ bag }: Player): number =>
  CURES.reduce((total, id) => total + countOf(bag, id), 0);

/** How much it wants an offer: the higher, the sooner, and never at 0. */
function wantFor(
  player: Player,
  offer: Offer,
  weapons: readonly WeaponId[],
  curesShort: number,
): number {
  const tierIn = (weapon: WeaponId): number => tierOf(player, weapon) ?? 0;
  const kept = weapons.filter(isKept);
  const main = kept.reduce((best, other) => (tierIn(other) > tierIn(best) ? other : best));
  if (offer.kind === 'upgrade') {
    if (offer.weapon === main) return 7;
    return weapons.includes(offer.weapon) ? 1 : 0;
  }
  const { item, tier } = offer;
  if (isCharm(item)) {
    const isPlainGain = CHARMS[item].modifiers.some(
      (modifier) => 'stat' in modifier && ['attack', 'maxHp'].includes(modifier.stat),
    );
    return isPlainGain ? 6 : 3;
  }
  if (isThrown(item)) return weapons.includes(item) ? 1 : 0;
  if (isKept(item)) {
    if (!weapons.includes(item) || tier <= tierIn(item)) return 0;
    return tier > tierIn(main) ? 8 : 2;
  }
  if (CURES.includes(item)) return curesShort > 0 ? 4 : 0;
  return item === 'speed' ? 0 : 2;
}
