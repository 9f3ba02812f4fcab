// The other hero, on the HUD: how they are, where they are, and what one is waiting for.

import { TICKS_PER_SECOND } from '../../core/units.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { World } from '../../engine/world.ts';
import { friendOf } from '../../engine/world.ts';
import type { Bindings } from '../../profile/bindings.ts';
import { canRaise } from '../../run/falling.ts';
import { partnerAway } from '../../run/party.ts';
import { bold, type Span } from '../canvas.ts';
import { dimmed } from '../colour.ts';
import { keyFor } from '../input/keys.ts';
import { Ink } from '../palette.ts';
import { noticeAt, type SceneLabel } from '../scene/labels.ts';
import { PARTNER_PLATE } from '../scene/loudness.ts';
import type { Viewport } from '../scene/viewport.ts';
import { bar, type Part, words } from './line.ts';

const BAR_WIDTH = 12;

/** For the top line. */
export function friendPart(world: World, hero: Hero): Part {
  const friend = friendOf(world, hero);
  if (!friend) return words(Ink.dim, partnerAway(world) ? 'Friend away' : '');
  if (friend.hp === 0) return words(bold(Ink.fire), 'Friend DOWN');
  const ink = dimmed(PARTNER_PLATE, 0.55);
  return { wordings: [bar(friend.hp / friend.maxHp, BAR_WIDTH, ink, ` Friend ${friend.hp} `)] };
}

export function friendLabels(viewport: Viewport, world: World, keys: Bindings): SceneLabel[] {
  const { hero } = viewport;
  const friend = friendOf(world, hero);
  if (!friend || world.outcome !== 'playing') return [];
  const state = stateOfParty(world, hero, friend, keyFor(keys, 'use'));
  const line: Span[] = [[` ${state} `, bold(PARTNER_PLATE)]];
  return [
    ...pointerTo(viewport, friend),
    ...(state ? [noticeAt(viewport, 'top', [line], Ink.black)] : []),
  ];
}

function stateOfParty({ pair }: World, hero: Hero, friend: Hero, use: string): string {
  if (pair?.departure) {
    const count = `Leaving in ${Math.ceil(pair.departure.ticks / TICKS_PER_SECOND)}.`;
    return pair.departure.by === hero.id
      ? `${count} Walk away from the exit to stay.`
      : `${count} Your friend is at the exit, and it takes you both.`;
  }
  if (hero.hp === 0) return 'You are down, until your friend raises you or finds the exit.';
  if (friend.hp > 0) return '';
  return canRaise(hero)
    ? `Your friend is down. Go to them and press ${use}, or find the exit.`
    : 'Your friend is down. Heal to raise them, or find the exit.';
}

/** At the edge of the view that is nearest to a friend who is beyond it. */
function pointerTo(viewport: Viewport, friend: Hero): SceneLabel[] {
  if (viewport.showsPoint(friend)) return [];
  const spot = viewport.spotOf(friend);
  const { column, row } = viewport.nearestShown(spot);
  const head = friend.hp > 0 ? 'friend' : 'friend down';
  const rise = spot.row === row ? '' : spot.row > row ? ' ^' : ' v';
  const text = `${spot.column < column ? '< ' : ''}${head}${rise}${spot.column > column ? ' >' : ''}`;
  return [
    { kind: 'sign', column, row, lines: [[[` ${text} `, bold(PARTNER_PLATE)]]], fill: Ink.black },
  ];
}
