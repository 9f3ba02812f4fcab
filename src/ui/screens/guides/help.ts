import { TOO_MANY_CARDS } from '../../../content/bosses/vitium/turns/decision.ts';
import { POTION_IDS } from '../../../content/loot/potions.ts';
import { duration } from '../../../content/number-words.ts';
import { WEAPON_IDS, WEAPONS } from '../../../content/weapons/armoury.ts';
import { EFFECTS } from '../../../engine/effects/effect.ts';
import { FEEL } from '../../../physics/walker.ts';
import {
  type Action,
  BINDABLE_BUTTONS,
  describeAction,
  MAIN_ACTIONS,
} from '../../../profile/bindings.ts';
import { BINDABLE_PAD_BUTTONS } from '../../../profile/pad-bindings.ts';
import type { Station } from '../../app/station.ts';
import { bold, type Span } from '../../canvas.ts';
import { BUTTON_LABELS, describeButton, keyLabel, withKeys } from '../../input/keys.ts';
import { inHand, namedKeys, padLabel } from '../../input/pad-names.ts';
import { Ink } from '../../palette.ts';
import { spriteOf } from '../../scene/things.ts';
import { nameOf } from '../../text/wording.ts';
import { Menu, paragraph, plain, type Row } from '../../widgets/menu.ts';

const GOAL = 'Go down nine depths and destroy Vitium. Scroll down for the glyphs.';
const EIGHT_BUTTONS =
  'Those play the whole game. An item is a potion, a shield, a thing to throw, Vanish or the menu. In a menu, {jump} chooses and {dash} goes back. The other keys are short cuts:';
const PAD =
  'The left stick or the D-pad moves, climbs, and aims up and down. The right stick aims any way. An item is a potion, a shield, a thing to throw, Vanish or the menu. <start> pauses. In a menu, Enter chooses and Esc goes back.';
const NO_KEY_UP =
  'This terminal does not say when a key comes up. So: tap to step, and hold to run. After a jump, dash or attack by key, the run goes on for a moment, up to any edge. {down} stops you. A click never breaks a run.';

const OTHER_LOOKS =
  'A large window draws all of these at twice the size, and each zone has its own rock. {inspect} names what is in view.';

const NOTES = [
  'Walk over things to take them. Enemies hurt only with their attacks, which they show first: a ! over their head, and marks on the cells that they will strike.',
  `Against Vitium, each attack or potion is an action, and ${TOO_MANY_CARDS} between two of its moves provoke Silence. Moving, lifting and throwing are not actions.`,
  `${EFFECTS.desperation.description} ${EFFECTS.lastStand.description} It lasts ${duration(EFFECTS.lastStand.lasts)}, once in ${duration(EFFECTS.lastStandCooldown.lasts)}.`,
  `Nothing hits you for the ${duration(FEEL.dashTicks)} of a dash, but an attack that lasts longer can catch you as it ends. Dash into one at the last moment, and it misses for good: your dash and weapon are ready at once.`,
];
type Legend = readonly [sign: string, meaning: string];

const GLYPHS: readonly Legend[] = [
  ['==', 'Platform'],
  ['][', 'Ladder'],
  ['^^ ~~', 'Spikes, a pool: they hurt'],
  ['>>', 'Exit'],
  ['Y', 'Torch'],
  ['[] $', 'Chest, gold'],
  ['S/ (oo)', 'Enemies: inspect them'],
  ...POTION_IDS.map((item): Legend => [spriteOf({ item, tier: 1 }), nameOf({ item, tier: 1 })]),
  ...WEAPON_IDS.map((item): Legend => [spriteOf({ item, tier: 1 }), WEAPONS[item].name]),
  ['()', 'Shield'],
  ['<>', 'Charm'],
];

function inTwoColumns(entries: readonly Legend[], width: number, signWidth = 9): Row[] {
  const half = Math.ceil(entries.length / 2);
  const spansOf = ([sign, meaning]: Legend = ['', '']): Span[] => [
    [sign.padEnd(signWidth), bold(Ink.text)],
    [meaning.padEnd((width >> 1) - signWidth), Ink.dim],
  ];
  return entries
    .slice(0, half)
    .map((entry, index) => ({ label: [...spansOf(entry), ...spansOf(entries[half + index])] }));
}

export function helpPage(app: Station): Menu {
  const rows = (width: number): Row[] => {
    const { keys, mouse, buttons } = app.settings;
    const clicks = BINDABLE_BUTTONS.map(
      (button): Legend => [
        BUTTON_LABELS[button],
        describeButton(buttons[button]).replace(/,.*/, ''),
      ],
    );
    const legendOf = (action: Action): Legend => [
      keys[action].map(keyLabel).join(' '),
      describeAction(action),
    ];
    const presses = BINDABLE_PAD_BUTTONS.map(
      (button): Legend => [padLabel(app, button), describeButton(app.settings.pad[button])],
    );
    const ofPad = [inTwoColumns(presses, width), paragraph(inHand(app, PAD), width)];
    const ofKeys = [
      inTwoColumns(MAIN_ACTIONS.map(legendOf), width),
      paragraph(withKeys(keys, EIGHT_BUTTONS), width),
      inTwoColumns(app.shortCuts.map(legendOf), width),
      ...(app.devices.hasKeyUp ? [] : [paragraph(withKeys(keys, NO_KEY_UP), width)]),
      ...(mouse ? [inTwoColumns(clicks, width, 15)] : []),
    ];
    const sections = [
      paragraph(GOAL, width, Ink.exit),
      ...(app.devices.usesPad ? ofPad : ofKeys),
      inTwoColumns(GLYPHS, width),
      paragraph(withKeys(namedKeys(app), OTHER_LOOKS), width),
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
