import { seconds } from './units.ts';

const MEGABYTE = 1024 * 1024;

/** Input past any of these is refused. */
export const LIMITS = {
  mapBytes: 8 * MEGABYTE,
  mapSide: 1024,
  mapTiles: 262_144,
  scriptBytes: 32 * MEGABYTE,
  ticks: seconds(24 * 60 * 60),
  entities: 5000,
  machines: 500,
  seedLength: 64,
} as const;
