// A vice is an effect that the player bears for a whole run. Vice N is the first N of them.

import { pick, stream } from '../../core/random.ts';
import { percent, seconds, tiles } from '../../core/units.ts';
import type { Actor, HeldEffect } from '../../engine/actors/actor.ts';
import { hasEffect, heldEffect } from '../../engine/actors/actor.ts';
import { isEnemy, isProp } from '../../engine/actors/enemy.ts';
import { isBoss } from '../../engine/actors/enemy-definition.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { FIRST_HERO } from '../../engine/actors/hero.ts';
import { rouse } from '../../engine/actors/senses.ts';
import { heal } from '../../engine/combat/damage.ts';
import { afflict } from '../../engine/effects/afflicting.ts';
import type { EffectDefinition, EffectDetails } from '../../engine/effects/effect.ts';
import { effect } from '../../engine/effects/effect.ts';
import { addEffect, effectsOfKind } from '../../engine/effects/holding.ts';
import { plus } from '../../engine/effects/modifiers.ts';
import type { EffectId } from '../../engine/ids.ts';
import { emit } from '../../engine/world.ts';
import { eliteTraitOf, endow } from '../enemies/elite.ts';
import { duration } from '../number-words.ts';
import { actorsAround } from '../statuses/behaviours.ts';
import * as elites from '../statuses/elites.ts';
import { enraged, glutted } from './hardships.ts';

const SLOTH_AFTER = seconds(60);
const GREED_SHARE = 10;
const WRATH_TILES = 6;
const ENVY_TIMES = 2;
const LUST = { health: 3, charms: 10 };
const PRIDE_ONE_IN = 6;
const DESPAIR_SHARE = 33;

const vice = (details: EffectDetails<Hero>): EffectDefinition<Hero> => effect('vice', details);

const borne = (self: Actor, id: string): HeldEffect =>
  heldEffect(self, id as EffectId) as HeldEffect;

const sloth = vice({
  name: 'Sloth',
  description: `Stay ${duration(SLOTH_AFTER)} on a floor, and it becomes Hunted.`,
  period: SLOTH_AFTER,
  on: {
    arrive({ self, id }) {
      borne(self, id).age = 0;
    },
    pulse({ world, self }) {
      if (world.level.merchant || world.stage === 'arena' || hasEffect(self, 'hunted')) return;
      addEffect(self, 'hunted');
      emit(world, { type: 'news', text: 'Sloth: you have lingered, and now you are hunted.' });
    },
  },
});

const greed = vice({
  name: 'Greed',
  description: `Each blow that hurts you costs ${GREED_SHARE}% of your gold.`,
  on: {
    hurt({ world, self, hit }) {
      const lost = hit.tags.includes('blow') ? percent(self.gold, GREED_SHARE) : 0;
      self.gold -= lost;
      if (lost > 0) emit(world, { type: 'news', text: `Greed: the blow costs you ${lost} gold.` });
    },
  },
});

const wrath = vice({
  name: 'Wrath',
  description: `A kill enrages the enemies within ${WRATH_TILES} tiles of it for ${duration(enraged.lasts)}: they are faster, and hit harder.`,
  on: {
    kill({ world, other }) {
      for (const mourner of actorsAround(world, other, tiles(WRATH_TILES))) {
        if (!isEnemy(mourner) || isProp(mourner) || isBoss(mourner)) continue;
        rouse(world, mourner);
        afflict(world, mourner, 'enraged');
      }
    },
  },
});

const gluttony = vice({
  name: 'Gluttony',
  description: `A potion leaves you glutted for ${duration(glutted.lasts)}: you attack slowly, and blows hurt more.`,
  on: { drink: ({ world, self }) => void afflict(world, self, 'glutted') },
});

const envy = vice({
  name: 'Envy',
  description: `An enemy that hurts you heals by ${ENVY_TIMES} times the wound. Bosses do too.`,
  on: {
    hurt({ world, other, damage }) {
      if (other && isEnemy(other) && !isProp(other)) heal(world, other, ENVY_TIMES * damage);
    },
  },
});

const lust = vice({
  name: 'Lust',
  description: `Each of your first ${LUST.charms} charms takes ${LUST.health} from your maximum health.`,
  modifiers: Array.from({ length: LUST.charms }, (_, worn) =>
    plus('maxHp', -LUST.health, (self) => effectsOfKind(self, 'charm').length > worn),
  ),
});

const pride = vice({
  name: 'Pride',
  description: `One ordinary enemy in ${PRIDE_ONE_IN} is an elite, and pays no more for it.`,
  on: {
    arrive({ world, self }) {
      if (self.id !== FIRST_HERO) return;
      const random = stream(world.seed, 'pride', world.depth);
      const traits = Object.keys(elites).sort() as EffectId[];
      const commoners = world.enemies.filter((enemy) => !isBoss(enemy) && !eliteTraitOf(enemy));
      for (const enemy of commoners.filter((_, index) => (index + 1) % PRIDE_ONE_IN === 0)) {
        const { gold } = enemy;
        endow(enemy, pick(random, traits));
        enemy.gold = gold;
      }
    },
  },
});

/** Its counter is the maximum health that this floor has taken. */
const despair = vice({
  name: 'Despair',
  description: `${DESPAIR_SHARE}% of each wound comes off your maximum health, until the next floor.`,
  on: {
    hurt({ self, id, damage }) {
      const scar = Math.min(percent(damage, DESPAIR_SHARE), self.maxHp - Math.max(1, self.hp));
      self.maxHp -= scar;
      borne(self, id).counter += scar;
    },
    arrive({ self, id }) {
      self.maxHp += borne(self, id).counter;
      borne(self, id).counter = 0;
    },
  },
});

export const VICES = { sloth, greed, wrath, gluttony, envy, lust, pride, despair };
export type ViceId = keyof typeof VICES;
export const VICE_IDS = Object.keys(VICES) as ViceId[];
export const LAST_VICE = VICE_IDS.length;
export const VICE_LEVELS = Array.from({ length: LAST_VICE + 1 }, (_, level) => level);

/** The vice that a level, from 1, adds to those below it. */
export const viceAt = (level: number): EffectDefinition<Hero> =>
  VICES[VICE_IDS[level - 1] as ViceId];

export function burdened(hero: Hero, level: number): Hero {
  for (const id of VICE_IDS.slice(0, level)) addEffect(hero, id);
  return hero;
}
