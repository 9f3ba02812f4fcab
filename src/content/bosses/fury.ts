// Each attack that a boss lands makes its next one a step harder, and each miss a step softer. So one slip
// costs little, and standing there drinking potions costs everything.

import { countDown, percent } from '../../core/units.ts';
import type { Actor } from '../../engine/actors/actor.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import { isHero } from '../../engine/actors/hero.ts';
import type { Attack } from '../../engine/combat/strike.ts';
import type { World } from '../../engine/world.ts';

export interface Temper {
  /** Its steps of fury as its latest attack began, and whether that one has landed. */
  fury: number;
  hasLanded: boolean;
}

export const CALM: Temper = { fury: 0, hasLanded: false };
/** The percent that each step adds, and the most steps. */
export const FURY = { step: 80, most: 8 };

/** The percent that its fury adds to an enemy's attack. */
export const furyOf = ({ state }: Enemy): number =>
  FURY.step * ((state as Partial<Temper> | null)?.fury ?? 0);

/** What its fury will be if it attacks now. */
export const nextFury = ({ fury, hasLanded }: Temper): number =>
  hasLanded ? Math.min(FURY.most, fury + 1) : countDown(fury);

export const inFury = (fury: number, amount: number): number =>
  percent(amount, 100 + FURY.step * fury);

/** Call once as each attack begins. Gives it as hard as it now is. */
export function enrage(temper: Temper, attack: Attack): Attack {
  temper.fury = nextFury(temper);
  temper.hasLanded = false;
  return attack.map((strike) => ({ ...strike, scale: inFury(temper.fury, strike.scale) }));
}

type Landing<State> = (context: { world: World; self: Enemy<State>; other: Actor }) => void;

/** The triggers for a blow that meets a hero, even one whose shield stops it. */
export function onLanding<State>(
  react: (world: World, self: Enemy<State>) => void,
): Record<'hit' | 'blocked', Landing<State>> {
  const landing: Landing<State> = ({ world, self, other }) => {
    if (isHero(other)) react(world, self);
  };
  return { hit: landing, blocked: landing };
}

export function noteLanding(_: World, { state }: Enemy<Temper>): void {
  state.hasLanded = true;
}
