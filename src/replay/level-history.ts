// A level at many moments, for a replayer's bookmarks. A copy for each would cost the map's area
// every time, so each moment holds only the tiles that differ from the one before.
import { copyOfLevel, type Level } from '../engine/terrain/level.ts';

interface TileChange {
  index: number;
  flags: number;
  mark: string;
  damage: number | undefined;
}

/** Moments of levels of one size: the terrain at the first and the latest, and the steps between. */
interface Series {
  first: Level;
  latest: Level;
  steps: TileChange[][];
}

export class LevelHistory {
  #series: Series | null = null;

  /** Gives a function that makes a new copy of the level as it is now. */
  keep(level: Level): () => Level {
    if (this.#series?.first.tiles.length !== level.tiles.length)
      this.#series = { first: copyOfLevel(level), latest: copyOfLevel(level), steps: [] };
    const { first, latest, steps } = this.#series;
    const changes = changesBetween(latest, level);
    apply(changes, latest);
    const count = steps.push(changes);
    const { tiles, marks, hazardDamage } = first;
    const unchanged = {
      ...level,
      tiles,
      marks,
      hazardDamage,
      solids: structuredClone(level.solids),
    };
    return () => {
      const copy = copyOfLevel(unchanged);
      for (const step of steps.slice(0, count)) apply(step, copy);
      return copy;
    };
  }
}

function changesBetween(before: Level, after: Level): TileChange[] {
  const changes: TileChange[] = [];
  for (let index = 0; index < after.marks.length; index++) {
    const mark = after.marks[index] as string;
    const flags = after.tiles[index] as number;
    const damage = after.hazardDamage[index];
    const isSame =
      mark === before.marks[index] &&
      flags === before.tiles[index] &&
      damage === before.hazardDamage[index];
    if (!isSame) changes.push({ index, flags, mark, damage });
  }
  return changes;
}

function apply(changes: readonly TileChange[], level: Level): void {
  for (const { index, flags, mark, damage } of changes) {
    level.tiles[index] = flags;
    level.marks[index] = mark;
    if (damage === undefined) delete level.hazardDamage[index];
    else level.hazardDamage[index] = damage;
  }
}
