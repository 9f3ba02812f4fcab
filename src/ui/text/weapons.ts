// Weapons in words and figures.

import { isKept, WEAPONS } from '../../content/weapons/armoury.ts';
import { wielding } from '../../content/weapons/equipment.ts';
import type { WeaponRatings } from '../../content/weapons/ratings.ts';
import { ratingsOf } from '../../content/weapons/ratings.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { EFFECTS } from '../../engine/effects/effect.ts';
import { actorAfter } from '../../engine/effects/stats.ts';
import type { KeptWeaponId, WeaponId } from '../../engine/ids.ts';
import type { Item } from '../../engine/items.ts';
import type { Colour } from '../../engine/looks.ts';
import type { Span } from '../canvas.ts';
import { bold } from '../canvas.ts';
import { Ink } from '../palette.ts';
import { capitalised, nameOf } from './wording.ts';

/** How a weapon would do in this player's hands, whether or not they have it, once passing effects have gone. */
export function figuresFor(hero: Hero, found: Item): WeaponRatings {
  const rested = actorAfter(hero, Number.POSITIVE_INFINITY) as Hero;
  return ratingsOf(
    isKept(found.item) ? wielding(rested, found) : { ...rested, bag: [{ ...found, count: 1 }] },
    found.item as WeaponId,
  );
}

const LABELS: Record<keyof WeaponRatings, string> = {
  damage: 'hit',
  perSecond: 'a second',
  reach: 'reach',
};

/** "20 hit, 48 a second, 3 reach". Beside a rival, each is green if higher and red if lower. */
export function figureSpans(hero: Hero, weapon: Item, rival = weapon): Span[] {
  const [own, other] = [figuresFor(hero, weapon), figuresFor(hero, rival)];
  return (Object.keys(LABELS) as (keyof WeaponRatings)[]).flatMap((figure): Span[] => {
    const change = Math.sign(own[figure] - other[figure]);
    const ink = [Ink.health, Ink.text, Ink.good][change + 1] as Colour;
    return [
      [`${own[figure]}${'- +'.charAt(change + 1)}`.padStart(5), bold(ink)],
      [` ${LABELS[figure]}`, Ink.dim],
    ];
  });
}

export const isUpgraded = ({ upgrades }: Hero, { item }: Item): boolean =>
  upgrades.includes(item as WeaponId);

/** With a + for its upgrade. */
export const titleOf = (hero: Hero, weapon: Item): string =>
  nameOf(weapon) + (isUpgraded(hero, weapon) ? '+' : '');

export const describeAffix = ({ affix }: Item): string =>
  affix ? `${EFFECTS[affix].name}: ${EFFECTS[affix].description}` : '';

export const describeWeapon = (weapon: Item): string =>
  `${WEAPONS[weapon.item as WeaponId].description} ${describeAffix(weapon)}`.trimEnd();

/** What would be given up with the weapon that is held, besides its figures. */
export function describeLoss(hero: Hero, held: Item, next: Item): string {
  const losses = [
    held.affix && held.affix !== next.affix && EFFECTS[held.affix].name,
    isUpgraded(hero, held) && !isUpgraded(hero, next) && 'the heavy attack',
  ].filter(Boolean);
  return losses.length > 0 ? `You would lose ${losses.join(' and ')}.` : '';
}

export function describeHeavy(weapon: KeptWeaponId): string {
  const { heavyName, heavyDescription } = WEAPONS[weapon].upgrade;
  return `${capitalised(heavyName)}: ${heavyDescription}`;
}
