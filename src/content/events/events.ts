// Each export is an event, and its name is the event's id.

import { chance } from '../../core/random.ts';
import type { Cell } from '../../core/units.ts';
import { percent } from '../../core/units.ts';
import { about, hasEffect } from '../../engine/actors/actor.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { addEnemy } from '../../engine/actors/spawning.ts';
import { addEffect, removeEffect } from '../../engine/effects/holding.ts';
import { newEncounter } from '../../engine/encounters/encounter.ts';
import type { World } from '../../engine/world.ts';
import { emit } from '../../engine/world.ts';
import { addAltar, dealOf } from '../charms/deal.ts';
import { cureAndHeal, restFor } from '../loot/drinking.ts';
import { earn } from '../loot/gold.ts';
import { duration, factor } from '../number-words.ts';
import { CURSE, callImp, IMP, WAGER } from './bargains.ts';
import { costs, floorEvent, giveFineItems, litFigure } from './event.ts';
import { doorOpen } from './marks.ts';

const BLOOD = 20;
const FOUNTAIN = { share: 60, growth: 12 };
const CHEST_GOLD = 40;
const RANSOM = 50;
const RIVAL_HEALTH_A_DEPTH = 35;

export const bloodAltar = floorEvent({
  name: 'Blood altar',
  description: 'It trades a charm for health.',
  offersSpareCharms: true,
  look: litFigure(
    0xf04858,
    '│[V]│',
    String.raw`
    │ \~/ │
    │[_V_]│`,
  ),
  options: {
    bleed: {
      health: 'risks',
      terms: () => `Give up ${BLOOD} health, for good, and choose one of three charms.`,
      whyNot: (_, hero) => (hero.hp <= BLOOD ? 'tooLittleHealth' : null),
      take(world, hero, site) {
        hero.maxHp -= BLOOD;
        hero.hp -= BLOOD;
        addAltar(world, site, dealOf(world.seed).spare);
      },
    },
  },
});

export { forge } from './forge.ts';

export const cursedChest = floorEvent({
  name: 'Cursed chest',
  description: 'Riches, and a curse that only killing lifts.',
  look: litFigure(
    0xc060f0,
    '│[x]│',
    String.raw`
    │.-xx-.│
    │[_oo_]│`,
  ),
  options: {
    open: {
      health: 'risks',
      terms: () =>
        `Take ${CHEST_GOLD} gold and 3 fine items. Blows hurt you ${factor(CURSE.harm)} as much until you have made ${CURSE.kills} kills.`,
      take(world, hero, _, random) {
        earn(world, hero, CHEST_GOLD, hero);
        giveFineItems(world, hero, random, 3);
        addEffect(hero, 'cursed', { level: CURSE.kills });
      },
    },
  },
});

export const timedDoor = floorEvent({
  name: 'Timed door',
  description: `It shuts on its cache ${duration(doorOpen.lasts)} after you come to the floor.`,
  look: litFigure(
    0xffc880,
    '│|X|│',
    String.raw`
    │|\::/|│
    │|/..\|│`,
  ),
  onArrive(world) {
    for (const hero of world.heroes) addEffect(hero, 'doorOpen');
    emit(world, {
      type: 'news',
      text: `Somewhere a door begins to close on a cache. You have ${duration(doorOpen.lasts)}.`,
    });
  },
  options: {
    take: {
      terms: () => `Take the cache: ${CHEST_GOLD} gold and 3 fine items.`,
      whyNot: (_, hero) => (hasEffect(hero, 'doorOpen') ? null : 'tooLate'),
      take(world, hero, _, random) {
        removeEffect(hero, 'doorOpen');
        earn(world, hero, CHEST_GOLD, hero);
        giveFineItems(world, hero, random, 3);
      },
    },
  },
});

