import type { KitId } from '../../engine/ids.ts';
import { isRanged, isThrown, WEAPON_IDS } from '../weapons/armoury.ts';
import type { Kit } from './kit.ts';

const KILLS = 60;
const BURNS = 200;
const SHOTS = 1000;

export const wanderer: Kit = {
  name: 'Wanderer',
  motto: 'Ready for anything.',
  hp: 100,
  attack: 10,
  weapons: ['sword', 'knife', 'bow'],
  holds: 'sword',
};

const mason: Kit = {
  name: 'Mason',
  motto: 'Stands firm, and breaks things.',
  hp: 110,
  attack: 10,
  weapons: ['hammer', 'knife', 'bow'],
  holds: 'hammer',
  trait: 'stonework',
  feat: { description: 'Get past the first guardian.', isDone: ({ depth }) => depth > 3 },
};

const stalker: Kit = {
  name: 'Stalker',
  motto: 'Frail, and safe only while killing.',
  hp: 70,
  attack: 10,
  weapons: ['sword', 'claws', 'bow'],
  holds: 'claws',
  throws: 'dagger',
  trait: 'prowl',
  feat: {
    description: `Make ${KILLS} kills in one run.`,
    isDone: (_, hero) => hero.kills >= KILLS,
  },
};

const arsonist: Kit = {
  name: 'Arsonist',
  motto: 'Sets the floor alight, and walks through it.',
  hp: 80,
  attack: 10,
  weapons: ['sword', 'knife', 'staff'],
  holds: 'staff',
  trait: 'fireproof',
  feat: {
    description: `Deal ${BURNS} damage by burning in one run.`,
    isDone: ({ dealt }) => (dealt.burning ?? 0) >= BURNS,
  },
};

const hunter: Kit = {
  name: 'Hunter',
  motto: 'Throws first, and then closes in.',
  hp: 90,
  attack: 10,
  weapons: ['spear', 'whip', 'crossbow'],
  holds: 'spear',
  throws: 'boomerang',
  trait: 'tracking',
  feat: {
    description: `Deal ${SHOTS} damage with shots and throws in one run.`,
    isDone: ({ dealt }) =>
      WEAPON_IDS.filter((id) => isRanged(id) || isThrown(id)).reduce(
        (total, id) => total + (dealt[id] ?? 0),
        0,
      ) >= SHOTS,
  },
};

export const KITS = { wanderer, mason, stalker, arsonist, hunter };
export const KIT_IDS = Object.keys(KITS) as KitId[];
export const DEFAULT_KIT: KitId = 'wanderer';
