// What a run took and chose, and what dealt its damage late on.

import { charmsOf } from '../content/charms/charms.ts';
import type { SourceKind } from '../content/damage-sources.ts';
import { kindOfSource } from '../content/damage-sources.ts';
import { judgeFind } from '../content/loot/finds.ts';
import { instanceOf } from '../content/weapons/equipment.ts';
import { centreOf, isWithin } from '../core/units.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { SIGHT } from '../engine/actors/senses.ts';
import type { GameEvent } from '../engine/events.ts';
import type { WeaponId } from '../engine/ids.ts';
import type { World } from '../engine/world.ts';

export interface Build {
  /** The charms worn at the end, the weapons and affixes that it hit with, and the kit. */
  taken: Record<'charm' | 'weapon' | 'affix' | 'kit', string[]>;
  /** Offers answered, finds weighed against the weapon held, purchases, and forks in the route. */
  choices: Record<'offers' | 'finds' | 'purchases' | 'exits', number>;
  lateDamage: Partial<Record<SourceKind, number>>;
}

export const LATE_FROM_DEPTH = 7;
/** A weapon or affix counts as taken once it has made this many hits. */
const FEWEST_HITS = 10;

export class Ledger {
  readonly #choices = { offers: 0, finds: 0, purchases: 0, exits: 0 };
  readonly #hits = { weapon: new Map<string, number>(), affix: new Map<string, number>() };
  /** Where, on this floor, a find has been weighed. The weapon that a swap leaves there is no new one. */
  readonly #weighed = new Set<string>();
  #hasFork = false;
  #dealtEarly: World['dealt'] | null = null;

  /** Call after each step. */
  note(world: World, events: readonly GameEvent[]): void {
    const { loot, tick } = world;
    const [hero] = world.heroes;
    for (const event of events) {
      if ((event.type === 'choose' || event.type === 'buy') && event.id !== hero.id) continue;
      if (event.type === 'choose') this.#choices.offers++;
      else if (event.type === 'buy') this.#choices.purchases++;
      else if (event.type === 'hit' && event.target !== 'player') this.#noteHit(hero, event.by);
      else if (event.type === 'floor' && event.tick > 0) {
        this.#choices.exits += Number(this.#hasFork);
        this.#weighed.clear();
        if (event.depth >= LATE_FROM_DEPTH) this.#dealtEarly ??= { ...world.dealt };
      }
    }
    this.#hasFork = world.onward.length > 1;
    if (tick % 10 !== 0) return;
    for (const find of loot) {
      const isNear = isWithin(SIGHT, centreOf(find.x) - hero.x, centreOf(find.y) - hero.y);
      if (!isNear || judgeFind(hero, find) !== 'choice') continue;
      const place = `${find.x} ${find.y}`;
      if (!this.#weighed.has(place)) this.#choices.finds++;
      this.#weighed.add(place);
    }
  }

  close({ heroes: [hero], kit, dealt }: World): Build {
    const used = (hits: Map<string, number>): string[] =>
      [...hits].filter(([, count]) => count >= FEWEST_HITS).map(([id]) => id);
    const lateDamage: Build['lateDamage'] = {};
    for (const [source, total] of Object.entries(dealt)) {
      const kind = kindOfSource(source);
      const early = (this.#dealtEarly ?? dealt)[source] ?? 0;
      lateDamage[kind] = (lateDamage[kind] ?? 0) + total - early;
    }
    const { weapon, affix } = this.#hits;
    return {
      taken: { charm: charmsOf(hero), weapon: used(weapon), affix: used(affix), kit: [kit] },
      choices: this.#choices,
      lateDamage,
    };
  }

  #noteHit(hero: Hero, source: string): void {
    if (kindOfSource(source) !== 'weapons') return;
    const count = (hits: Map<string, number>, id: string) => hits.set(id, (hits.get(id) ?? 0) + 1);
    const affix = instanceOf(hero, source as WeaponId)?.affix;
    count(this.#hits.weapon, source);
    if (affix) count(this.#hits.affix, affix);
  }
}
