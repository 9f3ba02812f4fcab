// How the bot gets about one floor: from errand to errand, unless it has to get out of the way.

import { choiceInReach } from '../content/loot/pickups.ts';
import { canPogoWith } from '../content/weapons/handling.ts';
import { Button, type Buttons, buttonToward } from '../core/buttons.ts';
import { pick, type Random } from '../core/random.ts';
import { type Cell, cellOf, centreOf, seconds } from '../core/units.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import { isBoss } from '../engine/actors/enemy-definition.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { mobilityOf } from '../engine/actors/hero-turn.ts';
import { bossIn } from '../engine/encounters/members.ts';
import type { Loot } from '../engine/items.ts';
import { restingCell } from '../engine/navigation/resting.ts';
import type { Found } from '../engine/navigation/search.ts';
import type { World } from '../engine/world.ts';
import { friendOf } from '../engine/world.ts';
import type { Place } from '../physics/grid.ts';
import { placeOf, Tile } from '../physics/grid.ts';
import { isSteered } from '../physics/solid.ts';
import { FEEL } from '../physics/walker.ts';
import { exitInReach, usableHere } from '../run/use.ts';
import { adviceFor, walkAboard } from './advice.ts';
import { Agenda } from './agenda.ts';
import { type Atlas, atlasOf, noteBalk } from './atlas.ts';
import { type AttackOption, openingFor } from './attack-choice.ts';
import { leaderOf } from './company.ts';
import { type Errand, isDone } from './errands.ts';
import { litPropNear } from './opportunities.ts';
import type { Perception } from './perception.ts';
import { Reflexes } from './reflexes.ts';
import { follow, isBalking, isLeaping, levelWith, startOf } from './route-following.ts';
import type { SkillLimits } from './skills.ts';
import type { Taste } from './taste.ts';

/** Ticks between two plans while enemies are about. */
const PLAN_EVERY = 20;
/** Charting a floor is slow, so it follows changing terrain no more often than this. */
const CHART_EVERY = seconds(2);

export class Navigator {
  /** The digest of the level that it knows. */
  readonly floor: string;
  readonly #random: Random;
  readonly #taste: Taste;
  readonly #agenda: Agenda;
  readonly #reflexes: Reflexes;
  #atlas: Atlas;
  #plan: Found<Errand> | null = null;
  #plannedAt = 0;
  #chartedAt = 0;
  #altarsAwake = 0;
  /** The prop about to go off that its plan allows for. */
  #lit: Enemy | undefined;
  #progress = startOf();

  constructor(world: World, hero: Hero, limits: SkillLimits, taste: Taste, random: Random) {
    this.#reflexes = new Reflexes(limits, random);
    this.floor = world.levelDigest;
    this.#random = random;
    this.#taste = taste;
    this.#agenda = new Agenda(random, taste);
    this.#atlas = atlasFor(world, hero);
  }

  get errand(): Errand | undefined {
    return this.#plan?.prize;
  }

  /** Whether turning round or aiming would spoil a leap or a dodge. */
  get isCommitted(): boolean {
    return this.#progress.leap !== null || this.#reflexes.isDodging;
  }

  dropErrand(): void {
    if (this.errand) this.#agenda.drop(this.errand);
  }

