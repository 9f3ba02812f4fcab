// What the bag, the shop and an altar have in common.

import type { CharmId } from '../../../content/charms/charms.ts';
import {
  CHARMS_FOR_BONUS,
  countInSchool,
  describeCharm,
  partnersOf,
  SCHOOLS,
  schoolsOf,
} from '../../../content/charms/charms.ts';
import { isCharm, isWeapon } from '../../../content/loot/items.ts';
import { hasEffect } from '../../../engine/actors/actor.ts';
import type { Hero } from '../../../engine/actors/hero.ts';
import { EFFECTS } from '../../../engine/effects/effect.ts';
import type { Item } from '../../../engine/items.ts';
import type { Command } from '../../../run/input.ts';
import { bold, type Span } from '../../canvas.ts';
import { Ink, inkOfFind } from '../../palette.ts';
import { spriteOf } from '../../scene/things.ts';
import { describeWeapon } from '../../text/weapons.ts';
import { describeItem, nameOf } from '../../text/wording.ts';
import type { Row } from '../../widgets/menu.ts';
import type { LiveRun } from './live-run.ts';

export const itemLabel = (item: Item, count = 1): Span[] => [
  [`${spriteOf(item).padEnd(3)} `, bold(inkOfFind(item))],
  [`${nameOf(item)}${count > 1 ? ` x${count}` : ''}`, item.affix ? inkOfFind(item) : Ink.text],
];

/** A list whose last line is the game's answer to the latest choice. */
export function answering(live: LiveRun): { give(command: Command): () => void; answer(): Row } {
  let answer: Span[] = [];
  return {
    give: (command) => () => {
      answer = live.command(command).slice(0, 1);
    },
    answer: () => ({ label: answer }),
  };
}

export const describeFor = (hero: Hero, item: Item): string => {
  if (isWeapon(item.item)) return describeWeapon(item);
  if (!isCharm(item.item)) return describeItem(item);
  const partners = partnersOf(item.item, hero);
  const advice = partners.length > 0 ? ` Works with your ${partners.join(', ')}.` : '';
  return [describeCharm(item.item, hero) + advice, ...bonusesOf(hero, item.item)].join(' ');
};

/** A sentence for each school's bonus that taking a charm would bring. */
export const bonusesOf = (hero: Hero, id: CharmId): string[] =>
  schoolsOf(id)
    .filter((one) => !hasEffect(hero, id) && countInSchool(hero, one) + 1 === CHARMS_FOR_BONUS)
    .map((one) => EFFECTS[SCHOOLS[one].bonus])
    .map(({ name, description }) => `Brings ${name}: ${description}`);

/** Such as " fire 2/3": where each of a charm's schools would stand if it were taken. */
export const schoolProgress = (hero: Hero, id: CharmId): Span[] =>
  schoolsOf(id).map((school) => {
    const count = countInSchool(hero, school) + 1;
    // Past its bonus, there is nothing to count toward.
    const progress = count <= CHARMS_FOR_BONUS ? ` ${count}/${CHARMS_FOR_BONUS}` : '';
    return [` ${school}${progress}`, SCHOOLS[school].colour];
  });
