// All the charms, by school. Each export of a school's file is a charm, and its name is its id.

import type { Hero } from '../../engine/actors/hero.ts';
import { ELEMENTS } from '../../engine/effects/afflicting.ts';
import { addEffect, effectsOfKind } from '../../engine/effects/holding.ts';
import type { EffectId, WeaponId } from '../../engine/ids.ts';
import type { Item } from '../../engine/items.ts';
import type { Colour } from '../../engine/looks.ts';
import * as elements from '../elements.ts';
import { WEAPONS } from '../weapons/armoury.ts';
import { attackWith } from '../weapons/equipment.ts';
import type { Charm, Keyword, SchoolId } from './charm.ts';
import * as fire from './fire.ts';
import * as frost from './frost.ts';
import * as iron from './iron.ts';
import * as storm from './storm.ts';
import * as venom from './venom.ts';
import * as wind from './wind.ts';

export type CharmId =
  | keyof typeof fire
  | keyof typeof frost
  | keyof typeof storm
  | keyof typeof venom
  | keyof typeof wind
  | keyof typeof iron;
export const CHARMS: Record<CharmId, Charm> = {
  ...fire,
  ...frost,
  ...storm,
  ...venom,
  ...wind,
  ...iron,
};
export const CHARM_IDS = (Object.keys(CHARMS) as CharmId[]).sort();

/** So many charms of one school bring its bonus. */
export const CHARMS_FOR_BONUS = 3;

export const SCHOOLS: Record<SchoolId, { colour: Colour; bonus: EffectId }> = {
  fire: { colour: elements.fire.colour, bonus: 'fireBonus' },
  frost: { colour: elements.frost.colour, bonus: 'frostBonus' },
  storm: { colour: elements.shock.colour, bonus: 'stormBonus' },
  venom: { colour: elements.venom.colour, bonus: 'venomBonus' },
  wind: { colour: 0x80f0d0, bonus: 'windBonus' },
  iron: { colour: 0xc0b8d8, bonus: 'ironBonus' },
};

/** In the order in which they were taken. */
export const charmsOf = (hero: Hero): CharmId[] =>
  effectsOfKind(hero, 'charm').map(({ id }) => id as CharmId);

export const schoolsOf = (id: CharmId): SchoolId[] =>
  [CHARMS[id].school, CHARMS[id].also ?? []].flat();

export const countInSchool = (hero: Hero, school: SchoolId): number =>
  charmsOf(hero).filter((id) => schoolsOf(id).includes(school)).length;

export function wearCharm(hero: Hero, id: CharmId): void {
  addEffect(hero, id);
  for (const school of schoolsOf(id))
    if (countInSchool(hero, school) >= CHARMS_FOR_BONUS) addEffect(hero, SCHOOLS[school].bonus);
}

/** What it does, and what that comes to for this player. */
export function describeCharm(id: CharmId, hero: Hero): string {
  const { description, amountNow } = CHARMS[id];
  return amountNow ? `${description} Now: ${amountNow(hero)}.` : description;
}

/** The names of the things held that a charm feeds, or feeds on. */
export function partnersOf(id: CharmId, hero: Hero): string[] {
  const { gives, wants } = CHARMS[id];
  const meet = (some: readonly Keyword[], others: readonly Keyword[]): boolean =>
    some.some((word) => others.includes(word));
  const charms = charmsOf(hero)
    .filter(
      (held) => held !== id && (meet(gives, CHARMS[held].wants) || meet(wants, CHARMS[held].gives)),
    )
    .map((held) => CHARMS[held].name);
  const weapons = hero.slots
    .filter((weapon) => meet(wants, keywordsOf(hero, weapon)))
    .map(({ item }) => WEAPONS[item as WeaponId].name);
  return [...charms, ...weapons];
}

function keywordsOf(hero: Hero, { item }: Item): Keyword[] {
  const strikes = [false, true].flatMap(
    (heavy) => attackWith(hero, item as WeaponId, heavy)?.strikes ?? [],
  );
  const statuses = strikes.flatMap(({ element }) => (element ? [ELEMENTS[element].status] : []));
  return hero.upgrades.includes(item as WeaponId) ? [...statuses, 'heavy'] : statuses;
}
