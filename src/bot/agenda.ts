// Where to go next: the nearest thing worth doing on this floor, and the exit when none is left.

import { pick, type Random } from '../core/random.ts';
import { cellOf, seconds } from '../core/units.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import { leversIn } from '../engine/actors/enemy-definition.ts';
import type { Hero } from '../engine/actors/hero.ts';
import type { PlaceSet } from '../engine/navigation/place-set.ts';
import type { Found } from '../engine/navigation/search.ts';
import type { World } from '../engine/world.ts';
import { leadsOn } from '../maps/campaign.ts';
import type { Place } from '../physics/grid.ts';
import { cellAt } from '../physics/grid.ts';
import { type Atlas, nearestIn, regionAround } from './atlas.ts';
import type { AttackOption } from './attack-choice.ts';
import { leaderOf, rescuesIn, Share, stationsBy } from './company.ts';
import {
  choresIn,
  type Errand,
  errandAt,
  exitsIn,
  liftsIn,
  retreatFrom,
  serves,
} from './errands.ts';
import type { Taste } from './taste.ts';

/** Ticks spent on an errand, beyond the way there, after which it is given up. */
const PATIENCE = seconds(30);
/** Standing at the place with nothing to show for it wears patience this many times faster. */
const FRUSTRATION = 8;

/** In ticks, for something to throw or for shelter. */
const LONGEST_DETOUR = 60;
const ENDLESS: readonly Errand['kind'][] = ['exit', 'post', 'follow'];

export class Agenda {
  readonly share = new Share();
  readonly #random: Random;
  readonly #taste: Taste;
  /** Ticks spent on each errand of this floor. */
  readonly #spent = new Map<string, number>();

  /** The exit that it will take, of two. By chance, so that a sweep of runs covers every route. */
  readonly #exit: number;

  constructor(random: Random, taste: Taste) {
    this.#taste = taste;
    this.#random = random;
    this.#exit = random(2);
  }

  /** Counts a tick against an errand. */
  spendTick({ key, kind }: Errand, hasArrived: boolean): void {
    const wear = hasArrived && kind !== 'shop' ? FRUSTRATION : 1;
    this.#spent.set(key, (this.#spent.get(key) ?? 0) + wear);
  }

  isGivenUp({ key, kind }: Errand): boolean {
    return !ENDLESS.includes(kind) && (this.#spent.get(key) ?? 0) >= PATIENCE;
  }

  drop({ key }: Errand): void {
    this.#spent.set(key, PATIENCE);
  }

  next(
    world: World,
    hero: Hero,
    atlas: Atlas,
    here: Place,
    options: readonly AttackOption[],
    lit: Enemy | undefined,
  ): Found<Errand> | null {
    const search = (
      errands: Errand[],
      bounds: PlaceSet,
      furthest?: number,
    ): Found<Errand> | null =>
      errands.length === 0
        ? null
        : nearestIn(
            atlas,
            here,
            bounds,
            (cell, place) => errands.find((errand) => serves(world, hero, errand, cell, place)),
            furthest,
          );
    const leader = leaderOf(world, hero);
    const isOpen = (errand: Errand): boolean => !this.isGivenUp(errand);
    const chores = choresIn(world, hero, options, this.#taste).filter(
      (chore) => isOpen(chore) && (!leader || this.share.includes(world, hero, leader, chore)),
    );
    const standBy = [errandAt('follow', cellAt(atlas.chart.grid, here))];
    const waysOn = (): Errand[] => exitsIn(world).filter((_, exit) => leadsOn(world.level, exit));
    const region = regionAround(atlas, here);
    const lifts = leader ? [] : liftsIn(world, hero, this.#taste).filter(isOpen);
    const found =
      search(lit ? [retreatFrom(lit)] : [], region, LONGEST_DETOUR) ??
      search(rescuesIn(world, hero).filter(isOpen), atlas.open) ??
      search(lifts, region, LONGEST_DETOUR) ??
      search(chores, region) ??
      search(region.size === atlas.reached.size ? [] : chores, atlas.open) ??
      (leader && search(stationsBy(world, leader), atlas.open)) ??
      (leader?.hp ? search(standBy, atlas.reached) : null) ??
      search(waysOn().slice(this.#exit, this.#exit + 1), atlas.open) ??
      search(waysOn(), atlas.open) ??
      search(
        leversIn(world).map((lever) => errandAt('work', cellOf(lever))),
        atlas.open,
      ) ??
      search(
        chores.map((chore) => (chore.kind === 'fight' ? { ...chore, standOff: 0 } : chore)),
        atlas.open,
      ) ??
      search(this.#strolls(atlas), atlas.reached);
    if (found && !this.#spent.has(found.prize.key)) this.#spent.set(found.prize.key, -found.ticks);
    return found;
  }

  /** With no way out it wanders, and gives everything another try. */
  #strolls({ chart, reached }: Atlas): Errand[] {
    this.#spent.clear();
    if (reached.size === 0) return [];
    return [errandAt('stroll', cellAt(chart.grid, pick(this.#random, reached.list)))];
  }
}
