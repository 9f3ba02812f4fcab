// Random play, and what must hold after every step of it. The quick test and the soak share this.

import * as assert from 'uvu/assert';
import { wearCharm } from '../../src/content/charms/charms.ts';
import { SPAWN_IDS } from '../../src/content/enemies/bestiary.ts';
import { ELEMENT_IDS, ENDOWMENTS } from '../../src/content/index.ts';
import { KIT_IDS } from '../../src/content/kits/kits.ts';
import { ITEM_IDS } from '../../src/content/loot/items.ts';
import { POTION_IDS } from '../../src/content/loot/potions.ts';
import { KEPT_WEAPON_IDS, WEAPON_IDS } from '../../src/content/weapons/armoury.ts';
import { Button } from '../../src/core/buttons.ts';
import { between, chance, pick, stream } from '../../src/core/random.ts';
import { NOBODY } from '../../src/engine/actors/actor.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { placeHero } from '../../src/engine/actors/hero-turn.ts';
import { actorWithId, hashOf, partyOf, takeEvents } from '../../src/engine/world.ts';
import { Tile, tilesUnder } from '../../src/physics/grid.ts';
import { createWorld } from '../../src/run/floors.ts';
import { step } from '../../src/run/step.ts';
import { checkShape } from '../../src/storage/world-check.ts';

const COMMANDS = [
  (random) => ({ verb: 'weapon', weapon: pick(random, WEAPON_IDS) }),
  (random) => ({ verb: 'drink', potion: pick(random, POTION_IDS) }),
  (random) => ({ verb: 'buy', offer: random(14) }),
  (random) => ({ verb: 'sell', item: pick(random, ITEM_IDS) }),
  (random) => ({ verb: 'give', item: pick(random, ITEM_IDS), tier: between(random, 1, 3) }),
  (random) => ({
    verb: 'upgrade',
    weapon: pick(random, KEPT_WEAPON_IDS),
    state: chance(random, 80) ? 'on' : 'off',
  }),
  (random) => ({
    verb: 'spawn',
    enemy: pick(random, SPAWN_IDS),
    ...(chance(random, 30) && { effect: pick(random, ENDOWMENTS) }),
    dx: between(random, -9, 9),
    dy: between(random, -2, 5),
  }),
  (random) => ({
    verb: 'element',
    element: pick(random, ELEMENT_IDS),
    dx: between(random, -6, 6),
    dy: between(random, -1, 2),
  }),
  (random) => ({ verb: 'choose', option: random(5) }),
  (random) => ({ verb: 'hp', amount: between(random, 1, 3000) }),
  (random) => ({ verb: 'gold', amount: random(200) }),
];

/** Endless input: chords held for a while, with commands and cheats between them. */
function* randomInput(random) {
  for (;;) {
    if (chance(random, 35)) yield pick(random, COMMANDS)(random);
    if (random(500) === 0)
      yield { verb: 'goto', depth: between(random, 1, 9), part: pick(random, ['shop', 'arena']) };
    const buttons = Object.values(Button).reduce(
      (held, button) => held | (chance(random, 25) ? button : 0),
      0,
    );
    for (let ticks = between(random, 1, 25); ticks > 0; ticks--) yield buttons;
  }
}

/** The same for both heroes, while the second comes and goes, and either now and then falls. */
function* randomInputForTwo(random) {
  const seats = [randomInput(random), randomInput(random)];
  yield { verb: 'join', kit: pick(random, KIT_IDS) };
  for (;;) {
    if (random(100) === 0) yield { verb: pick(random, ['join', 'join', 'join', 'away', 'leave']) };
    if (random(900) === 0) yield { verb: 'hp', amount: 0, seat: random(2) };
    const buttons = [];
    for (const [seat, inputs] of seats.entries()) {
      let input = inputs.next().value;
      for (; typeof input !== 'number'; input = inputs.next().value) yield { ...input, seat };
      buttons.push(input);
    }
    yield buttons;
  }
}

