// What the bot has noticed. Its skill acts here alone: on when it sees a thing, and how truly.
import { between, chance, type Random } from '../core/random.ts';
import type { Enemy } from '../enemies/enemy.ts';
import { SIGHT } from '../enemies/senses.ts';
import { PLAYER_ID } from '../game/player.ts';
import type { World } from '../game/world.ts';
import type { Hitbox } from '../weapons/hitbox.ts';
import type { Traits } from './skills.ts';

export interface Threat {
  hitbox: Hitbox;
  /** Ticks by which the bot believes it to be later than it is. */
  error: number;
}

interface Sighting {
  owner: number;
  /** The tick at which the strike begins. With its owner, that tells it from any other. */
  strikesAt: number;
  noticedAt: number;
  error: number;
}

export class Eyes {
  /** The hostile hitboxes that it knows of, and whether one of them is news. */
  threats: Threat[] = [];
  startled = false;
  /** The enemies on the screen that it has had time to take in. */
  foes: Enemy[] = [];

  #sightings: Sighting[] = [];
  #inViewSince = new Map<number, number>();
  readonly #traits: Traits;
  readonly #random: Random;

  constructor(traits: Traits, random: Random) {
    this.#traits = traits;
    this.#random = random;
  }

  look(world: World): void {
    this.#watchEnemies(world);
    this.#watchAttacks(world);
  }

  #watchEnemies({ enemies, player, tick }: World): void {
    this.foes = [];
    for (const enemy of enemies) {
      const inView =
        Math.abs(enemy.x - player.x) <= SIGHT.across && Math.abs(enemy.y - player.y) <= SIGHT.up;
      if (!inView && !enemy.fight) continue;
      const since = this.#inViewSince.get(enemy.id);
      if (since === undefined) this.#inViewSince.set(enemy.id, tick);
      if (tick - (since ?? tick) >= this.#traits.reaction) this.foes.push(enemy);
    }
  }

  #watchAttacks({ hitboxes, tick }: World): void {
    const before = this.#sightings;
    this.#sightings = [];
    this.threats = [];
    this.startled = false;
    // The strikes that appear together are one attack, and are misjudged together.
    let reading: Pick<Sighting, 'noticedAt' | 'error'> | undefined;
    for (const hitbox of hitboxes) {
      const { owner } = hitbox;
      if (owner === PLAYER_ID || hitbox.struck.includes(PLAYER_ID)) continue;
      const strikesAt = tick - hitbox.age;
      let sighting = before.find((old) => old.owner === owner && old.strikesAt === strikesAt);
      if (!sighting) {
        reading ??= this.#read(tick);
        sighting = { owner, strikesAt, ...reading };
      }
      this.#sightings.push(sighting);
      if (tick >= sighting.noticedAt) this.threats.push({ hitbox, error: sighting.error });
      if (tick === sighting.noticedAt) this.startled = true;
    }
  }

  #read(tick: number): Pick<Sighting, 'noticedAt' | 'error'> {
    const { reaction, timing, lapses } = this.#traits;
    return {
      noticedAt: chance(this.#random, lapses) ? Number.POSITIVE_INFINITY : tick + reaction,
      error: between(this.#random, -timing, timing),
    };
  }
}
