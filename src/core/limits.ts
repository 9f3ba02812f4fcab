import { seconds } from './units.ts';

const MEGABYTE = 1024 * 1024;

/** Input past any of these is refused. */
export const LIMITS = {
  mapBytes: 8 * MEGABYTE,
  mapSide: 1024,
  mapTiles: 262_144,
  levels: 250,
  campaignTiles: 2_097_152,
  scriptBytes: 32 * MEGABYTE,
  ticks: seconds(24 * 60 * 60),
  entities: 5000,
  machines: 500,
  trackCorners: 200,
  seedLength: 64,
} as const;
