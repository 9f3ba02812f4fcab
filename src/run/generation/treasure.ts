import type { Random } from '../../core/random.ts';
import { between, pick, sample } from '../../core/random.ts';
import type { Cell } from '../../core/units.ts';
import { isKept } from './draft.ts';
import { isSameCell, isThoroughfare } from './plan.ts';
import type { Field } from './posts.ts';
import { groundIn } from './posts.ts';
import type { Room } from './rooms.ts';

const COIN_PILES = { fewest: 4, most: 6 } as const;

/** A pile to a room, the nook first, on a spot that its template marks if there is one. Null if too few fit. */
export function placeCoins(field: Field, rooms: readonly Room[], random: Random): Cell[] | null {
  const appeal = (room: Room): number =>
    room.kind === 'nook' ? 2 : Math.min(1, room.coinSpots.length);
  const count = between(random, COIN_PILES.fewest, COIN_PILES.most);
  const coins = sample(
    random,
    rooms.filter((room) => isThoroughfare(room) || room.kind === 'nook'),
  )
    .sort((a, b) => appeal(b) - appeal(a))
    .slice(0, count)
    .flatMap((room) => {
      const free = groundIn(field, room).filter(({ x, y }) => !isKept(field.draft, x, y));
      const marked = groundIn(field, room).filter((cell) =>
        room.coinSpots.some((spot) => isSameCell(spot, cell)),
      );
      return free.length > 0 ? [pick(random, marked.length > 0 ? marked : free)] : [];
    });
  return coins.length >= COIN_PILES.fewest ? coins : null;
}
