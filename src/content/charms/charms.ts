import { percent, tiles } from '../../core/units.ts';
import type { Player } from '../../engine/actors/player.ts';
import { isAirborne } from '../../engine/actors/player.ts';
import { heal } from '../../engine/combat/damage.ts';
import { burst, reversed } from '../../engine/combat/strike.ts';
import type {
  EffectDefinition,
  EffectDetails,
  Holding,
  Moments,
} from '../../engine/effects/effect.ts';
import { effect } from '../../engine/effects/effect.ts';
import { effectsOfKind } from '../../engine/effects/holding.ts';
import { plus, reshapes, times } from '../../engine/effects/modifiers.ts';
import { FEEL, launchUpward } from '../../physics/walker.ts';
import { factor } from '../figures.ts';
import { strikeFrom } from '../weapons/attacking.ts';

const STRENGTH = 3;
const HEART = 25;
const LEECH = 4;
const COMET = 30;
const MIRROR = 200;
const JANUS = 50;
const ALEMBIC = 200;

export const charm = (details: EffectDetails<Player>): EffectDefinition<Player> =>
  effect('charm', details);

function bounce({ self, other, hit }: Holding<Player> & Moments['hit']): void {
  const isBelow = !self.grounded && other.y + other.halfHeight < self.y;
  if (isBelow && hit.tags.includes('melee')) launchUpward(self);
}

const strength = charm({
  name: 'Strength',
  description: `Adds ${STRENGTH} to your base attack.`,
  modifiers: [plus('attack', STRENGTH)],
});

const heart = charm({
  name: 'Heart',
  description: `Adds ${HEART} to your health, for good.`,
  modifiers: [plus('maxHp', HEART)],
});

const needle = charm({
  name: 'Needle',
  description: 'Arrows and daggers pass through enemies.',
  modifiers: [reshapes((strikes) => strikes.map((strike) => ({ ...strike, pierces: true })))],
});

const feather = charm({
  name: 'Feather',
  description: 'Jump once more in the air.',
  modifiers: [plus('airJumps', 1)],
});

const razor = charm({
  name: 'Razor',
  description: 'Your dash cuts whatever it passes through.',
  on: {
    dash: (holding) =>
      strikeFrom(holding, holding.self, [
        burst(tiles(0.7), { ticks: FEEL.dashTicks, knockback: 0 }),
      ]),
  },
});

const leech = charm({
  name: 'Leech',
  description: `A kill with a heavy attack heals you for ${LEECH}.`,
  on: {
    kill({ world, self, hit }) {
      if (hit?.owner === self.id && hit.tags.includes('heavy')) heal(world, self, LEECH);
    },
  },
});

const comet = charm({
  name: 'Comet',
  description: `Attacks made in the air deal ${COMET}% more.`,
  modifiers: [times('power', 100 + COMET, isAirborne)],
});

const spring = charm({
  name: 'Spring',
  description: 'A blade that hits below you bounces you up.',
  on: { hit: bounce, blocked: bounce },
});

const mirror = charm({
  name: 'Mirror',
  description: `Your blades knock shots back, for ${factor(MIRROR)} damage.`,
  modifiers: [plus('parry', MIRROR)],
});

const ember = charm({
  name: 'Ember',
  description: 'Enemies burst as they die, and hurt those near.',
  on: {
    kill: (holding) => strikeFrom(holding, holding.other, [burst(tiles(2), { at: 1, scale: 70 })]),
  },
});

const frenzy = charm({
  name: 'Frenzy',
  description: 'A kill readies your dash and weapon at once.',
  on: {
    kill({ self }) {
      self.dashCooldown = 0;
      self.timers.cooldown = 0;
    },
  },
});

const thorn = charm({
  name: 'Thorn',
  description: 'When you are hit, you hit back all round.',
  on: {
    hurt(holding) {
      if (holding.hit.tags.includes('blow'))
        strikeFrom(holding, holding.self, [burst(tiles(2.5), { knockback: 150 })]);
    },
  },
});

const janus = charm({
  name: 'Janus',
  description: `Each attack also strikes behind you, for ${JANUS}%.`,
  modifiers: [
    reshapes((strikes) => [
      ...strikes,
      ...strikes.map((strike) => ({ ...reversed(strike), scale: percent(strike.scale, JANUS) })),
    ]),
  ],
});

const alembic = charm({
  name: 'Alembic',
  description: `Potions last ${factor(ALEMBIC)} as long.`,
  modifiers: [times('potionTime', ALEMBIC)],
});

/** In the order of the deck, before it is shuffled. */
export const CHARMS = {
  strength,
  heart,
  needle,
  feather,
  razor,
  leech,
  comet,
  spring,
  mirror,
  ember,
  frenzy,
  thorn,
  janus,
  alembic,
};

export type CharmId = keyof typeof CHARMS;
export const CHARM_IDS = Object.keys(CHARMS) as CharmId[];

/** In the order in which they were taken. */
export const charmsOf = (player: Player): CharmId[] =>
  effectsOfKind(player, 'charm').map(({ id }) => id as CharmId);
