// Each export is an affix, and its name is its id.

import { percent, seconds, tiles } from '../../core/units.ts';
import { isProp } from '../../engine/actors/enemy.ts';
import { addInPlaceOf } from '../../engine/actors/spawning.ts';
import { heal } from '../../engine/combat/damage.ts';
import { burst, shot } from '../../engine/combat/strike.ts';
import { afflict } from '../../engine/effects/afflicting.ts';
import { addEffect } from '../../engine/effects/holding.ts';
import { reshapes, times } from '../../engine/effects/modifiers.ts';
import type { ElementId } from '../../engine/ids.ts';
import { fire, frost, shock, venom } from '../elements.ts';
import { duration, factor } from '../number-words.ts';
import { eachStrike, inflicts } from '../statuses/behaviours.ts';
import type { Affix } from './affix.ts';
import { affix, against } from './affix.ts';

const THIRST = 2;
const ECHO = { ticks: 14, share: 40 };
const PONDEROUS = { share: 160, speed: 70 };
const FEVERISH = { share: 80, speed: 150 };
const MERCILESS = { share: 170, below: 40 };
const TREACHEROUS = 180;
const PUNISHING = 160;
const KEENING = 40;
const BURSTING = { share: 70, tiles: 2 };
const GILDED = 3;
const DAZE = seconds(1);

const elements = { fire, frost, shock, venom };

const elemental = (name: string, element: ElementId, description: string): Affix =>
  affix(elements[element].colour, {
    name,
    description,
    element,
    modifiers: [eachStrike(() => ({ element }))],
  });

export const smouldering = elemental(
  'Smouldering',
  'fire',
  'Sets enemies burning, and lights grass, gas and barrels.',
);

export const frigid = elemental(
  'Frigid',
  'frost',
  'Chills enemies until they freeze, and ices water.',
);

export const crackling = elemental(
  'Crackling',
  'shock',
  'Shocks: takes poise and arcs on. Mind any water that you stand in.',
);

export const envenomed = elemental('Envenomed', 'venom', 'Each hit adds a stack of poison.');

export const serrated = affix(0xf06070, {
  name: 'Serrated',
  description: 'Each hit adds a stack of bleeding, until the wound bursts.',
  on: { hit: inflicts('bleeding') },
});

export const thirsty = affix(0xff90b8, {
  name: 'Thirsty',
  description: `Each kill with it heals you for ${THIRST}.`,
  on: { kill: ({ world, self }) => heal(world, self, THIRST) },
});

export const echoing = affix(0xb8a0ff, {
  name: 'Echoing',
  description: `Each strike comes again a moment later, for ${ECHO.share}%.`,
  modifiers: [
    reshapes((strikes) => [
      ...strikes,
      ...strikes.map((strike) => ({
        ...strike,
        at: strike.at + ECHO.ticks,
        scale: percent(strike.scale, ECHO.share),
        knockback: 0,
      })),
    ]),
  ],
});

export const ponderous = affix(0xb0a090, {
  name: 'Ponderous',
  description: `Every blow is heavy, and ${factor(PONDEROUS.share)}, but your attack speed is ${factor(PONDEROUS.speed)}.`,
  hasPrice: true,
  modifiers: [
    eachStrike(({ scale }) => ({ heavy: true, scale: percent(scale, PONDEROUS.share) })),
    times('attackSpeed', PONDEROUS.speed),
  ],
});

export const feverish = affix(0xffb090, {
  name: 'Feverish',
  description: `Attacks ${factor(FEVERISH.speed)} as fast, for ${factor(FEVERISH.share)}, and knocks nothing back.`,
  hasPrice: true,
  modifiers: [
    eachStrike(({ scale }) => ({ knockback: 0, scale: percent(scale, FEVERISH.share) })),
    times('attackSpeed', FEVERISH.speed),
  ],
});

export const merciless = affix(0xe070e0, {
  name: 'Merciless',
  description: `Deals ${factor(MERCILESS.share)} to an enemy under ${MERCILESS.below}% health.`,
  modifiers: [against(MERCILESS.share, ({ hp, maxHp }) => 100 * hp < MERCILESS.below * maxHp)],
});

export const treacherous = affix(0x80c8a8, {
  name: 'Treacherous',
  description: `Deals ${factor(TREACHEROUS)} from behind. Dash through, and turn.`,
  modifiers: [against(TREACHEROUS, ({ facing }, { direction }) => direction === facing)],
});

export const punishing = affix(0xff8060, {
  name: 'Punishing',
  description: `Deals ${factor(PUNISHING)} to an enemy that is winding up.`,
  modifiers: [against(PUNISHING, ({ windup }) => windup > 0)],
});

const gust = shot('wave', { at: 4, reach: tiles(1), speed: tiles(0.3), ticks: 16, scale: KEENING });

export const keening = affix(0xa0f0f0, {
  name: 'Keening',
  description: `Each attack also sends a short wave ahead, for ${KEENING}%.`,
  fits: 'blades',
  modifiers: [reshapes((strikes) => [...strikes, gust])],
});

const blast = burst(tiles(BURSTING.tiles), { scale: BURSTING.share });

export const bursting = affix(0xffc070, {
  name: 'Bursting',
  description: `Each shot bursts on the first thing that it meets, for ${BURSTING.share}% to all others within ${BURSTING.tiles} tiles.`,
  fits: 'shots that stop',
  modifiers: [eachStrike(({ sequel }) => ({ sequel: [...sequel, blast], pierces: false }))],
});

export const gilded = affix(0xffe080, {
  name: 'Gilded',
  description: `What it kills turns into an urn of ${GILDED} gold, to break or to throw at the next.`,
  on: {
    kill({ world, other }) {
      const urn = addInPlaceOf(world, other, 'urn');
      if (urn) urn.gold = GILDED;
    },
  },
});

export const dazing = affix(0xe8e0b0, {
  name: 'Dazing',
  description: `Stuns an enemy that is at full health, for ${duration(DAZE)}.`,
  on: {
    hit({ world, self, other, damage }) {
      const wasUnhurt = other.hp + damage === other.maxHp && !isProp(other);
      if (wasUnhurt && afflict(world, other, 'stunned', self.id))
        addEffect(other, 'stunned', { ticks: DAZE, owner: self.id });
    },
  },
});
