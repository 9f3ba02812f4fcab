// Choosing at an altar or an event.

import type { CharmId } from '../content/charms/charms.ts';
import { spendAltar } from '../content/charms/deal.ts';
import { EVENTS } from '../content/events/index.ts';
import { earn } from '../content/loot/gold.ts';
import { whyNotTake } from '../content/loot/inventory.ts';
import { collect, isAt } from '../content/loot/pickups.ts';
import { stream } from '../core/random.ts';
import { tiles } from '../core/units.ts';
import type { Hero } from '../engine/actors/hero.ts';
import type { Refusal } from '../engine/ids.ts';
import type { Altar, EventSite } from '../engine/places.ts';
import { altarStateFor } from '../engine/places.ts';
import type { World } from '../engine/world.ts';
import { emitBy, refuse } from '../engine/world.ts';
import { altarGoldAt } from './altars.ts';

/** Wide enough that a player with no key-up need not stop on the very tile. */
const REACH = tiles(1);

/** A guardian's altar is not there to be seen until it wakes. */
export const isStanding = ({ stage }: World, { state }: Altar): boolean =>
  stage !== 'arena' || state !== 'guarded';

export const altarInReach = (world: World, hero: Hero): Altar | undefined =>
  world.altars.find(
    (altar) =>
      altarStateFor(altar, hero) !== 'spent' &&
      isStanding(world, altar) &&
      isAt(hero, altar, REACH),
  );

export const eventInReach = ({ event }: World, hero: Hero): EventSite | undefined =>
  event && !event.isSpent && isAt(hero, event, REACH) ? event : undefined;

export function openOffer(world: World, hero: Hero): void {
  const altar = altarInReach(world, hero);
  const event = eventInReach(world, hero);
  if (altar?.state === 'guarded') {
    refuse(world, hero, 'altarGuarded');
    return;
  }
  const site = altar ?? event;
  if (!site) return;
  const options = 'charms' in site ? [...site.charms] : Object.keys(EVENTS[site.id].options);
  hero.offer = { x: site.x, y: site.y, from: altar ? 'altar' : 'event', options };
  emitBy(world, hero, { type: 'offer', options });
}

export function lapseOffer(hero: Hero): void {
  if (hero.offer && !isAt(hero, hero.offer, REACH)) hero.offer = null;
}

/** Options count from 1. At an altar, the one after the last is gold. */
export function whyNotChoose(world: World, hero: Hero, number: number): Refusal | null {
  const { offer } = hero;
  const { event } = world;
  // Another hero may have taken it meanwhile.
  const site = offer?.from === 'altar' ? altarInReach(world, hero) : eventInReach(world, hero);
  if (!offer || !site) return 'noOffer';
  const option = offer.options[number - 1];
  if (option === undefined)
    return offer.from === 'altar' && number === offer.options.length + 1 ? null : 'noOffer';
  if (offer.from === 'altar') return whyNotTake(hero, { item: option as CharmId, tier: 1 });
  return EVENTS[(event as EventSite).id].options[option]?.whyNot?.(world, hero) ?? null;
}

export function choose(world: World, hero: Hero, number: number): Refusal | null {
  const refusal = whyNotChoose(world, hero, number);
  const { offer } = hero;
  const { event } = world;
  if (refusal || !offer) return refusal;
  const option = offer.options[number - 1];
  hero.offer = null;
  emitBy(world, hero, { type: 'choose', option: option ?? 'gold' });
  if (offer.from === 'event' && event) {
    event.isSpent = true;
    EVENTS[event.id].options[option as string]?.take(
      world,
      hero,
      event,
      stream(world.seed, 'event', world.depth),
    );
    return null;
  }
  spendAltar(world, hero, altarInReach(world, hero) as Altar);
  if (option) collect(world, hero, { item: option as CharmId, tier: 1 });
  else earn(world, hero, altarGoldAt(world.depth), hero);
  return null;
}
