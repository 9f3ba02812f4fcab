// An elite is an ordinary enemy with one of these traits. Each export's name is its id.

import { cellOf, percent, seconds, tiles } from '../../core/units.ts';
import { hasEffect } from '../../engine/actors/actor.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import { isEnemy } from '../../engine/actors/enemy.ts';
import { isBoss } from '../../engine/actors/enemy-definition.ts';
import { spawnBeside } from '../../engine/actors/spawning.ts';
import { targetOf } from '../../engine/actors/targets.ts';
import { heal } from '../../engine/combat/damage.ts';
import { burst, stab } from '../../engine/combat/strike.ts';
import { afflict, touchTilesUnder } from '../../engine/effects/afflicting.ts';
import type { EffectDefinition, EffectDetails } from '../../engine/effects/effect.ts';
import { effect } from '../../engine/effects/effect.ts';
import { addEffect } from '../../engine/effects/holding.ts';
import { isHeld } from '../../engine/effects/stats.ts';
import type { Colour } from '../../engine/looks.ts';
import { coverTile } from '../../engine/terrain/changes.ts';
import { blinkBehindTarget, isBusy } from '../enemies/behaviours.ts';
import { duration } from '../number-words.ts';
import { spillFire, springTrap } from '../tiles/behaviours.ts';
import { actorsAround, inflicts } from './behaviours.ts';
import { WARY } from './strengths.ts';

const WARD_RANGE = tiles(6);
const BLINK = { distance: 4, every: seconds(2) };
const PLATE = { armour: 8, period: seconds(0.5) };
const MEND = { share: 10, period: seconds(0.5) };
const BLAST = 30;
const BOLT = 16;

/** Every elite glows in its trait's colour, under the first letter of its name. */
const elite = (colour: Colour, details: EffectDetails<Enemy>): EffectDefinition<Enemy> =>
  effect('elite', {
    cause: `a ${details.name.toLowerCase()} elite`,
    look: { colour, glyph: details.name.charAt(0), light: { colour, radius: 4, intensity: 1.8 } },
    ...details,
  });

export const fiery = elite(0xff7020, {
  name: 'Fiery',
  description: 'Leaves a trail of fire, and cannot burn.',
  immuneTo: ['burning'],
  period: 10,
  on: {
    pulse({ world, self }) {
      if (self.alert > 0) spillFire(world, cellOf(self));
    },
  },
});

export const warding = elite(0x70e0d0, {
  name: 'Warding',
  description: 'No blow harms the enemies near it. Kill it first, or use the terrain.',
  immuneTo: ['warded'],
  period: 20,
  on: {
    pulse({ world, self }) {
      if (self.alert === 0) return;
      for (const other of actorsAround(world, self, WARD_RANGE))
        if (isEnemy(other) && !isBoss(other)) afflict(world, other, 'warded', self.id);
    },
  },
});

export const blinking = elite(0xd080ff, {
  name: 'Blinking',
  description: `When hit, it blinks to your other side, once in ${duration(BLINK.every)}. It cannot while it winds up.`,
  on: {
    hurt({ world, self, hit }) {
      const canBlink = self.hp > 0 && !isBusy(self) && !hasEffect(self, 'blinked');
      if (canBlink && hit.tags.includes('blow') && blinkBehindTarget(world, self, BLINK.distance))
        addEffect(self, 'blinked', { ticks: BLINK.every });
    },
  },
});

export const splitting = elite(0x80f0a0, {
  name: 'Splitting',
  description: 'Dies into two of its kind, at half health.',
  on: {
    die({ world, self }) {
      for (const side of [-1, 1]) {
        const child = spawnBeside(world, self, self.type, side);
        if (child) child.hp = Math.ceil(child.hp / 2);
      }
    },
  },
});

export const rimed = elite(0x90d8ff, {
  name: 'Rimed',
  description: 'Its hits chill, it freezes the water that it wades, and it cannot be chilled.',
  immuneTo: ['chilled'],
  period: 30,
  on: {
    hit: inflicts('chilled'),
    pulse({ world, self }) {
      if (self.alert > 0) touchTilesUnder(world, self, 'frost');
    },
  },
});

export const volatile = elite(0xff5050, {
  name: 'Volatile',
  description: `Its body explodes a moment after it dies, for ${BLAST} (${percent(BLAST, WARY)} to you). Kill it among its friends, and get clear.`,
  on: {
    die: ({ world, self, id }) =>
      springTrap(world, id, self, [burst(tiles(3), { heavy: true, element: 'fire' })], BLAST, 50),
  },
});

export const mending = elite(0xff90c0, {
  name: 'Mending',
  description: `Regains ${MEND.share}% of its health every ${duration(MEND.period)} once left alone. Poison stops that.`,
  period: MEND.period,
  on: {
    hurt: ({ self }) => addEffect(self, 'wounded'),
    pulse({ world, self }) {
      if (!hasEffect(self, 'wounded')) heal(world, self, percent(self.maxHp, MEND.share));
    },
  },
});

export const plated = elite(0xa0b0d0, {
  name: 'Plated',
  description: `Grows up to ${PLATE.armour} armour. Heavy blows chip it fastest; fire and poison pass it.`,
  period: PLATE.period,
  on: {
    pulse({ self }) {
      self.armour = Math.min(PLATE.armour, self.armour + (self.alert > 0 ? 1 : PLATE.armour));
    },
  },
});

export const thundering = elite(0xf8f060, {
  name: 'Thundering',
  description: `Calls lightning down on where you stand, for ${percent(BOLT, WARY)}. It strikes its friends too, for ${BOLT}.`,
  immuneTo: ['shocked'],
  period: seconds(3),
  on: {
    pulse({ world, self, id }) {
      const bolt = stab('beam', {
        anchor: 'floor',
        reach: tiles(6),
        radius: tiles(0.4),
        element: 'shock',
      });
      if (self.sees && !isHeld(self))
        springTrap(world, id, targetOf(world, self), [bolt], BOLT, 45);
    },
  },
});

export const noxious = elite(0x98e038, {
  name: 'Noxious',
  description: 'Breathes out gas, and cannot be poisoned. Its gas explodes in fire.',
  immuneTo: ['poisoned'],
  period: seconds(3),
  on: {
    pulse({ world, self }) {
      if (self.alert > 0) coverTile(world, cellOf(self), 'driftingGas', 2);
    },
  },
});
