// The line of keys at the foot of a screen.

import type { Hero } from '../../engine/actors/hero.ts';
import type { Bindings } from '../../profile/bindings.ts';
import type { Span } from '../canvas.ts';
import { bold } from '../canvas.ts';
import { withKeys } from '../input/keys.ts';
import { Ink } from '../palette.ts';

/** Pairs of a key and what it does, parted by commas: the key is all up to the first space. */
export function keyLine(text: string): readonly Span[] {
  // Nearly every frame asks for the same line as the one before.
  if (text !== latestKeyLine.text)
    latestKeyLine = { text, spans: text.split(', ').flatMap(keySpans) };
  return latestKeyLine.spans;
}

let latestKeyLine = { text: '', spans: [] as Span[] };

const keySpans = (pair: string): Span[] => [
  [pair.replace(/ .*/, ''), bold(Ink.text)],
  [`${pair.replace(/^\S*/, '')}  `, Ink.dim],
];

const ROOM_FOR_ALL = 88;

/** The keys that are always in view. The heavy attack joins them once it is unlocked. */
export function playKeys(
  keys: Bindings,
  player: Hero,
  waits: boolean,
  width: number,
): readonly Span[] {
  const hasHeavy = player.upgrades.includes(player.weapon);
  const pairs = [
    '{left}/{right} move, {jump} jump, {light} attack',
    hasHeavy && '{heavy} heavy',
    '{dash} dash',
    waits && '{wait} wait',
    '{use} use, {bag} bag',
    (width >= ROOM_FOR_ALL || !(hasHeavy && waits)) && '{map} map',
    '{help} help',
  ];
  return keyLine(withKeys(keys, pairs.filter(Boolean).join(', ')));
}
