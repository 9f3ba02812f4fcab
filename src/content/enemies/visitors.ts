// Those whom only an event brings. Each export's name is its id.

import { angleOf } from '../../core/angles.ts';
import { divide, tiles } from '../../core/units.ts';
import { opponentsOf } from '../../engine/actors/actor.ts';
import { action, enemy } from '../../engine/actors/enemy-definition.ts';
import { targetOf } from '../../engine/actors/targets.ts';
import { launch } from '../../engine/combat/launch.ts';
import { lunge, shot } from '../../engine/combat/strike.ts';
import { Tile, tilesUnder } from '../../physics/grid.ts';
import { IMP } from '../events/bargains.ts';
import { nearestHunter } from '../statuses/behaviours.ts';
import { blowOf } from '../weapons/equipment.ts';
import { creature } from './behaviours.ts';

const HOVER = { behind: tiles(1.5), above: tiles(1.5), ease: 10 };

export const rival = creature({
  name: 'rival',
  sound: 'spirit',
  rank: 'specialist',
  description:
    'The ghost of one who came before, which jumps your shots and dashes through you twice.',
  answer: 'Jump each dash, and strike as it stops after the second.',
  letter: 'ρ',
  look: {
    colour: 0x90b0ff,
    light: { colour: 0x6080ff, radius: 4, intensity: 1.6 },
    small: String.raw`│ &/│ &,│\& │ &-│ &.│`,
    large: String.raw`
      │  & / │  & / │\_&   │  &___│ &  , │
      │ /:\+ │ <:|+ │ /:\  │_/:>  │ \:\+ │`,
  },
  hp: 70,
  damage: 16,
  gold: 10,
  speed: 120,
  moves: 'chases',
  agility: { rise: 3, gap: 4, climbs: true },
  knockbackTaken: 60,
  isNimble: true,
  action: action({
    range: tiles(6),
    windup: 30,
    rest: 60,
    followUps: [{ windup: 24 }],
    attack: [lunge({ speed: 380, ticks: 18, radius: tiles(0.6) })],
  }),
  fallback: action({
    range: tiles(10),
    band: tiles(5),
    aim: 'free',
    attack: [-15, 0, 15].map((angle) => shot('arrow', { angle, speed: 330, ticks: 45 })),
  }),
});

export const imp = enemy({
  role: 'ally',
  name: 'imp',
  description: 'Follows you, and spits fire at your foes.',
  letter: 'ι',
  look: {
    colour: 0xffa060,
    light: { colour: 0xff9040, radius: 4, intensity: 1.4 },
    small: String.raw`│'v'│,v,│`,
    large: String.raw`
      │\(v)/│ (v) │
      │  '  │/ ' \│`,
  },
  hp: 1,
  halfWidth: tiles(0.2),
  halfHeight: tiles(0.2),
  moves: 'flies',
  immuneTo: ['burning', 'chilled', 'shocked', 'poisoned'],
  think(world, self) {
    const { level } = world;
    const hero = targetOf(world, self);
    const x = self.x + divide(hero.x - hero.facing * HOVER.behind - self.x, HOVER.ease);
    const y = self.y + divide(hero.y + HOVER.above - self.y, HOVER.ease);
    // Where rock is in its way, it keeps to the player's own place.
    const isBlocked = tilesUnder(level, self, x - self.x, y - self.y) & Tile.solid;
    Object.assign(self, isBlocked ? { x: hero.x, y: hero.y } : { x, y });
    if (world.tick % IMP.every !== 0) return;
    const foe = nearestHunter(world, hero, self, IMP.range);
    if (!foe) return;
    const blow = {
      ...blowOf(hero, hero.weapon, false),
      source: 'imp',
      affix: undefined,
      mask: opponentsOf(hero),
      aim: angleOf(foe.x - self.x, foe.y - self.y),
    };
    const spit = shot('orb', {
      speed: 350,
      ticks: 30,
      scale: IMP.share,
      knockback: 0,
      element: 'fire',
    });
    for (const hitbox of launch(world, { ...self, id: hero.id }, [spit], blow))
      hitbox.follows = false;
  },
});
