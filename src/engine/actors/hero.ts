import { Angle } from '../../core/angles.ts';
import type { Buttons } from '../../core/buttons.ts';
import { sideways } from '../../core/buttons.ts';
import type { Cell } from '../../core/units.ts';
import type { Grid } from '../../physics/grid.ts';
import { sweepX } from '../../physics/sweep.ts';
import type { Walker } from '../../physics/walker.ts';
import { walkerAt } from '../../physics/walker.ts';
import type { WeaponId } from '../ids.ts';
import type { Item, Stack, Tier } from '../items.ts';
import { itemOf } from '../items.ts';
import type { Choice } from '../places.ts';
import type { Actor } from './actor.ts';
import { NOBODY, Team } from './actor.ts';

/** An actor that inputs drive. */
export interface Hero extends Actor, Walker {
  type: 'player';
  /** The raw stat, which no effect edits. */
  attack: number;
  gold: number;
  kills: number;
  /** Up is 1 and down is -1, while `timers.aim` lasts. */
  aim: number;
  /** An aim in degrees, as the mouse gives. It comes before `aim` for as many ticks as it lasts. */
  pointing: { angle: number; ticks: number };
  /** The weapon in hand. */
  weapon: WeaponId;
  /** The kept weapons, one to a slot. Thrown ones are counted in the bag. */
  slots: Item[];
  /** The thrown weapon that has the last slot, while there is any of it in the bag. */
  sidearm: WeaponId | null;
  upgrades: WeaponId[];
  bag: Stack[];
  /** Ticks left of the one cooldown that all weapons share, and of an aim up or down. */
  timers: { cooldown: number; aim: number };
  /** Buttons that do nothing until they are let go, or the player jumps. */
  ignored: Buttons;
  /** Where a fall out of the map returns to. */
  safeGround: Cell;
  offer: Choice | null;
  /** The id of the prop or enemy that is held overhead, or NOBODY. */
  load: number;
}

/** The id of the hero who began the run. Any other takes the next free id, as an enemy does. */
export const FIRST_HERO = 0;

/** A hero with nothing in the bag and no effects. */
export const createHero = (hp: number, attack: number, slots: readonly Item[]): Hero =>
  // A spread would give each player a hidden class of its own, and slow the rules down.
  Object.assign(walkerAt({ x: 0, y: 0 }), {
    id: FIRST_HERO,
    team: Team.heroes,
    type: 'player',
    hp,
    maxHp: hp,
    armour: 0,
    safe: 0,
    effects: [],
    attack,
    gold: 0,
    kills: 0,
    aim: 0,
    pointing: { angle: 0, ticks: 0 },
    weapon: slots[0]?.item as WeaponId,
    slots: slots.map(itemOf),
    sidearm: null,
    upgrades: [],
    bag: [],
    timers: { cooldown: 0, aim: 0 },
    ignored: 0,
    safeGround: { x: 0, y: 0 },
    offer: null,
    load: NOBODY,
  } satisfies Omit<Hero, keyof Walker>);

export const isHero = (actor: Actor): actor is Hero => actor.type === 'player';

/** False while the player is dashing, or was hit a moment ago. */
export const canBeHit = (hero: Hero): boolean => hero.safe === 0 && hero.dashTicks === 0;

export const isAirborne = (actor: Actor): boolean =>
  !actor.grounded && !(isHero(actor) && actor.climbing);

export function aimOf(hero: Hero): number {
  if (hero.pointing.ticks > 0) return hero.pointing.angle;
  if (hero.timers.aim > 0) return hero.aim > 0 ? Angle.up : Angle.down;
  return hero.facing === 1 ? Angle.right : Angle.left;
}

/** Within 45 degrees, since a mouse is not as exact as a key. */
export const isAimingDown = (hero: Hero): boolean => Math.abs(aimOf(hero) - Angle.down) <= 45;

export const bestTierOf = ({ slots }: Hero): Tier =>
  Math.max(...slots.map(({ tier }) => tier)) as Tier;

/** Falling against a wall, toward it. */
export const isSliding = (grid: Grid, hero: Hero): boolean =>
  isAirborne(hero) &&
  hero.vy < 0 &&
  (hero.steerTicks > 0 || sideways(hero.held) !== 0) &&
  sweepX(grid, hero, hero.facing) === 0;
