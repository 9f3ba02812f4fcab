// Up and down on a terminal that sends no key-up. steering.ts does the same for left and right.
import { Button, type Buttons, buttonToward, upwards } from '../../core/buttons.ts';
import { TILE, tileOf } from '../../core/units.ts';
import type { World } from '../../engine/world.ts';
import { feetRow, Tile, tileAt } from '../../physics/grid.ts';
import { ladderAt } from '../../physics/walker.ts';

const RUNG_TICKS = 8;
/** In the air, up stays down long enough to catch a ladder on the way past. */
const REACHING_TICKS = 24;
/** After its first rung a climb inches on, on one tick in a few, in case repeats are on their way. */
const INCHING = { ticks: 36, every: 6 };

export class Climbing {
  #button: Buttons = 0;
  #ticks = 0;
  #inching = 0;
  /** A step toward a ladder that the press just missed. */
  #approach: Buttons = 0;

  /** True if the press has found a ladder. `inches` asks for easing after the first rung. */
  press(button: Buttons, world: World, wasMoving: boolean, inches: boolean): boolean {
    const { level, player } = world;
    const down = button === Button.down;
    const airborne = !player.grounded && !player.climbing;
    const atLadder = ladderAt(level, player, down ? -1 : 0) !== null;
    this.#button = button;
    this.#inching = inches ? INCHING.ticks : 0;
    this.#approach = atLadder || airborne || (down && wasMoving) ? 0 : towardLadder(world, down);

    if (airborne) this.#ticks = down ? 1 : REACHING_TICKS;
    // Down that stops a move must not also drop the player through the platform under them.
    else this.#ticks = down && wasMoving && !atLadder ? 0 : RUNG_TICKS;
    return atLadder || this.#approach !== 0;
  }

  /** Any other key. The terminal will now send no more repeats of this one. */
  interrupt(): void {
    this.#inching = 0;
    this.#approach = 0;
  }

  next({ level, player }: World): Buttons {
    if (player.climbing) {
      this.#ticks = this.#approach ? RUNG_TICKS : Math.min(this.#ticks, RUNG_TICKS);
      this.#approach = 0;
    }
    if (this.#ticks > 0) {
      this.#ticks--;
      return this.#button | this.#approach;
    }
    if (this.#inching === 0 || --this.#inching % INCHING.every !== 0 || !player.climbing) return 0;
    const ladderGoesOn = ladderAt(level, player, (upwards(this.#button) * TILE) / 2) !== null;
    return ladderGoesOn ? this.#button : 0;
  }
}

/** The button toward a ladder in the next tile, if there is one. */
function towardLadder({ level, player }: World, down: boolean): Buttons {
  const row = feetRow(player) - (down ? 1 : 0);
  const side = [player.facing, -player.facing].find(
    (dx) => tileAt(level, tileOf(player.x) + dx, row) === Tile.ladder,
  );
  return buttonToward(side ?? 0);
}
