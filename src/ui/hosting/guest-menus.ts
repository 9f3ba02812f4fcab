// What a guest has in place of the title, the pause menu and the ending.

import type { Hero } from '../../engine/actors/hero.ts';
import type { World } from '../../engine/world.ts';
import type { Screen } from '../app/station.ts';
import { bold } from '../canvas.ts';
import { keyLine } from '../hud/key-line.ts';
import { menuActionOf } from '../input/keys.ts';
import type { Key } from '../input/reports.ts';
import { Ink } from '../palette.ts';
import { helpPage } from '../screens/guides/help.ts';
import { labelled, outcomeScreen, type RunEnding } from '../screens/play/outcome.ts';
import { ownSettingRows } from '../screens/settings/settings.ts';
import { figuresOf } from '../text/obituary.ts';
import { Menu, plain, type Row } from '../widgets/menu.ts';
import type { Guest } from './guest.ts';

/** With `quitting`, it opens on "Leave", and the quit key again confirms. Only a player's pauses. */
export function guestMenu(guest: Guest, quitting: boolean, playersRows?: readonly Row[]): Menu {
  const rows = (): Row[] => [
    { ...plain('Resume'), choose: () => guest.close() },
    ...(playersRows ?? []),
    ...ownSettingRows(guest),
    { ...plain('Help'), choose: () => guest.open(helpPage(guest)) },
    {
      ...plain('Leave'),
      detail: 'The same line brings you back, while the invitation lasts.',
      choose: () => guest.host.quit(),
    },
  ];
  const last = rows().length - 1;
  return new Menu(guest, {
    title: playersRows ? 'Paused' : 'Menu',
    width: 50,
    keys: 'Enter choose, Left/Right change, Esc resume',
    pauses: playersRows !== undefined,
    toggle: 'pause',
    selected: quitting ? last : 0,
    rows,
    onKey: ({ name }, selected) => {
      const leaves = selected === last && menuActionOf(guest.settings.keys, name) === 'quit';
      if (leaves) guest.host.quit();
      return leaves;
    },
  });
}

/** For a screen with no hero to steer. */
export function openMenuFor(guest: Guest, { name, phase }: Key): void {
  const action = phase === 'press' && menuActionOf(guest.settings.keys, name);
  if (action === 'pause' || action === 'quit') guest.open(guestMenu(guest, action === 'quit'));
}

export const waitingScreen = (guest: Guest): Screen => ({
  onKey: (key) => openMenuFor(guest, key),
  draw(canvas) {
    const middle = canvas.height >> 1;
    canvas.scrolling = null;
    canvas.clearRows(0, canvas.height, Ink.black);
    canvas.centred(middle - 2, 'V I T I U M', bold(Ink.gold));
    canvas.centred(middle, 'You are in. Waiting for the host to begin a run.', Ink.text);
    canvas.spans(1, canvas.height - 1, keyLine('Esc settings and help, Q leave'));
  },
});

export const guestEnding = (guest: Guest, world: World, hero: Hero, outcome: RunEnding): Screen =>
  outcomeScreen(guest, world, outcome, {
    rows: (width) => [
      ...figuresOf(world, hero, outcome.score)
        // The run's kit is the host's.
        .filter(([label]) => label !== 'Kit')
        .flatMap(([label, value]) => labelled(label, value, width)),
      plain('Stay, and you are in the next run that the host begins.', Ink.exit),
    ],
    keys: 'Esc settings and help, Q leave',
    choose: (key) => openMenuFor(guest, key),
  });
