// The bag.

import type { CharmId } from '../../content/charms/charms.ts';
import { charmsOf } from '../../content/charms/charms.ts';
import { isPotion, sellPrice } from '../../content/loot/items.ts';
import { isKept, isThrown } from '../../content/weapons/armoury.ts';
import { sidearmOf } from '../../content/weapons/equipment.ts';
import type { WeaponId } from '../../engine/ids.ts';
import type { Item, Stack } from '../../engine/items.ts';
import { bold } from '../canvas.ts';
import { withKeys } from '../input/keys.ts';
import { Ink } from '../palette.ts';
import { describeWeapon, figureSpans, isUpgraded } from '../text/weapons.ts';
import { describeItem } from '../text/wording.ts';
import type { Table } from './goods.ts';
import { answering, describeFor, itemLabel } from './goods.ts';
import type { Row } from './menu.ts';
import { Menu } from './menu.ts';

export function bagMenu(table: Table): Menu {
  const { app, world } = table;
  const { player } = world;
  const { give, answer } = answering(table);
  const weaponRow = (held: Item): Row => ({
    label: [
      ...itemLabel(held),
      [isUpgraded(player, held) ? '+' : '', bold(Ink.gold)],
      [player.weapon === held.item ? '  in hand' : '', Ink.dim],
    ],
    value: figureSpans(player, held),
    detail: describeWeapon(held),
    choose: give({ verb: 'weapon', weapon: held.item as WeaponId }),
  });
  const stackRow = (stack: Stack): Row => {
    const { item, tier, count } = stack;
    const row = { label: itemLabel(stack, count), detail: describeFor(player, stack) };
    if (isPotion(item))
      return {
        ...row,
        value: [['drink', Ink.dim]],
        choose: give({ verb: 'drink', potion: item, tier }),
      };
    if (isThrown(item)) {
      const note = item === sidearmOf(player) ? 'ready to throw' : 'make ready';
      return { ...row, value: [[note, Ink.dim]], choose: give({ verb: 'sidearm', weapon: item }) };
    }
    if (isKept(item))
      return { ...row, detail: `A spare. A shop pays ${sellPrice(stack)} gold for it.` };
    return { ...row, detail: withKeys(app.settings.keys, `${row.detail} {shield} raises it.`) };
  };
  const charmRow = (item: CharmId): Row => ({
    label: itemLabel({ item, tier: 1 }),
    detail: describeItem({ item, tier: 1 }),
  });
  return new Menu(app, {
    title: `Bag  $${player.gold}`,
    width: 78,
    detailRows: 3,
    keys: 'Enter use, Esc back',
    toggle: 'bag',
    rows: () => [
      ...player.slots.map(weaponRow),
      ...player.bag.map(stackRow),
      ...charmsOf(player).map(charmRow),
      answer(),
    ],
  });
}
