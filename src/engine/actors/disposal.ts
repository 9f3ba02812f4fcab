// The phase after the last blow of a tick, and the only one in which enemies come and go.

import { ENEMIES, type EnemyId } from '../../content/enemies/bestiary.ts';
import type { Item } from '../../content/loot/items.ts';
import { earn } from '../../content/loot/pickups.ts';
import { lootOf } from '../../content/loot/placement.ts';
import { triggerCharms } from '../../content/weapons/attacking.ts';
import { LAST_DEPTH } from '../../content/zones/zones.ts';
import { cellOf, tiles } from '../../core/units.ts';
import { dispose } from '../../physics/disposal.ts';
import { feetRow, safeLanding } from '../../physics/grid.ts';
import { sweepX } from '../../physics/sweep.ts';
import { about } from '../combat/health.ts';
import { isSpent, spend } from '../combat/hitbox.ts';
import { bossIn, emit, type World } from '../world.ts';
import type { Enemy } from './enemy.ts';
import { servantsOf } from './enemy-turn.ts';
import { alarm } from './senses.ts';
import { addEnemy } from './spawning.ts';

const isDead = (enemy: Enemy): boolean => enemy.hp === 0;
const CHILD_SPACING = tiles(0.5);
const LONGEST_ITEM_FALL = 12;

export function disposeAndSpawn(world: World, summoners: readonly Enemy[]): void {
  // Twice, since servants fall with their master.
  for (let round = 0; round < 2; round++)
    dispose(world.enemies, isDead, (enemy) => bury(world, enemy));
  for (const summoner of summoners) {
    const summons = ENEMIES[summoner.type].trick?.summons;
    const servant =
      summons && !isDead(summoner) && spawnBeside(world, summoner, summons.type, summoner.facing);
    if (servant) servant.master = summoner.id;
  }
  dispose(world.hitboxes, isSpent);
}

function bury(world: World, enemy: Enemy): void {
  const kind = ENEMIES[enemy.type];
  world.player.kills++;
  emit(world, { type: 'kill', ...about(enemy) });
  for (const hitbox of world.hitboxes) {
    const unfinished = hitbox.follows || hitbox.carries || hitbox.age < 0 || enemy.fight !== null;
    if (hitbox.owner === enemy.id && unfinished) spend(hitbox);
  }
  triggerCharms(world, 'kill', enemy);
  if (enemy.gold > 0) earn(world, enemy.gold, enemy);
  if (enemy.drop) dropItem(world, enemy, enemy.drop);
  if (kind.splitsInto) for (const side of [-1, 1]) spawnBeside(world, enemy, kind.splitsInto, side);
  if (kind.trick?.summons) for (const servant of servantsOf(world, enemy)) servant.hp = 0;
  const inLastArena = world.stage === 'arena' && world.depth === LAST_DEPTH;
  if (enemy.fight && inLastArena && !bossIn(world)) world.outcome = 'won';
}

function spawnBeside(world: World, parent: Enemy, type: string, side: number): Enemy | null {
  const child = parent.y < 0 ? null : addEnemy(world, type as EnemyId, cellOf(parent));
  if (!child) return null;
  const cell = cellOf({ x: child.x + side * 2 * CHILD_SPACING, y: child.y });
  if (safeLanding(world.level, cell.x, cell.y, 1) !== null)
    child.x += sweepX(world.level, child, side * CHILD_SPACING);
  // The swing that split the parent is still going, and would cut the children down unseen.
  for (const { struck } of world.hitboxes) if (struck.includes(parent.id)) struck.push(child.id);
  alarm(child, world.player);
  emit(world, { type: 'spawn', ...about(child) });
  return child;
}

/** An item that would land in a hazard or a pit lands on the player's last safe ground. */
function dropItem(world: World, enemy: Enemy, item: Item): void {
  const { x } = cellOf(enemy);
  const y = safeLanding(world.level, x, feetRow(enemy), LONGEST_ITEM_FALL);
  world.loot.push(lootOf(item, y === null ? world.player.safeGround : { x, y }));
}