export const fountain = floorEvent({
  name: 'Fountain',
  description: 'It has enough for one use: to heal you now, or to raise your maximum health.',
  look: litFigure(
    0x60b0ff,
    String.raw`│\!/│`,
    String.raw`
    │ .'|'. │
    │\~~|~~/│`,
  ),
  options: {
    drink: {
      health: 'restores',
      terms: (_, hero) =>
        `Drink, and regain up to ${restFor(hero, percent(hero.maxHp, FOUNTAIN.share))} health.`,
      whyNot: (_, hero) => (hero.hp === hero.maxHp ? 'fullHealth' : null),
      take: (world, hero) => cureAndHeal(world, hero, FOUNTAIN.share),
    },
    bathe: {
      terms: () => `Bathe, and gain ${FOUNTAIN.growth} health for good.`,
      take(_, hero) {
        hero.maxHp += FOUNTAIN.growth;
        hero.hp += FOUNTAIN.growth;
      },
    },
  },
});

export const gambler = floorEvent({
  name: 'Gambler',
  description: 'Bets against your skill, or your luck.',
  look: litFigure(
    0xffd23c,
    '│(G)│',
    String.raw`
    │ _(")_ │
    │[:]G[.]│`,
  ),
  options: {
    skill: {
      terms: () =>
        `Stake ${WAGER.stake} gold that you make ${WAGER.kills} kills before a blow lands on you. It pays ${WAGER.prize}.`,
      whyNot: costs(WAGER.stake),
      take(_, hero) {
        hero.gold -= WAGER.stake;
        addEffect(hero, 'wager', { level: WAGER.kills });
      },
    },
    luck: {
      terms: (_, hero) => `Toss a coin for half your gold: win or lose ${hero.gold >> 1}.`,
      whyNot: costs(2),
      take(world, hero, _, random) {
        const wins = chance(random, 50);
        if (wins) earn(world, hero, hero.gold >> 1, hero);
        else hero.gold -= hero.gold >> 1;
        emit(world, { type: 'news', text: wins ? 'Heads. You win.' : 'Tails. You lose.' });
      },
    },
  },
});

function freeImp(world: World, hero: Hero, site: Cell): void {
  addEffect(hero, 'befriended');
  callImp(world, hero, site);
}

export const captive = floorEvent({
  name: 'Captive',
  description: `A caged imp. Freed, it follows you for the rest of the run, and spits fire for ${IMP.share}% of your weapon. That thaws what you chill.`,
  look: litFigure(
    0xffa060,
    '│|v|│',
    String.raw`
    │.|-|-|.│
    │||(v)||│`,
  ),
  options: {
    ransom: {
      terms: () => `Pay ${RANSOM} gold to open the cage.`,
      whyNot: costs(RANSOM),
      take(world, hero, site) {
        hero.gold -= RANSOM;
        freeImp(world, hero, site);
      },
    },
    force: {
      health: 'risks',
      terms: () => `Tear the cage open, at a cost of ${RANSOM / 2} health.`,
      whyNot: (_, hero) => (hero.hp <= RANSOM / 2 ? 'tooLittleHealth' : null),
      take(world, hero, site) {
        hero.hp -= RANSOM / 2;
        freeImp(world, hero, site);
      },
    },
  },
});

const rivalHealth = (depth: number): number => ENEMIES.rival.hp + RIVAL_HEALTH_A_DEPTH * depth;

export const grave = floorEvent({
  name: "Rival's grave",
  description: 'One who came before you still wants a fight.',
  offersSpareCharms: true,
  look: litFigure(
    0x90b0ff,
    '│[+]│',
    String.raw`
    │ .-. │
    │_|+|_│`,
  ),
  options: {
    duel: {
      health: 'risks',
      terms: ({ depth }) =>
        `Duel the ghost, who has ${rivalHealth(depth)} health. Win, and choose one of its three charms.`,
      take(world, _, site) {
        const ghost = addEnemy(world, 'rival', site);
        if (!ghost) return;
        ghost.hp = ghost.maxHp = rivalHealth(world.depth);
        ghost.gold = ENEMIES.rival.gold;
        emit(world, { type: 'spawn', ...about(ghost) });
        addAltar(world, site, dealOf(world.seed).spare, newEncounter('altarGuards', [ghost.id]));
      },
    },
  },
});
