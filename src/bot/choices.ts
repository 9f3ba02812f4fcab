// What to take at an altar or an event.

import type { SchoolId } from '../content/charms/charm.ts';
import type { CharmId } from '../content/charms/charms.ts';
import {
  CHARMS,
  CHARMS_FOR_BONUS,
  countInSchool,
  partnersOf,
  schoolsOf,
} from '../content/charms/charms.ts';
import { EVENTS } from '../content/events/index.ts';
import type { Random } from '../core/random.ts';
import type { Hero } from '../engine/actors/hero.ts';
import type { Choice } from '../engine/places.ts';
import type { World } from '../engine/world.ts';
import { whyNotChoose } from '../run/offers.ts';

/** The number of the option to take from the open offer, or null to walk away. */
export function optionToTake(
  world: World,
  hero: Hero,
  random: Random,
  favoured?: SchoolId,
): number | null {
  const { from, options } = hero.offer as Choice;
  const open = options.flatMap((id, index) =>
    whyNotChoose(world, hero, index + 1) ? [] : { id, number: index + 1 },
  );
  const worth = ({ id }: { id: string }): number =>
    random(4) +
    (from === 'altar'
      ? worthOfCharm(hero, id as CharmId, favoured)
      : worthOfTerms(world, hero, id));
  const [best] = open
    .map((option) => ({ ...option, worth: worth(option) }))
    .sort((a, b) => b.worth - a.worth);
  if (best && best.worth > 0) return best.number;
  return from === 'altar' ? options.length + 1 : null;
}

/** It builds on what it holds, and leaves what would do nothing yet. */
export function worthOfCharm(hero: Hero, id: CharmId, favoured?: SchoolId): number {
  const partners = partnersOf(id, hero).length;
  if (CHARMS[id].needs && partners === 0)
    return schoolsOf(id).some((school) => school === favoured) ? 4 : -2;
  const kin = Math.max(...schoolsOf(id).map((school) => countInSchool(hero, school)));
  const bias = schoolsOf(id).some((school) => school === favoured) ? 10 : 0;
  return 2 + bias + Math.min(2, partners) + (kin < CHARMS_FOR_BONUS ? kin : 0);
}

/** Options that cost health, or risk it, are for when it has plenty. */
function worthOfTerms({ event }: World, hero: Hero, option: string): number {
  const health = event && EVENTS[event.id].options[option]?.health;
  const isHealthy = hero.hp * 10 >= hero.maxHp * 7;
  if (health === 'risks') return isHealthy ? 1 : -9;
  return health === 'restores' && !isHealthy ? 9 : 1;
}
