// Those whom only an event brings. Each export's name is its id.

import { angleOf } from '../../core/angles.ts';
import { divide, tiles } from '../../core/units.ts';
import { action, enemy } from '../../engine/actors/enemy-definition.ts';
import { launch } from '../../engine/combat/launch.ts';
import { lunge, shot } from '../../engine/combat/strike.ts';
import { Layer } from '../../physics/contacts.ts';
import { Tile, tilesUnder } from '../../physics/grid.ts';
import { nearestHunter } from '../statuses/behaviours.ts';
import { IMP } from '../statuses/strengths.ts';
import { blowOf } from '../weapons/equipment.ts';
import { creature } from './behaviours.ts';

const HOVER = { behind: tiles(1.5), above: tiles(1.5), ease: 10 };

export const rival = creature({
  name: 'rival',
  description:
    'The ghost of one who came before; it dashes through you with its blade, and shoots when you keep away.',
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
  action: action({
    range: tiles(4.5),
    windup: 30,
    rest: 28,
    attack: [lunge({ speed: 380, ticks: 16, radius: tiles(0.6) })],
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
    const [player] = world.heroes;
    const x = self.x + divide(player.x - player.facing * HOVER.behind - self.x, HOVER.ease);
    const y = self.y + divide(player.y + HOVER.above - self.y, HOVER.ease);
    // Where rock is in its way, it keeps to the player's own place.
    const isBlocked = tilesUnder(level, self, x - self.x, y - self.y) & Tile.solid;
    Object.assign(self, isBlocked ? { x: player.x, y: player.y } : { x, y });
    if (world.tick % IMP.every !== 0) return;
    const foe = nearestHunter(world, self, IMP.range);
    if (!foe) return;
    const blow = {
      ...blowOf(player, player.weapon, false),
      source: 'imp',
      affix: undefined,
      mask: Layer.enemy,
      aim: angleOf(foe.x - self.x, foe.y - self.y),
    };
    const spit = shot('orb', {
      speed: 350,
      ticks: 30,
      scale: IMP.share,
      knockback: 0,
      element: 'fire',
    });
    for (const hitbox of launch(world, { ...self, id: player.id }, [spit], blow))
      hitbox.follows = false;
  },
});
