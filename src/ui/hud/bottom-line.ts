// The line under the world: what is in the player's hands, and the keys that use it.

import { countOf } from '../../content/loot/bag.ts';
import { isKept, isThrown, WEAPONS } from '../../content/weapons/armoury.ts';
import { instanceOf } from '../../content/weapons/equipment.ts';
import { heldEffect } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { Colour } from '../../engine/looks.ts';
import type { Action, Bindings } from '../../profile/bindings.ts';
import { bold } from '../canvas.ts';
import { keyFor } from '../input/keys.ts';
import { Ink, tintOfWeapon } from '../palette.ts';
import { titleOf } from '../text/weapons.ts';
import { capitalised, wholeSeconds } from '../text/wording.ts';
import { onRight, type Part } from './line.ts';
import type { UsableItem } from './usable-items.ts';

/** `waits` is for turn pace, where time passes only when asked. */
export function bottomLine(hero: Hero, item: UsableItem, keys: Bindings, waits: boolean): Part[] {
  const keyed = (action: Action, ink: Colour, ...texts: string[]): Part => ({
    wordings: texts.map((text) =>
      text
        ? [
            [`${keyFor(keys, action)} `, Ink.dim],
            [text, ink],
          ]
        : [],
    ),
  });
  const { weapon } = hero;
  const weaponInk = bold(tintOfWeapon(hero, weapon) ?? Ink.text);
  const hasHeavy = isKept(weapon) && hero.upgrades.includes(weapon);
  const { name, count, wait, ink } = item;
  const state = wait > 0 ? ` in ${wholeSeconds(wait)}` : count === null ? '' : ` x${count}`;
  return [
    keyed('light', weaponInk, ...namesOfWeapon(hero)),
    keyed('heavy', weaponInk, '', hasHeavy ? capitalised(WEAPONS[weapon].upgrade.heavyName) : ''),
    keyed('item', wait > 0 ? Ink.faint : bold(ink), name + state),
    onRight(keyed('help', Ink.dim, 'help')),
    onRight(keyed('wait', Ink.dim, waits ? 'wait' : '')),
    onRight(keyed('nextItem', Ink.dim, '', 'next item')),
    onRight(keyed('next', Ink.dim, '', 'next weapon')),
  ];
}

/** The weapon in hand, without its affix and with it. */
function namesOfWeapon(hero: Hero): string[] {
  const { weapon, bag } = hero;
  const { name, chain } = WEAPONS[weapon];
  const held = instanceOf(hero, weapon);
  if (!held) return [`${name} x0`];
  let left = isThrown(weapon) ? ` x${countOf(bag, weapon)}` : '';
  // The attacks that are left of a chain: a crossbow's bolts.
  if (chain) {
    const length = chain.links.length + 1;
    left = ` ${length - (heldEffect(hero, chain.counter)?.level ?? 0)}/${length}`;
  }
  return [{ item: held.item, tier: held.tier }, held].map((one) => titleOf(hero, one) + left);
}