  move(
    world: World,
    hero: Hero,
    perception: Perception,
    options: readonly AttackOption[],
  ): Buttons {
    const { level } = world;
    const leader = leaderOf(world, hero);
    if (leader) this.#agenda.share.watch(world, leader);
    const isOnNewGround =
      hero.grounded && hero.riding === 0 && !restingCell(this.#atlas.chart.grid, hero);
    if (isOnNewGround && this.#isOutdated(world)) this.#chartAgain(world, hero);
    const isAboard = level.solids.some((solid) => solid.id === hero.riding && isSteered(solid));
    const cell = isAboard ? null : restingCell(this.#atlas.chart.grid, hero);
    if (isAboard) [this.#plan, this.#progress] = [null, startOf()];
    if (hero.push !== 0 || this.#reflexes.isDodging) this.#breakOffLeap(perception);
    const here = cell && placeOf(level, cell);
    if (this.#plan) this.#agenda.spendTick(this.#plan.prize, here === this.#plan.goal);
    const isFree = here !== null && !isLeaping(this.#progress) && !this.#reflexes.isDodging;
    const lit = bossIn(world) ? undefined : litPropNear(world, hero, perception.threats);
    if (isFree && (lit !== this.#lit || !this.#planHolds(world, hero, here, perception))) {
      this.#lit = lit;
      this.#makePlan(world, hero, here, options);
    }

    const kind = this.errand?.kind;
    if (kind === 'raise' && usableHere(world, hero) === kind) return Button.use;
    if (
      (kind === 'chest' || (kind === 'exit' && this.#isAtItsExit(world, hero))) &&
      kind === usableHere(world, hero) &&
      !isLeaping(this.#progress)
    )
      return Button.use & ~hero.ignored;
    const isAtOffer =
      (kind === 'altar' || kind === 'event' || kind === 'work') &&
      kind === usableHere(world, hero) &&
      cell;
    if (isAtOffer && isFree) return hero.offer ? 0 : Button.use & ~hero.held;

    if (this.#isAtWantedWeapon(world, hero) && !(hero.held & Button.use)) {
      this.#plan = null;
      return Button.use;
    }
    const isAdrift = !cell && !isLeaping(this.#progress);
    const offRoute = isAboard ? walkAboard(world, hero, adviceFor(world, hero)) : 0;
    return (
      this.#reflexes.react(world, hero, perception, this.#atlas, this.#progress, {
        isAdrift,
        offRoute,
        isFighting: kind === 'fight' && perception.foes.some((foe) => foe.sees || isBoss(foe)),
      }) ??
      follow(this.#atlas.chart, level, this.#progress, hero, mobilityOf(hero, canPogoWith(hero))) ??
      (cell ? this.#arrive(world, hero, cell) : offRoute || this.#struggle(world, hero))
    );
  }

  /** A leap that it shies from with no enemy about is one that it may shy from for ever. */
  #breakOffLeap({ threats }: Perception): void {
    const { move } = this.#progress;
    if (move && isLeaping(this.#progress) && threats.length === 0) noteBalk(this.#atlas, move);
    this.#progress.leap = null;
  }

  #isAtWantedWeapon(world: World, hero: Hero): boolean {
    const { errand } = this;
    if (
      errand?.kind !== 'weapon' ||
      isLeaping(this.#progress) ||
      usableHere(world, hero) !== 'weapon'
    )
      return false;
    return this.#taste.gainFrom(hero, choiceInReach(world, hero) as Loot) > 0;
  }

  #planHolds(world: World, hero: Hero, here: Place, perception: Perception): boolean {
    if (!this.#plan || this.#isOutdated(world)) return false;
    const { prize, goal, route } = this.#plan;
    if (awakeAltarsIn(world) > this.#altarsAwake) return false;
    const move = route.get(here);
    if (move && isBalking(this.#progress)) {
      noteBalk(this.#atlas, move);
      return false;
    }
    const isFluid =
      (world.pair && (friendOf(world, hero)?.hp === 0 || leaderOf(world, hero))) ||
      perception.foes.some((foe) => foe.sees || isBoss(foe)) ||
      ('enemy' in prize && !move);
    if (isFluid && world.tick - this.#plannedAt >= PLAN_EVERY) return false;
    // A follower does not stop while its leader runs on.
    if (
      prize.kind === 'follow' &&
      here === goal &&
      world.heroes[0].vx !== 0 &&
      world.tick % 4 === 0
    )
      return false;
    return (
      (move !== undefined || here === goal) &&
      !this.#agenda.isGivenUp(prize) &&
      !isDone(world, hero, prize)
    );
  }

  #isAtItsExit(world: World, hero: Hero): boolean {
    const { errand } = this;
    return errand?.kind === 'exit' && errand.area === world.level.exits[exitInReach(world, hero)];
  }

  #isOutdated({ level, tick }: World): boolean {
    return (
      level.routeRevision !== this.#atlas.routeRevision && tick - this.#chartedAt >= CHART_EVERY
    );
  }

  #chartAgain(world: World, hero: Hero): void {
    this.#atlas = atlasFor(world, hero, this.#atlas);
    this.#chartedAt = world.tick;
    this.#plan = null;
  }

  #makePlan(world: World, hero: Hero, here: Place, options: readonly AttackOption[]): void {
    // An altar wakes as doors open, and by an old chart it would be out of reach.
    const hasWon = awakeAltarsIn(world) > this.#altarsAwake;
    if (hasWon || !this.#atlas.open.has(here) || this.#isOutdated(world))
      this.#chartAgain(world, hero);
    this.#plan = this.#agenda.next(world, hero, this.#atlas, here, options, this.#lit);
    this.#plannedAt = world.tick;
    this.#altarsAwake = awakeAltarsIn(world);
    // A lift may carry it off its route between two tries at a leap, and those tries still count.
    const { balks, waited } = isBalking(this.#progress) ? startOf() : this.#progress;
    this.#progress = { ...startOf(this.#plan?.route), balks, waited };
    this.#reflexes.lookAgain();
  }

  /** At the end of a route: the last step, and a jump for what hangs overhead. */
  #arrive(world: World, hero: Hero, cell: Cell): Buttons {
    const { errand } = this;
    const offCentre = centreOf(cell.x) - hero.x;
    const pace = Math.abs(offCentre) > FEEL.runSpeed ? 0 : Button.creep;
    const centring = Math.abs(offCentre) > FEEL.creepSpeed ? pace | buttonToward(offCentre) : 0;
    if (!errand || errand.kind === 'retreat' || errand.kind === 'shop' || errand.kind === 'follow')
      return 0;
    if (errand.kind === 'fight') {
      const opening = openingFor(world, hero, hero, errand.enemy, errand.option);
      return levelWith(cell, hero) || (opening ? 0 : centring);
    }
    if (errand.kind === 'lift' || errand.kind === 'hurl') return levelWith(cell, hero) || centring;
    if (errand.kind === 'stroll') this.dropErrand();
    return levelWith(cell, hero) || centring || (errand.area.y > cell.y ? hop(hero) : 0);
  }

  /** In the air, on a machine, or in a hazard that no dodge gets out of. Only a lift takes it anywhere. */
  #struggle({ level }: World, hero: Hero): Buttons {
    const deck = level.solids.find(({ id }) => id === hero.riding);
    if (deck && deck.flags & Tile.solid && !isSteered(deck)) return buttonToward(hero.facing);
    return hero.grounded && !deck ? hop(hero) | pick(this.#random, [Button.left, Button.right]) : 0;
  }
}

const awakeAltarsIn = ({ altars }: World): number =>
  altars.filter(({ state }) => state === 'awake').length;

const hop = (hero: Hero): Buttons => Button.jump & ~hero.held;

/** Only a map of the user's may need a jump from the very edge. */
const atlasFor = ({ level, stage }: World, hero: Hero, old?: Atlas): Atlas =>
  atlasOf(level, restingCell(level, hero) ?? cellOf(hero), stage === 'custom', old);
