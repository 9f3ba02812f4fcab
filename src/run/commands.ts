import { endow } from '../content/enemies/elite.ts';
import { drink } from '../content/loot/drinking.ts';
import { whyNotTake } from '../content/loot/inventory.ts';
import { hasTiers } from '../content/loot/items.ts';
import { take } from '../content/loot/pickups.ts';
import { buy, sell } from '../content/loot/trade.ts';
import { isThrown } from '../content/weapons/armoury.ts';
import { chooseSidearm, equip, setAffix, setUpgrade } from '../content/weapons/attacking.ts';
import { sidearmOf } from '../content/weapons/equipment.ts';
import { cellOf } from '../core/units.ts';
import { about } from '../engine/actors/actor.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { aimHero } from '../engine/actors/hero-turn.ts';
import { addEnemy, isCrowded } from '../engine/actors/spawning.ts';
import { touchCell } from '../engine/effects/afflicting.ts';
import { attempt } from '../engine/encounters/course.ts';
import type { Refusal } from '../engine/ids.ts';
import { emit, partyOf, refuse, type World } from '../engine/world.ts';
import { goToDepth } from './floors.ts';
import type { Cheat, Command, Order } from './input.ts';
import { choose } from './offers.ts';
import { outfit } from './outfit.ts';
import { goAway, join, leave } from './party.ts';

const SPAWN_DISTANCE = 3;

/** The field that a refusal of each command names. */
const SUBJECTS: { [C in Order as C['verb']]: keyof C } = {
  weapon: 'weapon',
  sidearm: 'weapon',
  aim: 'degrees',
  drink: 'potion',
  choose: 'option',
  buy: 'offer',
  sell: 'item',
  debug: 'state',
  upgrade: 'weapon',
  affix: 'weapon',
  give: 'item',
  spawn: 'enemy',
  element: 'element',
  outfit: 'depth',
  hp: 'amount',
  gold: 'amount',
  goto: 'depth',
  join: 'verb',
  leave: 'verb',
  away: 'verb',
};

/** A command that the rules refuse changes nothing, and says why. */
export function obey(world: World, command: Command): void {
  // One who is out of the world can still come back, or go for good.
  const isComingOrGoing = command.verb === 'join' || command.verb === 'leave';
  const hero = partyOf(world)[isComingOrGoing ? 0 : (command.seat ?? 0)];
  const refusal = whyNotObey(world, hero) ?? carryOut(world, hero as Hero, command);
  const fields: Record<string, unknown> = command;
  if (refusal)
    refuse(world, hero ?? world.heroes[0], refusal, String(fields[SUBJECTS[command.verb]]));
}

function whyNotObey({ outcome }: World, hero: Hero | undefined): Refusal | null {
  if (outcome !== 'playing') return 'runOver';
  return hero ? null : 'noPartner';
}

function carryOut(world: World, hero: Hero, command: Command): Refusal | null {
  switch (command.verb) {
    case 'weapon':
      return equip(world, hero, command.weapon);
    case 'sidearm':
      return chooseSidearm(world, hero, command.weapon);
    case 'aim':
      aimHero(hero, command.degrees);
      return null;
    case 'drink':
      return hero.hp === 0
        ? 'down'
        : attempt(world, hero, () => drink(world, hero, command.potion, command.tier));
    case 'choose':
      return choose(world, hero, command.option);
    case 'buy':
      return buy(world, hero, command.offer);
    case 'sell':
      return sell(world, hero, command.item, command.tier);
    case 'debug':
      world.debug = command.state === 'on';
      return null;
    case 'join':
      return join(world, command.kit);
    case 'leave':
      return leave(world);
    case 'away':
      return goAway(world);
    default: {
      const refusal = cheat(world, hero, command);
      if (refusal) return refusal;
      world.ranked = false;
      world.cheated = true;
      return null;
    }
  }
}

function cheat(world: World, hero: Hero, command: Cheat): Refusal | null {
  switch (command.verb) {
    case 'upgrade':
      return setUpgrade(world, hero, command.weapon, command.state !== 'off');
    case 'affix':
      return setAffix(world, hero, command.weapon, command.affix);
    case 'give': {
      const item = {
        item: command.item,
        tier: hasTiers(command.item) ? (command.tier ?? 1) : 1,
      } as const;
      const refusal = whyNotTake(hero, item);
      if (refusal) return refusal;
      take(world, hero, item, command.count);
      if (isThrown(item.item) && item.item !== sidearmOf(hero))
        chooseSidearm(world, hero, item.item);
      return null;
    }
    case 'spawn': {
      const { x, y } = cellOf(hero);
      const { dx = hero.facing * SPAWN_DISTANCE, dy = 0 } = command;
      const enemy = addEnemy(world, command.enemy, { x: x + dx, y: y + dy });
      if (!enemy) return isCrowded(world) ? 'tooManyEntities' : 'noRoom';
      if (command.effect) endow(enemy, command.effect);
      emit(world, { type: 'spawn', ...about(enemy) });
      return null;
    }
    case 'element': {
      const { x, y } = cellOf(hero);
      touchCell(
        world,
        { x: x + (command.dx ?? 0), y: y + (command.dy ?? 0) },
        command.element,
        hero.id,
      );
      return null;
    }
    case 'outfit':
      outfit(world, hero, command.depth);
      return null;
    case 'hp':
      hero.hp = command.amount;
      hero.maxHp = Math.max(hero.maxHp, command.amount);
      if (hero.hp === 0) world.cause = 'console';
      return null;
    case 'gold':
      hero.gold = command.amount;
      return null;
    case 'goto':
      goToDepth(world, command.depth, command.part);
      return null;
  }
}
