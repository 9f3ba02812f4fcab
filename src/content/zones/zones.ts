import type { ZoneId } from '../../engine/ids.ts';
import * as definitions from './definitions.ts';
import type { Zone } from './zone.ts';

export const ZONES: Readonly<Record<ZoneId, Zone>> = { ...definitions };
export const FIRST_ZONE: ZoneId = 'catacombs';
