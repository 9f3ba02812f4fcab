// The statuses that the elements and the world give. Each export's name is its id.

import { cellOf, isWithin, seconds, tiles } from '../../core/units.ts';
import { hasEffect, heldEffect } from '../../engine/actors/actor.ts';
import { isEnemy } from '../../engine/actors/enemy.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { isHero } from '../../engine/actors/hero.ts';
import { rouse } from '../../engine/actors/senses.ts';
import { afflict, touchTilesUnder } from '../../engine/effects/afflicting.ts';
import type { Holding } from '../../engine/effects/effect.ts';
import { status } from '../../engine/effects/effect.ts';
import { addEffect, removeEffect } from '../../engine/effects/holding.ts';
import { hitIs, times } from '../../engine/effects/modifiers.ts';
import { isHidden } from '../../engine/effects/stats.ts';
import { coverTile } from '../../engine/terrain/changes.ts';
import { actorWithId, emit } from '../../engine/world.ts';
import { duration, factor } from '../number-words.ts';
import { actorsAround, arcTo, harmOverTime } from './behaviours.ts';
import { ARC, BLEED, BURN, CHILL, POISON, potencyOf } from './strengths.ts';

const SHATTER = 200;
const AMBUSH = 200;
const LIGHT_SLEEP = { across: tiles(1.3), up: tiles(1.3) };

export const burning = status({
  name: 'Burning',
  sound: 'flame',
  look: {
    colour: 0xff8028,
    glyph: '^',
    particles: { glyphs: "W^'.", drift: 'rise' },
    light: { colour: 0xff7828, radius: 5, intensity: 2, flicker: 0.35 },
  },
  description: `Loses ${BURN.damage} health every ${duration(BURN.period)}, and lights what it touches. Water, frost or a dash ends it.`,
  advice: 'Dash, or get into water, to put it out.',
  cause: 'fire',
  lasts: seconds(3),
  period: BURN.period,
  ends: ['chilled', 'frozen'],
  on: {
    afflicted({ world, self, status }) {
      if (status === 'burning') touchTilesUnder(world, self, 'fire');
    },
    pulse(holding) {
      harmOverTime(holding, BURN.damage, 'fire');
      touchTilesUnder(holding.world, holding.self, 'fire');
    },
  },
});

export const chilled = status({
  name: 'Chilled',
  look: { colour: 0x88d0ff, glyph: '*', particles: { glyphs: '*.', drift: 'fall' } },
  description: `Moves and attacks at ${factor(CHILL.speed)}. Freezes at ${CHILL.stacks} stacks, or at once if wet.`,
  advice: `You are slowed, and will freeze at ${CHILL.stacks} stacks.`,
  cause: 'the cold',
  lasts: seconds(4),
  stacks: CHILL.stacks,
  ends: ['burning'],
  modifiers: [times('runSpeed', CHILL.speed), times('attackSpeed', CHILL.speed)],
  on: {
    afflicted({ world, self, status, level, owner }) {
      if (status !== 'chilled' || (level < CHILL.stacks && !hasEffect(self, 'wet'))) return;
      if (afflict(world, self, 'frozen', owner)) addEffect(self, 'thawing');
    },
  },
});

export const frozen = status({
  name: 'Frozen',
  sound: 'iceBurst',
  look: {
    colour: 0xa8e8ff,
    brackets: '[]',
    light: { colour: 0x60b8f0, radius: 3, intensity: 1.2 },
  },
  description: `Cannot move or act. A heavy blow shatters the ice for ${factor(SHATTER)}, and fire thaws it.`,
  advice: 'You cannot move or act until you thaw.',
  cause: 'the cold',
  lasts: seconds(2.5),
  hinders: 'holds',
  ends: ['chilled', 'wet'],
  immuneTo: ['chilled'],
  modifiers: [times('damageTaken', SHATTER, hitIs('heavy'))],
  on: {
    hurt({ world, self, hit }) {
      if (!hit.tags.includes('heavy')) return;
      removeEffect(self, 'frozen');
      emit(world, { type: 'shatter', x: self.x, y: self.y });
    },
  },
});

export const thawing = status({
  name: 'Thawing',
  description: 'Cannot freeze again yet.',
  lasts: seconds(4),
  immuneTo: ['frozen'],
  isTimer: true,
});

