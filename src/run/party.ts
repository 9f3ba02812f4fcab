// The second hero's coming and going.

import { heroWith } from '../content/kits/kit.ts';
import { DEFAULT_KIT, KITS } from '../content/kits/kits.ts';
import { burdened } from '../content/vices/vices.ts';
import { percent } from '../core/units.ts';
import { Team } from '../engine/actors/actor.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { placeHero } from '../engine/actors/hero-turn.ts';
import type { KitId, Refusal } from '../engine/ids.ts';
import { canStand } from '../engine/navigation/resting.ts';
import type { World } from '../engine/world.ts';
import { emitBy, partyOf } from '../engine/world.ts';
import { dispose } from '../physics/disposal.ts';

/** Percent of their health with which one who was down comes to the next floor. */
const REVIVAL = 30;

export const partnerIn = (world: World): Hero | undefined => partyOf(world)[1];

export function join(world: World, kit: KitId = DEFAULT_KIT): Refusal | null {
  if (partnerIn(world)) return 'hasPartner';
  const [first] = world.heroes;
  const partner = burdened(heroWith(KITS[kit]), world.vice);
  partner.id = world.nextId++;
  partner.facing = first.facing;
  world.heroes.splice(1, 0, partner);
  const { x, y } = first.safeGround;
  const behind = { x: x - first.facing, y };
  placeHero(world, partner, canStand(world.level, behind.x, y) ? behind : first.safeGround);
  emitBy(world, partner, { type: 'join' });
  return null;
}

/** What they had begun goes with them. The last one standing cannot go. */
export function leave(world: World): Refusal | null {
  const partner = partnerIn(world);
  if (!partner) return 'noPartner';
  if (world.heroes[0].hp === 0) return 'down';
  world.heroes.splice(1, 1);
  dispose(world.hitboxes, ({ owner }) => owner === partner.id);
  dispose(world.props, ({ team, target }) => team === Team.allies && target === partner.id);
  emitBy(world, partner, { type: 'leave' });
  return null;
}

export function reviveIfDown(hero: Hero): void {
  hero.hp ||= Math.max(1, percent(hero.maxHp, REVIVAL));
}
