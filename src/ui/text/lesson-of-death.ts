// What the player should know of the thing that killed them.

import { latestPatternOf, patternOf } from '../../content/bosses/announcing.ts';
import { isEnemyId } from '../../content/enemies/bestiary.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import { EFFECTS } from '../../engine/effects/effect.ts';
import type { EffectId, EnemyId, MachineId, TileId } from '../../engine/ids.ts';
import { MACHINES } from '../../engine/machines/machine.ts';
import { TILES } from '../../engine/terrain/tile.ts';
import type { World } from '../../engine/world.ts';
import { capitalised, theEnemy } from './wording.ts';

/** Empty if there is nothing to say. */
export function lessonOf(world: World): string {
  const cause = world.cause ?? '';
  if (isEnemyId(cause))
    return answerTo(world, cause) ?? `${explained(ENEMIES[cause])} ${ENEMIES[cause].answer}`.trim();
  if (Object.hasOwn(TILES, cause)) return explained(TILES[cause as TileId]);
  if (Object.hasOwn(MACHINES, cause)) return explained(MACHINES[cause as MachineId]);
  return Object.hasOwn(EFFECTS, cause) ? explained(EFFECTS[cause as EffectId]) : '';
}

function explained(thing: { name: string; description: string; advice?: string }): string {
  const words = thing.advice ?? thing.description;
  return words && `${capitalised(thing.name)}: ${words}`;
}

/** A boss's latest attack: how it is told, and what to do. */
function answerTo({ enemies }: World, type: EnemyId): string | undefined {
  const boss = enemies.find((enemy) => enemy.type === type);
  const latest = boss && latestPatternOf(boss);
  const pattern = patternOf(type, latest ?? null);
  return (
    pattern &&
    `That was its ${pattern.name}. When ${theEnemy(type)} ${pattern.tell}, ${pattern.answer}.`
  );
}
