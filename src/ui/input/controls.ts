// Keys and mouse buttons in, one tick's buttons out.

import {
  ATTACKS,
  Button,
  type ButtonName,
  type Buttons,
  ONCE_A_PRESS,
} from '../../core/buttons.ts';
import { type Hero, isAirborne } from '../../engine/actors/hero.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { World } from '../../engine/world.ts';
import { FEEL } from '../../physics/walker.ts';
import { Climbing } from './climbing.ts';
import { withClamber } from './foresight.ts';
import { JumpCut } from './jump-cut.ts';
import type { Repeats } from './repeats.ts';
import type { Key } from './reports.ts';
import { Steering, type SteeringOptions } from './steering.ts';
import { turnToFight } from './turning.ts';

const SIDEWAYS = Button.left | Button.right;
const CLIMBS = Button.up | Button.down;

/** A key or mouse button that is bound to one of the game's buttons. */
export interface Press {
  name: ButtonName;
  /** Tells apart two that are bound to the same. */
  source: string;
  phase: Key['phase'];
  /** Whether its release will be heard. Then it is simply held, and nothing is guessed. */
  hasRelease: boolean;
}

export class Controls {
  #steering: Steering;
  #climbing: Climbing;
  readonly #jumpCut = new JumpCut();
  readonly #held = new Map<string, Buttons>();
  #latestSide: Buttons = 0;
  /** Ticks for which a button stays down after its press, however soon the key comes up. */
  readonly #taps = new Map<Buttons, number>();
  /** In turn pace, the attacks that were pressed while an earlier one still waited its turn. */
  #attacksInLine: Buttons[] = [];
  #last = { button: 0, at: 0, isAgain: false };
  #previous: Buttons = 0;

  constructor(
    readonly hero: Hero,
    readonly options: SteeringOptions,
    readonly repeats: Repeats,
  ) {
    this.#steering = new Steering(hero, options, repeats);
    this.#climbing = new Climbing(hero);
  }

