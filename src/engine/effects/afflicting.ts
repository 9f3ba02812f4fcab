// Statuses and elements, which come to every actor by the same rules.

import type { Cell } from '../../core/units.ts';
import { percent } from '../../core/units.ts';
import { boxOfCell, overlaps } from '../../physics/box.ts';
import type { Actor } from '../actors/actor.ts';
import { about, hasEffect, heldEffect, LASTING, NOBODY } from '../actors/actor.ts';
import { isEnemy } from '../actors/enemy.ts';
import { isBoss } from '../actors/enemy-definition.ts';
import { isHero } from '../actors/hero.ts';
import { interrupt, stopAction } from '../actors/interrupt.ts';
import { bearerOf } from '../encounters/members.ts';
import type { EffectId, ElementId, SoundId } from '../ids.ts';
import type { Colour } from '../looks.ts';
import { cellsTouchedBy, touchTile } from '../terrain/changes.ts';
import type { World } from '../world.ts';
import { actorsIn, actorWithId, emit } from '../world.ts';
import { EFFECTS } from './effect.ts';
import { addEffect, removeEffect } from './holding.ts';
import { sourcesOf, statOf } from './stats.ts';
import { trigger } from './triggers.ts';

/** The player is never held still for longer. */
const LONGEST_HOLD = 20;

export interface Element {
  name: string;
  description: string;
  /** What it does to an actor. What it does to a tile is in that tile's `on`. */
  status: EffectId;
  /** Tints the strikes that carry it. */
  colour: Colour;
  sounds: { touch: SoundId; burst: SoundId };
}

export const ELEMENTS = {} as Record<ElementId, Element>;
export const isElement = (tag: string): tag is ElementId => Object.hasOwn(ELEMENTS, tag);

function isImmune(actor: Actor, id: EffectId): boolean {
  if (isBoss(actor) && EFFECTS[id].hinders === 'holds') return true;
  return sourcesOf(actor).some(({ effect }) => effect.immuneTo.includes(id));
}

export function durationOn(actor: Actor, id: EffectId): number {
  const { lasts, hinders } = EFFECTS[id];
  if (lasts === LASTING) return lasts;
  const ticks = Math.max(1, percent(lasts, statOf(actor, 'statusTime')));
  return hinders === 'holds' && isHero(actor) ? Math.min(ticks, LONGEST_HOLD) : ticks;
}

/** Gives an actor a status, or one more stack of it. False if the actor is dead or immune. */
export function afflict(
  world: World,
  touched: Actor,
  status: EffectId,
  owner = NOBODY,
  chain = world.chain,
): boolean {
  const actor = bearerOf(world, touched);
  if (actor.hp === 0 || isImmune(actor, status)) return false;
  const { ends, stacks, hinders } = EFFECTS[status];
  const held = heldEffect(actor, status);
  const isNew = !held;
  const ended = ends.filter((other) => hasEffect(actor, other));
  for (const other of ended) removeEffect(actor, other);
  addEffect(actor, status, {
    level: Math.min(stacks, (held?.level ?? 0) + 1),
    // An interruption is over at once, and its time only holds off the next.
    ticks: held && hinders === 'interrupts' ? held.ticks : durationOn(actor, status),
    // The terrain may feed a status, but it stays the work of whoever began it.
    owner: held && owner === NOBODY ? held.owner : owner,
  });
  if (isNew) {
    emit(world, { type: 'status', ...about(actor), status });
    if (hinders !== 'nothing' && isEnemy(actor)) interrupt(world, actor);
    if (hinders === 'holds' && isEnemy(actor)) stopAction(world, actor);
  }
  trigger(world, actor, 'afflicted', { status, isNew }, chain);
  const causer = actorWithId(world, owner);
  if (causer && causer !== actor)
    trigger(world, causer, 'afflict', { status, isNew, other: actor, ended }, chain);
  return true;
}

/** An element on an actor also reaches the tiles that it stands in. */
export function touchActor(
  world: World,
  actor: Actor,
  element: ElementId,
  owner = NOBODY,
  chain = world.chain,
): void {
  afflict(world, actor, ELEMENTS[element].status, owner, chain);
  touchTilesUnder(world, actor, element);
}

export function touchTilesUnder(world: World, actor: Actor, element: ElementId): void {
  for (const cell of cellsTouchedBy(world.level, actor)) touchTile(world, cell, [element]);
}

/** Touches a tile, and whatever is on it. */
export function touchCell(world: World, cell: Cell, element: ElementId, owner = NOBODY): void {
  const box = boxOfCell(cell);
  for (const actor of actorsIn(world))
    if (overlaps(actor, box)) afflict(world, actor, ELEMENTS[element].status, owner);
  touchTile(world, cell, [element]);
}
