// The fights that belong to no boss. Each export is an encounter, and its name is its id.

import type { EncounterDefinition } from '../engine/encounters/encounter-definition.ts';

export const altarGuards: EncounterDefinition = { name: "Altar's guards" };

export const sealedRoom: EncounterDefinition = { name: 'Sealed room', door: 'gate' };

export { mirror } from './secret/reflection.ts';
