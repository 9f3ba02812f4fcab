// Decides when to break off and dodge, and sees a dodge through.

import { canPogoWith } from '../content/weapons/handling.ts';
import { type Buttons, sideways } from '../core/buttons.ts';
import { chance, type Random } from '../core/random.ts';
import { type Facing, facingOf, seconds, tiles } from '../core/units.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { mobilityOf } from '../engine/actors/hero-turn.ts';
import { isBurst } from '../engine/combat/hitbox.ts';
import { actorAfter, isHidden, statOf } from '../engine/effects/stats.ts';
import type { World } from '../engine/world.ts';
import { type Body, bodyOf } from '../physics/body.ts';
import { MISS, overlaps } from '../physics/box.ts';
import { solidsAround } from '../physics/broad-phase.ts';
import { type Grid, Tile, tilesUnder } from '../physics/grid.ts';
import { trackOf } from '../physics/solid.ts';
import type { Mobility } from '../physics/walker.ts';
import type { Atlas } from './atlas.ts';
import { isUnavoidable } from './atlas.ts';
import {
  buttonsOf,
  escapeFrom,
  firstHarm,
  forecastsOf,
  HOPS,
  MANOEUVRES,
  type Manoeuvre,
} from './dodge.ts';
import type { Perception } from './perception.ts';
import { follow, isLeaping, type RouteProgress, startOf } from './route-following.ts';
import type { SkillLimits } from './skills.ts';

/** It carries on with what it was doing until harm is this many ticks away. */
const NERVE = 20;
const LOOK_EVERY = 6;
const FOLLOW_THROUGH = 12;
/** Held up by fire or gas for this long, it goes through. */
const PATIENCE = seconds(6);
const PATIENCE_IN_A_FIGHT = seconds(20);
const NEARBY = { across: tiles(4), up: tiles(4) };

interface Situation {
  /** Off any route, and the buttons that it means to hold there. */
  isAdrift: boolean;
  offRoute: Buttons;
  isFighting: boolean;
}

export class Reflexes {
  #dodge: { manoeuvre: Manoeuvre; toward: Facing; age: number } | null = null;
  #nextLook = 0;
  /** Ticks for which passing dangers have been near. */
  #heldUp = 0;
  readonly #ideas: number;
  readonly #random: Random;

  constructor({ ideas }: SkillLimits, random: Random) {
    this.#ideas = ideas;
    this.#random = random;
  }

  get isDodging(): boolean {
    return this.#dodge !== null;
  }

  /** What was safe a moment ago says nothing of a new course. */
  lookAgain(): void {
    this.#nextLook = 0;
  }

