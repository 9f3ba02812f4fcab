import { earn } from '../content/loot/gold.ts';
import { collect, isAt } from '../content/loot/pickups.ts';
import { centreOf, TILE, tiles } from '../core/units.ts';
import type { Area } from '../engine/terrain/level.ts';
import { bossIn, emit, refuse, type World } from '../engine/world.ts';
import { overlaps } from '../physics/box.ts';
import { takeExit } from './floors.ts';

/** Wide enough that a player with no key-up need not stop on the very tile. */
const REACH = { chest: tiles(0.5), exit: tiles(0.5), merchant: tiles(3) };

export type Usable = 'chest' | 'shop' | 'exit';

const boxOf = ({ x, y, width, height }: Area) => ({
  x: x * TILE + (width * TILE) / 2,
  y: y * TILE + (height * TILE) / 2,
  halfWidth: (width * TILE) / 2 + REACH.exit,
  halfHeight: (height * TILE) / 2,
});

const chestInReach = ({ player, chests }: World) =>
  chests.find((chest) => isAt(player, chest, REACH.chest));

/** What the use key would act on now. */
export function usableHere(world: World): Usable | null {
  const { player, level } = world;
  if (chestInReach(world)) return 'chest';
  if (level.exits.some((exit) => overlaps(player, boxOf(exit)))) return 'exit';
  return level.merchant && isAt(player, level.merchant, REACH.merchant) ? 'shop' : null;
}

export const isExitSealed = (world: World): boolean =>
  world.stage === 'arena' && bossIn(world) !== undefined;

/** Held, it opens chests and takes exits on the way. Only a fresh press speaks to the merchant. */
export function use(world: World, pressed: boolean): void {
  const usable = usableHere(world);
  const chest = chestInReach(world);
  if (chest) {
    const at = { x: centreOf(chest.x), y: centreOf(chest.y) };
    world.chests.splice(world.chests.indexOf(chest), 1);
    emit(world, { type: 'chest', ...at });
    earn(world, chest.gold, at);
    collect(world, chest.contents);
  } else if (usable === 'exit' && !isExitSealed(world)) takeExit(world);
  else if (usable === 'exit' && pressed) refuse(world, 'exitSealed');
  else if (usable === 'shop' && pressed) emit(world, { type: 'shop' });
}
