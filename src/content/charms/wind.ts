// Wind pays for moving: the dash, the air, and knocking things about.

import { percent, seconds, tiles } from '../../core/units.ts';
import { hasEffect, heldEffect } from '../../engine/actors/actor.ts';
import { isEnemy } from '../../engine/actors/enemy.ts';
import { isMassive } from '../../engine/actors/enemy-definition.ts';
import type { Strike } from '../../engine/combat/strike.ts';
import { burst, shot, stab } from '../../engine/combat/strike.ts';
import { afflict } from '../../engine/effects/afflicting.ts';
import { addEffect, removeEffect } from '../../engine/effects/holding.ts';
import { plus, times } from '../../engine/effects/modifiers.ts';
import { FEEL } from '../../physics/walker.ts';
import { duration, factor, ordinal } from '../number-words.ts';
import { eachStrike } from '../statuses/behaviours.ts';
import { strikeFrom } from '../weapons/attacking.ts';
import type { Worn } from './charm.ts';
import {
  alongDash,
  charm,
  foesAround,
  heldBy,
  isNth,
  onWeaponHit,
  shareOfWeaponNow,
} from './charm.ts';

const COMET = { share: 150, radius: tiles(1.2), ticks: 38 };
const SPRING = { speed: 480, power: 25, most: 3 };
const SLIPSTREAM = { ticks: 30, power: 180 };
const GALE = { knockback: 230, share: 100, every: 3 };
const PLUMMET = { share: 150, range: 3, stun: seconds(1.5) };
const ZEPHYR = { cooldown: 20, health: 25 };

export const feather = charm({
  name: 'Feather',
  school: 'wind',
  gives: ['air'],
  description: 'Jump once more in the air, and again after each wall jump or pogo.',
  modifiers: [plus('airJumps', 1)],
  on: {
    wallJump({ self }) {
      self.airJumpsUsed = 0;
    },
  },
});

export const razor = charm({
  name: 'Razor',
  school: 'wind',
  description: 'Your dash cuts whatever it passes through, as hard as your weapon.',
  wants: ['dash'],
  amountNow: shareOfWeaponNow(100),
  resolvesLast: true,
  on: {
    dash: (worn) => strikeFrom(worn, worn.self, [alongDash({})]),
  },
});

const blaze = (worn: Worn): void =>
  strikeFrom(worn, worn.self, [
    burst(COMET.radius, { ticks: COMET.ticks, scale: COMET.share, heavy: true }),
  ]);

export const comet = charm({
  name: 'Comet',
  school: 'wind',
  gives: ['heavy'],
  wants: ['dash'],
  description: `A dash-jump or a wall jump is a heavy blow to all that you fly past, for ${COMET.share}% of your weapon.`,
  amountNow: shareOfWeaponNow(COMET.share),
  on: { dashJump: blaze, wallJump: blaze },
});

export const spring = charm({
  name: 'Spring',
  school: 'wind',
  gives: ['air'],
  description: `A pogo goes half as high again, and each one before you land makes your attacks ${SPRING.power}% stronger, up to ${SPRING.most} times.`,
  modifiers: Array.from({ length: SPRING.most }, (_, below) =>
    times(
      'power',
      100 + SPRING.power,
      (self) => (heldEffect(self, 'spring')?.counter ?? 0) > below,
    ),
  ),
  on: {
    pogo(worn) {
      worn.self.vy = SPRING.speed;
      heldBy(worn).counter++;
    },
    land(worn) {
      heldBy(worn).counter = 0;
    },
  },
});

export const slipstream = charm({
  name: 'Slipstream',
  school: 'wind',
  description: `A dash readies your weapon, and an attack within ${duration(SLIPSTREAM.ticks)} of it deals ${factor(SLIPSTREAM.power)}.`,
  wants: ['dash'],
  modifiers: [times('power', SLIPSTREAM.power, (self) => hasEffect(self, 'tailwind'))],
  on: {
    dash({ self }) {
      self.timers.cooldown = 0;
      addEffect(self, 'tailwind', { ticks: SLIPSTREAM.ticks });
    },
    attack: ({ self }) => removeEffect(self, 'tailwind'),
  },
});

export const gale = charm({
  name: 'Gale',
  school: 'wind',
  description: `Your weapons knock back ${factor(GALE.knockback)} as hard: into walls, spikes and pits. Every ${ordinal(GALE.every)} hit also sends a gust on through the enemy.`,
  amountNow: shareOfWeaponNow(GALE.share),
  modifiers: [eachStrike(({ knockback }) => ({ knockback: percent(knockback, GALE.knockback) }))],
  on: {
    hit: onWeaponHit((worn) => {
      if (isNth(worn, GALE.every))
        strikeFrom(worn, worn.other, [
          shot('wave', {
            angle: -90,
            speed: 300,
            ticks: 20,
            radius: tiles(0.5),
            pierces: true,
            scale: GALE.share,
          }),
        ]);
    }),
  },
});

function gatherWeight(worn: Worn): void {
  heldBy(worn).counter = 1;
}

export const plummet = charm({
  name: 'Plummet',
  school: 'wind',
  also: 'iron',
  description: `Landing from a pogo, a wall jump or a dash-jump is a heavy blow to all within ${PLUMMET.range} tiles, for ${PLUMMET.share}% of your weapon. It stuns the small, so that you can lift them.`,
  gives: ['heavy'],
  wants: ['air'],
  amountNow: shareOfWeaponNow(PLUMMET.share),
  on: {
    pogo: gatherWeight,
    wallJump: gatherWeight,
    dashJump: gatherWeight,
    land(worn) {
      const { world, self } = worn;
      const range = tiles(PLUMMET.range);
      const foes = heldBy(worn).counter > 0 ? foesAround(worn, self, range).filter(isEnemy) : [];
      heldBy(worn).counter = 0;
      // With no one near it stays quiet, so that crossing a floor sets off no barrels.
      if (foes.length === 0) return;
      for (const foe of foes)
        if (!isMassive(foe) && afflict(world, foe, 'stunned', self.id))
          addEffect(foe, 'stunned', { ticks: PLUMMET.stun, owner: self.id });
      const wave = (angle: number): Strike =>
        stab('wave', {
          angle,
          reach: range,
          radius: tiles(0.5),
          ticks: 8,
          scale: PLUMMET.share,
          heavy: true,
          sparesOrigin: angle > 0,
        });
      strikeFrom(worn, worn.self, [wave(-90), wave(90)]);
    },
  },
});

export const zephyr = charm({
  name: 'Zephyr',
  school: 'wind',
  description: `You can dash every ${duration(ZEPHYR.cooldown)}, in place of ${duration(FEEL.dashCooldown)}. The price: ${ZEPHYR.health} less health, for good.`,
  gives: ['dash'],
  hasPrice: true,
  modifiers: [plus('maxHp', -ZEPHYR.health)],
  on: {
    dash({ self }) {
      self.dashCooldown = Math.min(self.dashCooldown, ZEPHYR.cooldown);
    },
  },
});
