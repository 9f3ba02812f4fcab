import type { Omen } from '../../content/omens.ts';
import type { Style } from '../../content/zones/style.ts';
import { gentle, PLAIN_STYLE } from '../../content/zones/style.ts';
import { ZONES } from '../../content/zones/zones.ts';
import type { Random } from '../../core/random.ts';
import { EFFECTS } from '../../engine/effects/effect.ts';
import type { FloorRequest } from './request.ts';

export function styleOf({ zone, depth, omen }: FloorRequest): Style {
  const style = { ...PLAIN_STYLE, ...ZONES[zone].style };
  return {
    ...style,
    ...(depth === 1 && gentle(style)),
    ...(omen && (EFFECTS[omen] as Omen).style),
  };
}

export const perMille = (random: Random, share: number): boolean => random(1000) < share;
