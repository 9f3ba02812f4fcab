import type { CharmId } from '../content/charms/charms.ts';
import { EVENTS } from '../content/events/index.ts';
import { hasTiers, ITEM_IDS } from '../content/loot/items.ts';
import { oneOf, wholeNumber, within } from '../core/input-error.ts';
import { leversIn } from '../engine/actors/enemy-definition.ts';
import type { Item } from '../engine/items.ts';
import type { Location } from '../engine/places.ts';
import type { Level } from '../engine/terrain/level.ts';
import type { World } from '../engine/world.ts';
import { createWorld, createWorldAt, takeExit } from '../run/floors.ts';
import { allLocations, defaultRouteTo, LAST_DEPTH } from '../run/route.ts';
import { startFrom } from '../storage/open.ts';
import { labelOf } from '../ui/text/route.ts';
import { printable } from '../ui/text/wording.ts';
import { complain, jsonLine, print, warn } from './print.ts';
import { seedAfter } from './seed-after.ts';

interface Options {
  seed?: string;
  count: number;
  map?: string;
  find?: string;
  json?: boolean;
  allRoutes?: boolean;
}

/** What a depth holds. At a boss's depth, that is the shop's stock and what waits in the arena. */
function floorOf(seed: string, location: Location, level: Level | null) {
  const { depth, zone } = location;
  // A map of the user's takes only its depth from the route.
  const promises: Partial<Location> = level ? {} : location;
  const { shape = null, reward = null, omen = null, boss = null } = promises;
  const world = level ? createWorld({ seed, depth, level }) : createWorldAt(seed, location);
  // Work that any shop does on the player's own weapons says nothing of the seed.
  const wares = world.stock.filter((offer) => offer.kind === 'item' || offer.kind === 'upgrade');
  const shop = wares.map(({ sold: _, ...offer }) => offer);
  if (world.stage === 'shop') takeExit(world);
  return {
    seed,
    depth,
    name: world.level.name,
    loot: world.loot,
    chests: world.chests.map(({ x, y, contents }) => ({ ...contents, x, y })),
    drops: world.enemies.flatMap(({ drop }) => drop ?? []),
    shop,
    enemies: countEnemies(world),
    layout: world.levelDigest,
    zone,
    shape,
    reward,
    omen,
    boss,
    event: world.event && !EVENTS[world.event.id].isSecret ? world.event.id : null,
    machines: machinesIn(world),
    setPiece: world.level.setPiece?.id ?? null,
    offers: world.altars.map(({ charms }) => charms),
    exits: world.onward,
  };
}

type Floor = ReturnType<typeof floorOf>;

function machinesIn({ level, props }: World): string[] {
  const machines = [...level.solids, ...leversIn({ props })];
  return [...new Set(machines.map(({ type }) => type))].sort();
}

function countEnemies({ enemies }: World): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { type } of enemies) counts[type] = (counts[type] ?? 0) + 1;
  return counts;
}

function finderFor(text: string): (item: Item) => boolean {
  const [name = '', ...rest] = text.split(':');
  const wanted = oneOf('item', name, ITEM_IDS);
  const tier = rest.length > 0 ? wholeNumber('the tier', rest.join(':'), 1, 3) : null;
  return (item) => item.item === wanted && (tier === null || item.tier === tier);
}

export async function catalog(options: Options): Promise<void> {
  const { find, count, json } = options;
  const isWanted = find === undefined ? null : within('--find', () => finderFor(find));
  const { seed: first, level } = await startFrom(options, null, warn);
  let listed = 0;
  for (let index = 0; index < count; index++) {
    const seed = seedAfter(first, index);
    const locations = options.allRoutes ? allLocations(seed) : defaultRouteTo(seed, LAST_DEPTH);
    for (const location of locations
      .filter(({ stage }) => stage !== 'arena')
      .slice(0, level ? 1 : undefined)) {
      const floor = floorOf(seed, location, level);
      const charms = floor.offers.flat().map((item): Item => ({ item: item as CharmId, tier: 1 }));
      if (isWanted && ![...floor.loot, ...floor.chests, ...charms].some(isWanted)) continue;
      listed++;
      await print(json ? jsonLine(floor) : describe(floor));
    }
  }
  if (listed === 0) complain(`no floor of those seeds holds ${find}; try a larger --count`);
}

function describe(floor: Floor): string {
  const { seed, depth, name, loot, chests, drops, shop, enemies, zone, offers, exits } = floor;
  const item = ({ item, tier, affix }: Item): string =>
    `${affix ? `${affix} ` : ''}${item}${hasTiers(item) ? `:${tier}` : ''}`;
  const placed = (thing: Item & { x: number; y: number }): string =>
    `${item(thing)} (${thing.x},${thing.y})`;
  const lists = {
    floor: [floor.shape, floor.omen, floor.event, floor.setPiece].filter((word) => word !== null),
    machines: floor.machines,
    altars: offers.map((charms) => charms.join('/')),
    loot: loot.map(placed),
    chests: chests.map(placed),
    shop: shop.map(
      (offer) =>
        `${offer.kind === 'item' ? item(offer) : `${offer.weapon} upgrade`} $${offer.price}`,
    ),
    enemies: Object.entries(enemies).map(([type, number]) =>
      number > 1 ? `${type} x${number}` : type,
    ),
    drops: drops.map(item),
    exits: exits.map((exit) =>
      labelOf(seed, zone, exit)
        .map(([text]) => text)
        .join(' + '),
    ),
  };
  const lines = Object.entries(lists).flatMap(([label, list]) =>
    list.length > 0 ? `  ${label.padEnd(9)}${list.join(', ')}` : [],
  );
  return [`Seed ${printable(seed)}, depth ${depth}: ${printable(name)}`, ...lines].join('\n');
}
