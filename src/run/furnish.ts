// Fills a level with its enemies, loot, chests and stock. The seed and the location decide all of it.

import type { CharmId } from '../content/charms/charms.ts';
import { dealOf, FLOOR_DEPTHS } from '../content/charms/deal.ts';
import { eliteTraitOf, endow } from '../content/enemies/elite.ts';
import { eventsOf } from '../content/events/index.ts';
import { lootAt, scatterLoot } from '../content/loot/placement.ts';
import { STAPLE_POTION } from '../content/loot/potions.ts';
import { stockShop } from '../content/loot/shop.ts';
import { FINE_LOOT, rollItem, withVariant } from '../content/loot/table.ts';
import { rewardAt } from '../content/rewards.ts';
import { chance, type Random, stream } from '../core/random.ts';
import { NOBODY } from '../engine/actors/actor.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import { isProp } from '../engine/actors/enemy.ts';
import { ENEMIES, isBoss } from '../engine/actors/enemy-definition.ts';
import { addEnemy } from '../engine/actors/spawning.ts';
import { newEncounter } from '../engine/encounters/encounter.ts';
import type { Item, Loot, Offer } from '../engine/items.ts';
import type { Survey } from '../engine/navigation/survey.ts';
import type { Location } from '../engine/places.ts';
import type { World } from '../engine/world.ts';
import { addAltars } from './altars.ts';
import { guardGates } from './gate-guards.ts';
import { LAST_DEPTH } from './route.ts';

const CHEST_GOLD = 8;
const POTION_DROP_CHANCE = 2;
/** What a heavy has on it, unless it is an elite. */
const CARRIED = FINE_LOOT.filter(({ item }) => item === STAPLE_POTION);
const CONTAINER = { item: 12, gold: 50 };
/** Time to take in the arena and the boss's first line. */
const BOSS_ENTRANCE = 150;

/** What its chances are drawn for. The levels of a campaign may share a depth. */
const floorOf = ({ depth, level }: World): number =>
  level.chapter ? level.chapter.index + 1 : depth;

export function furnish(world: World, location: Location, survey: Survey): void {
  const { seed, depth, level } = world;
  const deal = dealOf(seed);
  // A user's map has no altar, so its first chest holds a charm.
  const charms = [0, 1, 2].flatMap((rank) =>
    Object.values(deal.altars).map((offer) => offer[rank]),
  );
  const item = charms[(level.chapter?.index ?? 0) % charms.length] as CharmId;
  const charm: Item | null = world.stage === 'custom' ? { item, tier: 1 } : null;
  const chests = stream(seed, 'chests', floorOf(world));

  world.hitboxes = [];
  world.loot = lootFor(world, survey);
  world.loot.push(...(rewardAt(location)?.loot?.(world, survey) ?? []));
  world.coins = level.coins.map(({ x, y }) => ({ x, y }));
  world.chests = level.chests.map(({ x, y }, index) => ({
    x,
    y,
    contents: index === 0 && charm ? charm : rollItem(chests, FINE_LOOT),
    gold: CHEST_GOLD,
  }));
  world.stock = stockFor(world);
  const ids = populate(world, stream(seed, 'drops', floorOf(world)));
  addAltars(world, deal, ids, survey);
  if (world.stage === 'custom') guardGates(world, survey.start);
  if (level.setPiece) world.encounters.push(newEncounter(level.setPiece.id, []));
  const event = level.eventSpot && eventsOf(seed)[FLOOR_DEPTHS.indexOf(depth) - 1];
  world.event = event && level.eventSpot ? { id: event, ...level.eventSpot, isSpent: false } : null;
  if (survey.ground.length > 0) varyFinds(world);
}

export function stockFor({ seed, depth, level }: World): Offer[] {
  if (!level.merchant) return [];
  const { shops, spare } = dealOf(seed);
  return stockShop(stream(seed, 'shop', depth), depth < LAST_DEPTH ? 2 : 3, shops[depth] ?? spare);
}

/** From a stream of its own, so that a new weapon or affix moves no other loot. */
function varyFinds(world: World): void {
  const random = stream(world.seed, 'weapons', floorOf(world));
  world.loot = world.loot.map((find) => withVariant(random, find));
  for (const chest of world.chests) chest.contents = withVariant(random, chest.contents);
  for (const holder of [...world.enemies, ...world.props])
    holder.drop &&= withVariant(random, holder.drop);
}

function lootFor(world: World, survey: Survey): Loot[] {
  const { seed, level, stage } = world;
  const random = stream(seed, 'loot', floorOf(world));
  if (stage === 'shop' || stage === 'arena') return [];
  if (level.lootSpots.length > 0) return lootAt(random, level.lootSpots);
  const ground = level.spawn ? survey.reachableGround : survey.ground;
  return scatterLoot(random, level, ground, survey.start);
}

/** Gives the id of each of the level's spawns, or NOBODY for one that did not fit. */
function populate(world: World, drops: Random): number[] {
  const ids: number[] = [];
  world.enemies = [];
  world.props = [];
  world.encounters = [];
  world.altars = [];
  for (const spawn of world.level.enemies) {
    const enemy = addEnemy(world, spawn.type, spawn);
    ids.push(enemy?.id ?? NOBODY);
    if (!enemy) continue;
    enemy.gold = ENEMIES[enemy.type].gold;
    for (const id of spawn.effects ?? []) endow(enemy, id);
    if (spawn.works) enemy.state = spawn.works;
    if (isProp(enemy)) {
      fillProp(enemy, drops);
      continue;
    }
    if (chance(drops, POTION_DROP_CHANCE)) enemy.drop = { item: STAPLE_POTION, tier: 1 };
    if (ENEMIES[enemy.type].rank === 'heavy') enemy.drop = rollItem(drops, CARRIED);
    if (eliteTraitOf(enemy)) enemy.drop = rollItem(drops, FINE_LOOT);
    if (isBoss(enemy)) enemy.rest = BOSS_ENTRANCE;
    if (isBoss(enemy) && world.stage === 'arena') enemy.drop = { item: STAPLE_POTION, tier: 3 };
  }
  return ids;
}

/** A prop that is worth gold is a container: it may hold that, or an item, or nothing. */
function fillProp(prop: Enemy, drops: Random): void {
  if (prop.gold === 0) return;
  if (chance(drops, CONTAINER.item)) prop.drop = rollItem(drops);
  if (prop.drop || !chance(drops, CONTAINER.gold)) prop.gold = 0;
}
