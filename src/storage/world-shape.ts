// The shape of a stored world. It is typed as a `World`, so a new field does not compile until it is
// listed here, and the saves of earlier releases then fail their tests until they are migrated.

import * as v from 'valibot';
import { EVENTS } from '../content/events/index.ts';
import { KITS } from '../content/kits/kits.ts';
import { REWARDS } from '../content/rewards.ts';
import { KEPT, WEAPONS } from '../content/weapons/armoury.ts';
import { STRIKE_LOOKS } from '../content/weapons/looks.ts';
import { SHAPES } from '../content/zones/shapes.ts';
import { ZONES } from '../content/zones/zones.ts';
import { ENEMIES } from '../engine/actors/enemy-definition.ts';
import type { Hitbox } from '../engine/combat/hitbox.ts';
import type { Look } from '../engine/combat/strike.ts';
import { ELEMENTS } from '../engine/effects/afflicting.ts';
import { EFFECTS } from '../engine/effects/effect.ts';
import { ENCOUNTERS } from '../engine/encounters/encounter-definition.ts';
import type {
  EffectId,
  ElementId,
  EncounterId,
  EnemyId,
  EventId,
  ItemId,
  KeptWeaponId,
  KitId,
  MachineId,
  RewardId,
  ShapeId,
  TileId,
  WeaponId,
  ZoneId,
} from '../engine/ids.ts';
import { TIERS } from '../engine/items.ts';
import { MACHINES } from '../engine/machines/machine.ts';
import { MOVES } from '../engine/navigation/moves.ts';
import type { Plan } from '../engine/navigation/plan.ts';
import { TILES } from '../engine/terrain/tile.ts';
import type { World } from '../engine/world.ts';

const whole = v.pipe(v.number(), v.safeInteger('expected a whole number'));
const flag = v.boolean();
const text = v.string();
const list = v.array;
const record = <const Entries extends v.ObjectEntries>(entries: Entries) =>
  v.object(entries, ({ expected, received }) =>
    expected === 'Object' ? `expected an object, found ${received.slice(0, 70)}` : 'is missing',
  );

const each = <Schema, Key extends string>(schema: Schema, ...keys: Key[]): Record<Key, Schema> =>
  Object.fromEntries(keys.map((key) => [key, schema])) as Record<Key, Schema>;

const idIn = <Id extends string>(...tables: Partial<Record<Id, unknown>>[]) =>
  v.custom<Id>(
    (id) => typeof id === 'string' && tables.some((table) => Object.hasOwn(table, id)),
    ({ received }) => `${received.slice(0, 70)} is not in this game`,
  );

const effectId = idIn<EffectId>(EFFECTS);
const enemyId = idIn<EnemyId>(ENEMIES);
const tileId = idIn<TileId>(TILES);
const weaponId = idIn<WeaponId>(WEAPONS);
const keptId = idIn<KeptWeaponId>(KEPT);
const zoneId = idIn<ZoneId>(ZONES);
const stage = v.picklist(['floor', 'shop', 'arena', 'custom']);
const facing = v.picklist([-1, 1]);
const tier = v.picklist(TIERS);

const point = each(whole, 'x', 'y');
const cell = record(point);
const area = { ...point, ...each(whole, 'width', 'height') };
const box = { ...point, ...each(whole, 'halfWidth', 'halfHeight') };
const body = { ...box, ...each(whole, 'vx', 'vy', 'push', 'riding'), grounded: flag };
const walker = {
  ...body,
  facing,
  ...each(flag, 'climbing', 'mayDrop'),
  ...each(
    whole,
    'held',
    'coyote',
    'jumpBuffer',
    'airJumpsUsed',
    'steer',
    'steerTicks',
    'pogoTicks',
  ),
  ...each(whole, 'dashBuffer', 'dashTicks', 'dashCooldown'),
};
const lying = { ...point, body: v.optional(record(body)) };
const item = { item: idIn<ItemId>(WEAPONS, EFFECTS), tier, affix: v.optional(effectId) };

