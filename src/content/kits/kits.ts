// What a run begins with.

import type { Player } from '../../engine/actors/player.ts';
import { createPlayer } from '../../engine/actors/player.ts';
import { addEffect } from '../../engine/effects/holding.ts';
import type { EffectId } from '../../engine/ids.ts';
import type { Item } from '../../engine/items.ts';

export interface Kit {
  name: string;
  hp: number;
  attack: number;
  /** A kept weapon for each slot. The first is in hand. */
  weapons: readonly Item[];
  effects: readonly EffectId[];
}

export const wanderer: Kit = {
  name: 'Wanderer',
  hp: 100,
  attack: 10,
  weapons: [
    { item: 'sword', tier: 1 },
    { item: 'knife', tier: 1 },
    { item: 'bow', tier: 1 },
  ],
  effects: ['desperation', 'longShots'],
};

export function playerWith({ hp, attack, weapons, effects }: Kit): Player {
  const player = createPlayer(hp, attack, weapons);
  for (const id of effects) addEffect(player, id);
  return player;
}
