// Fills a level with its enemies, loot, chests and stock. The seed and the depth decide all of it.

import { CHARM_IDS, type CharmId } from '../content/charms/charms.ts';
import { eliteTraitOf, endow } from '../content/enemies/elite.ts';
import { lootAt, scatterLoot } from '../content/loot/placement.ts';
import { stockShop } from '../content/loot/shop.ts';
import { LOOT_TABLE, rollItem } from '../content/loot/table.ts';
import { chance, type Random, sample, stream } from '../core/random.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import { isProp } from '../engine/actors/enemy.ts';
import { ENEMIES } from '../engine/actors/enemy-definition.ts';
import { addEnemy } from '../engine/actors/spawning.ts';
import type { Item, Loot } from '../engine/items.ts';
import type { Survey } from '../engine/navigation/survey.ts';
import type { World } from '../engine/world.ts';
import { isBossDepth, LAST_DEPTH } from './route.ts';

const CHEST_GOLD = 8;
const POTION_DROP_CHANCE = 2;
const CONTAINER = { item: 12, gold: 50 };
const FINE_LOOT = LOOT_TABLE.filter(({ tier }) => tier > 1);
const CHARMS_IN_A_SHOP = 2;
/** Time to take in the arena and the boss's first line. */
const BOSS_ENTRANCE = 150;

/**
 * The charms of one depth, dealt from a deck that is shuffled once a run, so none comes twice.
 * The first is free, in a chest or from a guardian. A shop sells the others.
 */
function charmsAt(seed: string, depth: number): CharmId[] {
  const deck = sample(stream(seed, 'charms'), CHARM_IDS);
  const share = (at: number): number => (isBossDepth(at) ? 1 + CHARMS_IN_A_SHOP : 1);
  for (let earlier = 1; earlier < depth; earlier++) deck.push(...deck.splice(0, share(earlier)));
  const dealt = deck.slice(0, share(depth));
  // There is one charm too few for a whole run. Dealing the free one last leaves the repeat to
  // the last boss, who drops nothing.
  return [...dealt.slice(-1), ...dealt.slice(0, -1)];
}

export function furnish(world: World, survey: Survey): void {
  const { seed, depth, level } = world;
  const [free, ...onSale] = charmsAt(seed, depth);
  const charm: Item = { item: free as CharmId, tier: 1 };
  const chests = stream(seed, 'chests', depth);

  world.hitboxes = [];
  world.loot = lootFor(world, survey);
  world.coins = [...level.coins];
  world.chests = level.chests.map(({ x, y }, index) => ({
    x,
    y,
    contents: index === 0 ? charm : rollItem(chests, FINE_LOOT),
    gold: CHEST_GOLD,
  }));
  world.stock = level.merchant
    ? stockShop(stream(seed, 'shop', depth), depth < LAST_DEPTH ? 2 : 3, onSale)
    : [];
  populate(world, stream(seed, 'drops', depth), charm);
}

function lootFor({ seed, depth, level, stage }: World, survey: Survey): Loot[] {
  const random = stream(seed, 'loot', depth);
  if (stage === 'shop' || stage === 'arena') return [];
  if (level.lootSpots.length > 0) return lootAt(random, level.lootSpots);
  const ground = level.spawn ? survey.reachableGround : survey.ground;
  return scatterLoot(random, level, ground, survey.start);
}

function populate(world: World, drops: Random, charm: Item): void {
  world.enemies = [];
  world.props = [];
  for (const spawn of world.level.enemies) {
    const enemy = addEnemy(world, spawn.type, spawn);
    if (!enemy) continue;
    enemy.gold = ENEMIES[enemy.type].gold;
    for (const id of spawn.effects ?? []) endow(enemy, id);
    if (isProp(enemy)) {
      fillProp(enemy, drops);
      continue;
    }
    if (chance(drops, POTION_DROP_CHANCE)) enemy.drop = { item: 'health', tier: 1 };
    if (eliteTraitOf(enemy)) enemy.drop = rollItem(drops, FINE_LOOT);
    if (!enemy.fight) continue;
    enemy.drop = world.depth < LAST_DEPTH ? charm : null;
    enemy.fight.clock = BOSS_ENTRANCE;
  }
}

/** A prop that is worth gold is a container: it may hold that, or an item, or nothing. */
function fillProp(prop: Enemy, drops: Random): void {
  if (prop.gold === 0) return;
  if (chance(drops, CONTAINER.item)) prop.drop = rollItem(drops);
  if (prop.drop || !chance(drops, CONTAINER.gold)) prop.gold = 0;
}