const actor = {
  ...body,
  facing,
  ...each(whole, 'id', 'team', 'hp', 'maxHp', 'armour', 'safe', 'gold'),
  effects: list(
    record({ id: effectId, ...each(whole, 'level', 'ticks', 'age', 'counter', 'owner') }),
  ),
};

const hero = record({
  ...actor,
  ...walker,
  type: v.literal('player'),
  ...each(whole, 'attack', 'kills', 'aim', 'ignored', 'load'),
  pointing: record(each(whole, 'angle', 'ticks')),
  weapon: weaponId,
  slots: list(record(item)),
  sidearm: v.nullable(weaponId),
  upgrades: list(weaponId),
  bag: list(record({ ...item, count: whole })),
  timers: record(each(whole, 'cooldown', 'aim')),
  safeGround: cell,
  offer: v.nullable(
    record({ ...point, from: v.picklist(['altar', 'event']), options: list(text) }),
  ),
});

const pursuit = record({
  from: cell,
  move: record({
    kind: idIn<Plan['kind']>(MOVES),
    goal: cell,
    ...each(whole, 'runUp', 'delay', 'to', 'ticks'),
  }),
  walker: v.nullable(record(walker)),
  age: whole,
});

const enemy = record({
  ...actor,
  type: enemyId,
  ...each(flag, 'hanging', 'sees', 'isStranded', 'usesFallback'),
  ...each(whole, 'homeX', 'target', 'alert', 'seenX', 'seenY', 'master'),
  ...each(whole, 'windup', 'lunge', 'rest', 'blowsLeft', 'poise', 'jarredUntil', 'turning'),
  pursuit: v.nullable(pursuit),
  drop: v.nullable(record(item)),
  partOf: v.nullable(record(each(whole, 'id', 'dx', 'dy'))),
  handled: v.nullable(record(each(whole, 'by', 'ticks'))),
  state: v.unknown(),
  fatalHit: v.null(),
});

const strike = {
  ...box,
  source: text,
  affix: v.nullable(effectId),
  element: v.nullable(idIn<ElementId>(ELEMENTS)),
  look: idIn<Look>(WEAPONS, STRIKE_LOOKS, { body: true }),
  shape: v.picklist(['stab', 'swing', 'shot']),
  flight: v.picklist(['stops', 'bounces', 'returns', 'homes']),
  chain: list(text),
  struck: list(whole),
  ...each(flag, 'upgraded', 'heavy', 'follows', 'pierces', 'carries', 'sparesOrigin'),
  ...each(whole, 'mask', 'owner', 'age', 'ticks', 'offsetX', 'offsetY', 'originX', 'originY'),
  ...each(
    whole,
    'angle',
    'turn',
    'reach',
    'radius',
    'vx',
    'vy',
    'fall',
    'tip',
    'damage',
    'knockback',
  ),
};
const hitbox: v.GenericSchema<Hitbox> = record({ ...strike, sequel: list(v.lazy(() => hitbox)) });

const machine = record({
  ...box,
  type: idIn<MachineId>(MACHINES),
  ...each(cell, 'from', 'to'),
  ...each(whole, 'id', 'flags', 'pause', 'outTicks', 'backTicks', 'age'),
  ways: v.optional(record(each(list(cell), 'out', 'back'))),
  velocity: v.optional(cell),
});

const altarKind = v.picklist(['sealed', 'locked', 'open']);

const chapter = record({
  ...each(text, 'name', 'file', 'text'),
  zone: v.optional(zoneId),
  choosesStart: flag,
  exits: list(record({ ...each(v.nullable(whole), 'door', 'to'), arrival: v.optional(cell) })),
});
const campaign = record({ name: text, chapters: list(chapter) });

const treasure = {
  loot: list(record({ ...item, ...lying })),
  coins: list(record(lying)),
  chests: list(record({ ...lying, contents: record(item), gold: whole })),
};

