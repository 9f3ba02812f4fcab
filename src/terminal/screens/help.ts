import { bold, type Span } from '../../view/canvas.ts';
import { ACTION_NAMES, type Action, describeAction, keyLabel, withKeys } from '../../view/keys.ts';
import { Ink } from '../../view/palette.ts';
import type { App } from '../app.ts';
import { Menu, paragraph, plain, type Row } from './menu.ts';

const GOAL = 'Go down nine depths and destroy Vitium. Scroll down for the glyphs.';
const NO_KEY_UP =
  'This terminal does not say when a key comes up. So: tap to step, hold to run, and {jump} while moving to leap that way. After a jump or an attack, press the direction again. {down} stops you.';

const NOTES = [
  'Walk over things to take them. Enemies hurt only with their attacks, which they show first: a ! over their head, and marks on the cells that they will strike.',
  'Against a boss, each attack or potion is a card. A fourth card in one of its turns leaves you winded, and brings Silence.',
];
const GLYPHS = [
  ['==', 'Platform', '][', 'Ladder'],
  ['^^ ~~', 'Spikes, a pool: they hurt', '>>', 'Exit'],
  ['!1', 'Potion, and its tier', '()', 'Shield'],
  ['/1 |1', 'Sword, knife', '<>', 'Charm'],
  [')1 \\1', 'Bow, daggers', '[] $', 'Chest, gold'],
  ['Y', 'Torch', 'S, (o)', 'Enemies: inspect them'],
] as const;

export function helpPage(app: App): Menu {
  const rows = (width: number): Row[] => {
    const { keys } = app.settings;
    const half = Math.ceil(ACTION_NAMES.length / 2);
    const pair = (sign: string, meaning: string): Span[] => [
      [sign.padEnd(9), bold(Ink.text)],
      [meaning.padEnd((width >> 1) - 9), Ink.dim],
    ];
    const entry = (action: Action | undefined): Span[] =>
      action ? pair(keys[action].map(keyLabel).join(' '), describeAction(action)) : [];
    const sections = [
      paragraph(GOAL, width, Ink.exit),
      ACTION_NAMES.slice(0, half).map((action, index) => ({
        label: [...entry(action), ...entry(ACTION_NAMES[half + index])],
      })),
      ...(app.hasKeyUp ? [] : [paragraph(withKeys(keys, NO_KEY_UP), width)]),
      GLYPHS.map(([a, b, c, d]) => ({ label: [...pair(a, b), ...pair(c, d)] })),
      ...NOTES.map((note) => paragraph(note, width)),
    ];
    return sections.flatMap((section) => [plain(''), ...section]).slice(1);
  };
  return new Menu(app, {
    title: 'Help',
    width: 78,
    keys: 'Up/Down scroll, Esc back',
    toggle: 'help',
    rows,
  });
}
