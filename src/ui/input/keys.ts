// What a key means, and what it is called on screen.

import {
  type Action,
  type Bindings,
  type ButtonBindings,
  describeAction,
  NAMED_KEYS,
  ownerOf,
} from '../../profile/bindings.ts';
import { FIXED_PAD, type PadButton } from '../../profile/pad-bindings.ts';
import type { Settings } from '../../profile/settings.ts';
import { type Key, keyOf, padButtonOf } from './reports.ts';

const ALWAYS: Record<string, Action> = {
  left: 'left',
  right: 'right',
  up: 'up',
  down: 'down',
  escape: 'pause',
};

/** The arrows and Esc keep working unless they are given to something else. */
export const actionOf = (bindings: Bindings, key: string): Action | undefined =>
  ownerOf(bindings, key) ?? ALWAYS[key];

/** What a key or a gamepad's button does in play. */
export function playActionOf(
  { keys, pad }: Pick<Settings, 'keys' | 'pad'>,
  key: string,
): Action | 'none' {
  const button = padButtonOf(key);
  return button ? { ...FIXED_PAD, ...pad }[button] : (actionOf(keys, key) ?? 'none');
}

const PAD_IN_MENUS: Partial<Record<PadButton, Action>> = {
  ...FIXED_PAD,
  a: 'jump',
  b: 'dash',
  y: 'use',
  lb: 'previous',
  rb: 'next',
  back: 'bag',
};

/** In a menu, Enter, Esc, the arrows and a gamepad are the menu's own, whatever they are bound to. */
export function menuActionOf(bindings: Bindings, key: string): Action | undefined {
  const button = padButtonOf(key);
  if (button) return PAD_IN_MENUS[button];
  return key === 'enter' ? undefined : (ALWAYS[key] ?? ownerOf(bindings, key));
}

/** For a screen that has a use of its own for letters. */
export const isEscape = (key: string): boolean => key === 'escape' || padButtonOf(key) === 'b';

export function choosesInMenu(bindings: Bindings, key: string): boolean {
  const action = menuActionOf(bindings, key);
  return key === 'enter' || action === 'jump' || action === 'light';
}

export function leavesMenu(bindings: Bindings, key: string): boolean {
  const action = menuActionOf(bindings, key);
  return key === 'escape' || action === 'dash' || action === 'heavy';
}

/** A letter that is bound as itself, such as a Cyrillic one, comes before the US key in its place. */
export function asBound(bindings: Bindings, key: Key): Key {
  const own = key.text.toLowerCase();
  return own > '~' && ownerOf(bindings, own) ? { ...key, name: own } : key;
}

export const BUTTON_LABELS: Record<keyof ButtonBindings, string> = {
  left: 'Left click',
  right: 'Right click',
  middle: 'Middle click',
  wheelup: 'Wheel up',
  wheeldown: 'Wheel down',
  back: 'Back button',
  forward: 'Forward button',
  shift: 'Shift in a run',
};

export const describeButton = (action: Action | 'none'): string =>
  action === 'none' ? 'Nothing' : describeAction(action);

/** The key that is named at a column of a line of keys, as it is drawn. Of `Up/Down`, the half. */
export function keyInLine(line: string, column: number): Key | null {
  const pair = [...line.matchAll(/\S+(?: \S+)*/g)].findLast(({ index }) => index <= column);
  if (!pair || column >= pair.index + pair[0].length) return null;
  const labels = pair[0].replace(/^Press /, '').replace(/ .*/, '');
  const label = labels.split('/')[labels.slice(0, column - pair.index).split('/').length - 1] ?? '';
  const name = label === 'Esc' ? 'escape' : label.toLowerCase();
  return name.length === 1 || NAMED_KEYS.includes(name) ? keyOf(name) : null;
}

export const keyLabel = (key: string): string =>
  key === 'escape' ? 'Esc' : key.charAt(0).toUpperCase() + key.slice(1);

export const keyFor = (bindings: Bindings, action: Action): string =>
  keyLabel(bindings[action][0] ?? '-');

/** Fills in each `{action}` of one of our own texts with the key that it is bound to. */
export const withKeys = (bindings: Bindings, text: string): string =>
  text.replace(/\{(\w+)\}/g, (braced, action: Action) =>
    Object.hasOwn(bindings, action) ? keyFor(bindings, action) : braced,
  );
