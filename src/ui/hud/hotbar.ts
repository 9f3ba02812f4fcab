// The row of weapons and potions. It says less of each as it fills, so that none is cut off.

import { countOf } from '../../content/loot/bag.ts';
import { POTION_IDS, POTIONS, type PotionId } from '../../content/loot/potions.ts';
import { isThrown, SLOTS, WEAPONS } from '../../content/weapons/armoury.ts';
import { inSlotOf, tierOf } from '../../content/weapons/equipment.ts';
import { ratingsOf } from '../../content/weapons/ratings.ts';
import { heldEffect } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { bold, type Canvas, type Span, widthOf } from '../canvas.ts';
import { type Bindings, keyFor } from '../input/keys.ts';
import { Ink, inkOf, tintOfWeapon } from '../palette.ts';
import { nameOf } from '../text/wording.ts';

interface Layout {
  gap: string;
  weaponNames: boolean;
  potionNames: boolean;
  emptySlots: boolean;
}

const ROOMIEST_FIRST: readonly Layout[] = [
  { gap: '  ', weaponNames: true, potionNames: true, emptySlots: true },
  { gap: '  ', weaponNames: true, potionNames: true, emptySlots: false },
  { gap: ' ', weaponNames: true, potionNames: true, emptySlots: false },
  { gap: ' ', weaponNames: true, potionNames: false, emptySlots: false },
  { gap: ' ', weaponNames: false, potionNames: false, emptySlots: false },
];

export function drawHotbar(canvas: Canvas, row: number, player: Hero, keys: Bindings): void {
  const spansIn = (layout: Layout): Span[] => [
    ...SLOTS.flatMap((slot) => weaponSlot(player, slot, keys, layout)),
    ...POTION_IDS.flatMap((potion) => potionSlot(player, potion, keys, layout)),
  ];
  let spans: Span[] = [];
  for (const layout of ROOMIEST_FIRST) {
    spans = spansIn(layout);
    if (widthOf(spans) < canvas.width) break;
  }
  canvas.spans(1, row, spans);
}

function weaponSlot(
  player: Hero,
  slot: (typeof SLOTS)[number],
  keys: Bindings,
  layout: Layout,
): Span[] {
  const weapon = inSlotOf(player, slot);
  const { gap, weaponNames } = layout;
  const tier = tierOf(player, weapon);
  const name = tier ? nameOf({ item: weapon, tier }) : WEAPONS[weapon].name;
  let text = weaponNames ? name : `${WEAPONS[weapon].look.icon}${tier ?? ''}`;
  if (player.upgrades.includes(weapon)) text += '+';
  if (isThrown(weapon) && tier) text += ` x${countOf(player.bag, weapon)}`;

  const { chain } = WEAPONS[weapon];
  // The attacks that are left of a chain: a crossbow's bolts.
  if (chain && weapon === player.weapon) {
    const spent = heldEffect(player, chain.counter)?.level ?? 0;
    text += ` ${'!'.repeat(chain.links.length + 1 - spent)}${'.'.repeat(spent)}`;
  }

  const key: Span = [`${keyFor(keys, slot)} `, Ink.faint];
  const tint = tintOfWeapon(player, weapon);
  if (weapon !== player.weapon) return [key, [text + gap, tier ? (tint ?? Ink.text) : Ink.faint]];
  const damage = `${ratingsOf(player, weapon).damage}${weaponNames ? ' dmg' : ''}`;
  return [key, [`[${text} ${damage}]${gap}`, bold(tint ?? Ink.gold)]];
}

function potionSlot(player: Hero, potion: PotionId, keys: Bindings, layout: Layout): Span[] {
  const count = countOf(player.bag, potion);
  if (count === 0 && !layout.emptySlots) return [];
  const { tag, icon } = POTIONS[potion].look;
  const text = layout.potionNames
    ? ` ${tag} x${count}`
    : `${icon}${layout.weaponNames ? 'x' : ''}${count}`;
  return [
    [` ${keyFor(keys, potion)}`, Ink.faint],
    [text, count > 0 ? bold(inkOf(potion)) : Ink.faint],
  ];
}
