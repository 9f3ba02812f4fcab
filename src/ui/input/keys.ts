// What a key means, and what it is called on screen.
import { type Action, type Bindings, ownerOf } from '../../storage/bindings.ts';

export {
  ACTION_NAMES,
  type Action,
  type Bindings,
  DEFAULT_BINDINGS,
  describeAction,
} from '../../storage/bindings.ts';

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

/** In a menu, Enter, Esc and the arrows are the menu's own, whatever they are bound to. */
export const menuActionOf = (bindings: Bindings, key: string): Action | undefined =>
  key === 'enter' ? undefined : (ALWAYS[key] ?? ownerOf(bindings, key));

export const keyLabel = (key: string): string =>
  key === 'escape' ? 'Esc' : key.charAt(0).toUpperCase() + key.slice(1);

export const keyFor = (bindings: Bindings, action: Action): string =>
  keyLabel(bindings[action][0] ?? '-');

/** Fills in each `{action}` of one of our own texts with the key that it is bound to. */
export const withKeys = (bindings: Bindings, text: string): string =>
  text.replace(/\{(\w+)\}/g, (_, action: Action) => keyFor(bindings, action));
