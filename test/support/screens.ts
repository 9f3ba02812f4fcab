// How tests know each screen by sight, and the keys that they send. Reword a screen, and change it here.
export const SCREEN = {
  title: 'Press Enter',
  play: 'HP ',
  pause: 'Paused',
  help: 'Help',
  console: 'Console',
  shop: 'Shop',
  died: 'You died',
  won: 'Victory',
  tooSmall: 'Too small',
  replayEnd: /^ End /m,
};

export const KEY = {
  escape: '\x1b',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  f1: '\x1bOP',
  focusLost: '\x1b[O',
  hasKeyUp: '\x1b[?15u',
};

/** In the kitty keyboard protocol. */
export const keyDown = (character) => `\x1b[${character.codePointAt(0)}u`;
export const keyUp = (character) => `\x1b[${character.codePointAt(0)};1:3u`;
