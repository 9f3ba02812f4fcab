// Keys in, one tick's buttons out.
import { Button, type ButtonName, type Buttons, sideways } from '../../core/buttons.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { World } from '../../engine/world.ts';
import { sweepX } from '../../physics/sweep.ts';
import { FEEL } from '../../physics/walker.ts';
import { Climbing } from './climbing.ts';
import type { Key } from './decoder.ts';
import { REPEAT_GAP, Steering } from './steering.ts';

const ATTACKS = Button.light | Button.heavy | Button.throw;
const SIDEWAYS = Button.left | Button.right;
const CLIMBS = Button.up | Button.down;
/** These act once a press, so they have to be seen to come up between two. */
const SINGLE = Button.jump | Button.dash | Button.shield | Button.vanish | Button.use;

export class Controls {
  /** Whether the terminal reports releases. Then keys are simply held, and nothing is guessed. */
  hasKeyUp = false;
  #steering: Steering;
  #climbing = new Climbing();
  #held: Buttons = 0;
  #latestSide: Buttons = 0;
  /** Ticks for which a button stays down after its press, however soon the key comes up. */
  readonly #taps = new Map<Buttons, number>();
  #last = { button: 0, at: 0 };
  #previous: Buttons = 0;

  constructor(readonly options: Steering['options']) {
    this.#steering = new Steering(options);
  }

  /** Forgets everything: releases may be missed while a panel is open or the focus is away. */
  reset(): void {
    this.#steering = new Steering(this.options);
    this.#climbing = new Climbing();
    this.#held = 0;
    this.#taps.clear();
  }

  /** A key that is not a button, such as a weapon's or a potion's. */
  otherKey(): void {
    this.#steering.interrupt();
    this.#climbing.interrupt();
  }

  key(name: ButtonName, phase: Key['phase'], world: World, now: number): void {
    const button = Button[name];
    if (phase === 'release') {
      this.#held &= ~button;
      return;
    }
    const isRepeat = this.hasKeyUp
      ? phase === 'repeat'
      : this.#last.button === button && now - this.#last.at < REPEAT_GAP;
    this.#last = { button, at: now };

    if (button & SIDEWAYS && (!this.hasKeyUp || this.options.running === 'latched')) {
      this.#climbing.interrupt();
      this.#steering.press(button === Button.right ? 1 : -1, now);
    } else if (isRepeat && button & SINGLE) return;
    else if (this.hasKeyUp) this.#hold(button, isRepeat, world);
    else this.#guess(button, isRepeat, world);
  }

  #hold(button: Buttons, isRepeat: boolean, world: World): void {
    if (button === Button.down && this.#steering.isMoving) {
      this.#steering.stop();
      return;
    }
    this.#held |= button;
    if (!isRepeat) this.#tap(button, false, world);
    if (button & SIDEWAYS && (!isRepeat || this.#latestSide === 0)) this.#latestSide = button;
  }

  #guess(button: Buttons, isRepeat: boolean, world: World): void {
    const steering = this.#steering;
    const wasMoving = steering.isMoving;
    if (button === Button.jump) steering.jump();
    this.otherKey();
    if (button & CLIMBS) {
      const inches = !isRepeat && this.options.pace === 'realtime';
      if (this.#climbing.press(button, world, wasMoving, inches) || button === Button.down)
        steering.stop();
    } else this.#tap(button, isRepeat, world);
  }

  /** An early attack is kept a moment. In turn pace it is kept for the whole cooldown, since every press is meant. */
  #tap(button: Buttons, isRepeat: boolean, { player }: World): void {
    const patience = this.options.pace === 'turn' && !isRepeat ? player.timers.cooldown : 0;
    this.#taps.set(button, button & ATTACKS ? FEEL.bufferTicks + patience : 1);
  }

  next(world: World, now: number): Buttons {
    let buttons = this.#held | this.#steering.next(world, now) | this.#climbing.next(world);
    for (const [button, ticks] of this.#taps) {
      if (button & SINGLE & this.#previous) {
        buttons &= ~button;
        continue;
      }
      buttons |= button;
      if (ticks > 1) this.#taps.set(button, ticks - 1);
      else this.#taps.delete(button);
    }
    if ((buttons & SIDEWAYS) === SIDEWAYS) buttons &= ~SIDEWAYS | this.#latestSide;
    this.#previous = buttons;
    return meetsWall(world, buttons) ? buttons | Button.clamber : buttons;
  }

  /** An attack waits in the buffer only until it is made, or one tap could make two. */
  observe(events: readonly GameEvent[]): void {
    if (!events.some(({ type }) => type === 'attack' || type === 'refused')) return;
    for (const button of this.#taps.keys()) if (button & ATTACKS) this.#taps.delete(button);
  }
}

/** A jump ends a run where there is no key-up, so a single step is taken without one. */
function meetsWall({ level, player }: World, buttons: Buttons): boolean {
  const stride = sideways(buttons) * FEEL.runSpeed;
  return player.grounded && !(buttons & Button.creep) && sweepX(level, player, stride) !== stride;
}
