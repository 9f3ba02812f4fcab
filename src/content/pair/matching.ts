// While two heroes are in the world, their foes are a match for two.

import { divide, percent } from '../../core/units.ts';
import type { Actor, HeldEffect } from '../../engine/actors/actor.ts';
import { heldEffect, Team } from '../../engine/actors/actor.ts';
import { isEnemy } from '../../engine/actors/enemy.ts';
import { ENEMIES, isBoss } from '../../engine/actors/enemy-definition.ts';
import { addEffect, removeEffect } from '../../engine/effects/holding.ts';
import type { World } from '../../engine/world.ts';
import { partyOf } from '../../engine/world.ts';

/** In percent. Fodder is there to die in a few hits, from either. */
const HEALTH = { fodder: 100, specialist: 130, heavy: 150, boss: 150 };

const healthOf = (foe: Actor): number =>
  HEALTH[isEnemy(foe) && !isBoss(foe) ? ENEMIES[foe.type].rank : 'boss'];

/** A wound stays the same share of the whole, so a friend's coming or going neither heals nor hurts. */
function resize(foe: Actor, maxHp: number): void {
  if (foe.hp > 0) foe.hp = Math.max(1, divide(foe.hp * maxHp, foe.maxHp));
  foe.maxHp = maxHp;
}

function match(foe: Actor): void {
  addEffect(foe, 'outnumbered').counter = foe.maxHp;
  resize(foe, percent(foe.maxHp, healthOf(foe)));
}

function unmatch(foe: Actor, { counter }: HeldEffect): void {
  resize(foe, counter);
  removeEffect(foe, 'outnumbered');
}

/** After each step of a run for two. */
export function matchFoes(world: World): void {
  const areTwo = partyOf(world).length > 1;
  for (const foe of [...world.enemies, ...world.heroes]) {
    const held = heldEffect(foe, 'outnumbered');
    if (areTwo && !held && foe.team === Team.foes) match(foe);
    else if (!areTwo && held) unmatch(foe, held);
  }
}
