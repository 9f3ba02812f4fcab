// An affix is an effect that acts on one weapon's blows alone.

import type { Enemy } from '../../engine/actors/enemy.ts';
import { isEnemy } from '../../engine/actors/enemy.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { Hit } from '../../engine/combat/hit.ts';
import type { EffectDefinition, EffectDetails, Triggers } from '../../engine/effects/effect.ts';
import { effect } from '../../engine/effects/effect.ts';
import type { Modifier } from '../../engine/effects/modifiers.ts';
import { times } from '../../engine/effects/modifiers.ts';
import type { ElementId } from '../../engine/ids.ts';
import type { Colour, StatusLook } from '../../engine/looks.ts';

export interface Affix extends EffectDefinition<Hero> {
  look: StatusLook;
  fits: 'any' | 'blades' | 'shots that stop';
  /** What it adds to each strike, if that is all that it does. */
  element: ElementId | null;
  /** It takes something away, so a weapon with it is not plainly better than one without. */
  hasPrice: boolean;
}

/** It is not held, so it hears only of its own weapon's blows. */
type Details = Omit<EffectDetails<Hero>, 'on'> & {
  on?: Pick<Triggers<Hero>, 'hit' | 'blocked' | 'kill'>;
} & Partial<Pick<Affix, 'fits' | 'element' | 'hasPrice'>>;

export const affix = (colour: Colour, details: Details): Affix => ({
  fits: 'any',
  element: null,
  hasPrice: false,
  ...effect<Hero>('affix', details),
  look: { colour },
});

/** More damage to an enemy of which something is true. */
export const against = (share: number, holds: (enemy: Enemy, hit: Hit) => boolean): Modifier =>
  times(
    'damageDealt',
    share,
    (_, met) => met?.other !== undefined && isEnemy(met.other) && holds(met.other, met.hit),
  );
