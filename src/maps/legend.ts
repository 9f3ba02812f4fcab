import type { EffectId, TileId } from '../engine/ids.ts';
import { TILES } from '../engine/terrain/tile.ts';
import '../content/index.ts';

/** The standard legend of plain-text maps: each tile's mark, by its id. Letters of enemies are their own. */
export const Mark = Object.fromEntries(
  Object.entries(TILES).map(([id, { mark }]) => [id, mark]),
) as Readonly<Record<TileId, string>>;

/** What a map places on an empty tile. */
export const Marker = {
  player: '@',
  exit: '>',
  loot: '!',
  coins: '$',
  chest: 'C',
  merchant: 'M',
} as const;

/** The effects that a map gives an enemy to begin with. */
export const effectsOfSpawn = ({
  elite,
  asleep,
}: {
  elite?: string;
  asleep?: boolean;
}): EffectId[] => [elite, asleep && 'asleep'].filter(Boolean) as EffectId[];
