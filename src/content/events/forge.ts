import { sample, stream } from '../../core/random.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { EFFECTS } from '../../engine/effects/effect.ts';
import type { World } from '../../engine/world.ts';
import type { AffixId } from '../affixes/affixes.ts';
import { affixesFor } from '../affixes/affixes.ts';
import { isKept, WEAPONS } from '../weapons/armoury.ts';
import { setAffix } from '../weapons/attacking.ts';
import { instanceOf } from '../weapons/equipment.ts';
import type { EventOption } from './event.ts';
import { costs, floorEvent, litFigure } from './event.ts';

const FORGE_PRICE = 15;

/** The seed shuffles the affixes that fit the weapon in hand. The one that it has is skipped. */
function forgeAffix({ seed }: World, hero: Hero, index: number): AffixId {
  const own = instanceOf(hero, hero.weapon)?.affix;
  const affixes = affixesFor(hero.weapon);
  return sample(stream(seed, 'forge'), affixes).filter((id) => id !== own)[index] as AffixId;
}

const forgeOption = (index: number): EventOption => ({
  terms(world, hero) {
    const weapon = WEAPONS[hero.weapon].name;
    if (!isKept(hero.weapon)) return `It cannot work a ${weapon}. Hold another weapon.`;
    const { name, description } = EFFECTS[forgeAffix(world, hero, index)];
    const own = instanceOf(hero, hero.weapon)?.affix;
    const loss = own ? `, in place of ${EFFECTS[own].name}` : '';
    return `For ${FORGE_PRICE} gold, make your ${weapon} ${name}${loss}. ${description}`;
  },
  whyNot: (world, hero) => (isKept(hero.weapon) ? costs(FORGE_PRICE)(world, hero) : 'doesNotFit'),
  take(world, hero) {
    hero.gold -= FORGE_PRICE;
    setAffix(world, hero, hero.weapon, forgeAffix(world, hero, index));
  },
});

export const forge = floorEvent({
  name: 'Forge',
  description: 'It changes the affix of the weapon in your hand.',
  look: litFigure(
    0xff9040,
    '│T=>│',
    String.raw`
    │.____,│
    │ _)(_ │`,
  ),
  options: { first: forgeOption(0), second: forgeOption(1) },
});
