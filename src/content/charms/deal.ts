// A seed's charms are dealt once, to all the places that might offer them. So none comes twice, and
// what is offered never depends on what the player holds.

import { sample, stream } from '../../core/random.ts';
import type { Cell } from '../../core/units.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { Encounter } from '../../engine/encounters/encounter.ts';
import type { EffectId } from '../../engine/ids.ts';
import type { Altar } from '../../engine/places.ts';
import type { World } from '../../engine/world.ts';
import type { SchoolId } from './charm.ts';
import { SCHOOL_IDS } from './charm.ts';
import type { CharmId } from './charms.ts';
import { CHARM_IDS, CHARMS } from './charms.ts';

const CHARMS_AN_ALTAR = 3;
const CHARMS_IN_A_SHOP = 2;
export const FLOOR_DEPTHS = [1, 2, 4, 5, 7, 8];
const GUARDIAN_DEPTHS = [3, 6];
const SHOP_DEPTHS = [3, 6, 9];

export interface Deal {
  /** By depth: the altar of each floor or guardian, and each shop's stock. */
  altars: Record<number, CharmId[]>;
  shops: Record<number, CharmId[]>;
  /** By depth: the further altar that an exit may promise. Two of its three are of that school. */
  promised: Record<number, { school: SchoolId; charms: CharmId[] }>;
  /** For an event. */
  spare: CharmId[];
}

export function dealOf(seed: string): Deal {
  const random = stream(seed, 'charms');
  const deck = sample(random, CHARM_IDS);
  const draw = (fits: (id: CharmId) => boolean = () => true): CharmId =>
    deck.splice(Math.max(0, deck.findIndex(fits)), 1)[0] as CharmId;
  const standsAlone = (id: CharmId): boolean => !CHARMS[id].needs;
  const deal: Deal = { altars: {}, shops: {}, promised: {}, spare: [] };

  // The first choice sets a course, so it is between three schools, and none needs another charm.
  const schools = sample(random, SCHOOL_IDS);
  deal.altars[1] = schools
    .slice(-CHARMS_AN_ALTAR)
    .map((school) =>
      draw((id) => CHARMS[id].school === school && standsAlone(id) && !CHARMS[id].hasPrice),
    );
  const promisedSchools = sample(random, SCHOOL_IDS);
  for (const [index, depth] of FLOOR_DEPTHS.slice(1).entries()) {
    const school = promisedSchools[index] as SchoolId;
    const isOfSchool = (id: CharmId): boolean => CHARMS[id].school === school;
    deal.promised[depth] = {
      school,
      charms: [draw((id) => isOfSchool(id) && standsAlone(id)), draw(isOfSchool), draw()],
    };
  }
  for (const depth of [...FLOOR_DEPTHS.slice(1), ...GUARDIAN_DEPTHS].sort((a, b) => a - b))
    deal.altars[depth] = [draw(standsAlone), draw(depth <= 3 ? standsAlone : undefined), draw()];
  for (const depth of SHOP_DEPTHS)
    deal.shops[depth] = Array.from({ length: CHARMS_IN_A_SHOP }, () => draw());
  deal.spare = deck.slice(0, CHARMS_AN_ALTAR);
  return deal;
}

/** Adds an altar with no room round it. It wakes when `guards` is won, and with none is awake. */
export function addAltar(
  world: World,
  { x, y }: Cell,
  charms: readonly EffectId[],
  guards?: Encounter,
): Altar {
  const altar: Altar = {
    x,
    y,
    kind: 'open',
    state: guards ? 'guarded' : 'awake',
    charms: [...charms],
  };
  if (guards) {
    guards.altar = world.altars.length;
    if (!world.encounters.includes(guards)) world.encounters.push(guards);
  }
  world.altars.push(altar);
  return altar;
}

export function spendAltar({ pair }: World, hero: Hero, altar: Altar): void {
  if (pair && altar.pickedBy === undefined) altar.pickedBy = hero.id;
  else altar.state = 'spent';
}
