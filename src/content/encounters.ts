// The fights that belong to no boss. Each export is an encounter, and its name is its id.

import { centreOf } from '../core/units.ts';
import type { EncounterDefinition } from '../engine/encounters/encounter-definition.ts';
import { emit } from '../engine/world.ts';

export const altarGuards: EncounterDefinition = { name: "Altar's guards" };

export const gateGuards: EncounterDefinition = {
  name: "Gate's guards",
  onWon(world, { doors: [door] }) {
    if (door) emit(world, { type: 'unseal', x: centreOf(door.x), y: centreOf(door.y) });
  },
};

export const sealedRoom: EncounterDefinition = { name: 'Sealed room', door: 'gate' };

export { mirror } from './secret/reflection.ts';
