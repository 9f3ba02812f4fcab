// The shop: wares to buy, work on the player's own weapons, and the bag to sell from.

import { rivalOf } from '../../../content/loot/finds.ts';
import { bundleOf, isCharm, isWeapon, sellPrice } from '../../../content/loot/items.ts';
import { REROLL_PRICE, stockOf } from '../../../content/loot/shop.ts';
import { goodsOf, isNeedless, outcomeOf, whyNotBuy } from '../../../content/loot/trade.ts';
import { isKept, WEAPONS } from '../../../content/weapons/armoury.ts';
import type { Hero } from '../../../engine/actors/hero.ts';
import { EFFECTS } from '../../../engine/effects/effect.ts';
import type { WeaponId } from '../../../engine/ids.ts';
import type { Goods, Item, Offer, Stack, Work } from '../../../engine/items.ts';
import type { Colour } from '../../../engine/looks.ts';
import type { Bindings } from '../../../profile/bindings.ts';
import type { Span } from '../../canvas.ts';
import { bold } from '../../canvas.ts';
import { withKeys } from '../../input/keys.ts';
import { namedKeys } from '../../input/pad-names.ts';
import { cycle, Ink, inkOfFind } from '../../palette.ts';
import { portraitWith } from '../../scene/portrait.ts';
import {
  describeAffix,
  describeLoss,
  describeWeapon,
  figureSpans,
  figuresFor,
  titleOf,
} from '../../text/weapons.ts';
import { describeUpgrade, nameOfGoods, roman } from '../../text/wording.ts';
import type { Row } from '../../widgets/menu.ts';
import { Menu, plain } from '../../widgets/menu.ts';
import { answering, describeFor, itemLabel, schoolProgress } from './goods.ts';
import type { LiveRun } from './live-run.ts';

const TABS = ['Buy', 'Sell', 'Forge'] as const;
const MARKS_KEY: readonly Span[] = [
  ['+', bold(Ink.good)],
  [' better ', Ink.dim],
  ['-', bold(Ink.health)],
  [' worse  ', Ink.dim],
];

const isForged = ({ kind }: Goods): boolean => kind === 'temper' || kind === 'reforge';

const service = (sign: string, name: string, ink: Colour = Ink.text): Span[] => [
  [sign.padEnd(4), bold(Ink.gold)],
  [name, ink],
];

/** A weapon that would take a slot, beside the one that is there. */
function weaponRow(hero: Hero, label: Span[], next: Item, detail: string): Row {
  const held = rivalOf(hero, next) ?? next;
  const figures = figureSpans(hero, next, held);
  const { damage, perSecond } = figuresFor(hero, held);
  const now = `Your ${titleOf(hero, held)} deals ${damage}, ${perSecond} a second.`;
  return {
    label,
    value: figures,
    detail: held === next ? detail : `${detail} ${now} ${describeLoss(hero, held, next)}`,
  };
}

function rowOfGoods(hero: Hero, goods: Goods, keys: Bindings): Row {
  const name = nameOfGoods(goods);
  switch (goods.kind) {
    case 'item': {
      const label = itemLabel(goods, bundleOf(goods.item));
      if (isWeapon(goods.item)) return weaponRow(hero, label, goods, describeWeapon(goods));
      const value = isCharm(goods.item) ? schoolProgress(hero, goods.item) : [];
      return { label, value, detail: describeFor(hero, goods) };
    }
    case 'upgrade':
      return {
        label: [
          ...service('++', `${name}  `),
          [`${portraitWith(goods.weapon, false)} to `, Ink.dim],
          [portraitWith(goods.weapon, true), bold(Ink.gold)],
        ],
        value: [['heavy attack', Ink.dim]],
        detail: withKeys(keys, describeUpgrade(hero, goods.weapon)),
      };
    case 'temper':
      return weaponRow(
        hero,
        service('^', `Temper ${WEAPONS[goods.weapon].name} to ${roman(goods.tier)}`),
        outcomeOf(hero, goods),
        'It keeps its affix and its upgrade.',
      );
    case 'reforge': {
      const made = outcomeOf(hero, goods);
      const label = `Make ${WEAPONS[goods.weapon].name} ${EFFECTS[goods.affix].name}`;
      return weaponRow(hero, service('*', label, inkOfFind(made)), made, describeAffix(made));
    }
    case 'reroll':
      return {
        label: service('?', name),
        detail: `Other weapons, charms and affixes, in place of those unsold. It costs ${REROLL_PRICE.rise} more each time.`,
      };
  }
}

/** Work that would change nothing keeps its row, so that a second Enter buys nothing else. */
function needlessWorkRow(hero: Hero, work: Work): Row {
  const { item, tier, affix } = outcomeOf(hero, work);
  const state = work.kind === 'reforge' && affix ? EFFECTS[affix].name : `tier ${roman(tier)}`;
  return {
    ...plain(`    Your ${WEAPONS[item as WeaponId].name} is ${state}`, Ink.dim),
    detail:
      work.kind === 'temper'
        ? 'This forge cannot temper it further.'
        : 'It has the affix that this forge offers.',
    choose() {},
  };
}

export function shopMenu(live: LiveRun): Menu {
  const { app, world, hero } = live;
  const { give, answer } = answering(live);
  const offerRow = (offer: Offer): Row => {
    const refusal = whyNotBuy(hero, offer);
    const goods = goodsOf(hero, offer);
    if (isForged(goods) && 'weapon' in goods && isNeedless(hero, goods))
      return needlessWorkRow(hero, goods);
    const price = offer.sold ? 'sold' : refusal === 'alreadyOwned' ? 'owned' : `$${offer.price}`;
    const row = rowOfGoods(hero, goods, namedKeys(app));
    const figures = price.startsWith('$') ? (row.value ?? []) : [];
    return {
      ...row,
      value: [...figures, [price.padStart(6), refusal ? Ink.dim : bold(Ink.gold)]],
      choose: give({ verb: 'buy', offer: stockOf(world, hero).indexOf(offer) + 1 }),
    };
  };
  const saleRow = (stack: Stack): Row => ({
    label: itemLabel(stack, stack.count),
    value: [[`${isKept(stack.item) ? 'spare  ' : ''}+$${sellPrice(stack)}`, bold(Ink.gold)]],
    detail: describeFor(hero, stack),
    choose: give({ verb: 'sell', item: stack.item, tier: stack.tier }),
  });
  const contents: Record<(typeof TABS)[number], () => Row[]> = {
    Buy: () =>
      stockOf(world, hero)
        .filter((offer) => !isForged(offer))
        .map(offerRow),
    Forge: () =>
      stockOf(world, hero)
        .filter((offer) => isForged(offer) || offer.kind === 'reroll')
        .map(offerRow),
    Sell: () =>
      hero.bag.length > 0 ? hero.bag.map(saleRow) : [plain('Your bag is empty.', Ink.dim)],
  };
  return new Menu(app, {
    title: 'Shop',
    width: 78,
    detailRows: 4,
    keys: 'Enter trade, Left/Right buy/sell/forge, Esc leave',
    toggle: 'use',
    tabs: {
      names: TABS,
      noteOf: (tab) => [
        ...(TABS[tab] === 'Sell' ? [] : MARKS_KEY),
        [`You have $${hero.gold}`, bold(Ink.gold)],
      ],
    },
    rows: (_, tab) => [...contents[cycle(TABS, tab)](), answer()],
  });
}
