// Where a move would end. A guessed move is rehearsed with the real physics before it is made.

import { Button, type Buttons, buttonToward, sideways } from '../../core/buttons.ts';
import { centreOf, type Facing, tileOf, tiles } from '../../core/units.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { mobilityOf } from '../../engine/actors/hero-turn.ts';
import { tileKindAt } from '../../engine/terrain/changes.ts';
import type { World } from '../../engine/world.ts';
import {
  columnToward,
  feetRow,
  type Grid,
  isLadder,
  safeLanding,
  Tile,
  tilesUnder,
} from '../../physics/grid.ts';
import { gridAhead, walkAhead } from '../../physics/look-ahead.ts';
import { sweepX } from '../../physics/sweep.ts';
import { copyOfWalker, FEEL, ladderAt, type Walker } from '../../physics/walker.ts';

/** In place of a row: the move ends in a hazard, or out of the map. */
export const HARM = Number.NEGATIVE_INFINITY;

/** In rows. A single step down is no edge. Floor that is about to give way counts as this much lower. */
export const LEAST_DROP = 2;

const LONGEST_REHEARSAL = 150;
const ARMS_REACH = { across: tiles(1.8), up: tiles(1.5) };

/** The row where the player would come to rest. */
export interface Outlook {
  /** Letting go now. */
  stopping: number;
  /** Going on for one more tick, and letting go then. */
  stepping: number;
  /** Holding on to the landing. */
  holding(): number;
}

/** `others` are the tick's other buttons, such as a jump that is about to begin. */
export function outlookOf(world: World, hero: Hero, direction: Facing, others: Buttons): Outlook {
  const toward = buttonToward(direction);
  const rehearse = (first: Buttons, then: Buttons): number =>
    restingRow(world, hero, direction, first | others, then);
  return {
    stopping: rehearse(0, 0),
    stepping: rehearse(toward, 0),
    holding: () => rehearse(toward, toward),
  };
}

function restingRow(
  world: World,
  hero: Hero,
  direction: Facing,
  first: Buttons,
  then: Buttons,
): number {
  const { level: real } = world;
  const level = gridAhead(real, hero);
  const walker = copyOfWalker(hero);
  const mobility = mobilityOf(hero);
  for (let tick = 0; tick < LONGEST_REHEARSAL; tick++) {
    const isSpared = walkAhead(
      level,
      walker,
      withClamber(level, walker, tick === 0 ? first : then),
      mobility,
    );
    if (!isSpared || tilesUnder(level, walker) & (Tile.hazard | Tile.harmful)) return HARM;
    const isSliding = then === 0 && walker.vx !== 0;
    if (walker.climbing) return feetRow(walker);
    if (walker.grounded && !isSliding && walker.dashTicks === 0) break;
  }
  const lift = level.solids.find(({ id }) => id === walker.riding);
  if (lift && Math.abs(walker.x - lift.x) <= lift.halfWidth) return feetRow(walker);
  const rowUnder = (x: number): number => {
    const column = columnToward(x, -direction);
    const row = safeLanding(level, column, feetRow(walker), level.height);
    if (row === null) return HARM;
    const floor = tileKindAt(real, column, row - 1);
    const givesWay = floor && (floor.flags & Tile.responsive || floor.after);
    return givesWay ? row - LEAST_DROP : row;
  };
  // A walker is drawn by its middle, so to hang on by the heels counts as a fall. Toes will do for
  // one that walks on.
  const walksOn = then !== 0 || hero.grounded;
  return Math.max(
    rowUnder(walker.x),
    walksOn ? rowUnder(walker.x + direction * walker.halfWidth) : HARM,
  );
}

/** A running player steps up onto a ledge one tile high, with no jump. */
export function withClamber(level: Grid, walker: Walker, buttons: Buttons): Buttons {
  const stride = sideways(buttons) * FEEL.runSpeed;
  const meetsWall =
    walker.grounded && !(buttons & Button.creep) && sweepX(level, walker, stride) !== stride;
  return meetsWall ? buttons | Button.clamber : buttons;
}

export const isEnemyAtHand = ({ enemies }: World, hero: Hero, direction: Facing): boolean =>
  enemies.some(({ x, y, halfWidth, halfHeight }) => {
    const ahead = (x - hero.x) * direction;
    return (
      ahead > 0 &&
      ahead - halfWidth < ARMS_REACH.across &&
      Math.abs(y - hero.y) - halfHeight < ARMS_REACH.up
    );
  });

/** The column of a ladder, beside or under the player, whose middle they have come to. */
export function ladderReached({ level }: World, hero: Hero, direction: Facing): number | null {
  const here = tileOf(hero.x);
  const column = ladderAt(level, hero) ?? (isLadder(level, here, feetRow(hero) - 1) ? here : null);
  return column !== null && (hero.x - centreOf(column)) * direction >= 0 ? column : null;
}
