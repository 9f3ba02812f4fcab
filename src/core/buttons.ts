/** What can be held during a tick. The names are the actions of the script language. */
export const Button = {
  left: 1,
  right: 2,
  up: 4,
  down: 8,
  jump: 16,
  dash: 32,
  light: 64,
  heavy: 128,
  throw: 256,
  shield: 512,
  vanish: 1024,
  use: 2048,
  /** With left or right: a slow walk that stops short of edges and hazards. */
  creep: 4096,
  /** With left or right: walks up a step one tile high. */
  clamber: 8192,
  /** Halves the speed of a rise, as letting go of jump early does. */
  cut: 16_384,
} as const;

export type ButtonName = keyof typeof Button;

/** Any number of buttons, or-ed together. */
export type Buttons = number;

export const ATTACKS: Buttons = Button.light | Button.heavy | Button.throw;
/** These act once a press, so they have to be seen to come up between two. */
export const ONCE_A_PRESS = Button.jump | Button.dash | Button.shield | Button.vanish | Button.use;

export const BUTTON_NAMES = Object.keys(Button) as ButtonName[];

export const sideways = (buttons: Buttons): number =>
  (buttons & Button.right ? 1 : 0) - (buttons & Button.left ? 1 : 0);

export const upwards = (buttons: Buttons): number =>
  (buttons & Button.up ? 1 : 0) - (buttons & Button.down ? 1 : 0);

export function buttonToward(dx: number): Buttons {
  if (dx === 0) return 0;
  return dx > 0 ? Button.right : Button.left;
}

export const POGO: Buttons = Button.down | Button.light;
