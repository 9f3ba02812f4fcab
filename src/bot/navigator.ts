// How the bot gets about one floor: from errand to errand, unless it has to get out of the way.
import { Button, type Buttons, buttonToward } from '../core/buttons.ts';
import { pick, type Random } from '../core/random.ts';
import { type Cell, cellOf, centreOf } from '../core/units.ts';
import type { Player } from '../engine/actors/player.ts';
import { mobilityOf } from '../engine/effects/stats.ts';
import { restingCell } from '../engine/navigation/moves.ts';
import { type Place, placeOf } from '../engine/navigation/navigation.ts';
import type { World } from '../engine/world.ts';
import { FEEL } from '../physics/walker.ts';
import { usableHere } from '../run/use.ts';
import { Agenda } from './agenda.ts';
import { type Atlas, atlasOf, type Found } from './atlas.ts';
import { type Option, openingFor } from './attack-choice.ts';
import { type Errand, isDone } from './errands.ts';
import type { Eyes } from './perception.ts';
import { Reflexes } from './reflexes.ts';
import { follow, isBalking, isLeaping, legsOn, levelWith } from './route-following.ts';
import type { Traits } from './skills.ts';

/** Ticks between two plans while enemies are about. */
const PLAN_EVERY = 20;

export class Feet {
  /** The digest of the level that it knows. */
  readonly floor: string;
  readonly #random: Random;
  readonly #agenda: Agenda;
  readonly #reflexes: Reflexes;
  #atlas: Atlas;
  #plan: Found<Errand> | null = null;
  #plannedAt = 0;
  #legs = legsOn();

  constructor(world: World, traits: Traits, random: Random) {
    this.#reflexes = new Reflexes(traits, random);
    this.floor = world.levelDigest;
    this.#random = random;
    this.#agenda = new Agenda(random);
    this.#atlas = atlasFor(world);
  }

  get errand(): Errand | undefined {
    return this.#plan?.prize;
  }

  /** Whether turning round or aiming would spoil a leap or a dodge. */
  get isCommitted(): boolean {
    return this.#legs.leap !== null || this.#reflexes.isDodging;
  }

  dropErrand(): void {
    if (this.errand) this.#agenda.drop(this.errand);
  }

  move(world: World, eyes: Eyes, options: readonly Option[]): Buttons {
    const { player, level } = world;
    const cell = restingCell(level, player);
    if (player.push !== 0 || this.#reflexes.isDodging) this.#legs.leap = null;
    const here = cell && placeOf(level, cell);
    if (this.#plan) this.#agenda.spendTick(this.#plan.prize, here === this.#plan.goal);
    const isFree = here !== null && !isLeaping(this.#legs) && !this.#reflexes.isDodging;
    if (isFree && !this.#planHolds(world, here, eyes)) this.#makePlan(world, here, options);

    const kind = this.errand?.kind;
    if (
      (kind === 'chest' || kind === 'exit') &&
      kind === usableHere(world) &&
      !isLeaping(this.#legs)
    )
      return Button.use;
    const isAdrift = !cell && !isLeaping(this.#legs);
    return (
      this.#reflexes.react(world, eyes, this.#atlas, this.#legs, isAdrift) ??
      follow(this.#atlas.chart, this.#legs, player, mobilityOf(player)) ??
      (cell ? this.#arrive(world, cell) : this.#flounder(player))
    );
  }

  #planHolds(world: World, here: Place, eyes: Eyes): boolean {
    if (!this.#plan) return false;
    const { prize, goal, route } = this.#plan;
    const move = route.get(here);
    if (move && isBalking(this.#legs)) {
      this.#atlas.balked.set(move, (this.#atlas.balked.get(move) ?? 0) + 1);
      return false;
    }
    const isFluid =
      eyes.foes.some((foe) => foe.sees || foe.fight) || (prize.kind === 'fight' && !move);
    if (isFluid && world.tick - this.#plannedAt >= PLAN_EVERY) return false;
    return (
      (move !== undefined || here === goal) &&
      !this.#agenda.isGivenUp(prize) &&
      !isDone(world, prize)
    );
  }

  #makePlan(world: World, here: Place, options: readonly Option[]): void {
    if (!this.#atlas.open.has(here)) this.#atlas = atlasFor(world);
    this.#plan = this.#agenda.next(world, this.#atlas, here, options);
    this.#plannedAt = world.tick;
    this.#legs = legsOn(this.#plan?.route);
    this.#reflexes.lookAgain();
  }

  /** At the end of a route: the last step, and a jump for what hangs overhead. */
  #arrive(world: World, cell: Cell): Buttons {
    const { player, level } = world;
    const { errand } = this;
    const offCentre = centreOf(cell.x) - player.x;
    const pace = Math.abs(offCentre) > FEEL.runSpeed ? 0 : Button.creep;
    const centring = Math.abs(offCentre) > FEEL.creepSpeed ? pace | buttonToward(offCentre) : 0;
    if (!errand || errand.kind === 'retreat' || errand.kind === 'shop') return 0;
    if (errand.kind === 'fight') {
      const opening = openingFor(level, player, errand.enemy, errand.option);
      return levelWith(cell, player) || (opening ? 0 : centring);
    }
    if (errand.kind === 'stroll') this.dropErrand();
    return levelWith(cell, player) || centring || (errand.area.y > cell.y ? hop(player) : 0);
  }

  /** In the air, or in a hazard that no dodge gets out of. */
  #flounder(player: Player): Buttons {
    return player.grounded ? hop(player) | pick(this.#random, [Button.left, Button.right]) : 0;
  }
}

const hop = (player: Player): Buttons => Button.jump & ~player.held;

/** Only a map of the user's may need a jump from the very edge. */
const atlasFor = ({ level, player, stage }: World): Atlas =>
  atlasOf(level, restingCell(level, player) ?? cellOf(player), stage === 'custom');
