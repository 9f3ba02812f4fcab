// Where to go next: the nearest thing worth doing on this floor, and the exit when none is left.
import { pick, type Random } from '../core/random.ts';
import { type Cell, centreOf, seconds, TILE } from '../core/units.ts';
import type { Enemy } from '../enemies/enemy.ts';
import { hasRoomFor } from '../game/inventory.ts';
import { isExitSealed } from '../game/use.ts';
import type { World } from '../game/world.ts';
import type { Area } from '../level/level.ts';
import { canStand } from '../level/moves.ts';
import { type Place, touches } from '../level/navigation.ts';
import { FEEL } from '../physics/walker.ts';
import { type Option, openingFor, worthOf } from './arms.ts';
import { type Atlas, type Found, nearest, regionAround } from './atlas.ts';

export type Errand =
  | { kind: 'fight'; key: string; enemy: Enemy; option: Option }
  | { kind: 'fetch' | 'chest' | 'shop' | 'exit' | 'stroll'; key: string; area: Area };

/** Ticks spent on an errand, beyond the way there, after which it is given up. */
const PATIENCE = seconds(12);

/** The errands of one floor, and the patience left for each. */
export class Agenda {
  #spent = new Map<string, number>();
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
  }

  /** Counts a tick against an errand. False once it is given up. */
  persist({ key, kind }: Errand): boolean {
    const spent = (this.#spent.get(key) ?? 0) + 1;
    this.#spent.set(key, spent);
    return spent < PATIENCE || kind === 'exit';
  }

  drop({ key }: Errand): void {
    this.#spent.set(key, PATIENCE);
  }

  next(world: World, atlas: Atlas, here: Place, options: readonly Option[]): Found<Errand> | null {
    const search = (errands: Errand[], bounds: ReadonlySet<Place>): Found<Errand> | null =>
      errands.length === 0
        ? null
        : nearest(atlas.chart, here, bounds, (cell, place) =>
            errands.find((errand) => serves(world, errand, cell, place)),
          );
    const chores = errandsIn(world, options).filter(
      ({ key }) => (this.#spent.get(key) ?? 0) < PATIENCE,
    );
    const found =
      search(chores, regionAround(atlas, here)) ??
      search(chores, atlas.open) ??
      search(exitsOf(world), atlas.open) ??
      search([this.#stroll(world, atlas)], atlas.reached);
    if (found && !this.#spent.has(found.prize.key)) this.#spent.set(found.prize.key, -found.ticks);
    return found;
  }

  /** With no way out it wanders, and gives everything another try. */
  #stroll({ level }: World, atlas: Atlas): Errand {
    this.#spent.clear();
    const place = pick(this.#random, [...atlas.reached]);
    return errandAt('stroll', { x: place % level.width, y: Math.floor(place / level.width) });
  }
}

const errandAt = (kind: Exclude<Errand['kind'], 'fight'>, { x, y }: Cell): Errand => ({
  kind,
  key: `${kind} ${x} ${y}`,
  area: { x, y, width: 1, height: 1 },
});

const exitsOf = (world: World): Errand[] =>
  isExitSealed(world) ? [] : world.level.exits.map((area) => ({ kind: 'exit', key: 'exit', area }));

function errandsIn(
  { enemies, loot, coins, chests, level, player }: World,
  options: readonly Option[],
): Errand[] {
  const kept = options.filter(({ weapon }) => weapon !== 'dagger');
  return [
    ...enemies.map((enemy): Errand => {
      const worth = (option: Option): number => worthOf(player, option, enemy, 0);
      const option = kept.reduce((best, other) => (worth(other) > worth(best) ? other : best));
      // Each wound makes it a new errand, so only a fight that goes nowhere is given up.
      return { kind: 'fight', key: `fight ${enemy.id} ${enemy.hp}`, enemy, option };
    }),
    ...loot.filter((item) => hasRoomFor(player, item)).map((item) => errandAt('fetch', item)),
    ...coins.map((cell) => errandAt('fetch', cell)),
    ...chests.map((cell) => errandAt('chest', cell)),
    ...(level.merchant ? [errandAt('shop', level.merchant)] : []),
  ];
}

/** Whether an errand can be done from a place. */
function serves({ level }: World, errand: Errand, cell: Cell, place: Place): boolean {
  if (errand.kind !== 'fight') {
    const { area } = errand;
    if (cell.x < area.x || cell.x >= area.x + area.width) return false;
    // What can be walked to is not jumped at from below.
    const isOnGround =
      area.height === 1 && canStand(level, cell.x, area.y) && errand.kind !== 'exit';
    return isOnGround ? cell.y === area.y : touches(level, place, area);
  }
  const stance = { x: centreOf(cell.x), y: cell.y * TILE + FEEL.halfHeight };
  return (
    openingFor(level, stance, errand.enemy, errand.option) !== null &&
    canStand(level, cell.x, cell.y)
  );
}

export function isDone({ enemies, loot, coins, chests }: World, errand: Errand): boolean {
  if (errand.kind === 'fight') return !enemies.includes(errand.enemy);
  const isThere = ({ x, y }: Cell): boolean => x === errand.area.x && y === errand.area.y;
  if (errand.kind === 'fetch') return !loot.some(isThere) && !coins.some(isThere);
  return errand.kind === 'chest' && !chests.some(isThere);
}
