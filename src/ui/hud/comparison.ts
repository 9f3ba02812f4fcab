// A weapon at the player's feet, beside the one that it would replace.

import { rivalOf } from '../../content/loot/finds.ts';
import { choiceInReach } from '../../content/loot/pickups.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { Item } from '../../engine/items.ts';
import type { World } from '../../engine/world.ts';
import type { Bindings } from '../../profile/bindings.ts';
import { bold, type Span, widthOf } from '../canvas.ts';
import { keyFor } from '../input/keys.ts';
import { Ink, inkOfFind } from '../palette.ts';
import { describeLoss, describeWeapon, figureSpans, titleOf } from '../text/weapons.ts';
import { wrap } from '../text/wrap.ts';

const WIDEST = 74;
const LABEL_WIDTH = 9;

/** Its lines, none of them over `width`. Where a name and its figures do not fit on one, they take two. */
export function comparison(world: World, hero: Hero, keys: Bindings, width: number): Span[][] {
  const found = choiceInReach(world, hero);
  if (!found) return [];
  const held = rivalOf(hero, found) as Item;
  const nameWidth = Math.max(titleOf(hero, found).length, titleOf(hero, held).length);
  const linesOf = (label: string, weapon: Item): Span[][] => {
    const name: Span[] = [
      [`${label} `.padEnd(LABEL_WIDTH), Ink.dim],
      [titleOf(hero, weapon).padEnd(nameWidth), bold(inkOfFind(weapon))],
    ];
    const figures = figureSpans(hero, weapon, held);
    return widthOf(name) + widthOf(figures) > width ? [name, figures] : [[...name, ...figures]];
  };
  const about = `${describeWeapon(found)} ${describeLoss(hero, held, found)}`;
  return [
    ...linesOf(`${keyFor(keys, 'use')} takes`, found),
    ...linesOf('You have', held),
    ...wrap(about, Math.min(width, WIDEST)).map((text): Span[] => [[text, Ink.text]]),
  ];
}
