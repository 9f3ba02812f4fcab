// A world as release 0.1.0 stored it, brought into the shape of save format 2. What that release had
// no field for takes the value that a new player, enemy or level has.

import type { CharmId } from '../../content/charms/charms.ts';
import { wearCharm } from '../../content/charms/charms.ts';
import { heroWith } from '../../content/kits/kit.ts';
import { wanderer } from '../../content/kits/kits.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { newEnemy } from '../../engine/actors/spawning.ts';
import type { Hitbox } from '../../engine/combat/hitbox.ts';
import { addEffect } from '../../engine/effects/holding.ts';
import type { EffectId, ItemId } from '../../engine/ids.ts';
import type { Tier } from '../../engine/items.ts';
import type { Location } from '../../engine/places.ts';
import { emptyTally } from '../../engine/tally.ts';
import type { Level } from '../../engine/terrain/level.ts';
import { emptyLevel } from '../../engine/terrain/level.ts';
import type { Walker } from '../../physics/walker.ts';
import { fillPools } from '../../run/floors.ts';
import { locationAt, onwardFrom } from '../../run/route.ts';
import type { Enemy2, World2 } from './save-2.ts';

interface Player1 extends Walker {
  hp: number;
  maxHp: number;
  attack: number;
  tiers: Record<string, Tier>;
  buffs: { potion: EffectId; tier: Tier; ticks: number }[];
  charms: CharmId[];
  timers: Record<'cooldown' | 'aim' | 'safe' | (typeof TIMED_STATUSES)[number], number>;
}

interface Enemy1 extends Enemy2 {
  guardBroken: number;
  hazardSafe: number;
}

type Hitbox1 = Omit<Hitbox, 'shape'> & { shape: 'stab' | 'sweep' | 'shot'; girth: number };

export interface World1 extends Omit<World2, 'level' | 'player' | 'enemies' | 'hitboxes'> {
  level: Omit<Level, 'marks'> & { marks: string };
  player: Player1;
  enemies: Enemy1[];
  hitboxes: Hitbox1[];
}

const TIMED_STATUSES = [
  'shield',
  'vanish',
  'vanishCooldown',
  'lastStand',
  'lastStandCooldown',
] as const;

export function convertWorld1(old: World1): World2 {
  const { zone } = locationAt(old.depth);
  const route = [{ depth: old.depth, zone, stage: old.stage }];
  const level = { ...emptyLevel('', 0, 0), ...old.level, marks: [...old.level.marks] };
  fillPools(level, zone);
  return {
    ...old,
    zone,
    level,
    player: convertPlayer(old.player),
    enemies: old.enemies.map(convertEnemy),
    hitboxes: old.hitboxes.map(convertHitbox),
    route,
    onward: onwardFrom(old.seed, route.at(-1) as Location),
    altars: [],
    event: null,
    offer: null,
    activeTiles: {},
    tilesDue: {},
    props: [],
    kit: 'wanderer',
    vice: 0,
    tally: { ...emptyTally(), enteredAt: old.tick },
    dealt: {},
    triggers: [],
    chain: [],
  };
}

function convertPlayer({ tiers, buffs, charms, timers, ...kept }: Player1): Hero {
  const player = heroWith(wanderer);
  for (const id of charms) wearCharm(player, id);
  for (const { potion, tier, ticks } of buffs) addEffect(player, potion, { level: tier, ticks });
  for (const id of TIMED_STATUSES) if (timers[id] > 0) addEffect(player, id, { ticks: timers[id] });
  // After the charms, whose extra health is already in the stored maximum.
  return Object.assign(player, kept, {
    slots: Object.entries(tiers).map(([item, tier]) => ({ item: item as ItemId, tier })),
    safe: timers.safe,
    timers: { cooldown: timers.cooldown, aim: timers.aim },
  });
}

function convertEnemy({ guardBroken, hazardSafe, ...kept }: Enemy1): Enemy2 {
  const enemy = Object.assign(newEnemy(kept.id, kept.type, kept), kept, { safe: hazardSafe });
  if (guardBroken > 0) addEffect(enemy, 'guardBroken', { ticks: guardBroken });
  return enemy;
}

const convertHitbox = ({ girth, shape, ...kept }: Hitbox1): Hitbox => ({
  ...kept,
  radius: girth,
  shape: shape === 'sweep' ? 'swing' : shape,
  flight: 'stops',
  sequel: [],
  tip: 100,
  sparesOrigin: false,
  element: null,
  affix: null,
  chain: [],
});
