// How the bot moves on one floor: on its errands, unless it has to get out of the way.
import { Button, type Buttons, buttonToward } from '../core/buttons.ts';
import type { Random } from '../core/random.ts';
import { cellOf, centreOf, type Facing, facingOf, TILE } from '../core/units.ts';
import { gaitOf } from '../game/stats.ts';
import { usableHere } from '../game/use.ts';
import type { World } from '../game/world.ts';
import { restingCell } from '../level/moves.ts';
import { placeOf } from '../level/navigation.ts';
import { MISS } from '../physics/box.ts';
import type { Gait } from '../physics/walker.ts';
import { type Option, openingFor } from './arms.ts';
import { type Atlas, atlasOf, type Found } from './atlas.ts';
import { buttonsOf, escapeFrom, firstHarm, forecastsOf, type Manoeuvre, NERVE } from './dodge.ts';
import { Agenda, type Errand, isDone } from './errands.ts';
import type { Eyes } from './eyes.ts';
import { follow, legsOn, levelWith } from './legs.ts';

/** Ticks between two looks ahead, and between two plans while enemies are about. */
const LOOK_EVERY = 6;
const PLAN_EVERY = 20;

export class Feet {
  readonly agenda: Agenda;
  plan: Found<Errand> | null = null;
  #atlas: Atlas;
  #legs = legsOn();
  #plannedAt = 0;
  #dodge: { manoeuvre: Manoeuvre; toward: Facing; age: number } | null = null;
  #lookedAt = 0;

  constructor(world: World, random: Random) {
    this.agenda = new Agenda(random);
    this.#atlas = atlasFor(world);
  }

  /** Whether turning round or aiming would spoil a leap or a dodge. */
  get isCommitted(): boolean {
    return this.#legs.leap !== null || this.#dodge !== null;
  }

  move(world: World, eyes: Eyes, options: readonly Option[]): Buttons {
    const { player, level, tick } = world;
    const gait = gaitOf(player);
    const cell = restingCell(level, player);
    const isSupported = player.grounded || player.climbing;
    if (this.#dodge && this.#dodge.age >= this.#dodge.manoeuvre.ticks && isSupported) {
      this.#dodge = null;
      this.#lookedAt = tick - LOOK_EVERY;
    }
    if (player.push !== 0) this.#legs.leap = null;
    if (cell && !this.#dodge) this.#reconsider(world, placeOf(level, cell), eyes, options);

    const isAdrift = player.push !== 0 || (!cell && !this.isCommitted);
    const isDue = tick - this.#lookedAt >= LOOK_EVERY && (isAdrift || eyes.threats.length > 0);
    if (eyes.startled || isDue || (!cell && isSupported && !this.isCommitted))
      this.#lookAhead(world, eyes, gait);

    const dodge = this.#dodge;
    if (dodge) return buttonsOf(dodge.manoeuvre, dodge.age++, dodge.toward);
    return follow(this.#atlas.chart, this.#legs, player, gait) ?? this.#arrive(world);
  }

  #reconsider(world: World, here: number, eyes: Eyes, options: readonly Option[]): void {
    const { plan } = this;
    const legs = this.#legs;
    if (legs.leap && legs.age < legs.ticks) return;
    if (plan && this.agenda.persist(plan.prize) && !isDone(world, plan.prize)) {
      const { prize } = plan;
      const isStale =
        world.tick - this.#plannedAt >= PLAN_EVERY &&
        (eyes.foes.some((foe) => foe.sees) || (prize.kind === 'fight' && here === plan.goal));
      if (!isStale && (here === plan.goal || plan.route.has(here))) return;
    }
    if (!this.#atlas.reached.has(here) || !this.#atlas.open.has(here))
      this.#atlas = atlasFor(world);
    this.plan = this.agenda.next(world, this.#atlas, here, options);
    this.#legs = legsOn(this.plan?.route);
    this.#plannedAt = world.tick;
    this.#lookedAt = world.tick - LOOK_EVERY;
  }

  #lookAhead({ player, level, tick }: World, eyes: Eyes, gait: Gait): void {
    this.#lookedAt = tick;
    const atlas = this.#atlas;
    const isImmune = Math.max(player.timers.shield, player.timers.vanish) > NERVE;
    const forecasts = forecastsOf(level, isImmune ? [] : eyes.threats);
    const outlook = { atlas, walker: player, gait, forecasts };
    const dodge = this.#dodge;
    const legs = { ...this.#legs };
    const harm = firstHarm(outlook, NERVE, (ghost, age) =>
      dodge
        ? buttonsOf(dodge.manoeuvre, dodge.age + age, dodge.toward)
        : (follow(atlas.chart, legs, ghost, gait) ?? 0),
    );
    // A dodge is seen through, unless something new comes up.
    if (harm === MISS || (dodge && !eyes.startled && player.push === 0)) return;

    const attacker = eyes.foes.find(({ id }) => id === eyes.threats[0]?.hitbox.owner);
    const toward = facingOf((attacker ?? player).x - player.x, player.facing);
    const manoeuvre = escapeFrom(outlook, harm, toward);
    if (!manoeuvre) return;
    this.#dodge = { manoeuvre, toward, age: 0 };
    this.#legs.leap = null;
  }

  /** At the end of a route: the last step, and a jump for what hangs overhead. */
  #arrive(world: World): Buttons {
    const { player, level } = world;
    const cell = restingCell(level, player);
    if (!cell)
      return player.grounded
        ? buttonToward(player.facing) | (player.held & Button.jump ? 0 : Button.jump)
        : 0;
    const errand = this.plan?.prize;
    if (!errand) return 0;
    const offCentre = centreOf(cell.x) - player.x;
    const centring = Math.abs(offCentre) > TILE / 8 ? buttonToward(offCentre) : 0;
    if (errand.kind === 'fight')
      return openingFor(level, player, errand.enemy, errand.option) ? 0 : centring;
    if (errand.kind === 'stroll') this.agenda.drop(errand);
    if (errand.kind === 'shop' || errand.kind === usableHere(world)) return 0;
    const jump = errand.area.y > cell.y && !(player.held & Button.jump) ? Button.jump : 0;
    return centring || levelWith(cell, player) || jump;
  }
}

/** Only a map of the user's may need a jump from the very edge. */
const atlasFor = ({ level, player, stage }: World): Atlas =>
  atlasOf(level, restingCell(level, player) ?? cellOf(player), stage === 'custom');
