// All the content. Importing this files every definition with the engine, and gives the engine's
// id types their values.

import { register } from '../engine/definitions.ts';
import { EFFECTS } from '../engine/effects/effect.ts';
import { registerTiles } from '../engine/terrain/tile.ts';
import type { CharmId } from './charms/charms.ts';
import { CHARMS } from './charms/charms.ts';
import type { PotionId } from './loot/potions.ts';
import { POTIONS } from './loot/potions.ts';
import type { STRIKE_LOOKS } from './weapons/looks.ts';
import './enemies/bestiary.ts';
import type * as bosses from './enemies/bosses.ts';
import type * as catacombs from './enemies/catacombs.ts';
import type * as furnace from './enemies/furnace.ts';
import type * as grottoes from './enemies/grottoes.ts';
import type * as practice from './enemies/practice.ts';
import * as statuses from './statuses/statuses.ts';
import * as traits from './statuses/traits.ts';
import * as tiles from './tiles/tiles.ts';
import type { KEPT, WEAPONS } from './weapons/armoury.ts';
import type * as zones from './zones/definitions.ts';

declare module '../engine/ids.ts' {
  interface ContentIds {
    enemy:
      | keyof typeof practice
      | keyof typeof catacombs
      | keyof typeof grottoes
      | keyof typeof furnace
      | keyof typeof bosses;
    effect: CharmId | PotionId | keyof typeof statuses | keyof typeof traits;
    tile: keyof typeof tiles;
    weapon: keyof typeof WEAPONS;
    keptWeapon: keyof typeof KEPT;
    item: keyof typeof WEAPONS | PotionId | CharmId | 'shield';
    zone: keyof typeof zones;
    look: keyof typeof STRIKE_LOOKS | keyof typeof WEAPONS;
  }
}

register(EFFECTS, { ...CHARMS, ...POTIONS, ...statuses, ...traits });
registerTiles({ ...tiles });
