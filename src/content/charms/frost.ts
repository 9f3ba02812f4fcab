// Frost slows enemies until they freeze, and then breaks them.

import { seconds, tiles } from '../../core/units.ts';
import { heldEffect } from '../../engine/actors/actor.ts';
import { isBoss } from '../../engine/actors/enemy-definition.ts';
import { burst, shot } from '../../engine/combat/strike.ts';
import { afflict } from '../../engine/effects/afflicting.ts';
import { removeEffect } from '../../engine/effects/holding.ts';
import { plus, times } from '../../engine/effects/modifiers.ts';
import { factor, ordinal } from '../number-words.ts';
import { otherHas } from '../statuses/behaviours.ts';
import { CHILL } from '../statuses/strengths.ts';
import { strikeFrom } from '../weapons/attacking.ts';
import {
  afflictAround,
  alongDash,
  charm,
  everyNthHit,
  isReady,
  shareOfWeaponNow,
} from './charm.ts';

const HOARFROST_EVERY = 2;
const MIRROR = 200;
const COLDSNAP = { range: 4, share: 80 };
const ICEPICK = { chilled: 125, frozen: 200 };
const SHARDS = { count: 6, share: 80 };
const STEAM = 200;
const GLACIER = { range: 4, speed: 85 };

export const hoarfrost = charm({
  name: 'Hoarfrost',
  school: 'frost',
  description: `Every ${ordinal(HOARFROST_EVERY)} weapon hit chills. At ${CHILL.stacks} stacks an enemy freezes.`,
  gives: ['chilled'],
  on: { hit: everyNthHit(HOARFROST_EVERY, 'chilled') },
});

export const mirror = charm({
  name: 'Mirror',
  school: 'frost',
  description: `Your blades knock shots back, for ${factor(MIRROR)} damage. Whoever hits you is chilled.`,
  gives: ['chilled'],
  modifiers: [plus('parry', MIRROR)],
  on: {
    hurt({ world, self, other }) {
      if (other) afflict(world, other, 'chilled', self.id);
    },
  },
});

export const coldsnap = charm({
  name: 'Coldsnap',
  school: 'frost',
  description: `When you bring an enemy to freezing, it and all within ${COLDSNAP.range} tiles take ${COLDSNAP.share}% of your weapon, and are chilled.`,
  wants: ['chilled'],
  needs: true,
  amountNow: shareOfWeaponNow(COLDSNAP.share),
  on: {
    afflict(worn) {
      const { other, status } = worn;
      // A boss is never held, so for it the last stack is the snap, and the count begins again.
      const snaps = isBoss(other)
        ? heldEffect(other, 'chilled')?.level === CHILL.stacks
        : status === 'frozen';
      if (!snaps) return;
      removeEffect(other, 'chilled');
      strikeFrom(worn, other, [
        burst(tiles(COLDSNAP.range), { scale: COLDSNAP.share, element: 'frost', knockback: 0 }),
      ]);
    },
  },
});

export const icepick = charm({
  name: 'Icepick',
  school: 'frost',
  description: `Your damage is ${factor(ICEPICK.chilled)} to the chilled, and ${factor(ICEPICK.frozen)} to the frozen.`,
  wants: ['chilled'],
  needs: true,
  modifiers: [
    times('damageDealt', ICEPICK.chilled, otherHas('chilled')),
    times('damageDealt', ICEPICK.frozen, otherHas('frozen')),
  ],
});

const ICICLES = Array.from({ length: SHARDS.count }, (_, index) =>
  shot('arrow', {
    angle: 90 + (360 * index) / SHARDS.count,
    speed: 350,
    ticks: 24,
    scale: SHARDS.share,
    element: 'frost',
    pierces: true,
  }),
);

export const shards = charm({
  name: 'Shards',
  school: 'frost',
  description: `Enemies die into ${SHARDS.count} icicles, which pierce and chill, each for ${SHARDS.share}% of your weapon.`,
  gives: ['chilled'],
  wants: ['kill'],
  amountNow: shareOfWeaponNow(SHARDS.share),
  on: { kill: (worn) => strikeFrom(worn, worn.other, ICICLES) },
});

export const skate = charm({
  name: 'Skate',
  school: 'frost',
  also: 'wind',
  description:
    'Your dash freezes the water that it crosses, and the enemies that it passes through.',
  gives: ['chilled'],
  wants: ['dash'],
  on: {
    dash: (worn) =>
      strikeFrom(
        worn,
        worn.self,
        Array(CHILL.stacks).fill(alongDash({ scale: 10, element: 'frost' })),
      ),
  },
});

export const steam = charm({
  name: 'Steam',
  school: 'frost',
  also: 'fire',
  description: `When you burn what is cold, or chill what burns, steam bursts round it for ${STEAM}% of your weapon.`,
  wants: ['chilled', 'burning'],
  needs: true,
  amountNow: shareOfWeaponNow(STEAM),
  on: {
    afflict(worn) {
      const meets =
        worn.status !== 'frozen' &&
        worn.ended.some((id) => ['burning', 'chilled', 'frozen'].includes(id));
      if (meets && isReady(worn, seconds(1)))
        strikeFrom(worn, worn.other, [burst(tiles(2.5), { scale: STEAM })]);
    },
  },
});

export const glacier = charm({
  name: 'Glacier',
  school: 'frost',
  description: `Each second, waking enemies within ${GLACIER.range} tiles are chilled. The price: you run at ${factor(GLACIER.speed)} on the ground.`,
  gives: ['chilled'],
  hasPrice: true,
  // In the air the pace is as ever, so every gap that the floor was proved with can still be jumped.
  modifiers: [times('groundSpeed', GLACIER.speed)],
  period: seconds(1),
  on: { pulse: (worn) => afflictAround(worn, tiles(GLACIER.range), 'chilled') },
});