const level = record({
  name: text,
  ...each(whole, 'width', 'height', 'revision', 'checksum', 'routeRevision'),
  tiles: list(whole),
  marks: list(text),
  solids: list(machine),
  hazardDamage: v.record(text, whole),
  ...each(v.nullable(cell), 'spawn', 'merchant', 'eventSpot'),
  ...each(list(cell), 'lootSpots', 'coins', 'chests'),
  exits: list(record(area)),
  zone: v.optional(zoneId),
  greeting: v.optional(text),
  chapter: v.optional(record({ campaign, index: whole })),
  setPiece: v.nullable(record({ ...area, id: idIn<EncounterId>(ENCOUNTERS), facing })),
  enemies: list(
    record({
      ...point,
      type: enemyId,
      effects: v.optional(list(effectId)),
      works: v.optional(list(cell)),
    }),
  ),
  altars: list(
    record({
      ...point,
      kind: altarKind,
      room: record(area),
      doors: list(cell),
      guards: list(whole),
    }),
  ),
});

const location = record({
  depth: whole,
  zone: zoneId,
  stage,
  shape: v.optional(idIn<ShapeId>(SHAPES)),
  reward: v.optional(idIn<RewardId>(REWARDS)),
  omen: v.optional(effectId),
  boss: v.optional(enemyId),
  chapter: v.optional(record({ index: whole, name: text, arrival: v.optional(cell) })),
});

const encounter = record({
  id: idIn<EncounterId>(ENCOUNTERS, ENEMIES),
  members: list(whole),
  ...each(whole, 'phase', 'sealedFor', 'clock'),
  room: v.nullable(record(area)),
  doors: list(record({ ...point, tile: tileId })),
  altar: v.nullable(whole),
});

const price = { price: whole, sold: flag };
const offer = v.variant('kind', [
  record({ kind: v.literal('item'), ...item, ...price }),
  record({ kind: v.literal('upgrade'), weapon: keptId, ...price }),
  record({ kind: v.literal('temper'), weapon: keptId, tier, ...price }),
  record({ kind: v.literal('reforge'), weapon: keptId, affix: effectId, ...price }),
  record({ kind: v.literal('reroll'), ...price }),
]);

const pair = record({
  absence: v.nullable(record({ hero, ...each(whole, 'tick', 'depth'), isBehind: flag })),
  stock: list(offer),
  departure: v.nullable(record(each(whole, 'exit', 'by', 'ticks'))),
});

const bout = record({ ...each(whole, 'killsBefore', 'lastHitAt', 'bosses'), isHurt: flag });

export const WORLD_SHAPE = record({
  ...each(text, 'seed', 'levelDigest'),
  kit: idIn<KitId>(KITS),
  ...each(whole, 'vice', 'tick', 'depth', 'nextId'),
  zone: zoneId,
  stage,
  ...each(list(location), 'route', 'onward'),
  outcome: v.picklist(['playing', 'died', 'won']),
  cause: v.nullable(text),
  ...each(flag, 'ranked', 'debug'),
  cheated: v.optional(flag),
  level,
  activeTiles: v.record(
    text,
    record({ ...point, ...each(whole, 'since', 'due', 'spread'), covered: v.nullable(tileId) }),
  ),
  tilesDue: v.record(text, list(whole)),
  heroes: v.tupleWithRest([hero], hero),
  pair: v.optional(pair),
  ...each(list(enemy), 'enemies', 'props'),
  hitboxes: list(hitbox),
  ...treasure,
  leftBehind: v.optional(v.record(text, record(treasure))),
  stock: list(offer),
  encounters: list(encounter),
  altars: list(
    record({
      ...point,
      kind: altarKind,
      state: v.picklist(['guarded', 'awake', 'spent']),
      charms: list(effectId),
      pickedBy: v.optional(whole),
    }),
  ),
  event: v.nullable(record({ ...point, id: idIn<EventId>(EVENTS), isSpent: flag })),
  dealt: v.record(text, whole),
  tally: record({ ...each(whole, 'speed', 'risk', 'unhurt', 'enteredAt'), bout: v.nullable(bout) }),
  ...each(v.strictTuple([]), 'triggers', 'chain'),
  events: list(v.any()),
}) satisfies v.GenericSchema<unknown, World>;
