// Running on a terminal that sends no key-up. There, a tap and a hold look alike until the first
// repeat, and any second key ends the repeats for good. So each press is read for what the player
// most likely means, and the guess is kept short and safe until more is known.
import { Button, type Buttons, buttonToward } from '../../core/buttons.ts';
import { centreOf, clamp, countDown, type Facing, TILE, tileOf } from '../../core/units.ts';
import type { World } from '../../engine/world.ts';
import { columnToward, feetRow, safeLanding, Tile, tileAt } from '../../physics/grid.ts';
import { sweepX } from '../../physics/sweep.ts';
import { FEEL, ladderAt } from '../../physics/walker.ts';

const STEP_TICKS = Math.ceil(TILE / FEEL.runSpeed);
/** Long enough to outlast the slowest repeat delay, 660 ms. */
const EASE_TICKS = 38;
/** Presses closer than this, in milliseconds, are repeats: no finger is so quick. */
export const REPEAT_GAP = 110;
const REPEAT_HOLD = { least: 90, most: 160 };
/** For this many ticks after a move, a jump still takes its direction. */
const JUST_AFTER = 14;

/**
 * - `step`: one tile at full speed, after a press.
 * - `ease`: a creep, in case repeats are on their way.
 * - `run`: repeats are arriving.
 * - `carry`: on through the air, to the landing.
 * - `latched`: on until told to stop.
 */
type Mode = 'still' | 'step' | 'ease' | 'run' | 'carry' | 'latched';

export class Steering {
  #mode: Mode = 'still';
  #direction: Facing = 1;
  #ticks = 0;
  #runsUntil = 0;
  #lastPress = Number.NEGATIVE_INFINITY;
  /** False once a second key has ended the repeats. */
  #mayRepeat = false;
  #momentum = 0;
  #takeOffRow = 0;
  #wasAirborne = false;
  #turn: Buttons = 0;

  /** In turn pace there is no easing: time stands still instead. */
  constructor(readonly options: { running: 'hold' | 'latched'; pace: 'realtime' | 'turn' }) {}

  get isMoving(): boolean {
    return this.#mode !== 'still';
  }

  press(direction: Facing, now: number): void {
    const gap = now - this.#lastPress;
    const same = direction === this.#direction;
    const committed = this.#mode === 'carry' || this.#mode === 'latched';
    this.#lastPress = now;
    this.#direction = direction;
    this.#mayRepeat = true;
    if (committed && !same) {
      this.stop();
      this.#turn = buttonToward(direction) | Button.creep;
    } else if (this.options.running === 'latched' && this.options.pace === 'realtime')
      this.#mode = 'latched';
    else if (same && gap < REPEAT_GAP) {
      this.#mode = 'run';
      this.#runsUntil = now + clamp(2 * gap + 30, REPEAT_HOLD.least, REPEAT_HOLD.most);
    } else if (!committed) this.#begin('step', STEP_TICKS);
  }

  /** Any other key. The terminal will now send no more repeats of the direction. */
  interrupt(): void {
    this.#mayRepeat = false;
    if (this.#mode === 'ease') this.#mode = 'still';
  }

  jump(): void {
    if (this.#mode === 'latched' || (this.#mode === 'still' && this.#momentum === 0)) return;
    this.#begin('carry', FEEL.bufferTicks);
  }

  stop(): void {
    this.#mode = 'still';
    this.#momentum = 0;
  }

  /** The sideways buttons for the next tick. */
  next(world: World, now: number): Buttons {
    const { player } = world;
    const airborne = !player.grounded && !player.climbing;
    const landed = this.#wasAirborne && !airborne;
    const turn = this.#turn;
    this.#turn = 0;
    this.#wasAirborne = airborne;
    if (!airborne) this.#takeOffRow = feetRow(player);
    if (player.climbing && landed) this.stop();

    this.#update(world, now, airborne, landed);
    this.#momentum = this.#mode === 'still' ? countDown(this.#momentum) : JUST_AFTER;
    if (this.#mode === 'still') return turn;
    return buttonToward(this.#direction) | (this.#mode === 'ease' ? Button.creep : 0);
  }

  #begin(mode: Mode, ticks: number): void {
    this.#mode = mode;
    this.#ticks = ticks;
  }

  #update(world: World, now: number, airborne: boolean, landed: boolean): void {
    const { level, player } = world;
    switch (this.#mode) {
      case 'step':
        // A step against a wall, in mid-jump, is saved for the ledge at the top of it.
        if (airborne && player.vy > 0 && sweepX(level, player, this.#direction) === 0) return;
        if (this.#ticks-- === 0) this.#endStep(world, airborne);
        return;
      case 'ease':
        if (this.#ticks-- === 0 || airborne || this.#isLeavingLadder(world)) this.#mode = 'still';
        return;
      case 'run':
        if (now >= this.#runsUntil) this.#mode = airborne && !this.#mayRepeat ? 'carry' : 'still';
        return;
      case 'carry':
        // On the ground it lasts only as long as a jump may be waiting in the buffer.
        if (airborne) return;
        if (player.jumpBuffer <= 1 && (landed || this.#ticks-- <= 0)) this.#endCarry(now);
        return;
    }
  }

  #endStep({ level, player }: World, airborne: boolean): void {
    if (!airborne) {
      const eases = this.#mayRepeat && this.options.pace === 'realtime' && !player.climbing;
      this.#begin(eases ? 'ease' : 'still', EASE_TICKS);
      return;
    }
    // Off an edge, or over a higher ledge, one tile is what was meant. Other jumps carry on.
    const jumped = player.y - player.halfHeight > this.#takeOffRow * TILE;
    const below = safeLanding(level, tileOf(player.x), feetRow(player), 4);
    const overLedge = below !== null && below > this.#takeOffRow;
    this.#begin(jumped && !overLedge ? 'carry' : 'still', 0);
  }

  /** A direction that was pressed in the air may be about to repeat. */
  #endCarry(now: number): void {
    const repeatsDue =
      this.#mayRepeat && now - this.#lastPress < 700 && this.options.pace === 'realtime';
    this.#begin(repeatsDue ? 'ease' : 'still', EASE_TICKS / 2);
  }

  #isLeavingLadder({ level, player }: World): boolean {
    const below = columnToward(player.x, this.#direction);
    const column =
      ladderAt(level, player) ??
      (tileAt(level, below, feetRow(player) - 1) === Tile.ladder ? below : null);
    return column !== null && (player.x - centreOf(column)) * this.#direction >= 0;
  }
}
