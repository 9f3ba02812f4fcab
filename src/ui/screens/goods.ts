// The bag and the shop.

import { charmsOf } from '../../content/charms/charms.ts';
import { bundleOf, isPotion, sellPrice } from '../../content/loot/items.ts';
import { goodsOf, whyNotBuy } from '../../content/loot/trade.ts';
import { isKept, isThrown, KEPT_SLOTS } from '../../content/weapons/armoury.ts';
import { inSlotOf, tierOf, weaponDamage } from '../../content/weapons/equipment.ts';
import type { Item, Offer, Stack } from '../../engine/items.ts';
import type { World } from '../../engine/world.ts';
import type { Command } from '../../run/input.ts';
import { bold, type Span } from '../canvas.ts';
import { menuActionOf, withKeys } from '../input/keys.ts';
import { Ink, inkOf } from '../palette.ts';
import { portraitWith } from '../scene/portrait.ts';
import { spriteOf } from '../scene/things.ts';
import { describeItem, describeUpgrade, nameOf, nameOfGoods } from '../text/wording.ts';
import type { App } from './app.ts';
import { Menu, plain, type Row } from './menu.ts';

/** What a panel may do to a run: read its world, and give it commands. */
export interface Table {
  app: App;
  world: World;
  /** Gives what the game said in answer. */
  command(command: Command): Span[];
}

const itemLabel = (item: Item, count = 1): Span[] => [
  [`${spriteOf(item).padEnd(3)} `, bold(inkOf(item.item))],
  [`${nameOf(item)}${count > 1 ? ` x${count}` : ''}`, Ink.text],
];

/** A list whose last line is the game's answer to the latest choice. */
function answering(table: Table): { give(command: Command): () => void; answer(): Row } {
  let answer: Span[] = [];
  return {
    give: (command) => () => {
      answer = table.command(command).slice(0, 1);
    },
    answer: () => ({ label: answer }),
  };
}

export function bagMenu(table: Table): Menu {
  const { app, world } = table;
  const { player } = world;
  const { give, answer } = answering(table);
  const stackRow = (stack: Stack): Row => {
    const { item, tier, count } = stack;
    const row = { label: itemLabel(stack, count), detail: describeItem(stack) };
    if (isPotion(item))
      return {
        ...row,
        value: [['drink', Ink.dim]],
        choose: give({ verb: 'drink', potion: item, tier }),
      };
    if (isThrown(item))
      return { ...row, value: [['hold', Ink.dim]], choose: give({ verb: 'weapon', weapon: item }) };
    if (isKept(item))
      return { ...row, detail: `A spare. A shop pays ${sellPrice(stack)} gold for it.` };
    return { ...row, detail: withKeys(app.settings.keys, `${row.detail} {shield} raises it.`) };
  };
  const rows = (): Row[] => [
    ...KEPT_SLOTS.map((slot) => inSlotOf(player, slot)).map((weapon): Row => {
      const item = { item: weapon, tier: tierOf(player, weapon) ?? 1 };
      const notes = [
        player.upgrades.includes(weapon) && 'upgraded',
        player.weapon === weapon && 'in hand',
        `${weaponDamage(player, weapon)} dmg`,
      ];
      return {
        label: itemLabel(item),
        value: [[notes.filter(Boolean).join(', '), Ink.dim]],
        detail: describeItem(item),
        choose: give({ verb: 'weapon', weapon }),
      };
    }),
    ...player.bag.map(stackRow),
    ...charmsOf(player).map(
      (item): Row => ({
        label: itemLabel({ item, tier: 1 }),
        detail: describeItem({ item, tier: 1 }),
      }),
    ),
    answer(),
  ];
  return new Menu(app, {
    title: `Bag  $${player.gold}`,
    width: 66,
    keys: 'Enter use, Esc back',
    toggle: 'bag',
    rows,
  });
}

export function shopMenu(table: Table): Menu {
  const { app, world } = table;
  const { player } = world;
  const { give, answer } = answering(table);
  let selling = false;
  const offerRow = (offer: Offer, index: number): Row => {
    if (offer.kind !== 'item' && offer.kind !== 'upgrade')
      return {
        label: [[nameOfGoods(goodsOf(player, offer)), Ink.text]],
        value: [[offer.sold ? 'sold' : `$${offer.price}`, Ink.gold]],
        choose: give({ verb: 'buy', offer: index + 1 }),
      };
    const refusal = whyNotBuy(player, offer);
    const price = offer.sold ? 'sold' : refusal === 'alreadyOwned' ? 'owned' : `$${offer.price}`;
    const carried =
      offer.kind === 'item' && isKept(offer.item)
        ? ` You carry ${nameOf({ ...offer, tier: tierOf(player, offer.item) ?? 1 })}.`
        : '';
    const label: Span[] =
      offer.kind === 'item'
        ? itemLabel(offer, bundleOf(offer.item))
        : [
            ['++  ', bold(Ink.gold)],
            [`${nameOfGoods(offer)}  `, Ink.text],
            [offer.sold ? '' : `${portraitWith(offer.weapon, false)} to `, Ink.dim],
            [portraitWith(offer.weapon, true), bold(Ink.gold)],
          ];
    return {
      label,
      value: [[price, refusal ? Ink.dim : bold(Ink.gold)]],
      detail:
        offer.kind === 'item'
          ? describeItem(offer) + carried
          : withKeys(app.settings.keys, describeUpgrade(player, offer.weapon)),
      choose: give({ verb: 'buy', offer: index + 1 }),
    };
  };
  const saleRow = (stack: Stack): Row => ({
    label: itemLabel(stack, stack.count),
    value: [[`${isKept(stack.item) ? 'spare  ' : ''}+$${sellPrice(stack)}`, bold(Ink.gold)]],
    detail: describeItem(stack),
    choose: give({ verb: 'sell', item: stack.item, tier: stack.tier }),
  });
  const tab = (name: string, open: boolean): Span => [
    open ? `[${name}] ` : ` ${name}  `,
    open ? bold(Ink.gold) : Ink.dim,
  ];
  const sales = (): Row[] =>
    player.bag.length > 0 ? player.bag.map(saleRow) : [plain('Your bag is empty.', Ink.dim)];
  const rows = (): Row[] => [
    {
      label: [tab('Buy', !selling), tab('Sell', selling)],
      value: [[`You have $${player.gold}`, bold(Ink.gold)]],
    },
    ...(selling ? sales() : world.stock.map(offerRow)),
    answer(),
  ];
  return new Menu(app, {
    title: 'Shop',
    width: 66,
    keys: 'Enter trade, Left/Right buy or sell, Esc leave',
    toggle: 'use',
    rows,
    onKey: ({ name }) => {
      const action = menuActionOf(app.settings.keys, name);
      const switches = name === 'tab' || action === 'left' || action === 'right';
      if (switches) selling = !selling;
      return switches;
    },
  });
}
