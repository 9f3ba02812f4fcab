// The list of what is in view.

import { cellOf } from '../../../core/units.ts';
import { bold } from '../../canvas.ts';
import { Ink } from '../../palette.ts';
import type { Viewport } from '../../scene/viewport.ts';
import type { Row } from '../../widgets/menu.ts';
import { Menu, plain } from '../../widgets/menu.ts';
import type { LiveRun } from './live-run.ts';
import { lookAround } from './look-around.ts';
import type { Entry } from './things-in-view.ts';
import { entriesIn, TERRAIN } from './things-in-view.ts';

const MOST_LISTED = 40;

export function inspectMenu({ app, world, hero }: LiveRun, viewport: Viewport | null): Menu {
  const here = cellOf(hero);
  // What is on the player is already in the HUD, so it comes last.
  const distance = ({ cell, body }: Entry): number =>
    body === hero ? Number.MAX_SAFE_INTEGER : Math.abs(cell.x - here.x) + Math.abs(cell.y - here.y);
  const listed = new Set<string>();
  const rows = (viewport ? entriesIn(world, hero, viewport) : [])
    .sort((a, b) => distance(a) - distance(b))
    // A kind of terrain is listed once, where it is nearest.
    .filter(({ name, note }) => note !== TERRAIN || (!listed.has(name) && listed.add(name)))
    .slice(0, MOST_LISTED)
    .map(
      ({ sprite, ink, name, detail, note = '' }): Row => ({
        label: [
          [sprite.padEnd(6), bold(ink)],
          [name, Ink.text],
        ],
        value: [[note, Ink.dim]],
        detail,
      }),
    );
  return new Menu(app, {
    title: 'In view, nearest first',
    width: 72,
    keys: `Up/Down choose, ${app.settings.mouse ? 'Tab point with the mouse, ' : ''}Esc back`,
    padKeys: 'Up/Down choose, Esc back',
    onKey: ({ name }) => {
      const points = name === 'tab' && app.settings.mouse;
      if (points) app.open(lookAround(app));
      return points;
    },
    toggle: 'inspect',
    rows: () => (rows.length > 0 ? rows : [plain('Nothing of note.')]),
  });
}
