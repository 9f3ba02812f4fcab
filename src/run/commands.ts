import { playCard } from '../content/boss/cards.ts';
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
import { pointAt } from '../engine/actors/hero-turn.ts';
import { addEnemy, isCrowded } from '../engine/actors/spawning.ts';
import { touchCell } from '../engine/effects/afflicting.ts';
import type { Refusal } from '../engine/events.ts';
import { emit, refuse, type World } from '../engine/world.ts';
import { goToDepth } from './floors.ts';
import type { Cheat, Command } from './input.ts';
import { choose } from './offers.ts';
import { outfit } from './outfit.ts';

const SPAWN_DISTANCE = 3;

/** The field that a refusal of each command names. */
const SUBJECTS: { [C in Command as C['verb']]: keyof C } = {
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
};

/** A command that the rules refuse changes nothing, and says why. */
export function obey(world: World, command: Command): void {
  const refusal = world.outcome === 'playing' ? carryOut(world, command) : 'runOver';
  const fields: Record<string, unknown> = command;
  if (refusal) refuse(world, refusal, String(fields[SUBJECTS[command.verb]]));
}

function carryOut(world: World, command: Command): Refusal | null {
  switch (command.verb) {
    case 'weapon':
      return equip(world, command.weapon);
    case 'sidearm':
      return chooseSidearm(world, command.weapon);
    case 'aim':
      pointAt(world.heroes[0], command.degrees);
      return null;
    case 'drink':
      return playCard(world, () => drink(world, command.potion, command.tier));
    case 'choose':
      return choose(world, command.option);
    case 'buy':
      return buy(world, command.offer);
    case 'sell':
      return sell(world, command.item, command.tier);
    case 'debug':
      world.debug = command.state === 'on';
      return null;
    default: {
      const refusal = cheat(world, command);
      if (!refusal) world.ranked = false;
      return refusal;
    }
  }
}

function cheat(world: World, command: Cheat): Refusal | null {
  const [player] = world.heroes;
  switch (command.verb) {
    case 'upgrade':
      return setUpgrade(world, command.weapon, command.state !== 'off');
    case 'affix':
      return setAffix(world, command.weapon, command.affix);
    case 'give': {
      const item = {
        item: command.item,
        tier: hasTiers(command.item) ? (command.tier ?? 1) : 1,
      } as const;
      const refusal = whyNotTake(player, item);
      if (refusal) return refusal;
      take(world, item, command.count);
      if (isThrown(item.item) && item.item !== sidearmOf(player)) chooseSidearm(world, item.item);
      return null;
    }
    case 'spawn': {
      const { x, y } = cellOf(player);
      const { dx = player.facing * SPAWN_DISTANCE, dy = 0 } = command;
      const enemy = addEnemy(world, command.enemy, { x: x + dx, y: y + dy });
      if (!enemy) return isCrowded(world) ? 'tooManyEntities' : 'noRoom';
      if (command.effect) endow(enemy, command.effect);
      emit(world, { type: 'spawn', ...about(enemy) });
      return null;
    }
    case 'element': {
      const { x, y } = cellOf(player);
      touchCell(
        world,
        { x: x + (command.dx ?? 0), y: y + (command.dy ?? 0) },
        command.element,
        player.id,
      );
      return null;
    }
    case 'outfit':
      outfit(world, command.depth);
      return null;
    case 'hp':
      player.hp = command.amount;
      player.maxHp = Math.max(player.maxHp, command.amount);
      if (player.hp === 0) world.cause = 'console';
      return null;
    case 'gold':
      player.gold = command.amount;
      return null;
    case 'goto':
      goToDepth(world, command.depth, command.part);
      return null;
  }
}
