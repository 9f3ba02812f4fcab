// All the content. Importing this files every definition with the engine, and gives the engine's
// id types their values.

import { register } from '../engine/definitions.ts';
import { ELEMENTS } from '../engine/effects/afflicting.ts';
import { EFFECTS } from '../engine/effects/effect.ts';
import { ENCOUNTERS } from '../engine/encounters/encounter-definition.ts';
import type { EffectId, ElementId, MachineId } from '../engine/ids.ts';
import { MACHINES } from '../engine/machines/machine.ts';
import { registerMoves } from '../engine/navigation/moves.ts';
import { registerTiles } from '../engine/terrain/tile.ts';
import type { CharmId } from './charms/charms.ts';
import { CHARMS } from './charms/charms.ts';
import type { BestiaryId } from './enemies/bestiary.ts';
import type { ContentDeed, ContentHappening, ContentRefusal } from './happenings.ts';
import type { PotionId } from './loot/potions.ts';
import { POTIONS } from './loot/potions.ts';
import * as pairStatuses from './pair/statuses.ts';
import * as secrets from './secret/effects.ts';
import * as hardships from './vices/hardships.ts';
import { VICES } from './vices/vices.ts';
import type { STRIKE_LOOKS } from './weapons/looks.ts';
import './enemies/bestiary.ts';
import * as affixes from './affixes/definitions.ts';
import * as sextonStatuses from './bosses/sexton/statuses.ts';
import * as sextonTiles from './bosses/sexton/tiles.ts';
import * as bossStatuses from './bosses/statuses.ts';
import * as titheMachines from './bosses/tithe/machines.ts';
import * as titheStatuses from './bosses/tithe/statuses.ts';
import * as undertowMachines from './bosses/undertow/machines.ts';
import * as undertowStatuses from './bosses/undertow/statuses.ts';
import * as undertowTiles from './bosses/undertow/tiles.ts';
import * as wardenStatuses from './bosses/warden/statuses.ts';
import * as wardenTiles from './bosses/warden/tiles.ts';
import * as boons from './charms/boons.ts';
import * as elements from './elements.ts';
import * as encounters from './encounters.ts';
import type * as events from './events/events.ts';
import * as marks from './events/marks.ts';
import type { KITS } from './kits/kits.ts';
import * as kitTraits from './kits/traits.ts';
import * as machines from './machines.ts';
import * as moves from './moves.ts';
import * as omens from './omens.ts';
import type { REWARDS } from './rewards.ts';
import * as setPieces from './set-pieces/set-pieces.ts';
import type { MUSIC } from './sounds/music.ts';
import type { SOUNDS } from './sounds/sounds.ts';
import type { VOICES } from './sounds/voices.ts';
import * as afflictions from './statuses/afflictions.ts';
import * as elites from './statuses/elites.ts';
import * as statuses from './statuses/statuses.ts';
import * as traits from './statuses/traits.ts';
import * as fluids from './tiles/fluids.ts';
import * as fuel from './tiles/fuel.ts';
import * as tiles from './tiles/tiles.ts';
import * as traps from './tiles/traps.ts';
import * as tutorialTraits from './tutorial/traits.ts';
import type { KEPT, WEAPONS } from './weapons/armoury.ts';
import * as stances from './weapons/stances.ts';
import type * as zones from './zones/definitions.ts';
import type { SHAPES } from './zones/shapes.ts';
import * as zoneTiles from './zones/tiles.ts';

declare module '../engine/ids.ts' {
  interface ContentIds {
    enemy: BestiaryId;
    effect:
      | CharmId
      | PotionId
      | keyof typeof statuses
      | keyof typeof sextonStatuses
      | keyof typeof wardenStatuses
      | keyof typeof affixes
      | keyof typeof stances
      | keyof typeof kitTraits
      | keyof typeof traits
      | keyof typeof tutorialTraits
      | keyof typeof afflictions
      | keyof typeof bossStatuses
      | keyof typeof titheStatuses
      | keyof typeof undertowStatuses
      | keyof typeof elites
      | keyof typeof boons
      | keyof typeof omens
      | keyof typeof VICES
      | keyof typeof hardships
      | keyof typeof secrets
      | keyof typeof pairStatuses
      | keyof typeof marks;
    encounter: keyof typeof encounters | keyof typeof setPieces;
    machine: keyof typeof machines | keyof typeof titheMachines | keyof typeof undertowMachines;
    move: keyof typeof moves;
    refusal: ContentRefusal;
    deed: ContentDeed;
    happening: ContentHappening;
    event: keyof typeof events | 'blackDoor';
    shape: keyof typeof SHAPES;
    reward: keyof typeof REWARDS;
    element: keyof typeof elements;
    tile:
      | keyof typeof tiles
      | keyof typeof sextonTiles
      | keyof typeof wardenTiles
      | keyof typeof fuel
      | keyof typeof fluids
      | keyof typeof traps
      | keyof typeof undertowTiles
      | keyof typeof zoneTiles;
    weapon: keyof typeof WEAPONS;
    keptWeapon: keyof typeof KEPT;
    item: keyof typeof WEAPONS | PotionId | CharmId | 'shield';
    kit: keyof typeof KITS;
    zone: keyof typeof zones;
    look: keyof typeof STRIKE_LOOKS | keyof typeof WEAPONS;
    sound: keyof typeof SOUNDS;
    voice: keyof typeof VOICES;
    music: keyof typeof MUSIC;
  }
}

register(EFFECTS, {
  ...CHARMS,
  ...POTIONS,
  ...affixes,
  ...stances,
  ...kitTraits,
  ...statuses,
  ...sextonStatuses,
  ...wardenStatuses,
  ...traits,
  ...tutorialTraits,
  ...afflictions,
  ...bossStatuses,
  ...titheStatuses,
  ...undertowStatuses,
  ...elites,
  ...boons,
  ...omens,
  ...VICES,
  ...hardships,
  ...marks,
  ...secrets,
  ...pairStatuses,
});
register(ENCOUNTERS, { ...encounters, ...setPieces });
register(MACHINES, { ...machines, ...titheMachines, ...undertowMachines });
registerMoves({ ...moves });
register(ELEMENTS, { ...elements });
registerTiles({
  ...tiles,
  ...fuel,
  ...fluids,
  ...traps,
  ...zoneTiles,
  ...sextonTiles,
  ...undertowTiles,
  ...wardenTiles,
});

export const ELEMENT_IDS = Object.keys(ELEMENTS) as ElementId[];
export const ELITE_IDS = Object.keys(elites).sort() as EffectId[];
/** What a map or the console can have an enemy begin with. */
export const ENDOWMENTS: readonly EffectId[] = ['asleep', ...ELITE_IDS];

export const OMEN_IDS = Object.keys(omens).sort() as EffectId[];

/** Those that a map can place. A boss's are steered, and would only stand there. */
export const MACHINE_IDS = Object.keys(machines) as MachineId[];
