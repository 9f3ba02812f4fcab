// A dig, down through three storeys of a graveyard.

import { tileOf, tiles } from '../../../core/units.ts';
import type { Enemy } from '../../../engine/actors/enemy.ts';
import { membersOf } from '../../../engine/encounters/members.ts';
import { dismissServants } from '../../enemies/behaviours.ts';
import { boss } from '../boss.ts';
import { noteLanding, onLanding } from '../fury.ts';
import { NO_STRING } from '../strings.ts';
import { advise } from './advice.ts';
import { CHURCHYARD } from './arena.ts';
import type { Dig } from './dig.ts';
import { fight, flinch, sinkTo } from './dig.ts';
import { SEXTON_FIGURE } from './figure.ts';
import { caveIn, HALF_HEIGHT } from './ground.ts';
import { PATTERNS } from './patterns.ts';

export const sexton = boss<Dig>({
  name: 'Sexton',
  sound: 'sexton',
  description:
    'Burrows, and digs the floor from under you; spill his lantern on his mound or in his hole.',
  letter: 'E',
  look: SEXTON_FIGURE,
  hp: 4200,
  damage: 18,
  gold: 40,
  speed: 55,
  halfWidth: tiles(1),
  halfHeight: HALF_HEIGHT.standing,
  knockbackTaken: 0,
  state: { ...NO_STRING, above: 0, roseWith: 0, lamp: { x: 0, y: 0 }, hole: null, breath: 0 },
  setUp(self) {
    self.state.roseWith = self.hp;
  },
  think: fight,
  on: {
    ...onLanding(noteLanding),
    hurt: ({ world, self }) => flinch(world, self),
    die(holding) {
      const { world, self } = holding;
      dismissServants(holding);
      caveIn(world, tileOf(self.x), 0);
    },
  },
  encounter: {
    music: 'dig',
    marks: [65, 30],
    onPhase(world, encounter) {
      for (const self of membersOf(world, encounter))
        sinkTo(world, self as Enemy<Dig>, encounter.phase);
    },
  },
  advise,
  arena: CHURCHYARD,
  patterns: Object.values(PATTERNS),
  lines: [
    'Five foot nine. Hold still, and mind my lamp.',
    'Not deep enough, for you.',
    'ONE PIT, THEN, FOR THE BOTH OF US.',
  ],
  lastWords: 'Mine is the one... by the door.',
  greetings: { killer: 'Out already? I dug that one deep.', beaten: 'I kept your plot open.' },
  hint: { text: 'When he burrows, break his lantern by the mound. Only fire drives him up.' },
});
