// What the player has before their eyes, as the codex knows it.

import { answerKey, CODEX, codexKey } from '../../content/codex.ts';
import { isWeapon } from '../../content/loot/items.ts';
import type { Cell } from '../../core/units.ts';
import { cellOf } from '../../core/units.ts';
import type { Actor } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { Item } from '../../engine/items.ts';
import { tileKindAt } from '../../engine/terrain/changes.ts';
import type { World } from '../../engine/world.ts';
import type { Sight } from '../scene/sight.ts';

/** In tiles. Terrain counts as met from this near. */
const NEAR = 4;
/** Ticks between two looks for what the codex has not met. */
const LOOK_EVERY = 30;
const LISTED = new Set(CODEX.map(({ key }) => key));

const keysOfItem = ({ item, affix }: Item): string[] => [
  codexKey(isWeapon(item) ? 'weapon' : 'effect', item),
  ...(affix ? [codexKey('effect', affix)] : []),
];

const keysOfActor = ({ type, effects }: Actor): string[] => [
  codexKey('actor', type),
  ...effects.map(({ id }) => codexKey('effect', id)),
];

function keysOfTerrain({ level }: World, hero: Hero, sight: Sight): string[] {
  const here = cellOf(hero);
  const keys: string[] = [];
  for (let y = here.y - NEAR; y <= here.y + NEAR; y++)
    for (let x = here.x - NEAR; x <= here.x + NEAR; x++) {
      const kind = tileKindAt(level, x, y);
      if (kind?.description && sight.seesTile(x, y)) keys.push(codexKey('tile', kind.id));
    }
  return keys;
}

export const isTimeToLook = ({ tick }: World): boolean => tick % LOOK_EVERY === 0;

export function keysInView(world: World, hero: Hero, sight: Sight): string[] {
  const { loot, stock, enemies, props, event } = world;
  const { offer } = hero;
  const isSeen = ({ x, y }: Cell): boolean => sight.seesTile(x, y);
  const items = [
    ...hero.slots,
    ...hero.bag,
    ...loot.filter(isSeen),
    ...stock.filter((goods) => goods.kind === 'item'),
  ];
  const actors = [hero, ...[...enemies, ...props].filter((actor) => sight.sees(actor))];
  const keys = [
    codexKey('kit', world.kit),
    codexKey('zone', world.zone),
    ...(event && isSeen(event) ? [codexKey('event', event.id)] : []),
    ...(offer?.from === 'altar' ? offer.options.map((id) => codexKey('effect', id)) : []),
    ...items.flatMap(keysOfItem),
    ...actors.flatMap(keysOfActor),
    ...keysOfTerrain(world, hero, sight),
  ];
  return keys.filter((key) => LISTED.has(key));
}

/** A death to an enemy teaches its answer. */
export function keysOfKiller({ outcome, cause }: World): string[] {
  const key = codexKey('actor', cause ?? '');
  return outcome === 'died' && LISTED.has(key) ? [key, answerKey(key)] : [];
}
