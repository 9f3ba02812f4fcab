// The black door, and the key that an altar gives for an urn.

import { hasEffect } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { loadOf } from '../../engine/actors/throwing.ts';
import { addEffect, removeEffect } from '../../engine/effects/holding.ts';
import type { Altar } from '../../engine/places.ts';
import type { World } from '../../engine/world.ts';
import { emit } from '../../engine/world.ts';
import { spendAltar } from '../charms/deal.ts';
import { floorEvent, litFigure } from '../events/event.ts';

/** From here on, no guardian is left to warm a key before the last door. */
const TOO_DEEP_FOR_A_KEY = 6;

export const blackDoor = floorEvent({
  name: 'Black door',
  sign: (hero) => (hasEffect(hero, 'warmKey') ? 'Black door' : 'Black door, locked'),
  description: 'It has no handle. Its keyhole is shaped like an urn.',
  isSecret: true,
  look: litFigure(
    0x8878b8,
    String.raw`
│.-.│
│|o|│`,
    String.raw`
│ .---. │
│|     |│
│| (_) |│
│|_____|│`,
  ),
  options: {
    open: {
      terms(_, hero) {
        if (hasEffect(hero, 'warmKey')) return 'The key turns by itself. There is no undoing this.';
        return hasEffect(hero, 'coldKey')
          ? 'Your key fits, but is too cold to turn. Cut below the lock: "Show it a guardian\'s end."'
          : 'Cut over it: "For one who came with full arms to where all others take."';
      },
      whyNot: (_, hero) => (hasEffect(hero, 'warmKey') ? null : 'locked'),
      take(world, hero) {
        removeEffect(hero, 'warmKey');
        for (const one of world.heroes) addEffect(one, 'expected');
        const text = 'Behind it is a mirror. The one in it turns away, and starts down the stairs.';
        emit(world, { type: 'news', text });
      },
    },
  },
});

const hasFoundKey = ({ heroes, pair }: World): boolean =>
  heroes
    .concat(pair?.absence?.hero ?? [])
    .some((hero) =>
      (['coldKey', 'warmKey', 'expected'] as const).some((id) => hasEffect(hero, id)),
    );

export const canOffer = (world: World, hero: Hero, altar: Altar): boolean =>
  altar.state === 'awake' &&
  loadOf(world, hero)?.type === 'urn' &&
  world.stage === 'floor' &&
  world.depth < TOO_DEEP_FOR_A_KEY &&
  !hasFoundKey(world);

/** The key takes the place of the altar's charm. */
export function offerUrn(world: World, hero: Hero, altar: Altar): void {
  const urn = loadOf(world, hero);
  if (urn) urn.hp = 0;
  spendAltar(world, hero, altar);
  addEffect(hero, 'coldKey');
  const text = 'The altar goes dark. In the ashes lies a key, so cold that it aches to hold.';
  emit(world, { type: 'news', text });
}
