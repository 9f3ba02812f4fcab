import { between, pick, type Random, sample } from '../../core/random.ts';
import type { Cell } from '../../core/units.ts';
import { contains } from '../../engine/terrain/level.ts';
import { Tile, tileAt } from '../../physics/grid.ts';
import type { Draft } from './draft.ts';
import type { Room } from './rooms.ts';

export const COIN_PILES = { fewest: 4, most: 6 } as const;

/** The vaults, with the one that holds most hazard first. */
export function vaultsByRisk(draft: Draft, rooms: readonly Room[]): Room[] {
  const risk = (room: Room): number => {
    let hazards = 0;
    for (let y = room.y; y < room.y + room.height; y++) {
      for (let x = room.x; x < room.x + room.width; x++) {
        if (tileAt(draft, x, y) & Tile.hazard) hazards++;
      }
    }
    return hazards;
  };
  return rooms.filter(({ kind }) => kind === 'vault').sort((a, b) => risk(b) - risk(a));
}

/** A pile to a room, dead ends first, on a spot that its template marks if there is one. */
export function placeCoins(
  rooms: readonly Room[],
  ground: readonly Cell[],
  random: Random,
): Cell[] {
  const appeal = (room: Room): number =>
    room.entrance !== null ? 2 : Math.min(1, room.coinSpots.length);
  const candidates = rooms.filter(({ prize }) => prize === null);
  return sample(random, candidates)
    .sort((a, b) => appeal(b) - appeal(a))
    .slice(0, between(random, COIN_PILES.fewest, COIN_PILES.most))
    .flatMap((room) => {
      const inside = ground.filter((cell) => contains(room, cell));
      const marked = inside.filter((cell) =>
        room.coinSpots.some(({ x, y }) => x === cell.x && y === cell.y),
      );
      return inside.length > 0 ? [pick(random, marked.length > 0 ? marked : inside)] : [];
    });
}
