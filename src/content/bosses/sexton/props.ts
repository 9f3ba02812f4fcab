// What the Sexton leaves lying about. Each export's name is its id.

import { cellOf, seconds, tiles } from '../../../core/units.ts';
import { hasEffect, NOBODY } from '../../../engine/actors/actor.ts';
import type { Enemy } from '../../../engine/actors/enemy.ts';
import type { EnemyAction, EnemyDefinition } from '../../../engine/actors/enemy-definition.ts';
import { action, ENEMIES, enemy } from '../../../engine/actors/enemy-definition.ts';
import { beginAction } from '../../../engine/actors/enemy-turn.ts';
import { spawnBeside } from '../../../engine/actors/spawning.ts';
import { isHeroWithin } from '../../../engine/actors/targets.ts';
import type { World } from '../../../engine/world.ts';
import { selfDestruct } from '../../enemies/behaviours.ts';
import { brazier } from '../../enemies/props.ts';
import { spillFire } from '../../tiles/behaviours.ts';

const STIRS_WITHIN = { across: tiles(12), up: tiles(3.5) };
const SLUMBER = seconds(6);

const sextonIn = ({ enemies }: World): Enemy | undefined =>
  enemies.find(({ type }) => type === 'sexton');

/** Once his fight is won, the dead lie still. */
const isAtPeace = (world: World): boolean => world.stage === 'arena' && !sextonIn(world);

export const lantern: EnemyDefinition = {
  ...brazier,
  name: 'lantern',
  sound: 'iron',
  description: 'Hit it or throw it, to spill its fire on a mound, a hole or a coffin.',
  letter: 'Ł',
  look: {
    ...brazier.look,
    sign: 'LANTERN',
    accents: { '*': 0xffe060 },
    colour: 0xffb040,
    small: '│[*]│',
    large: `
      │ _n_ │
      │|(*)|│`,
  },
};

export const coffin = enemy<{ stirred: number }>({
  name: 'coffin',
  description: 'Lets out a skeleton, soon or when it is broken, unless you burn it.',
  letter: 'Ç',
  role: 'prop',
  look: {
    colour: 0xb89878,
    accents: { '+': 0xf0e8d0, o: 0x9cff70 },
    small: String.raw`│<+=]│<+=]│<oo]│`,
    large: String.raw`
      │ ______ │ ______ │ _--''' │
      │<_+____]│<_+____]│<_oo___]│`,
  },
  hp: 20,
  halfWidth: tiles(0.6),
  knockbackTaken: 0,
  isPortable: true,
  immuneTo: ['chilled', 'shocked', 'poisoned', 'bleeding', 'wet'],
  state: { stirred: 0 },
  action: action({ range: 0, windup: seconds(1.5), perform: selfDestruct }),
  think(world, self) {
    const stirs = isHeroWithin(world, STIRS_WITHIN, self) && !isAtPeace(world);
    if (stirs && ++self.state.stirred === SLUMBER)
      beginAction(world, self, ENEMIES[self.type].action as EnemyAction);
  },
  on: {
    afflicted({ self, status }) {
      if (status === 'burning') self.hp = 0;
    },
    die({ world, self, hit }) {
      if (hasEffect(self, 'burning') || hit?.tags.includes('fire')) {
        spillFire(world, cellOf(self));
        return;
      }
      const dead = !isAtPeace(world) && spawnBeside(world, self, 'skeleton', self.facing);
      if (dead) dead.master = sextonIn(world)?.id ?? NOBODY;
    },
  },
});
