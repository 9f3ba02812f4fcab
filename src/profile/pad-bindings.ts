// What a gamepad's buttons do in play. They are named as on an Xbox pad.
import { type Action, BUTTON_ACTIONS, MAIN_ACTIONS } from './bindings.ts';

/** `ls` and `rs` are clicks of the sticks, and `aim` is the right stick pushed all the way. */
export const DEFAULT_PAD = {
  a: 'jump',
  b: 'dash',
  x: 'light',
  y: 'heavy',
  lb: 'next',
  rb: 'use',
  lt: 'nextItem',
  rt: 'item',
  back: 'bag',
  ls: 'map',
  rs: 'inspect',
  aim: 'light',
} as const satisfies Record<string, Action>;

export type BindablePadButton = keyof typeof DEFAULT_PAD;
export type PadBindings = Record<BindablePadButton, Action | 'none'>;
export const BINDABLE_PAD_BUTTONS = Object.keys(DEFAULT_PAD) as BindablePadButton[];

/** These cannot be rebound, so that no choice shuts a pad out of the settings. */
export const FIXED_PAD = {
  left: 'left',
  right: 'right',
  up: 'up',
  down: 'down',
  start: 'pause',
} as const satisfies Record<string, Action>;

export type PadButton = BindablePadButton | keyof typeof FIXED_PAD;

/** The console is for typing. */
export const PAD_ACTIONS = BUTTON_ACTIONS.filter((action) => action !== 'console');

export const padButtonFor = (pad: PadBindings, action: Action): PadButton | undefined =>
  Object.entries({ ...FIXED_PAD, ...pad }).find(([, one]) => one === action)?.[0] as PadButton;

/** A main action that would be left with no button swaps with the one that takes its place. */
export function rebindPad(
  before: PadBindings,
  button: BindablePadButton,
  action: Action | 'none',
): PadBindings {
  const after = { ...before, [button]: action };
  const lost = MAIN_ACTIONS.find((main) => main === before[button] && !padButtonFor(after, main));
  const other = BINDABLE_PAD_BUTTONS.find((one) => before[one] === action);
  return lost && other && action !== 'none' ? { ...after, [other]: lost } : after;
}
