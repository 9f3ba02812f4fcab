// What an actor's effects add up to. It is worked out once for each list of effects, and kept
// outside the world, so a save holds only ids and counters.

import type { Actor, HeldEffect } from '../actors/actor.ts';
import { LASTING } from '../actors/actor.ts';
import { isEnemy } from '../actors/enemy.ts';
import { ENEMIES } from '../actors/enemy-definition.ts';
import type { Attack } from '../combat/strike.ts';
import type { EffectId } from '../ids.ts';
import type { Effect } from './effect.ts';
import { EFFECTS } from './effect.ts';
import type { Clash, Stat, StatModifier } from './modifiers.ts';
import { BASE_STATS, modified } from './modifiers.ts';

/** One effect as it acts on one actor. */
export interface Source {
  id: string;
  level: number;
  owner: number;
  effect: Pick<Effect, 'modifiers' | 'immuneTo' | 'resolvesLast'> & { on: object };
}

interface Sheet {
  /** With every modifier that has no condition. */
  stats: typeof BASE_STATS;
  conditional: { modifier: StatModifier; level: number }[];
  /** An enemy's own kind comes first, and then its effects from the oldest, bar those that resolve last. */
  sources: Source[];
  /** The effects that have a `pulse`. */
  pulsing: { held: HeldEffect; period: number }[];
  /** The same with each affix that the actor has struck with. */
  withAffix: Partial<Record<EffectId, Sheet>>;
}

/** An actor's list is replaced whenever it changes, so no entry here can be stale. */
const sheets = new WeakMap<readonly HeldEffect[], Sheet>();

function sheetOf(actor: Actor): Sheet {
  let sheet = sheets.get(actor.effects);
  if (!sheet) {
    const sources: Source[] = actor.effects.map(({ id, level, owner }) =>
      sourceOf(id, level, owner),
    );
    sources.sort((a, b) => Number(a.effect.resolvesLast) - Number(b.effect.resolvesLast));
    if (isEnemy(actor))
      sources.unshift({ id: actor.type, level: 1, owner: actor.id, effect: ENEMIES[actor.type] });
    sheet = addUp(sources);
    for (const held of actor.effects) {
      const { on, period } = EFFECTS[held.id];
      if (on.pulse) sheet.pulsing.push({ held, period });
    }
    sheets.set(actor.effects, sheet);
  }
  return sheet;
}

export const sourceOf = (id: EffectId, level: number, owner: number): Source => ({
  id,
  level,
  owner,
  effect: EFFECTS[id],
});

function addUp(sources: Source[]): Sheet {
  const sheet: Sheet = {
    stats: { ...BASE_STATS },
    conditional: [],
    sources,
    pulsing: [],
    withAffix: {},
  };
  for (const operation of ['plus', 'times']) {
    for (const { effect, level } of sources) {
      for (const modifier of effect.modifiers) {
        if ('reshape' in modifier || modifier.operation !== operation) continue;
        if (modifier.when) sheet.conditional.push({ modifier, level });
        else sheet.stats[modifier.stat] = modified(sheet.stats[modifier.stat], modifier, level);
      }
    }
  }
  return sheet;
}

/** An actor's effects, and the affix of the weapon behind one of its own hits. */
export const sourcesOf = (actor: Actor, affix: EffectId | null = null): readonly Source[] =>
  sheetWith(actor, affix).sources;

function sheetWith(actor: Actor, affix: EffectId | null): Sheet {
  const sheet = sheetOf(actor);
  if (!affix) return sheet;
  sheet.withAffix[affix] ??= addUp([...sheet.sources, sourceOf(affix, 1, actor.id)]);
  return sheet.withAffix[affix];
}

export const pulsingOn = (actor: Actor): Sheet['pulsing'] => sheetOf(actor).pulsing;

/** A live stat. Every rule asks here, so no effect can go unread. */
export function statOf(actor: Actor, stat: Stat, clash?: Clash): number {
  const affix = clash?.hit.owner === actor.id ? clash.hit.affix : null;
  const { stats, conditional } = sheetWith(actor, affix);
  let value = stats[stat];
  for (const { modifier, level } of conditional)
    if (modifier.stat === stat && modifier.when?.(actor, clash))
      value = modified(value, modifier, level);
  return value;
}

/** The actor as it will be once the effects that end within so many ticks have gone. */
export function actorAfter(actor: Actor, ticks: number): Actor {
  const stays = (held: HeldEffect): boolean => held.ticks === LASTING || held.ticks > ticks;
  return actor.effects.every(stays) ? actor : { ...actor, effects: actor.effects.filter(stays) };
}

export const isHeld = (actor: Actor): boolean =>
  actor.effects.length > 0 && statOf(actor, 'held') > 0;

export const isHidden = (actor: Actor): boolean => statOf(actor, 'hidden') > 0;

/** The first effect that changes a stat. */
export const sourceOfStat = (actor: Actor, stat: Stat): Source | undefined =>
  sourcesOf(actor).find(({ effect }) =>
    effect.modifiers.some((modifier) => 'stat' in modifier && modifier.stat === stat),
  );

/** An attack as this actor makes it, with a weapon that may have an affix. */
export function reshaped(actor: Actor, attack: Attack, affix: EffectId | null): Attack {
  return sourcesOf(actor, affix)
    .flatMap(({ effect }) => effect.modifiers)
    .reduce(
      (strikes, modifier) => ('reshape' in modifier ? modifier.reshape(strikes) : strikes),
      attack,
    );
}
