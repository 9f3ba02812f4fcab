// What the bot has noticed: when it saw each enemy and each attack, and how truly.

import { between, chance, type Random } from '../core/random.ts';
import { isWithin } from '../core/units.ts';
import { NOBODY } from '../engine/actors/actor.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import { enemyWithId } from '../engine/actors/enemy.ts';
import { isBoss } from '../engine/actors/enemy-definition.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { SIGHT } from '../engine/actors/senses.ts';
import type { Hitbox } from '../engine/combat/hitbox.ts';
import type { World } from '../engine/world.ts';
import type { SkillLimits } from './skills.ts';

/** How the bot read an attack: when, and how wrongly. */
interface Reading {
  noticedAt: number;
  lateBy: number;
  widerBy: number;
}

export interface Threat extends Reading {
  hitbox: Hitbox;
}

interface Sighting extends Threat {
  /** The tick at which the strike begins. With its owner, that tells it from any other. */
  strikesAt: number;
}

export class Perception {
  /** The hostile hitboxes that it knows of, and whether one of them is news. */
  threats: Threat[] = [];
  startled = false;
  /** The enemies on the screen that it has had time to take in. */
  foes: Enemy[] = [];

  #sightings: Sighting[] = [];
  /** The ids of those with more to come of a string that it has noticed. It keeps an eye on them. */
  #inMidString: number[] = [];
  /** The id of what it last lifted. It has not forgotten a barrel that it threw itself. */
  #lastLoad = NOBODY;
  #inViewSince = new Map<number, number>();
  readonly #limits: SkillLimits;
  readonly #random: Random;

  constructor(limits: SkillLimits, random: Random) {
    this.#limits = limits;
    this.#random = random;
  }

  /** `quarry` is the enemy that it is after, if any. */
  look(world: World, hero: Hero, quarry: Enemy | null): void {
    if (hero.load !== NOBODY) this.#lastLoad = hero.load;
    this.#watchEnemies(world, hero);
    this.#watchAttacks(world, hero, quarry);
    const isNoticed = (id: number): boolean =>
      this.#inMidString.includes(id) || this.threats.some(({ hitbox }) => hitbox.owner === id);
    this.#inMidString = this.foes
      .filter(({ id, blowsLeft }) => blowsLeft > 0 && isNoticed(id))
      .map(({ id }) => id);
  }

  #watchEnemies({ enemies, tick }: World, hero: Hero): void {
    this.foes = [];
    for (const enemy of enemies) {
      const inView = isWithin(SIGHT, enemy.x - hero.x, enemy.y - hero.y);
      if (!inView && !isBoss(enemy)) continue;
      const since = this.#inViewSince.get(enemy.id);
      if (since === undefined) this.#inViewSince.set(enemy.id, tick);
      if (tick - (since ?? tick) >= this.#limits.reaction) this.foes.push(enemy);
    }
  }

  #watchAttacks({ hitboxes, enemies, tick }: World, hero: Hero, quarry: Enemy | null): void {
    const before = this.#sightings;
    this.#sightings = [];
    this.threats = [];
    this.startled = false;
    // The strikes that appear together are one attack, and are misjudged together.
    let fresh: Reading | undefined;
    for (const hitbox of hitboxes) {
      const { owner } = hitbox;
      if (!(hitbox.mask & hero.team) || hitbox.struck.includes(hero.id)) continue;
      const strikesAt = tick - hitbox.age;
      const known = before.find((old) => old.hitbox.owner === owner && old.strikesAt === strikesAt);
      const isWatched =
        quarry === null ||
        isOfOneBody(quarry, enemyWithId(enemies, owner)) ||
        this.#inMidString.includes(owner) ||
        (owner !== NOBODY && owner === this.#lastLoad);
      if (!known) fresh ??= this.#read(tick, !isWatched);
      const { noticedAt, lateBy, widerBy } = known ?? (fresh as Reading);
      const sighting = { hitbox, strikesAt, noticedAt, lateBy, widerBy };
      this.#sightings.push(sighting);
      if (tick >= noticedAt) this.threats.push(sighting);
      if (tick === noticedAt) this.startled = true;
    }
  }

  #read(tick: number, isDistracted: boolean): Reading {
    const { reaction, timing, distance, lapses, blindSide } = this.#limits;
    return {
      noticedAt: chance(this.#random, isDistracted ? blindSide : lapses)
        ? Number.POSITIVE_INFINITY
        : tick + reaction,
      lateBy: between(this.#random, -timing, timing),
      widerBy: between(this.#random, -distance, distance),
    };
  }
}

/** To watch any part of a boss is to watch all of it. */
const isOfOneBody = (one: Enemy, other: Enemy | undefined): boolean =>
  (one.partOf?.id ?? one.id) === (other?.partOf?.id ?? other?.id);