export const shocked = status({
  name: 'Shocked',
  look: {
    colour: 0xf8f060,
    glyph: '/',
    particles: { glyphs: '/z\\', drift: 'circle' },
    light: { colour: 0xe0e880, radius: 3, intensity: 1.4, flicker: 0.6 },
  },
  description: `Takes a point of poise, and arcs for ${ARC.damage} to a neighbour and to all who are wet nearby.`,
  advice: 'Lightning leaps to all who are wet, so keep out of water.',
  cause: 'lightning',
  // Only a new shock takes poise, so this is also how often one can.
  lasts: seconds(1.5),
  hinders: 'interrupts',
  on: {
    afflicted(holding) {
      const { world, self, status, isNew, owner } = holding;
      if (status !== 'shocked' || !isNew) return;
      const others = actorsAround(world, self, ARC.wetRange).filter(
        (other) => !hasEffect(other, 'shocked'),
      );
      // A dry player is never the neighbour: an arc gives no warning, so only a soaking invites one.
      const neighbour = others.find(
        (other) => isEnemy(other) && other.id !== owner && Math.abs(other.x - self.x) <= ARC.range,
      );
      for (const other of others)
        if (other === neighbour || hasEffect(other, 'wet'))
          arcTo(
            holding,
            self,
            other,
            ARC.damage * (isHero(other) ? 1 : potencyOf(actorWithId(world, owner))),
            owner,
          );
    },
  },
});

export const poisoned = status({
  name: 'Poisoned',
  sound: 'sizzle',
  look: { colour: 0x98e038, glyph: '%', particles: { glyphs: 'oo.', drift: 'rise' } },
  description: `Loses ${POISON.damage} health a stack every ${duration(POISON.period)}, up to ${POISON.stacks} stacks, and cannot heal. Dies into a puff of gas.`,
  advice: 'You lose health, and cannot heal, until it wears off.',
  cause: 'poison',
  lasts: seconds(4),
  period: POISON.period,
  stacks: POISON.stacks,
  modifiers: [times('healing', 0)],
  on: {
    pulse: (holding) => harmOverTime(holding, POISON.damage * holding.level, 'venom'),
    die: ({ world, self }) => coverTile(world, cellOf(self), 'driftingGas', 1),
  },
});

export const bleeding = status({
  name: 'Bleeding',
  look: { colour: 0xe83848, glyph: ';', particles: { glyphs: ';,.', drift: 'fall' } },
  description: `At ${BLEED.stacks} stacks the wound bursts, for ${BLEED.damage}.`,
  cause: 'loss of blood',
  lasts: seconds(6),
  stacks: BLEED.stacks,
  on: {
    afflicted(holding) {
      // Read afresh, since one attack can add several stacks.
      const level = heldEffect(holding.self, 'bleeding')?.level ?? 0;
      if (level < BLEED.stacks) return;
      removeEffect(holding.self, 'bleeding');
      harmOverTime(holding, BLEED.damage);
    },
  },
});

export const wet = status({
  name: 'Wet',
  sound: 'splash',
  look: { colour: 0x60a8ff, glyph: '~', particles: { glyphs: "',.", drift: 'fall' } },
  description: 'Cannot burn. Frost freezes it at once, and lightning leaps to it.',
  advice: 'You cannot burn, but frost freezes you at once, and lightning leaps to you.',
  lasts: seconds(5),
  ends: ['burning'],
  immuneTo: ['burning'],
});

export const stunned = status({
  name: 'Stunned',
  sound: 'daze',
  look: { colour: 0xf0d070, glyph: '?', particles: { glyphs: '*+', drift: 'circle' } },
  description: 'Cannot move or act.',
  lasts: seconds(2),
  hinders: 'holds',
});

const wake = ({ self }: Holding): void => removeEffect(self, 'asleep');

function startle(holding: Holding): void {
  wake(holding);
  if (isEnemy(holding.self)) rouse(holding.world, holding.self);
}

export const asleep = status({
  name: 'Asleep',
  look: { colour: 0x9090c0, glyph: 'z' },
  description: `The first blow deals ${factor(AMBUSH)}. It wakes at a noise, or if you brush past.`,
  hinders: 'holds',
  period: 10,
  modifiers: [times('damageTaken', AMBUSH, hitIs('blow'))],
  on: {
    roused: wake,
    hurt: startle,
    shaken: startle,
    pulse(holding) {
      const { world, self } = holding;
      const brushesPast = (hero: Hero): boolean =>
        isWithin(LIGHT_SLEEP, hero.x - self.x, hero.y - self.y) && !isHidden(hero);
      if (world.heroes.some(brushesPast)) startle(holding);
    },
  },
});
