// What keys, clicks, Shift and a gamepad do during play.

import { taskOf } from '../../../content/tutorial/course.ts';
import { isThrown, SLOTS } from '../../../content/weapons/armoury.ts';
import { inSlotOf, instanceOf, sidearmOf } from '../../../content/weapons/equipment.ts';
import { ATTACKS, Button, type ButtonName, type Buttons } from '../../../core/buttons.ts';
import { countDown, seconds } from '../../../core/units.ts';
import { NOBODY } from '../../../engine/actors/actor.ts';
import { bossIn } from '../../../engine/encounters/members.ts';
import type { GameEvent } from '../../../engine/events.ts';
import type { Action } from '../../../profile/bindings.ts';
import { usableHere } from '../../../run/use.ts';
import { drawNotice } from '../../hud/notices.ts';
import { angleToward } from '../../input/aiming.ts';
import { Controls, type Press } from '../../input/controls.ts';
import type { ItemChoice } from '../../input/item-choice.ts';
import { playActionOf } from '../../input/keys.ts';
import { type Key, type Mouse, padButtonOf, wheelStep } from '../../input/reports.ts';
import { Ink } from '../../palette.ts';
import type { Viewport } from '../../scene/viewport.ts';
import type { LiveRun } from '../panels/live-run.ts';

const ADVICE = 'The mouse is better in this terminal: a click never stops you moving.';
const ADVICE_TICKS = seconds(5);
/** In milliseconds. A touchpad sends one swipe as many turns of the wheel. */
const WHEEL_REST = 100;

export class PlayInput {
  readonly controls: Controls;
  /** The attacks that were last pressed with the mouse or the stick, and so go where it points. */
  #aimed: Buttons = 0;
  #wheeledAt = Number.NEGATIVE_INFINITY;
  #advising = 0;

  /** `act` hears of each press, and does whatever is no button of the game. */
  constructor(
    readonly live: LiveRun,
    readonly items: ItemChoice,
    readonly act: (action: Action) => void,
  ) {
    this.controls = new Controls(live.hero, live.app.settings, live.app.devices.repeats);
  }

  key({ name, phase }: Key, now: number): void {
    const { app, world, hero } = this.live;
    const action = playActionOf(app.settings, name);
    const button = padButtonOf(name);
    // The repeats of a held key would swap the two weapons back and forth.
    const isRepeat = phase !== 'release' && app.latestKey.isHeld;
    if (action === 'use' && isRepeat && usableHere(world, hero) === 'weapon') return;
    if (action in Button) this.#advise();
    else if (phase === 'press') this.controls.otherKey(world);
    const press = { source: name, phase, hasRelease: app.devices.hasKeyUp || button !== null };
    this.#press(action, press, button === 'aim', now);
  }

  mouse(mouse: Mouse, now: number): void {
    const { buttons } = this.live.app.settings;
    const { button, phase } = mouse;
    if (phase === 'release') {
      for (const one of button ? [button] : Object.keys(buttons))
        this.controls.release(`mouse ${one}`, now);
    } else if (wheelStep(mouse) === 0) {
      const press = { source: `mouse ${button}`, phase: 'press', hasRelease: true } as const;
      if (button) this.#press(buttons[button], press, true, now);
    } else if (button && now - this.#wheeledAt >= WHEEL_REST) {
      this.#wheeledAt = now;
      this.#flick(buttons[button], true, now);
    }
  }

  /** Shift acts only while the hero runs, as some terminals hear it only then. So typing `?` is no attack. */
  shift(now: number): void {
    const { settings, devices } = this.live.app;
    if (this.controls.isRunning) this.#flick(settings.buttons.shift, devices.hasClicked, now);
  }

  next(now: number): Buttons {
    this.#advising = countDown(this.#advising);
    return this.controls.next(this.live.world, now, this.#aimedNow);
  }

  /** While the stick is tilted, every attack follows it, and so does a load that is thrown. */
  get #aimedNow(): Buttons {
    const { app, hero } = this.live;
    if (!app.devices.stick.isTilted) return this.#aimed;
    return hero.load === NOBODY ? ATTACKS : ATTACKS | Button.use;
  }