  /** The buttons of a dodge, or null where the way ahead is safe. */
  react(
    world: World,
    hero: Hero,
    perception: Perception,
    atlas: Atlas,
    progress: RouteProgress,
    { isAdrift, isFighting, offRoute }: Situation,
  ): Buttons | null {
    const { tick } = world;
    const isSupported = hero.grounded || hero.climbing;
    if (this.#dodge && this.#dodge.age >= this.#dodge.manoeuvre.ticks && isSupported) {
      this.#dodge = null;
      this.lookAgain();
    }
    if (isSwinging(world, hero) && hero.push === 0 && !this.#dodge) {
      this.lookAgain();
      return null;
    }
    // A dodge is seen through, unless something new comes up.
    const around = boxRound(hero);
    if (tick % LOOK_EVERY === 0)
      this.#heldUp = tilesUnder(world.level, around) & Tile.harmful ? this.#heldUp + LOOK_EVERY : 0;
    // Out of patience, it trusts its route as it does anywhere else.
    const isWary = this.#heldUp > 0 && this.#isPatient(isFighting);
    const isNearMachine = isNearTrack(world.level, hero, Tile.solid | Tile.hazard);
    const isUneasy =
      hero.push !== 0 ||
      (!this.#dodge && (isAdrift || isWary || isNearMachine || perception.threats.length > 0));
    if (perception.startled || (isUneasy && tick >= this.#nextLook))
      this.#look(world, hero, perception, atlas, progress, isFighting, offRoute);
    const dodge = this.#dodge;
    return dodge && buttonsOf(dodge.manoeuvre, dodge.age++, dodge.toward);
  }

  #isPatient(isFighting: boolean): boolean {
    const patience = isFighting ? PATIENCE_IN_A_FIGHT : PATIENCE;
    return this.#heldUp % (patience + PATIENCE) < patience;
  }

  #look(
    world: World,
    hero: Hero,
    perception: Perception,
    atlas: Atlas,
    progress: RouteProgress,
    isFighting: boolean,
    offRoute: Buttons,
  ): void {
    const { level, tick } = world;
    this.#nextLook = tick + LOOK_EVERY;
    const { safe } = hero;
    const mobility = mobilityOf(hero, canPogoWith(hero));
    const forecasts = forecastsOf(level, isUntouchable(hero, NERVE) ? [] : perception.threats);
    const shunned = Tile.hazard | (this.#isPatient(isFighting) ? Tile.harmful : 0);
    const outlook = { atlas, walker: hero, mobility, forecasts, grace: 0, shunned };
    const dodge = this.#dodge;
    if (isLeaping(progress) && isUnavoidable(atlas, progress.move)) return;
    const ghostProgress = Object.assign(startOf(progress.route), progress);
    const harm = firstHarm(outlook, NERVE, (ghost, age, grid) =>
      dodge
        ? buttonsOf(dodge.manoeuvre, dodge.age + age, dodge.toward)
        : (follow(atlas.chart, grid, ghostProgress, ghost, mobility) ?? offRoute),
    );
    if (harm === MISS) return;

    const attacker = perception.foes.find(({ id }) => id === perception.threats[0]?.hitbox.owner);
    const toward = facingOf((attacker ?? hero).x - hero.x, hero.facing);
    // A saw never leaves the way, so to step back from it is to wait for ever.
    const isSawed = forecasts.length === 0 && !dodge && isNearTrack(level, hero, Tile.hazard);
    const onward = isSawed && headingOf(atlas, level, progress, hero, mobility);
    const hop = onward && escapeFrom(outlook, HOPS, Infinity, onward);
    if (hop) {
      this.#dodge = { manoeuvre: hop, toward: onward, age: 0 };
      return;
    }
    // Waiting always occurs to it, and so does every way out of a hazard.
    const ideas = MANOEUVRES.filter(
      (_, index) => index === 0 || forecasts.length === 0 || chance(this.#random, this.#ideas),
    );
    const manoeuvre = escapeFrom({ ...outlook, grace: safe }, ideas, harm, toward);
    if (manoeuvre) this.#dodge = { manoeuvre, toward, age: 0 };
  }
}

const boxRound = ({ x, y }: Hero): Body =>
  bodyOf({ x, y, halfWidth: NEARBY.across, halfHeight: NEARBY.up });

function isNearTrack({ solids }: Grid, hero: Hero, flags: number): boolean {
  const around = boxRound(hero);
  return solidsAround(solids, around, 0).some(
    (solid) => solid.flags & flags && overlaps(trackOf(solid), around),
  );
}

/** The side to which its route leads from here, if either. */
function headingOf(
  { chart }: Atlas,
  level: Grid,
  progress: RouteProgress,
  hero: Hero,
  mobility: Mobility,
): Facing | null {
  const side = sideways(follow(chart, level, { ...progress }, hero, mobility) ?? 0);
  return side === 0 ? null : facingOf(side, hero.facing);
}

/** A terminal hears one key at a time, so a finger that has just attacked is not yet free to dodge. */
const isSwinging = ({ hitboxes }: World, hero: Hero): boolean =>
  hitboxes.some(
    (hitbox) => hitbox.owner === hero.id && !isBurst(hitbox) && hitbox.age < FOLLOW_THROUGH,
  );

/** Whether no blow could hurt the player this many ticks from now. */
export function isUntouchable(hero: Hero, inTicks: number): boolean {
  const later = actorAfter(hero, inTicks);
  return isHidden(later) || statOf(later, 'damageTaken') === 0;
}
