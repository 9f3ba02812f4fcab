// Keys in, one tick's buttons out.
import { Button, type ButtonName, type Buttons, upwards } from '../core/buttons.ts';
import { TILE } from '../core/units.ts';
import type { GameEvent } from '../game/events.ts';
import type { World } from '../game/world.ts';
import { FEEL, ladderAt } from '../physics/walker.ts';
import type { Key } from './decoder.ts';
import { REPEAT_GAP, Steering } from './steering.ts';

const ATTACKS = Button.light | Button.heavy | Button.throw;
const SIDEWAYS = Button.left | Button.right;
const CLIMBS = Button.up | Button.down;
/** These act once a press, so they have to be seen to come up between two. */
const SINGLE = Button.jump | Button.dash | Button.shield | Button.vanish | Button.use;
const RUNG_TICKS = 8;
/** In the air, up stays down long enough to catch a ladder on the way past. */
const REACHING_TICKS = 24;
/** After its first rung a climb inches on, on one tick in a few, in case repeats are on their way. */
const INCHING = { ticks: 42, every: 6 };

export class Controls {
  /** Whether the terminal reports releases. Then keys are simply held, and nothing is guessed. */
  hasKeyUp = false;
  #steering: Steering;
  #held: Buttons = 0;
  #latestSide: Buttons = 0;
  /** Ticks for which a button stays down after its press, however soon the key comes up. */
  readonly #taps = new Map<Buttons, number>();
  #inching = { button: 0, ticks: 0 };
  #last = { button: 0, at: 0 };
  #previous: Buttons = 0;

  constructor(readonly options: Steering['options']) {
    this.#steering = new Steering(options);
  }

  /** Forgets everything: releases may be missed while a panel is open or the focus is away. */
  reset(): void {
    this.#steering = new Steering(this.options);
    this.#held = 0;
    this.#inching.ticks = 0;
    this.#taps.clear();
  }

  /** A key that is not a button, such as a weapon's or a potion's. */
  otherKey(): void {
    this.#inching.ticks = 0;
    this.#steering.interrupt();
  }

  key(name: ButtonName, phase: Key['phase'], world: World, now: number): void {
    const button = Button[name];
    const isRepeat = this.#last.button === button && now - this.#last.at < REPEAT_GAP;
    this.#last = { button, at: now };
    const inches =
      button & CLIMBS && !isRepeat && !this.hasKeyUp && this.options.pace === 'realtime';
    this.#inching = { button, ticks: inches ? INCHING.ticks : 0 };
    const guessesRun = !this.hasKeyUp || this.options.running === 'latched';
    if (phase === 'release') this.#held &= ~button;
    else if (button & SIDEWAYS && guessesRun)
      this.#steering.press(button === Button.right ? 1 : -1, now);
    else if (this.hasKeyUp) this.#hold(button, phase);
    else if (!(isRepeat && button & SINGLE)) this.#guess(button, world);
  }

  #hold(button: Buttons, phase: Key['phase']): void {
    if (button === Button.down && this.#steering.isMoving) {
      this.#steering.stop();
      return;
    }
    if (phase === 'press' || !(button & SINGLE)) this.#held |= button;
    if (phase === 'press') this.#taps.set(button, button & ATTACKS ? FEEL.bufferTicks : 1);
    if (button & SIDEWAYS && (phase === 'press' || this.#latestSide === 0))
      this.#latestSide = button;
  }

  #guess(button: Buttons, { level, player }: World): void {
    const steering = this.#steering;
    const wasMoving = steering.isMoving;
    const atLadder = ladderAt(level, player, button === Button.down ? -1 : 0) !== null;
    const airborne = !player.grounded && !player.climbing;
    if (button === Button.jump) steering.jump();
    steering.interrupt();
    if (button === Button.down || (button === Button.up && atLadder)) steering.stop();

    if (button === Button.up) {
      this.#taps.delete(Button.down);
      this.#taps.set(button, airborne ? REACHING_TICKS : RUNG_TICKS);
    } else if (button === Button.down) {
      this.#taps.delete(Button.up);
      // Down that stops a move must not also drop the player through the platform under them.
      if (airborne || atLadder || !wasMoving) this.#taps.set(button, airborne ? 1 : RUNG_TICKS);
    } else this.#taps.set(button, button & ATTACKS ? FEEL.bufferTicks : 1);
  }

  next(world: World, now: number): Buttons {
    let buttons = this.#held | this.#steering.next(world, now) | this.#inch(world);
    for (const [button, ticks] of this.#taps) {
      if (button & SINGLE & this.#previous) {
        buttons &= ~button;
        continue;
      }
      buttons |= button;
      const left =
        button === Button.up && world.player.climbing ? Math.min(ticks, RUNG_TICKS) : ticks;
      if (left > 1) this.#taps.set(button, left - 1);
      else this.#taps.delete(button);
    }
    if ((buttons & SIDEWAYS) === SIDEWAYS) buttons &= ~SIDEWAYS | this.#latestSide;
    this.#previous = buttons;
    return buttons;
  }

  /** Never off the end of the ladder. */
  #inch({ level, player }: World): Buttons {
    const inching = this.#inching;
    if (inching.ticks === 0 || --inching.ticks % INCHING.every !== 0 || !player.climbing) return 0;
    return ladderAt(level, player, (upwards(inching.button) * TILE) / 2) === null
      ? 0
      : inching.button;
  }

  /** An attack waits in the buffer only until it is made, or one tap could make two. */
  observe(events: readonly GameEvent[]): void {
    if (!events.some(({ type }) => type === 'attack' || type === 'refused')) return;
    for (const button of this.#taps.keys()) if (button & ATTACKS) this.#taps.delete(button);
  }
}
