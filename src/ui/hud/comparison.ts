// A weapon at the player's feet, beside the one that it would replace.

import { rivalOf } from '../../content/loot/finds.ts';
import { choiceInReach } from '../../content/loot/pickups.ts';
import type { Item } from '../../engine/items.ts';
import type { World } from '../../engine/world.ts';
import type { Bindings } from '../../profile/bindings.ts';
import type { Span } from '../canvas.ts';
import { bold } from '../canvas.ts';
import { keyFor } from '../input/keys.ts';
import { Ink, inkOfFind } from '../palette.ts';
import type { Viewport } from '../scene/viewport.ts';
import { describeLoss, describeWeapon, figureSpans, titleOf } from '../text/weapons.ts';
import { wrap } from '../text/wrap.ts';

const WIDTH = 76;
const NAME_WIDTH = 28;

/** It takes whichever half of the scene the player is not in, and stays above the row `bottom`. */
export function drawComparison(
  viewport: Viewport,
  world: World,
  keys: Bindings,
  bottom: number,
): void {
  const found = choiceInReach(world, world.heroes[0]);
  if (!found) return;
  const { canvas, rect } = viewport;
  const [player] = world.heroes;
  const held = rivalOf(player, found) as Item;
  const line = (label: string, weapon: Item): Span[] => [
    [label.padEnd(9), Ink.dim],
    [titleOf(player, weapon).padEnd(NAME_WIDTH), bold(inkOfFind(weapon))],
    ...figureSpans(player, weapon, held),
  ];
  const about = `${describeWeapon(found)} ${describeLoss(player, held, found)}`;
  const lines = [
    line(`${keyFor(keys, 'use')} takes`, found),
    line('You have', held),
    ...wrap(about, WIDTH - 2).map((text): Span[] => [[text, Ink.text]]),
  ];
  const isHigh = viewport.top - viewport.spotOf(player).row < lines.length + 2 * viewport.zoom;
  const top = isHigh ? bottom - lines.length : rect.top;
  const left = (canvas.width - WIDTH) >> 1;
  canvas.fill({ left, top, width: WIDTH, height: lines.length }, Ink.panel);
  for (const [down, spans] of lines.entries()) canvas.spans(left + 1, top + down, spans);
}
