// What a second hero changes in the bot's errands. Either raises the other. The second keeps to the
// first, joins their fights, and leaves them what they have not passed over.

import { countOf } from '../content/loot/bag.ts';
import { isAt } from '../content/loot/pickups.ts';
import type { Cell, Point } from '../core/units.ts';
import { centreOf, tiles } from '../core/units.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import { isProp } from '../engine/actors/enemy.ts';
import { isBoss } from '../engine/actors/enemy-definition.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { FIRST_HERO } from '../engine/actors/hero.ts';
import { SIGHT } from '../engine/actors/senses.ts';
import { isSealed } from '../engine/encounters/members.ts';
import type { Loot } from '../engine/items.ts';
import { restingCell } from '../engine/navigation/resting.ts';
import type { World } from '../engine/world.ts';
import { friendOf } from '../engine/world.ts';
import { canRaise } from '../run/falling.ts';
import type { Errand } from './errands.ts';
import { errandAt, exitsIn } from './errands.ts';
import { isNear } from './reach.ts';

/** It starts no fight further from its leader than this, so it wakes nothing that they would pass. */
const AT_HAND = { across: tiles(5), up: tiles(2.5) };
/** It strays no further from them than this. */
const LEASH = { across: tiles(14), up: tiles(8) };
const LOOKED_AT_FROM = tiles(1.5);

const cellUnder = ({ level }: World, hero: Hero): Cell =>
  restingCell(level, hero) ?? hero.safeGround;

const middleOf = ({ x, y }: Cell): Point => ({ x: centreOf(x), y: centreOf(y) });

export const leaderOf = ({ heroes }: World, hero: Hero): Hero | undefined =>
  hero.id === FIRST_HERO ? undefined : heroes[0];

export function rescuesIn(world: World, hero: Hero): Errand[] {
  const friend = friendOf(world, hero);
  return friend?.hp === 0 && canRaise(hero) ? [errandAt('raise', cellUnder(world, friend))] : [];
}

/** Where to be with nothing else to do. With its leader down and beyond raising, the next floor will do it. */
export function stationsBy(world: World, leader: Hero): Errand[] {
  const called = world.pair?.departure;
  if (leader.hp === 0) return exitsIn(world);
  if (called) return exitsIn(world).slice(called.exit, called.exit + 1);
  return [errandAt('follow', cellUnder(world, leader))];
}

/** One floor, as a follower sees it. */
export class Share {
  /** What the leader has stood by, and left. */
  readonly #seen = new WeakSet<Loot>();

  watch({ loot }: World, leader: Hero): void {
    for (const find of loot) if (isAt(leader, find, LOOKED_AT_FROM)) this.#seen.add(find);
  }

  includes(world: World, hero: Hero, leader: Hero, errand: Errand): boolean {
    if (errand.kind === 'fight') return isItsFight(world, hero, leader, errand.enemy);
    if ('enemy' in errand || errand.kind === 'post' || errand.kind === 'shop') return true;
    const { kind, area } = errand;
    if (!isNear(LEASH, middleOf(area), leader.hp > 0 ? leader : hero)) return false;
    if (kind !== 'fetch' && kind !== 'weapon') return kind === 'altar';
    const find = world.loot.find(({ x, y }) => x === area.x && y === area.y);
    if (!find) return false;
    const isPassedOver = this.#seen.has(find) && !isNear(AT_HAND, middleOf(find), leader);
    return isPassedOver || countOf(leader.bag, find.item) > countOf(hero.bag, find.item) + 1;
  }
}

function isItsFight(world: World, hero: Hero, leader: Hero, enemy: Enemy): boolean {
  if (isBoss(enemy) || isProp(enemy)) return true;
  if (world.encounters.some((fight) => isSealed(world, fight))) return isNear(SIGHT, enemy, hero);
  const range = enemy.alert > 0 ? LEASH : AT_HAND;
  return isNear(range, enemy, leader.hp > 0 ? leader : hero);
}
