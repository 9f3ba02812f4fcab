// Where the run is decided: altars, events, and the labels of exits.

import { EVENTS } from '../../content/events/index.ts';
import type { Cell } from '../../core/units.ts';
import { clamp } from '../../core/units.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { Sprite } from '../../engine/looks.ts';
import type { Location } from '../../engine/places.ts';
import type { World } from '../../engine/world.ts';
import { isStanding } from '../../run/offers.ts';
import { isExitSealed } from '../../run/use.ts';
import type { Span } from '../canvas.ts';
import { bold } from '../canvas.ts';
import { signOf } from '../text/route.ts';
import type { Animations } from './animations.ts';
import { drawThing, shareAt } from './things.ts';
import type { Viewport } from './viewport.ts';

const LABEL_FILL = 0x0c1420;
const GLINT_TICKS = 30;

const ALTAR: Sprite = {
  colour: 0xb898e0,
  accents: { '<>*': 0xff90f0 },
  light: { colour: 0xc070ff, radius: 7, intensity: 2.4 },
  small: String.raw`
    │<*>│ * │   │
    │[_]│[_]│[_]│`,
  large: String.raw`
    │ <><><> │ <> *<> │        │
    │\======/│\======/│\======/│
    │ _|__|_ │ _|__|_ │ _|__|_ │`,
};

const DULL_ALTAR: Sprite = { ...ALTAR, colour: 0x786890 };

/** Those that give light. */
export function glowingSites(world: World): [Cell, Sprite][] {
  const { altars, event } = world;
  const awake = altars
    .filter(({ state }) => state === 'awake')
    .map((altar): [Cell, Sprite] => [altar, ALTAR]);
  return event && !event.isSpent ? [...awake, [event, EVENTS[event.id].look]] : awake;
}

/** Working a label out deals the seed's charms, so it is done once for each exit. */
const labels = new WeakMap<Location, { effects: Hero['effects']; lines: Span[] }>();

export function drawSites(viewport: Viewport, world: World, { clock, isCalm }: Animations): void {
  const glint = isCalm ? 0 : Math.floor(clock / GLINT_TICKS) % 2;
  for (const altar of world.altars) {
    if (altar.state === 'awake') drawThing(viewport, altar, ALTAR, glint);
    else if (isStanding(world, altar)) drawThing(viewport, altar, DULL_ALTAR, 2);
  }
  const { event } = world;
  if (event && !event.isSpent) {
    const { look, name } = EVENTS[event.id];
    drawThing(viewport, event, look);
    drawSigns(viewport, [{ cell: event, lines: [[name, look.colour]] }]);
  }
  if (isExitSealed(world)) return;
  const signs = world.onward.flatMap((location, index) => {
    const cell = world.level.exits[index];
    const { effects } = world.heroes[0];
    if (labels.get(location)?.effects !== effects)
      labels.set(location, {
        effects,
        lines: signOf(world.seed, world.zone, location, world.heroes[0]),
      });
    return cell ? { cell, lines: labels.get(location)?.lines as Span[] } : [];
  });
  drawSigns(viewport, signs);
}

interface Sign {
  cell: Cell;
  lines: readonly Span[];
}

/** Over their cells, from left to right. One that would cover the last is moved along. */
function drawSigns(viewport: Viewport, signs: Sign[]): void {
  const { zoom, left, rect } = viewport;
  const columnOf = ({ x }: Cell): number => 2 * zoom * x + zoom - 1;
  const rowOf = ({ y }: Cell): number => zoom * (y + 2);
  const widthOf = ({ lines }: Sign): number => 2 + Math.max(...lines.map(([text]) => text.length));
  const shown = signs
    .filter(
      ({ cell }) => shareAt(viewport, cell) > 0 && viewport.shows(columnOf(cell), viewport.top),
    )
    .sort((a, b) => a.cell.x - b.cell.x);
  let free = left;
  let last = left + rect.width - shown.reduce((sum, sign) => sum + widthOf(sign), 0);
  for (const sign of shown) {
    const { cell, lines } = sign;
    const width = widthOf(sign);
    const start = clamp(columnOf(cell) - (width >> 1), free, last);
    for (const [index, [text, ink]] of lines.entries()) {
      const row = rowOf(cell) + lines.length - index;
      viewport.text(start, row, ` ${text}`.padEnd(width), bold(ink), LABEL_FILL);
    }
    free = start + width;
    last += width;
  }
}