  get isRunning(): boolean {
    return (this.#previous & SIDEWAYS) !== 0 || this.#steering.isMoving;
  }

  get refusedStep(): boolean {
    return this.#steering.refusedStep;
  }

  /** Forgets everything: releases may be missed while a panel is open or the focus is away. */
  reset(): void {
    this.stop();
    this.#held.clear();
    this.#taps.clear();
    this.#attacksInLine = [];
  }

  /** Ends every move that is a guess. */
  stop(): void {
    this.#steering = new Steering(this.hero, this.options, this.repeats);
    this.#climbing = new Climbing(this.hero);
  }

  /** A key that is not a button, such as a weapon's or a potion's. */
  otherKey(world: World): void {
    this.#steering.interrupt(world);
    this.#climbing.interrupt();
  }

  release(source: string, now: number): void {
    const button = this.#held.get(source);
    this.#held.delete(source);
    if (button === Button.jump && !(this.#heldButtons & button)) this.#jumpCut.letGo(now);
  }

  press({ name, source, phase, hasRelease }: Press, world: World, now: number): void {
    const button = Button[name];
    if (phase === 'release') {
      this.release(source, now);
      return;
    }
    const isRepeat = hasRelease ? phase === 'repeat' : this.#seemsRepeated(button, now);
    if (isRepeat && button & ONCE_A_PRESS) return;
    if (button === Button.use && this.options.running === 'hold') this.#steering.stop();
    if (button === Button.jump) {
      this.#steering.jump();
      this.#jumpCut.press(now);
    }

    if (button & SIDEWAYS && (!hasRelease || this.options.running === 'latched')) {
      const direction = button === Button.right ? 1 : -1;
      this.#climbing.leave(direction, world);
      this.#steering.press(direction, now);
    } else if (hasRelease) this.#hold(source, button, isRepeat, world);
    else this.#guess(button, isRepeat, world, now);
  }

  /** In turn pace, two quick presses of an attack are two: a held key would have paused before repeating. */
  #seemsRepeated(button: Buttons, now: number): boolean {
    const last = this.#last;
    const since = last.button === button ? now - last.at : Number.POSITIVE_INFINITY;
    this.#last = { button, at: now, isAgain: since < this.repeats.firstDue };
    const isCounted = this.options.pace === 'turn' && button & ATTACKS && !last.isAgain;
    return since < this.repeats.gap && !isCounted;
  }

  get #isAttackWaiting(): boolean {
    return [...this.#taps.keys()].some((button) => button & ATTACKS);
  }

  get #heldButtons(): Buttons {
    let buttons = 0;
    for (const button of this.#held.values()) buttons |= button;
    return buttons;
  }

  #hold(source: string, button: Buttons, isRepeat: boolean, world: World): void {
    if (button === Button.down && this.#steering.isMoving) {
      this.#steering.brake(world);
      if (!isAirborne(this.hero)) return;
    }
    this.#held.set(source, button);
    if (!isRepeat) this.#tap(button, false);
    if (button & SIDEWAYS && (!isRepeat || this.#latestSide === 0)) this.#latestSide = button;
  }

  #guess(button: Buttons, isRepeat: boolean, world: World, now: number): void {
    const steering = this.#steering;
    const wasMoving = steering.isMoving;
    const isFresh = !isRepeat && !this.#climbing.isRepeatDue(button, now);
    this.otherKey(world);
    if (!(button & CLIMBS)) {
      this.#tap(button, isRepeat);
      return;
    }
    const due = isFresh && this.options.pace === 'realtime' ? now + this.repeats.firstDue : 0;
    if (this.#climbing.press(button, world, wasMoving, due)) steering.stop();
    else if (button === Button.down) steering.brake(world);
  }

  /** An early attack is kept a moment. In turn pace it is kept for the whole cooldown, since every press is meant. */
  #tap(button: Buttons, isRepeat: boolean): void {
    const isMeant = this.options.pace === 'turn' && !isRepeat;
    const patience = FEEL.bufferTicks + (isMeant ? this.hero.timers.cooldown : 0);
    if (!(button & ATTACKS)) this.#taps.set(button, 1);
    else if (isMeant && this.#isAttackWaiting) this.#attacksInLine.push(button);
    else this.#taps.set(button, Math.max(patience, this.#taps.get(button) ?? 0));
  }

  /** `aimed` are the attacks that go toward the pointer. */
  next(world: World, now: number, aimed: Buttons): Buttons {
    const { level } = world;
    const { hero } = this;
    const attack = this.#isAttackWaiting ? undefined : this.#attacksInLine.shift();
    if (attack) this.#tap(attack, false);
    let buttons = this.#heldButtons | this.#climbing.next(world, now);
    for (const [button, ticks] of this.#taps) {
      if (button & ONCE_A_PRESS & this.#previous) {
        buttons &= ~button;
        continue;
      }
      buttons |= button;
      if (ticks > 1) this.#taps.set(button, ticks - 1);
      else this.#taps.delete(button);
    }
    if (this.options.pace === 'realtime') buttons |= this.#jumpCut.next(hero);
    const turn = this.#holdsNoDirection(buttons) ? turnToFight(world, hero, buttons & ~aimed) : 0;
    if (turn) this.#steering.stop();
    // A jump that is only still held is not about to begin.
    buttons |= this.#steering.next(world, now, buttons & ~(hero.held & Button.jump)) || turn;
    if ((buttons & SIDEWAYS) === SIDEWAYS) buttons &= ~SIDEWAYS | this.#latestSide;
    this.#previous = buttons;
    return withClamber(level, hero, buttons);
  }

  /** A coast through the air is left alone, since it may be crossing a pit. */
  #holdsNoDirection(buttons: Buttons): boolean {
    const { isMoving, isCoasting } = this.#steering;
    const isOnFoot = this.hero.grounded && !(buttons & Button.jump);
    return !(buttons & SIDEWAYS) && (!isMoving || (isCoasting && isOnFoot));
  }

  observe({ enemies }: World, events: readonly GameEvent[]): void {
    for (const { type } of events) {
      if (type === 'jump') this.#jumpCut.begin();
      if (type === 'wallJump') this.#jumpCut.spare();
      const endsFight = type === 'kill' && !enemies.some(({ sees }) => sees);
      const endsClimb = type === 'land' && this.hero.held & CLIMBS;
      if (endsFight || endsClimb) this.#steering.expectRun();
      // An attack waits in the buffer only until it is made, or one tap could make two.
      if (type === 'attack' || type === 'refused')
        for (const button of this.#taps.keys()) if (button & ATTACKS) this.#taps.delete(button);
    }
  }
}
