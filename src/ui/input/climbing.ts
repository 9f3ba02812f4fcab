// Up and down on a terminal that sends no key-up. steering.ts does the same for left and right.

import { Button, type Buttons, buttonToward, upwards } from '../../core/buttons.ts';
import { TILE, tileOf } from '../../core/units.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { isAirborne } from '../../engine/actors/hero.ts';
import { canStand } from '../../engine/navigation/resting.ts';
import type { World } from '../../engine/world.ts';
import { feetRow, isLadder } from '../../physics/grid.ts';
import { ladderAt } from '../../physics/walker.ts';

const RUNG_TICKS = 8;
/** In the air, up stays down long enough to catch a ladder on the way past. */
const REACHING_TICKS = 24;
const APPROACH_TICKS = 16;

export class Climbing {
  #button: Buttons = 0;
  #ticks = 0;
  /** After its first rung a climb goes on until the first repeat is due, or there is a way off. */
  #due = 0;
  /** A step toward a ladder that the press just missed. */
  #approach: Buttons = 0;

  constructor(readonly hero: Hero) {}

  /** True if the press has found a ladder. `due` is 0 for a press that is to climb just one rung. */
  press(button: Buttons, world: World, wasMoving: boolean, due: number): boolean {
    const { level } = world;
    const { hero } = this;
    const down = button === Button.down;
    const airborne = isAirborne(hero);
    const atLadder = ladderAt(level, hero, down ? -1 : 0) !== null;
    this.#button = button;
    this.#due = due;
    this.#approach =
      atLadder || airborne || (down && wasMoving) ? 0 : towardLadder(world, hero, down, wasMoving);

    if (airborne) this.#ticks = down ? 1 : REACHING_TICKS;
    else if (this.#approach) this.#ticks = APPROACH_TICKS;
    // Down that stops a move must not also drop the player through the platform under them.
    else this.#ticks = down && wasMoving && !atLadder ? 0 : RUNG_TICKS;
    return atLadder || this.#approach !== 0;
  }

  isRepeatDue(button: Buttons, now: number): boolean {
    return button === this.#button && now < this.#due;
  }

  /** Any other key. The terminal will now send no more repeats of this one. */
  interrupt(): void {
    this.#due = 0;
    this.#approach = 0;
  }

  /** A press toward a ledge beside the ladder steps onto it, and climbs no further. */
  leave(direction: number, { level }: World): void {
    const { hero } = this;
    this.interrupt();
    if (hero.climbing && canStand(level, tileOf(hero.x) + direction, feetRow(hero)))
      this.#ticks = 0;
  }

  next({ level }: World, now: number): Buttons {
    const { hero } = this;
    if (hero.climbing) {
      this.#ticks = Math.min(this.#ticks, RUNG_TICKS);
      this.#approach = 0;
    }
    if (this.#ticks > 0) {
      this.#ticks--;
      return this.#button | this.#approach;
    }
    if (now >= this.#due || !hero.climbing) return 0;
    const hasWayOff = [-1, 1].some((dx) => canStand(level, tileOf(hero.x) + dx, feetRow(hero)));
    const ladderGoesOn = ladderAt(level, hero, (upwards(this.#button) * TILE) / 2) !== null;
    return ladderGoesOn && !hasWayOff ? this.#button : 0;
  }
}

/** The button toward a ladder in the next tile, or two back for a player who has just run past it. */
function towardLadder({ level }: World, hero: Hero, down: boolean, wasMoving: boolean): Buttons {
  const row = feetRow(hero) - (down ? 1 : 0);
  const { facing } = hero;
  const behind = wasMoving && canStand(level, tileOf(hero.x) - facing, row) ? [-2 * facing] : [];
  const side = [facing, -facing, ...behind].find((dx) => isLadder(level, tileOf(hero.x) + dx, row));
  return buttonToward(side ?? 0);
}
