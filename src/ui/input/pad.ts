// Turns the state of a gamepad into reports. Its buttons are keys, which have true releases.
import { angleOf } from '../../core/angles.ts';
import type { Point } from '../../core/units.ts';
import type { PadButton } from '../../profile/pad-bindings.ts';
import { snapped } from './aiming.ts';
import { keyOf, padKey, type Report } from './reports.ts';

/** A trigger goes from 0 to 1. A stick goes from -1 to 1, with y up. */
export interface PadState {
  buttons: readonly PadButton[];
  triggers: { lt: number; rt: number };
  leftStick: Point;
  rightStick: Point;
}

const CENTRED = { x: 0, y: 0 };
export const PAD_AT_REST: PadState = {
  buttons: [],
  triggers: { lt: 0, rt: 0 },
  leftStick: CENTRED,
  rightStick: CENTRED,
};

/** How far each must go to count. One that counts already has some slack, so that it does not flutter. */
const TRAVEL = { trigger: 0.35, move: 0.4, aim: 0.35, push: 0.85, slack: 0.1 };
/**
 * In degrees from each direction. Up and down are the narrower, since a thumb that sags in a run
 * should not drop the hero through a platform.
 */
const SPREAD = { level: 62, upright: 48, fourWay: 45, slack: 6 };
const DIRECTIONS = { right: 0, up: 90, left: 180, down: 270 } as const;
type Heading = keyof typeof DIRECTIONS;
/** In milliseconds. */
const REPEAT = { first: 350, next: 80 };

const tiltOf = ({ x, y }: Point): number => Math.hypot(x, y);

export class Pad {
  #held = new Set<PadButton>();
  #aim: number | null = null;
  #repeating: { button: PadButton; at: number } | null = null;

  /** With `isFourWay`, as in a menu, the left stick gives one direction at a time. */
  read(state: PadState, now: number, isFourWay: boolean): Report[] {
    const before = this.#held;
    const held = new Set([...state.buttons, ...this.#pushed(state, isFourWay)]);
    this.#held = held;
    // The aim comes first, since a press may use it.
    const reports = this.#aimed(state.rightStick);
    for (const button of before)
      if (!held.has(button)) reports.push(keyOf(padKey(button), '', false, 'release'));
    for (const button of held) {
      if (before.has(button)) continue;
      reports.push(keyOf(padKey(button)));
      if (button in DIRECTIONS) this.#repeating = { button, at: now + REPEAT.first };
    }
    const repeating = this.#repeating;
    if (repeating && held.has(repeating.button) && now >= repeating.at) {
      repeating.at = now + REPEAT.next;
      reports.push(keyOf(padKey(repeating.button), '', false, 'repeat'));
    }
    return reports;
  }

  /** The buttons that the triggers and sticks stand for. */
  #pushed({ triggers, leftStick, rightStick }: PadState, isFourWay: boolean): PadButton[] {
    const passes = (button: PadButton, travel: number, least: number): PadButton[] =>
      travel > least - (this.#held.has(button) ? TRAVEL.slack : 0) ? [button] : [];
    const directions = this.#headings(leftStick, isFourWay);
    return [
      ...directions.flatMap((button) => passes(button, tiltOf(leftStick), TRAVEL.move)),
      ...passes('lt', triggers.lt, TRAVEL.trigger),
      ...passes('rt', triggers.rt, TRAVEL.trigger),
      ...passes('aim', tiltOf(rightStick), TRAVEL.push),
    ];
  }

  #headings({ x, y }: Point, isFourWay: boolean): Heading[] {
    const angle = angleOf(x, y);
    const headings = (Object.keys(DIRECTIONS) as Heading[]).filter((heading) => {
      const axis = DIRECTIONS[heading];
      const spread = SPREAD[isFourWay ? 'fourWay' : axis % 180 === 0 ? 'level' : 'upright'];
      const away = 180 - Math.abs(Math.abs(angle - axis) - 180);
      return away <= spread + (this.#held.has(heading) ? SPREAD.slack : 0);
    });
    const kept = headings.filter((heading) => this.#held.has(heading));
    return isFourWay ? [...kept, ...headings].slice(0, 1) : headings;
  }

  #aimed(stick: Point): Report[] {
    const angle = tiltOf(stick) > TRAVEL.aim ? snapped(angleOf(stick.x, stick.y)) : null;
    if (angle === this.#aim) return [];
    this.#aim = angle;
    return [{ type: 'stick', angle }];
  }
}
