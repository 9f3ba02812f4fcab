// A duel with someone of the hero's own size.

import { opposite, tiles } from '../../../core/units.ts';
import type { Actor } from '../../../engine/actors/actor.ts';
import type { Enemy } from '../../../engine/actors/enemy.ts';
import type { Clash } from '../../../engine/effects/modifiers.ts';
import { times } from '../../../engine/effects/modifiers.ts';
import { membersOf } from '../../../engine/encounters/members.ts';
import { boss } from '../boss.ts';
import { onLanding } from '../fury.ts';
import { NO_STRING } from '../strings.ts';
import { GATEHOUSE } from './arena.ts';
import type { Duel } from './duel.ts';
import { fight, isGuarding, isOpen, overreach, pressOn, windGates } from './duel.ts';
import { WARDEN_FIGURE } from './figure.ts';
import { liftGates } from './gates.ts';
import { HALF_HEIGHT, PATTERNS } from './patterns.ts';

const meetsShield = (self: Actor, clash: Clash | undefined): boolean =>
  clash?.hit.direction === opposite(self.facing) &&
  !clash.hit.tags.includes('overhead') &&
  isGuarding(self);

export const warden = boss<Duel>({
  name: 'Warden',
  sound: 'warden',
  description:
    'His shield stops every blow from the front; strike from behind or above, or when he misses. Dash just as a blow falls, and he staggers.',
  letter: 'W',
  look: WARDEN_FIGURE,
  hp: 2000,
  damage: 10,
  gold: 40,
  speed: 110,
  halfWidth: tiles(0.55),
  halfHeight: HALF_HEIGHT,
  knockbackTaken: 0,
  turnTicks: 12,
  modifiers: [times('damageTaken', 0, meetsShield)],
  state: { ...NO_STRING, shutFor: 0, backstabs: 0 },
  think: fight,
  on: {
    evaded: ({ world, self }) => overreach(world, self),
    ...onLanding(pressOn),
    hurt({ self, hit }) {
      const isRoundShield = hit.direction === self.facing || hit.tags.includes('overhead');
      if (!isOpen(self) && isRoundShield) self.state.backstabs++;
    },
  },
  encounter: {
    music: 'duel',
    marks: [65, 30],
    tick(world, encounter) {
      for (const self of membersOf(world, encounter)) windGates(world, self as Enemy<Duel>);
    },
    onWon(world) {
      while (liftGates(world));
    },
  },
  advise: (_world, self) => ({ givesRoom: self.windup > 0 || (self.rest > 0 && !isOpen(self)) }),
  arena: GATEHOUSE,
  patterns: Object.values(PATTERNS),
  lines: [
    'Nothing has passed this shield. Not from the front.',
    'You can count to two, then. Try three.',
    'It only slowed me down.',
  ],
  lastWords: 'It was never locked... from this side.',
  greetings: {
    killer: 'I turned you back once. Again, then.',
    beaten: 'You got past me once. Once.',
  },
  hint: { text: 'His shield drops when he misses. Dash just as a blow falls, and he staggers.' },
});