/** Random buttons would seldom find an exit, an altar or an event by themselves. */
function carryToASite(random, world, twin) {
  const site = pick(random, [...world.level.exits, ...world.altars, world.event ?? []].flat());
  const carried = world.pair ? pick(random, [[0], [1], [0, 1]]) : [0];
  for (const one of twin ? [world, twin] : [world])
    for (const [seat, hero] of partyOf(one).entries())
      if (site && carried.includes(seat)) placeHero(one, hero, site);
}

/** The path to the first value that JSON would not bring back as the same whole number, text or flag. */
function impurityIn(value) {
  if (typeof value === 'number')
    return Number.isSafeInteger(value) && !Object.is(value, -0) ? null : ` is ${value} (or -0)`;
  if (value === undefined || typeof value === 'function') return ` is ${typeof value}`;
  if (typeof value !== 'object') return null;
  for (const key in value) {
    const fault = key !== 'level' && impurityIn(value[key]);
    if (fault) return `.${key}${fault}`;
  }
  return null;
}

function faultIn(world, events) {
  const { enemies, level } = world;
  const party = partyOf(world);
  for (const body of [...party, ...enemies]) {
    const name = body.type ?? 'the player';
    if (tilesUnder(level, body) & Tile.solid && !ENEMIES[body.type]?.passesRock)
      return `${name} is inside a wall`;
    if (body.hp < 0 || body.hp > body.maxHp) return `${name} has ${body.hp} health`;
  }
  if (world.outcome === 'playing' && party.every(({ hp }) => hp === 0))
    return 'the run goes on with no one standing';
  if (enemies.some(({ hp }) => hp === 0)) return 'a dead enemy outlived its tick';
  if (enemies.some(({ id }, index) => id <= enemies[index - 1]?.id)) return 'ids are out of order';
  if (party.some(({ gold, bag }) => gold < 0 || bag.some(({ count }) => count < 1)))
    return 'a hero is in debt';
  if (party.some(({ load }) => load !== NOBODY && !actorWithId(world, load)))
    return 'a hero carries what is not there';
  if (world.hitboxes.some(({ age, ticks }) => age > ticks)) return 'a hitbox outlived its time';
  return impurityIn(world) ?? impurityIn(events);
}

/**
 * Plays one seed until the run ends or `most` ticks pass, and gives the world. Now and then it
 * saves to JSON, and steps the restored twin beside the original for a while.
 */
export function playAtRandom(
  seed,
  depth,
  most,
  { charms = [], isForTwo = false, onEvents = (_events) => {} } = {},
) {
  const random = stream(seed, 'random play');
  const world = createWorld({ seed, depth, level: null });
  for (const id of charms) wearCharm(world.heroes[0], id);
  takeEvents(world);
  let twin = null;
  for (const next of (isForTwo ? randomInputForTwo : randomInput)(random)) {
    const seat = partyOf(world).findIndex(({ offer }) => offer);
    const answers = seat >= 0 && chance(random, 30);
    const input = answers ? { verb: 'choose', option: between(random, 1, 4), seat } : next;
    if (random(400) === 0) carryToASite(random, world, twin);
    const events = step(world, input);
    onEvents(events);
    const fault = faultIn(world, events);
    if (fault) throw new Error(`seed ${seed}, depth ${depth}, tick ${world.tick}: ${fault}`);
    if (twin) step(twin, input);
    if (random(twin ? 60 : 200) === 0) {
      if (twin)
        assert.is(
          hashOf(twin),
          hashOf(world),
          `seed ${seed}, tick ${world.tick}: a restored world diverged`,
        );
      twin = twin ? null : JSON.parse(JSON.stringify(world));
      if (twin) checkShape(twin);
    }
    if (world.outcome !== 'playing' || world.tick >= most) break;
  }
  return world;
}
