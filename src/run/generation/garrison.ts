// Places a floor's enemies, each where its way of moving can be used.

import type { Difficulty, Recruit } from '../../content/zones/zone.ts';
import { between, pick, pickWeighted, type Random, sample } from '../../core/random.ts';
import { type Cell, isWithin, TILE } from '../../core/units.ts';
import type { EnemyDefinition } from '../../engine/actors/enemy-definition.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import { canStand } from '../../engine/navigation/moves.ts';
import { contains, type EnemySpawn } from '../../engine/terrain/level.ts';
import { Tile, tileAt } from '../../physics/grid.ts';
import type { Draft } from './draft.ts';
import { headroom } from './draft.ts';
import type { Room } from './rooms.ts';

/** No enemy begins within this of the player. */
const SAFE_START = { across: 13, up: 6 } as const;
const ELBOW_ROOM = { across: 2, up: 2 } as const;
const COMPANY = { across: 6, up: 1 } as const;
const HANGING_HEIGHT = { least: 3, most: 5 } as const;
const TRIES_AT_A_POST = 6;

export interface Field {
  draft: Draft;
  spawn: Cell;
  /** Where the player can walk. */
  ground: readonly Cell[];
  /** Cells that hold something else. */
  taken: readonly Cell[];
}

type Perch = (draft: Draft, ground: Cell) => Cell | null;

/** On level ground that runs this far to each side, with room to jump over what stands there. */
const onFlat =
  (margin: number): Perch =>
  (draft, { x, y }) => {
    for (let column = x - margin; column <= x + margin; column++) {
      if (!canStand(draft, column, y) || headroom(draft, column, y) < 3) return null;
    }
    return { x, y };
  };

/** Whether nothing stands between some ground and the cell `rise` above it. */
function isOpenAbove(draft: Draft, { x, y }: Cell, rise: number): boolean {
  for (let row = y; row <= y + rise; row++) if (tileAt(draft, x, row) !== Tile.empty) return false;
  return true;
}

/** For each way of moving, where such an enemy would wait over a tile of ground. */
const PERCHES: Readonly<Record<EnemyDefinition['moves'], Perch>> = {
  never: onFlat(1),
  patrols: onFlat(2),
  chases: onFlat(2),
  keepsAway: onFlat(2),
  flies: (draft, { x, y }) =>
    [x - 1, x, x + 1].every((column) => isOpenAbove(draft, { x: column, y }, 4))
      ? { x, y: y + 3 }
      : null,
  hangs: (draft, { x, y }) => {
    const rise = headroom(draft, x, y) - 1;
    const fits = rise >= HANGING_HEIGHT.least && rise <= HANGING_HEIGHT.most;
    return fits && isOpenAbove(draft, { x, y }, rise) ? { x, y: y + rise } : null;
  },
};

/** `vaults` get their guards first, and the first of them one more. Null if too few fit. */
export function garrison(
  field: Field,
  rooms: readonly Room[],
  vaults: readonly Room[],
  { fewestEnemies, mostEnemies, roster }: Difficulty,
  random: Random,
): EnemySpawn[] | null {
  const wanted = between(random, fewestEnemies, mostEnemies);
  const groundOf = new Map(
    rooms.map((room) => [room, field.ground.filter((cell) => contains(room, cell))]),
  );
  // A room is dealt an enemy for each of its plots in each round, which spreads them evenly.
  const round = rooms.flatMap((room) => room.plots.map(() => room));
  const deal = [
    ...vaults.slice(0, 1),
    ...vaults,
    ...[1, 2, 3].flatMap(() => sample(random, round)),
  ];
  const enemies: EnemySpawn[] = [];
  for (const room of deal) {
    if (enemies.length === wanted) break;
    const eligible = roster.filter(({ from }) => from <= room.progress);
    // Every kind on the roster is met: those not yet placed have the first try.
    const missing = eligible.filter(({ type }) => !enemies.some((enemy) => enemy.type === type));
    for (let attempt = 0; attempt < TRIES_AT_A_POST; attempt++) {
      const choices = attempt === 0 && missing.length > 0 ? missing : eligible;
      const recruit = pickWeighted(random, choices, ({ weight }) => weight);
      const posts = postsFor(recruit, groundOf.get(room) ?? [], field, enemies);
      if (posts.length === 0) continue;
      enemies.push({ type: recruit.type, ...pick(random, posts) });
      break;
    }
  }
  const isComplete = roster.every(({ type }) => enemies.some((enemy) => enemy.type === type));
  return isComplete && enemies.length >= fewestEnemies ? enemies : null;
}

function postsFor(
  { type }: Recruit,
  ground: readonly Cell[],
  field: Field,
  others: readonly EnemySpawn[],
): Cell[] {
  const { moves, action, needsCompany } = ENEMIES[type];
  // One that shoots from afar keeps the whole of its range, and a little more, from the start.
  const safe = {
    ...SAFE_START,
    across: Math.max(SAFE_START.across, (action?.range ?? 0) / TILE + 3),
  };
  const hasCompany = (post: Cell): boolean =>
    others.some(
      (other) => other.type !== type && isWithin(COMPANY, post.x - other.x, post.y - other.y),
    );
  return ground
    .map((cell) => PERCHES[moves](field.draft, cell))
    .filter((post) => post !== null)
    .filter(
      (post) =>
        !isWithin(safe, post.x - field.spawn.x, post.y - field.spawn.y) &&
        !others.some((other) => isWithin(ELBOW_ROOM, post.x - other.x, post.y - other.y)) &&
        !field.taken.some(({ x, y }) => x === post.x && y === post.y) &&
        (!needsCompany || hasCompany(post)),
    );
}