  /** Call before a tick with these buttons. An aim is a command, so it is recorded. */
  aim(buttons: Buttons, viewport: Viewport | null): void {
    const { hero } = this.live;
    const { pointer, stick, usesPad } = this.live.app.devices;
    if (!(buttons & this.#aimedNow) || hero.timers.cooldown > 0) return;
    const degrees =
      usesPad || stick.isTilted
        ? stick.angle
        : viewport && pointer && angleToward(viewport, hero, pointer);
    const { angle, ticks } = hero.pointing;
    if (degrees !== null && (degrees !== angle || ticks === 0))
      this.live.command({ verb: 'aim', degrees });
  }

  observe(events: readonly GameEvent[]): void {
    const { world, app } = this.live;
    this.controls.observe(world, events);
    if (!app.devices.hasKeyUp && events.some(({ type }) => type === 'floor')) this.controls.stop();
  }

  drawAdvice(viewport: Viewport): void {
    const { settings, devices } = this.live.app;
    if (this.#advising === 0 || devices.hasClicked) return;
    const { left, right, middle } = settings.buttons;
    const uses = `Left: ${left === 'light' ? 'attack' : left}. Right: ${right}. Middle: ${middle}.`;
    drawNotice(viewport, 'bottom', [
      [ADVICE, Ink.exit],
      [uses, Ink.exit],
    ]);
  }

  /** Once ever, and only where the mouse would help. */
  #advise(): void {
    const { settings, devices, progress } = this.live.app;
    // A pupil has enough to read, and so has one who faces a boss.
    const isBusy = taskOf(this.live.hero) || bossIn(this.live.world);
    const wouldHelp =
      !isBusy &&
      settings.mouse &&
      settings.pace === 'realtime' &&
      !(devices.hasKeyUp || devices.hasClicked || devices.usesPad);
    if (!wouldHelp || !settings.hints || progress.hints.has(ADVICE)) return;
    progress.hints.add(ADVICE);
    this.live.app.store.keepProgress();
    this.#advising = ADVICE_TICKS;
  }

  /** A press with no release to wait for. */
  #flick(action: Action | 'none', isAimed: boolean, now: number): void {
    this.#press(action, { source: 'flick', phase: 'press', hasRelease: true }, isAimed, now);
    this.controls.release('flick', now);
  }

  #press(action: Action | 'none', press: Omit<Press, 'name'>, isAimed: boolean, now: number): void {
    if (action === 'item') {
      this.#pressItem(press, isAimed, now);
      return;
    }
    if (action in Button) {
      const name = action as ButtonName;
      const attack = press.phase === 'release' ? 0 : Button[name] & ATTACKS;
      this.#aimed = isAimed ? this.#aimed | attack : this.#aimed & ~attack;
      this.controls.press({ ...press, name }, this.live.world, now);
    }
    if (action === 'none' || press.phase === 'release') return;
    if (action === 'wait') this.controls.reset();
    else if (press.phase === 'repeat') return;
    if (action === 'next' || action === 'previous') this.#turnWeapon(action === 'next' ? 1 : -1);
    else if (action === 'nextItem') this.items.next();
    else this.act(action);
  }

  /** It presses the chosen item's short cut. */
  #pressItem(press: Omit<Press, 'name'>, isAimed: boolean, now: number): void {
    const { app, hero } = this.live;
    if (press.phase === 'release') {
      this.controls.release(press.source, now);
      return;
    }
    const item = this.items.take(
      press.hasRelease ? press.phase === 'repeat' : app.latestKey.isHeld,
    );
    if (item && isThrown(item.id) && item.id !== sidearmOf(hero))
      this.live.command({ verb: 'sidearm', weapon: item.id });
    if (item) this.#press(item.action, press, isAimed, now);
  }

  #turnWeapon(step: number): void {
    const { hero } = this.live;
    const filled = SLOTS.filter((slot) => instanceOf(hero, inSlotOf(hero, slot)));
    const held = filled.findIndex((slot) => inSlotOf(hero, slot) === hero.weapon);
    const weapon = filled.at((held + step) % filled.length);
    if (weapon) this.live.command({ verb: 'weapon', weapon });
  }
}
