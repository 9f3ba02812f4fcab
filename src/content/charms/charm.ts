// What a charm is, and the pieces that charms are made from.

import type { Point } from '../../core/units.ts';
import { tiles } from '../../core/units.ts';
import type { Actor, HeldEffect } from '../../engine/actors/actor.ts';
import { hasEffect, heldEffect, opposes } from '../../engine/actors/actor.ts';
import { isProp } from '../../engine/actors/enemy.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { Strike } from '../../engine/combat/strike.ts';
import { burst } from '../../engine/combat/strike.ts';
import { afflict } from '../../engine/effects/afflicting.ts';
import type {
  EffectDefinition,
  EffectDetails,
  Holding,
  TriggerDetails,
} from '../../engine/effects/effect.ts';
import { effect } from '../../engine/effects/effect.ts';
import type { EffectId, ElementId } from '../../engine/ids.ts';
import { FEEL } from '../../physics/walker.ts';
import { actorsAround, arcTo, harmOverTime, nearestHunter } from '../statuses/behaviours.ts';
import { isFromWeapon } from '../weapons/armoury.ts';
import { weaponDamage } from '../weapons/equipment.ts';

export const SCHOOL_IDS = ['fire', 'frost', 'storm', 'venom', 'wind', 'iron'] as const;
export type SchoolId = (typeof SCHOOL_IDS)[number];

/** What one charm can bring about and another can use: a status, or a way of playing. */
export type Keyword = EffectId | 'dash' | 'air' | 'heavy' | 'gold' | 'armour' | 'kill';

export interface Charm extends EffectDefinition<Hero> {
  school: SchoolId;
  /** A second school, toward whose bonus it also counts. */
  also?: SchoolId;
  gives: readonly Keyword[];
  /** It is better with one of these. With `needs`, it does nothing without one. */
  wants: readonly Keyword[];
  needs: boolean;
  hasPrice: boolean;
  /** What it comes to for this player, now. */
  amountNow?: (hero: Hero) => string;
}

type Details = EffectDetails<Hero> & Pick<Charm, 'school'> & Partial<Charm>;

export const charm = (details: Details): Charm => ({
  gives: [],
  wants: [],
  needs: false,
  hasPrice: false,
  school: details.school,
  ...effect<Hero>('charm', details),
});

export type Worn = Holding<Hero>;
type OnHit = (context: Worn & TriggerDetails['hit']) => void;

/** A trigger for `hit` that hears only of a weapon's own blows, and only on living things. */
export const onWeaponHit =
  (react: OnHit): OnHit =>
  (context) => {
    if (isFromWeapon(context.hit) && !isProp(context.other)) react(context);
  };

/** The effect itself, whose counter its triggers can use. */
export const heldBy = ({ self, id }: Holding): HeldEffect =>
  heldEffect(self, id as EffectId) as HeldEffect;

/** True on every nth call. */
export function isNth(holding: Holding, n: number): boolean {
  const held = heldBy(holding);
  held.counter = (held.counter + 1) % n;
  return held.counter === 0;
}

/** True at most once in so many ticks. */
export function isReady(holding: Holding, ticks: number): boolean {
  const { world } = holding;
  const held = heldBy(holding);
  if (world.tick < held.counter) return false;
  held.counter = world.tick + ticks;
  return true;
}

/** A strike on all that a dash passes through. */
export const alongDash = (details: Partial<Strike>): Strike =>
  burst(tiles(0.7), { ticks: FEEL.dashTicks, knockback: 0, ...details });

/** Sleepers are left alone, so that an ambush is still the player's choice. */
export function afflictAround(worn: Worn, range: number, status: EffectId): void {
  const { world, self } = worn;
  for (const enemy of foesAround(worn, self, range))
    if (!hasEffect(enemy, 'asleep')) afflict(world, enemy, status, self.id);
}

/** A trigger for `hit`: every nth blow of a weapon gives a status. */
export const everyNthHit = (n: number, status: EffectId): OnHit =>
  onWeaponHit((context) => {
    if (isNth(context, n)) afflict(context.world, context.other, status, context.self.id);
  });

/** Those whom the wearer fights, within a range of a point or of one of them. */
export const foesAround = ({ world, self }: Worn, at: Point, range: number): Actor[] =>
  actorsAround(world, at, range).filter((actor) => opposes(self, actor) && actor !== at);

/** A percentage of what the weapon in hand deals. */
const shareOfWeapon = (hero: Hero, share: number): number =>
  weaponDamage(hero, hero.weapon, false, share);

export const shareOfWeaponNow =
  (share: number) =>
  (hero: Hero): string =>
    `${shareOfWeapon(hero, share)} damage`;

/** Damage with no hitbox, which passes guards and armour as a status's does. */
export function smite(
  { world, self, id }: Worn,
  target: Actor,
  share: number,
  element?: ElementId,
): void {
  harmOverTime(
    { world, self: target, id, level: 1, owner: self.id },
    shareOfWeapon(self, share),
    element,
    1,
  );
}

/** Lightning from a point to the nearest enemy that is hunting, if one is within range. */
export function boltNearest(worn: Worn, from: Point, range: number, share: number): void {
  const { world, self } = worn;
  const target = nearestHunter(world, self, self, range);
  if (target) arcTo(worn, from, target, shareOfWeapon(self, share), self.id);
}

/** Percent of its damage that an attack deals with Anvil behind it. */
export const WEIGHTED = 150;
