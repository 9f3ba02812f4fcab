// Where the run is decided: altars, events, and the labels of exits.

import { EVENTS } from '../../content/events/index.ts';
import type { Cell } from '../../core/units.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { Sprite } from '../../engine/looks.ts';
import type { Location } from '../../engine/places.ts';
import { altarStateFor } from '../../engine/places.ts';
import type { World } from '../../engine/world.ts';
import { isStanding } from '../../run/offers.ts';
import { isExitSealed } from '../../run/use.ts';
import type { Span } from '../canvas.ts';
import { signOf } from '../text/route.ts';
import type { Animations } from './animations.ts';
import type { SceneLabel } from './labels.ts';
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
export function glowingSites(world: World, hero: Hero): [Cell, Sprite][] {
  const { altars, event } = world;
  const awake = altars
    .filter((altar) => altarStateFor(altar, hero) === 'awake')
    .map((altar): [Cell, Sprite] => [altar, ALTAR]);
  return event && !event.isSpent ? [...awake, [event, EVENTS[event.id].look]] : awake;
}

/** Working a label out deals the seed's charms, so it is done once for each exit. */
const labels = new WeakMap<Location, { effects: Hero['effects']; lines: Span[] }>();

/** Gives their signs. */
export function drawSites(
  viewport: Viewport,
  world: World,
  { clock, isCalm }: Animations,
): SceneLabel[] {
  const glint = isCalm ? 0 : Math.floor(clock / GLINT_TICKS) % 2;
  for (const altar of world.altars) {
    if (altarStateFor(altar, viewport.hero) === 'awake') drawThing(viewport, altar, ALTAR, glint);
    else if (isStanding(world, altar)) drawThing(viewport, altar, DULL_ALTAR, 2);
  }
  const signs: SceneLabel[] = [];
  const putUp = (cell: Cell | undefined, lines: readonly Span[]): void => {
    if (!cell || shareAt(viewport, cell) === 0) return;
    const { zoom } = viewport;
    signs.push({
      kind: 'sign',
      column: 2 * zoom * cell.x + zoom - 1,
      row: zoom * (cell.y + 2) + 1,
      lines: lines.map(([text, ink]) => [[` ${text} `, ink]]),
      fill: LABEL_FILL,
    });
  };
  const { event } = world;
  if (event && !event.isSpent) {
    const { look, name, sign } = EVENTS[event.id];
    drawThing(viewport, event, look);
    putUp(event, [[sign?.(viewport.hero) ?? name, look.colour]]);
  }
  for (const [index, location] of isExitSealed(world) ? [] : world.onward.entries()) {
    const { hero } = viewport;
    const { effects } = hero;
    if (labels.get(location)?.effects !== effects)
      labels.set(location, { effects, lines: signOf(world.seed, world.zone, location, hero) });
    putUp(world.level.exits[index], labels.get(location)?.lines as Span[]);
  }
  return signs;
}
