// Locations in words: the labels of exits, and the route so far.

import { rewardAt } from '../../content/rewards.ts';
import { DEFAULT_SHAPE, SHAPES } from '../../content/zones/shapes.ts';
import { ZONES } from '../../content/zones/zones.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { EFFECTS } from '../../engine/effects/effect.ts';
import type { ZoneId } from '../../engine/ids.ts';
import type { Location } from '../../engine/places.ts';
import type { Span } from '../canvas.ts';
import { Ink } from '../palette.ts';
import { capitalised, printable, shortened, theEnemy } from './wording.ts';

/** Where it leads, its reward and its omen. A zone is named only where it is a new one. */
function termsOf(seed: string, from: ZoneId, location: Location, reader?: Hero): Span[] {
  const { zone, stage, shape, boss, omen, depth } = location;
  if (location.chapter) return [[shortened(printable(location.chapter.name), 30), Ink.exit]];
  const foe = boss ? theEnemy(boss) : 'further down';
  const place =
    stage === 'floor'
      ? SHAPES[shape ?? DEFAULT_SHAPE].name
      : stage === 'shop'
        ? `Shop, ${foe}`
        : capitalised(foe);
  const reward = rewardAt(location)?.label(depth, seed, reader);
  return [
    [zone === from ? place : `${ZONES[zone].name} ${place.toLowerCase()}`, Ink.exit],
    [reward?.text ?? '', reward?.colour ?? Ink.gold],
    [omen ? EFFECTS[omen].name : '', Ink.danger],
  ];
}

/** Those terms that an exit has, for a list. */
export const labelOf = (seed: string, from: ZoneId, location: Location, reader?: Hero): Span[] =>
  termsOf(seed, from, location, reader).filter(([text]) => text !== '');

const CAPTIONS = ['To', 'Reward', 'Omen'];

/** The lines over an exit. Without captions, "Ring" over "25 gold" reads as a thing for sale. */
export const signOf = (seed: string, from: ZoneId, location: Location, reader?: Hero): Span[] =>
  termsOf(seed, from, location, reader).flatMap(([text, ink], line): Span[] =>
    text ? [[`${CAPTIONS[line]}: ${text}`, ink]] : [],
  );

/** What the label leaves out, for the inspect screen. */
export const describeLocation = (from: ZoneId, { zone, shape, boss, omen }: Location): string =>
  [
    zone !== from && ZONES[zone].description,
    shape && SHAPES[shape].description,
    boss && `${capitalised(theEnemy(boss))}: ${ENEMIES[boss].description}`,
    omen && `${EFFECTS[omen].name}: ${EFFECTS[omen].description}`,
  ]
    .filter(Boolean)
    .join(' ');

/** Such as "Catacombs: descent, ring, Warden > Cistern: shaft". */
function describeRoute(route: readonly Location[]): string {
  const zones = [...new Set(route.map(({ zone }) => zone))];
  const stop = ({ stage, shape, boss }: Location): string[] =>
    stage === 'floor'
      ? [shape ?? DEFAULT_SHAPE]
      : stage === 'arena' && boss
        ? [ENEMIES[boss].name]
        : [];
  return zones
    .map(
      (id) =>
        `${ZONES[id].name}: ${route
          .filter(({ zone }) => zone === id)
          .flatMap(stop)
          .join(', ')}`,
    )
    .join(' > ');
}

/** The same in so many columns, less its first zones if need be. */
export function endOfRoute(route: readonly Location[], width: number): string {
  const zones = describeRoute(route).split(' > ');
  const endings = zones.map((_, first) => [...(first > 0 ? ['...'] : []), ...zones.slice(first)]);
  return endings.map((parts) => parts.join(' > ')).find(({ length }) => length <= width) ?? '';
}
