// The actions that keys are bound to, as the settings name them.
import type { PotionId } from '../content/loot/potions.ts';
import type { SLOTS } from '../content/weapons/armoury.ts';

type Entry = readonly [defaultKeys: readonly string[], help: string];

/** Everything that a key can be bound to. Each slot and potion must be here, under its own id. */
const ACTIONS = {
  left: [['a', 'left'], 'Move left'],
  right: [['d', 'right'], 'Move right'],
  up: [['w', 'up'], 'Climb, aim up'],
  down: [['s', 'down'], 'Stop, drop, aim down'],
  jump: [['space'], 'Jump'],
  dash: [['l'], 'Dash'],
  light: [['j'], 'Attack'],
  heavy: [['k', 'c'], 'Heavy attack, once bought'],
  throw: [['r'], 'Throw'],
  shield: [['f'], 'Raise a shield'],
  vanish: [['v'], 'Vanish for 4 seconds'],
  use: [['e'], 'Use, swap a weapon'],
  wait: [['.'], 'Wait (turn pace)'],
  sword: [['1'], 'Sword, spear, hammer'],
  knife: [['2'], 'Knife, whip, claws'],
  bow: [['3'], 'Bow, crossbow, staff'],
  dagger: [['4'], 'Dagger, bomb, boomerang'],
  previous: [['['], 'Previous weapon'],
  next: [[']'], 'Next weapon'],
  health: [['5'], 'Health potion'],
  damage: [['6'], 'Damage potion'],
  speed: [['7'], 'Speed potion'],
  regeneration: [['8'], 'Regeneration potion'],
  resistance: [['9'], 'Resistance potion'],
  bag: [['i', 'tab'], 'Bag'],
  map: [['m'], 'Map'],
  inspect: [['x'], 'Inspect'],
  log: [['n'], 'Message log'],
  help: [['?'], 'Help'],
  pause: [['escape', 'p'], 'Pause, settings'],
  quit: [['q'], 'Save and quit'],
  console: [['f1', '`'], 'Console'],
  // Last, so that in `rebind` they take no key that settings stored before them have a use for.
  item: [['u'], 'Use the chosen item'],
  nextItem: [['o'], 'Choose the next item'],
} satisfies Record<(typeof SLOTS)[number] | PotionId, Entry> & Record<string, Entry>;

export type Action = keyof typeof ACTIONS;
export const ACTION_NAMES = Object.keys(ACTIONS) as Action[];

/** The four directions and the eight buttons, which play the whole game. All the rest are short cuts. */
export const MAIN_ACTIONS: readonly Action[] = [
  ...(['left', 'right', 'up', 'down'] as const),
  ...(['jump', 'dash', 'light', 'heavy', 'use', 'next', 'item', 'nextItem'] as const),
];
export const SHORT_CUTS = ACTION_NAMES.filter((action) => !MAIN_ACTIONS.includes(action));

/** For a main action that has lost its keys, and got none in return. */
const SPARE_KEYS = [...'yhgbtz0;,/-=acdefijklmnopqrsuvwx123456789'];

/** Keys go by lower-case name: a character, or a word such as `space`, `left` or `f1`. */
export type Bindings = Record<Action, readonly string[]>;

export const DEFAULT_BINDINGS: Bindings = Object.fromEntries(
  ACTION_NAMES.map((action) => [action, ACTIONS[action][0]]),
) as Record<Action, string[]>;

export const NAMED_KEYS = [
  ...['space', 'enter', 'escape', 'tab', 'backspace', 'delete', 'insert'],
  ...['up', 'down', 'left', 'right', 'home', 'end', 'pageup', 'pagedown'],
  ...Array.from({ length: 12 }, (_, index) => `f${index + 1}`),
];

/** Shift is among the mouse's buttons because, like them, it does not end a held key's repeats. */
export const DEFAULT_BUTTONS = {
  left: 'light',
  right: 'jump',
  middle: 'dash',
  wheelup: 'previous',
  wheeldown: 'next',
  back: 'heavy',
  forward: 'throw',
  shift: 'heavy',
} as const satisfies Record<string, Action>;

export type ButtonBindings = Record<keyof typeof DEFAULT_BUTTONS, Action | 'none'>;
export type MouseButton = Exclude<keyof ButtonBindings, 'shift'>;
export const BINDABLE_BUTTONS = Object.keys(DEFAULT_BUTTONS) as (keyof ButtonBindings)[];
export const BUTTON_ACTIONS = [...ACTION_NAMES, 'none' as const];

export const describeAction = (action: Action): string => ACTIONS[action][1];

/**
 * Gives keys to some actions, taking them from any other. An action that is left with none swaps:
 * it gets a key that the taker gave up. A main action that still has none gets a spare.
 */
export function rebind(before: Bindings, changes: Partial<Bindings>): Bindings {
  const taken = Object.values(changes).flat();
  const after = { ...before };
  for (const action of ACTION_NAMES)
    after[action] = changes[action] ?? before[action].filter((key) => !taken.includes(key));
  for (const action of ACTION_NAMES)
    if (after[action].length === 0) after[action] = keyInReturn(action, before, after);
  for (const action of MAIN_ACTIONS)
    if (after[action].length === 0 && before[action].length > 0 && !changes[action])
      after[action] = SPARE_KEYS.filter((key) => !ownerOf(after, key)).slice(0, 1);
  return after;
}

export const ownerOf = (bindings: Bindings, key: string): Action | undefined =>
  ACTION_NAMES.find((action) => bindings[action].includes(key));

/** The taker's own keys may have been taken in turn, so the chain is followed to a free one. */
function keyInReturn(action: Action, before: Bindings, after: Bindings): string[] {
  let loser = action;
  for (const _ of ACTION_NAMES) {
    const taker = ownerOf(after, before[loser][0] ?? '');
    if (!taker) return [];
    const free = before[taker].find((key) => !ownerOf(after, key));
    if (free) return [free];
    loser = taker;
  }
  return [];
}
