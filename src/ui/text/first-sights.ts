// A hint for each thing that takes part in a fight, in the words of its own definition.

import { PROP_IDS } from '../../content/enemies/bestiary.ts';
import { ELITE_IDS } from '../../content/index.ts';
import type { Cell } from '../../core/units.ts';
import { cellOf, isWithin, tiles } from '../../core/units.ts';
import { hasEffect } from '../../engine/actors/actor.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { EFFECTS } from '../../engine/effects/effect.ts';
import { tileKindAt } from '../../engine/terrain/changes.ts';
import type { TileDefinition } from '../../engine/terrain/tile.ts';
import { TILES } from '../../engine/terrain/tile.ts';
import type { World } from '../../engine/world.ts';
import { Tile } from '../../physics/grid.ts';
import type { Sight } from '../scene/sight.ts';
import { capitalised } from './wording.ts';

/** The world as one hero sees it. */
export interface Perspective {
  world: World;
  hero: Hero;
  sight: Sight;
  /** The names of the kinds of tile that are in sight close by. */
  near: ReadonlySet<string>;
}

export interface Hint {
  text: string;
  /** The hint is shown while this holds. */
  matters: (around: Perspective) => boolean;
  /** Any other waits until the fight is over. */
  isForFights?: boolean;
}

const NEAR = { across: 9, up: 3 };
const AHEAD = { across: tiles(16), up: tiles(6) };

const explain = ({ name, description }: { name: string; description?: string }): string =>
  `${capitalised(name)}: ${description}`;

const isNear = ({ hero, sight }: Perspective, { x, y }: Cell): boolean => {
  const here = cellOf(hero);
  return (
    Math.abs(x - here.x) <= NEAR.across && Math.abs(y - here.y) <= NEAR.up && sight.seesTile(x, y)
  );
};

const seesOne = (
  { hero, sight }: Perspective,
  among: Enemy[],
  fits: (one: Enemy) => boolean,
): boolean =>
  among.some(
    (one) => fits(one) && isWithin(AHEAD, one.x - hero.x, one.y - hero.y) && sight.sees(one),
  );

/** Its doors count, since the way on may pass under its room with the altar out of sight. */
const isNearGuardedAltar = (around: Perspective): boolean =>
  around.world.stage === 'floor' &&
  around.world.encounters.some(({ altar, doors }) => {
    const guarded = around.world.altars[altar ?? -1];
    return guarded && [guarded, ...doors].some((cell) => isNear(around, cell));
  });

export function perspectiveOf(world: World, hero: Hero, sight: Sight): Perspective {
  const names = new Set<string>();
  const here = cellOf(hero);
  for (let y = here.y - NEAR.up; y <= here.y + NEAR.up; y++) {
    for (let x = here.x - NEAR.across; x <= here.x + NEAR.across; x++) {
      const kind = tileKindAt(world.level, x, y);
      if (kind && sight.seesTile(x, y)) names.add(kind.name);
    }
  }
  return { world, hero, sight, near: names };
}

/** Not a tile that soon changes by itself, nor a hazard, which has a hint in hints.ts. */
const isWorthAHint = (kind: TileDefinition): boolean =>
  Boolean(kind.description && !kind.after && !(kind.flags & Tile.hazard)) &&
  Boolean(kind.gives ?? kind.every ?? kind.on);

export const FIRST_SIGHTS: readonly Hint[] = [
  ...ELITE_IDS.map((id) => ({
    text: explain({ ...EFFECTS[id], name: `${EFFECTS[id].name} elite` }),
    matters: (around: Perspective) =>
      seesOne(around, around.world.enemies, (one) => hasEffect(one, id)),
    isForFights: true,
  })),
  {
    text: 'A heavy turns blows while it shows ooo. Strike at ___, or throw things. It has a potion.',
    matters: (around) =>
      seesOne(around, around.world.enemies, ({ type }) => ENEMIES[type].rank === 'heavy'),
    isForFights: true,
  },
  {
    text: 'An altar is near. Kill its guards, and it offers charms. {map} shows the guards.',
    matters: isNearGuardedAltar,
  },
  {
    text: explain(EFFECTS.asleep),
    matters: (around) => seesOne(around, around.world.enemies, (one) => hasEffect(one, 'asleep')),
  },
  {
    text: 'There are two exits. Each says what lies beyond it, and {inspect} says more.',
    matters: (around) =>
      around.world.onward.length > 1 &&
      around.world.level.exits.some((exit) => isNear(around, exit)),
  },
  ...PROP_IDS.map((id) => ({
    text: explain(ENEMIES[id]),
    matters: (around: Perspective) =>
      seesOne(around, around.world.props, ({ type }) => type === id),
  })),
  ...Object.values(TILES)
    .filter(isWorthAHint)
    .map(
      (kind): Hint => ({
        text: explain(kind),
        matters: ({ near }) => near.has(kind.name),
      }),
    ),
];
