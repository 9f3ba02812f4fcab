// The terms that an event states, and that the mark which it leaves then keeps.

import type { Cell } from '../../core/units.ts';
import { seconds, tiles } from '../../core/units.ts';
import type { Actor } from '../../engine/actors/actor.ts';
import { addEnemy } from '../../engine/actors/spawning.ts';
import type { World } from '../../engine/world.ts';

export const CURSE = { kills: 6, harm: 200 };
export const WAGER = { stake: 25, kills: 6, prize: 100 };
export const IMP = { share: 50, every: seconds(1), range: tiles(9) };

export function callImp(world: World, friend: Actor, cell: Cell): void {
  const imp = addEnemy(world, 'imp', cell);
  if (imp) imp.target = friend.id;
}
