// What the player can see now. It does not depend on the window, so a large one shows no secret.

import {
  type Cell,
  cellOf,
  centreOf,
  isWithin,
  type Point,
  seconds,
  tileOf,
} from '../../core/units.ts';
import { isBoss } from '../../engine/actors/enemy-definition.ts';
import { SIGHT } from '../../engine/actors/senses.ts';
import type { Level } from '../../engine/terrain/level.ts';
import type { World } from '../../engine/world.ts';
import { bearsWeight, type Grid, Tile, tileAt } from '../../physics/grid.ts';
import type { Explored } from './explored.ts';
import { expose, type Reach, tilesInReach, widthOfReach } from './exposure.ts';

const RANGE: Reach = { across: 25, up: 14 };
const WIDTH = widthOfReach(RANGE);
/** The view of a landing only has to show what waits there. */
const LANDING_RANGE: Reach = { across: 6, up: 3 };
const JUMP_HEIGHT = 3;
const LEAN = 2;
const LEAP = 5;
/** A tile that is half hidden is seen in full. */
const GENEROSITY = 2.5;
const SEEN = 0.3;
/** A tile that leaves sight fades from this, so a jump does not make the room blink. */
const FRESH = 2;
/** An enemy that attacks from out of sight stays in it for this long afterwards. */
const REVEALED_TICKS = seconds(1.5);
const FADE = { every: 8, by: 0.5 };

/** Sight fades over the outer fifth of an ellipse. */
const FALLOFF = Float32Array.from({ length: tilesInReach(RANGE) }, (_, at) => {
  const across = ((at % WIDTH) - RANGE.across) / RANGE.across;
  const up = (Math.floor(at / WIDTH) - RANGE.up) / RANGE.up;
  return Math.max(0, Math.min(1, 5 * (1 - Math.hypot(across, up))));
});

/** The cells of a straight walk, as far as the first rock. */
function walk(grid: Grid, from: Cell, dx: number, dy: number, steps: number): Cell[] {
  const cells = [from];
  for (let step = 1; step <= steps; step++) {
    const cell = { x: from.x + dx * step, y: from.y + dy * step };
    if (tileAt(grid, cell.x, cell.y) & Tile.solid) break;
    cells.push(cell);
  }
  return cells;
}

/** The player sees from a step to each side, and from the top of a jump. */
function eyesOf(grid: Grid, home: Cell): Cell[] {
  const apex = walk(grid, home, 0, 1, JUMP_HEIGHT).at(-1) as Cell;
  const leans = [home, apex].flatMap((from) =>
    [-1, 1].map((side) => walk(grid, from, side, 0, LEAN).at(-1) as Cell),
  );
  // In a tight place, several of them are the same cell.
  return [home, ...leans].filter(
    (eye, index, eyes) => index === eyes.findIndex(({ x, y }) => x === eye.x && y === eye.y),
  );
}

/** Each fall that begins within a leap, from its top to where it lands. */
function dropsNear(grid: Grid, home: Cell): Cell[][] {
  const apex = walk(grid, home, 0, 1, JUMP_HEIGHT).at(-1) as Cell;
  return [home, apex]
    .flatMap((from) => [-1, 1].flatMap((side) => walk(grid, from, side, 0, LEAP)))
    .map((edge) => {
      const fall = walk(grid, edge, 0, -1, RANGE.up + edge.y - home.y);
      // The player may drop through the platform that they stand on.
      const landing = fall.findIndex(({ x, y }) => y < home.y && bearsWeight(grid, x, y - 1));
      return landing === -1 ? fall : fall.slice(0, landing + 1);
    });
}

export class Sight {
  /** The middle of all that is in sight. */
  middle: Point;
  readonly #level: Level;
  /** A shop or an arena is one room, and all of it is in sight. */
  readonly #isOpenRoom: boolean;
  #home: Cell | null = null;
  #clarity = new Float32Array(tilesInReach(RANGE));
  #next = new Float32Array(tilesInReach(RANGE));
  /** What the eyes reach from `#home`, with nothing lingering. */
  readonly #direct = new Float32Array(tilesInReach(RANGE));
  readonly #shares = new Float32Array(tilesInReach(RANGE));
  readonly #revealedUntil = new Map<number, number>();
  #tick = 0;
  #levelRevision = 0;
  #fadedAt = 0;
  #isFading = false;

  constructor(
    { level, stage }: World,
    readonly explored: Explored,
  ) {
    this.#level = level;
    this.middle = { x: centreOf(level.width >> 1), y: centreOf(level.height >> 1) };
    this.#isOpenRoom = stage === 'arena' || stage === 'shop';
  }

  /** From 0 to 1. Rock has none: it shows by the light of the open tiles beside it. */
  clarityAt(x: number, y: number): number {
    return this.#isOpenRoom ? 1 : Math.min(1, this.#storedAt(x, y));
  }

  seesTile(x: number, y: number): boolean {
    return this.clarityAt(x, y) >= SEEN;
  }

  sees({ x, y }: Point): boolean {
    return this.seesTile(tileOf(x), tileOf(y));
  }

