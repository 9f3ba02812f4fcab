// Where the run is decided: altars, events, and the labels of exits.

import { EVENTS } from '../../content/events/index.ts';
import type { Cell } from '../../core/units.ts';
import type { Figure } from '../../engine/looks.ts';
import type { Location } from '../../engine/places.ts';
import type { World } from '../../engine/world.ts';
import { isStanding } from '../../run/offers.ts';
import { isExitSealed } from '../../run/use.ts';
import type { Span } from '../canvas.ts';
import { bold } from '../canvas.ts';
import { signOf } from '../text/route.ts';
import type { Effects } from './effects.ts';
import { drawThing, shareAt } from './things.ts';
import type { Viewport } from './viewport.ts';

const LABEL_FILL = 0x0c1420;
const GLINT_TICKS = 30;

const ALTAR: Figure = {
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

const DULL_ALTAR: Figure = { ...ALTAR, colour: 0x786890 };

/** Those that give light. */
export function glowingSites(world: World): [Cell, Figure][] {
  const { altars, event } = world;
  const awake = altars
    .filter(({ state }) => state === 'awake')
    .map((altar): [Cell, Figure] => [altar, ALTAR]);
  return event && !event.isSpent ? [...awake, [event, EVENTS[event.id].look]] : awake;
}

/** Working a label out deals the seed's charms, so it is done once for each exit. */
const labels = new WeakMap<Location, Span[]>();

export function drawSites(viewport: Viewport, world: World, { clock, isCalm }: Effects): void {
  const glint = isCalm ? 0 : Math.floor(clock / GLINT_TICKS) % 2;
  for (const altar of world.altars) {
    if (altar.state === 'awake') drawThing(viewport, altar, ALTAR, glint);
    else if (isStanding(world, altar)) drawThing(viewport, altar, DULL_ALTAR, 2);
  }
  const { event } = world;
  if (event && !event.isSpent) {
    const { look, name } = EVENTS[event.id];
    drawThing(viewport, event, look);
    drawLabel(viewport, event, [[name, look.colour]]);
  }
  if (isExitSealed(world)) return;
  for (const [index, location] of world.onward.entries()) {
    const exit = world.level.exits[index];
    if (!labels.has(location)) labels.set(location, signOf(world.seed, world.zone, location));
    if (exit) drawLabel(viewport, exit, labels.get(location) as Span[]);
  }
}

/** Above the prompt that the player gets there. */
function drawLabel(viewport: Viewport, cell: Cell, lines: readonly Span[]): void {
  const { zoom } = viewport;
  if (shareAt(viewport, cell) === 0) return;
  for (const [index, [text, ink]] of lines.entries())
    viewport.label(
      2 * zoom * cell.x + zoom - 1,
      zoom * (cell.y + 2) + lines.length - index,
      ` ${text} `,
      bold(ink),
      LABEL_FILL,
    );
}
