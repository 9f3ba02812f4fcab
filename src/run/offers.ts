// Choosing at an altar or an event.

import type { CharmId } from '../content/charms/charms.ts';
import { EVENTS } from '../content/events/index.ts';
import { earn } from '../content/loot/gold.ts';
import { whyNotTake } from '../content/loot/inventory.ts';
import { collect, isAt } from '../content/loot/pickups.ts';
import { stream } from '../core/random.ts';
import { tiles } from '../core/units.ts';
import type { Refusal } from '../engine/events.ts';
import type { Altar, EventSite } from '../engine/places.ts';
import type { World } from '../engine/world.ts';
import { emit, refuse } from '../engine/world.ts';
import { altarGoldAt } from './altars.ts';

/** Wide enough that a player with no key-up need not stop on the very tile. */
const REACH = tiles(1);

/** A guardian's altar is not there to be seen until it wakes. */
export const isStanding = ({ stage }: World, { state }: Altar): boolean =>
  stage !== 'arena' || state !== 'guarded';

export const altarInReach = (world: World): Altar | undefined =>
  world.altars.find(
    (altar) =>
      altar.state !== 'spent' && isStanding(world, altar) && isAt(world.heroes[0], altar, REACH),
  );

export const eventInReach = ({ event, heroes: [player] }: World): EventSite | undefined =>
  event && !event.isSpent && isAt(player, event, REACH) ? event : undefined;

export function openOffer(world: World): void {
  const altar = altarInReach(world);
  const event = eventInReach(world);
  if (altar?.state === 'guarded') {
    refuse(world, 'altarGuarded');
    return;
  }
  const site = altar ?? event;
  if (!site) return;
  const options = 'charms' in site ? [...site.charms] : Object.keys(EVENTS[site.id].options);
  world.offer = { x: site.x, y: site.y, from: altar ? 'altar' : 'event', options };
  emit(world, { type: 'offer', options });
}

export function lapseOffer(world: World): void {
  if (world.offer && !isAt(world.heroes[0], world.offer, REACH)) world.offer = null;
}

/** Options count from 1. At an altar, the one after the last is gold. */
export function whyNotChoose(world: World, number: number): Refusal | null {
  const { offer, event } = world;
  const [player] = world.heroes;
  if (!offer) return 'noOffer';
  const option = offer.options[number - 1];
  if (option === undefined)
    return offer.from === 'altar' && number === offer.options.length + 1 ? null : 'noOffer';
  if (offer.from === 'altar') return whyNotTake(player, { item: option as CharmId, tier: 1 });
  return EVENTS[(event as EventSite).id].options[option]?.whyNot?.(world) ?? null;
}

export function choose(world: World, number: number): Refusal | null {
  const refusal = whyNotChoose(world, number);
  const { offer, event } = world;
  if (refusal || !offer) return refusal;
  const option = offer.options[number - 1];
  world.offer = null;
  emit(world, { type: 'choose', option: option ?? 'gold' });
  if (offer.from === 'event' && event) {
    event.isSpent = true;
    EVENTS[event.id].options[option as string]?.take(
      world,
      event,
      stream(world.seed, 'event', world.depth),
    );
    return null;
  }
  (altarInReach(world) as Altar).state = 'spent';
  if (option) collect(world, { item: option as CharmId, tier: 1 });
  else earn(world, altarGoldAt(world.depth), world.heroes[0]);
  return null;
}