  /** Nothing hurts the player unseen: an enemy shows itself as it begins an attack. A boss, once known, stays so. */
  knowsOf(who: Point & { id: number }): boolean {
    return this.#tick < (this.#revealedUntil.get(who.id) ?? 0) || this.sees(who);
  }

  /** Costs little while the player stays in one tile and the terrain stays as it is. */
  update({ enemies, props, level, tick }: World, hero: Point): void {
    this.#tick = tick;
    this.#survey(hero, level, tick);
    for (const list of [enemies, props]) {
      for (const enemy of list) {
        const isAttacking = enemy.windup > 0 || enemy.lunge > 0;
        const isThreat = isAttacking && isWithin(SIGHT, enemy.x - hero.x, enemy.y - hero.y);
        if (isThreat || (isBoss(enemy) && this.knowsOf(enemy)))
          this.#revealedUntil.set(
            enemy.id,
            isBoss(enemy) ? Number.POSITIVE_INFINITY : tick + REVEALED_TICKS,
          );
      }
    }
  }

  #survey(hero: Point, level: Level, tick: number): void {
    const home = cellOf(hero);
    const hasMoved = home.x !== this.#home?.x || home.y !== this.#home.y;
    const fades = Math.abs(tick - this.#fadedAt) >= FADE.every;
    const hasChanged = !this.#home || level.revision !== this.#levelRevision;
    if (!hasChanged && (this.#isOpenRoom || !(hasMoved || (fades && this.#isFading)))) return;
    if (fades) this.#fadedAt = tick;
    this.#levelRevision = level.revision;
    if (this.#isOpenRoom) {
      this.#home = home;
      for (let index = 0; index < level.tiles.length; index++) this.explored.add(index);
    } else {
      if (hasMoved || hasChanged) this.#look(home);
      this.#remember(home, fades ? FADE.by : 0);
    }
  }

  #storedAt(x: number, y: number): number {
    if (!this.#home) return 0;
    const across = x - this.#home.x + RANGE.across;
    return across < 0 || across >= WIDTH
      ? 0
      : (this.#clarity[(y - this.#home.y + RANGE.up) * WIDTH + across] ?? 0);
  }

  #look(home: Cell): void {
    const direct = this.#direct.fill(0);
    for (const eye of eyesOf(this.#level, home)) this.#lookFrom(eye, RANGE, home);
    for (let at = 0; at < direct.length; at++)
      direct[at] = (direct[at] as number) * (FALLOFF[at] as number);
    const placeOf = ({ x, y }: Cell): number =>
      (y - home.y + RANGE.up) * WIDTH + x - home.x + RANGE.across;
    for (const fall of dropsNear(this.#level, home)) {
      const landing = fall.at(-1) as Cell;
      if ((direct[placeOf(landing)] as number) < 1) this.#lookFrom(landing, LANDING_RANGE, home);
      for (const cell of fall) direct[placeOf(cell)] = 1;
    }
  }

  #lookFrom(eye: Cell, reach: Reach, home: Cell): void {
    const shares = this.#shares;
    const direct = this.#direct;
    const width = widthOfReach(reach);
    expose(this.#level, eye, reach, shares);
    const left = eye.x - reach.across - home.x + RANGE.across;
    const bottom = eye.y - reach.up - home.y + RANGE.up;
    const first = Math.max(0, -left);
    const last = Math.min(width, WIDTH - left);
    for (let y = Math.max(0, -bottom); y <= 2 * reach.up && bottom + y <= 2 * RANGE.up; y++) {
      for (let x = first; x < last; x++) {
        const clarity = Math.min(1, (shares[y * width + x] as number) * GENEROSITY);
        const at = (bottom + y) * WIDTH + left + x;
        if (clarity > (direct[at] as number)) direct[at] = clarity;
      }
    }
  }

  /** Lets what has left sight linger, and adds what is in it, with the rock round that, to memory. */
  #remember(home: Cell, fade: number): void {
    const direct = this.#direct;
    const next = this.#next;
    this.#isFading = false;
    let [count, sumX, sumY] = [0, 0, 0];
    for (let at = 0, y = home.y - RANGE.up; y <= home.y + RANGE.up; y++) {
      for (let x = home.x - RANGE.across; x <= home.x + RANGE.across; x++, at++) {
        const now = direct[at] === 1 ? FRESH : (direct[at] as number);
        const lingering = this.#storedAt(x, y) - fade;
        if (lingering > now) this.#isFading = true;
        next[at] = Math.max(now, lingering);
        if ((next[at] as number) < SEEN || y < 0) continue;
        this.#explore(x, y);
        count++;
        sumX += x;
        sumY += y;
      }
    }
    if (count > 0) this.middle = { x: centreOf(sumX / count), y: centreOf(sumY / count) };
    [this.#clarity, this.#next, this.#home] = [next, this.#clarity, home];
  }

  #explore(x: number, y: number): void {
    const { width, height, tiles } = this.#level;
    if (x < 0 || x >= width || y >= height) return;
    if (this.#level.revision === 0 && this.explored.marks[y * width + x]) return;
    this.explored.add(y * width + x);
    for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
      for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
        const index = row * width + column;
        if ((tiles[index] as number) & Tile.solid) this.explored.add(index);
      }
    }
  }
}
