import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { charmsOf } from '../../src/content/charms/charms.ts';
import { isKept } from '../../src/content/weapons/armoury.ts';
import { tierOf } from '../../src/content/weapons/equipment.ts';
import { cellOf } from '../../src/core/units.ts';
import { hashOf } from '../../src/engine/world.ts';
import { createWorld } from '../../src/run/floors.ts';
import { step } from '../../src/run/step.ts';
import { summarise, summariseEvent } from '../../src/run/summary.ts';
import { prepared, refusals, ticksOf, upTo } from '../support/play.ts';
import { startOn } from '../support/replay.ts';
import { ofType, scene } from '../support/scene.ts';

const stacks = ({ bag }) => bag.map(({ item, tier, count }) => `${count} ${item} ${tier}`);
const numberOf = ({ stock }, wanted) => 1 + stock.findIndex(wanted);

/** The line is refused for this reason, and leaves the world exactly as it was. */
function assertRefused({ run, world }, line, reason) {
  const before = hashOf(world);
  assert.equal(refusals(run(line)), [reason], line);
  assert.is(hashOf(world), before, line);
}

test('loot and coins are picked up by walking over them, once', () => {
  const { run, world, player } = scene('......\n@.$.$.\n######');
  world.loot = [
    { item: 'dagger', tier: 2, x: 1, y: 1 },
    { item: 'speed', tier: 3, x: 3, y: 1 },
    { item: 'health', tier: 1, x: 3, y: 2 },
  ];
  const events = run('right 40; left 40');
  assert.equal(
    [stacks(player), world.loot.length, world.coins],
    [['5 dagger 2', '1 speed 3'], 1, []],
  );
  assert.equal(
    ofType(events, 'gold').map(({ amount }) => 2 * amount),
    [player.gold, player.gold],
  );
});

test('a better weapon replaces the carried one, which goes to the bag, as does any other', () => {
  const { player } = prepared('give bow 3 2; give bow 2; give sword 1; give bow 1');
  assert.equal([player.weapon, tierOf(player, 'bow')], ['sword', 3]);
  assert.equal(stacks(player), ['1 sword 1', '2 bow 1', '1 bow 2', '1 bow 3']);
});

test('a chest opens once to E, and a killed enemy leaves its drop where it can be had', () => {
  const { run, world, player } = scene('........\n@.C...d.\n#####^^^');
  run('right 10; use 5');
  assert.ok(world.chests.length === 0 && charmsOf(player).length === 1 && player.gold > 0);
  Object.assign(world.enemies[0], { hp: 0, drop: { item: 'health', tier: 1 } });
  run('wait');
  assert.equal(stacks(player), ['1 health 1']);
});

test("a map's exit wins the run, and commands are refused afterwards", () => {
  const made = scene('.....\n@...>\n#####');
  assert.equal(ticksOf(made.run('use; right 30; use; wait 9'), 'won'), [32]);
  assertRefused(made, 'gold 5', 'runOver');
});

test('exits lead from floor to floor, and through a shop to its arena', () => {
  const { run, world, player } = prepared('hp 999', null);
  const stops = upTo(11).map(() => {
    const [{ x, y }] = world.level.exits;
    for (const enemy of world.enemies) enemy.hp = 0;
    Object.assign(player, { x: x * 1000 + 500, y: y * 1000 + 450 });
    run('wait; use');
    return `${world.depth}${world.stage[0]}`;
  });
  assert.is(stops.join(' '), '2f 3s 3a 4f 5f 6s 6a 7f 8f 9s 9a');
});

test('E opens the shop beside the merchant only', () => {
  const { run } = prepared('goto 3');
  assert.equal(ticksOf(run('use; right 75; use 5'), 'shop'), [77]);
});

test('each shop sells items, charms, and the three upgrades at 60 gold, each once', () => {
  for (const depth of [3, 6, 9]) {
    const made = prepared(`goto ${depth}; gold 5000`);
    const { run, world, player } = made;
    const upgrades = world.stock.filter(({ kind }) => kind === 'upgrade');
    assert.equal(
      upgrades.map(({ weapon, price }) => [weapon, price]),
      [
        ['sword', 60],
        ['knife', 60],
        ['bow', 60],
      ],
    );
    for (const [index, { price }] of world.stock.slice(0, 12).entries()) {
      const { gold } = player;
      run(`buy ${index + 1}`);
      assert.is(player.gold, gold - price);
      assertRefused(made, `buy ${index + 1}`, 'noSuchOffer');
    }
    assert.ok(player.upgrades.length === 3 && charmsOf(player).length > 0);
    assert.ok(stacks(player).includes('5 dagger 1'));
  }
});

test('a refused purchase takes no gold', () => {
  assertRefused(prepared('gold 999'), 'buy 1', 'noShop');
  const made = prepared('goto 3; gold 59');
  const { run, world } = made;
  assertRefused(made, 'buy 1', 'tooLittleGold');
  run(`gold 999; upgrade sword; give shield 1 2; give ${world.stock[10].item}`);
  assertRefused(made, 'buy 1', 'alreadyOwned');
  assertRefused(made, 'buy 11', 'alreadyOwned');
  assertRefused(made, `buy ${numberOf(world, ({ item }) => item === 'shield')}`, 'tooManyShields');
  for (const number of [0, 99]) assertRefused(made, `buy ${number}`, 'noSuchOffer');
  assert.is(prepared('goto 3; gold 60; buy 1').player.gold, 0);
});

test("the shop buys at the documents' prices, by tier", () => {
  const prices = {
    sword: 10,
    knife: 6,
    bow: 8,
    dagger: 6,
    health: 10,
    damage: 15,
    speed: 15,
    regeneration: 15,
    resistance: 15,
  };
  const { run, player } = prepared('goto 3; give sword 3; give knife 3; give bow 3');
  for (const [item, price] of Object.entries(prices)) {
    for (const tier of [1, 2, 3]) {
      run(`gold 0; give ${item} ${tier}; sell ${item} ${tier}`);
      assert.is(player.gold, price * tier, `${item} ${tier}`);
    }
  }
});

test('selling takes one, the lowest tier first, and never the carried weapon or a charm', () => {
  assertRefused(prepared('give speed'), 'sell speed', 'noShop');
  const made = prepared('goto 3; give speed 3; give speed 2 2; give strength; sell speed');
  assert.equal(stacks(made.player), ['1 speed 2', '1 speed 3']);
  for (const line of ['sell sword', 'sell strength', 'sell speed 1'])
    assertRefused(made, line, 'notCarried');
});

test('no trade makes gold: whatever is bought sells for less', () => {
  for (const depth of [3, 6, 9]) {
    for (const seed of upTo(4)) {
      const shop = `goto ${depth}; give sword 3; give knife 3; give bow 3; gold 1000`;
      const { run, world, player } = prepared(shop, undefined, { seed: `${seed}` });
      for (const [index, { item, tier }] of world.stock.entries()) {
        if (!item) continue;
        player.bag.length = 0;
        run(`gold 1000; buy ${index + 1}; ${`sell ${item} ${tier};`.repeat(9)}`);
        assert.ok(player.gold < 1000, item);
      }
    }
  }
});

test('spawn counts tiles from the player, y up, and by default stands ahead', () => {
  const { world } = prepared(
    'spawn dummy 2; spawn dummy -4 3; spawn dummy; left+creep; spawn dummy',
  );
  assert.equal(world.enemies.map(cellOf), [
    { x: 22, y: 1 },
    { x: 16, y: 4 },
    { x: 23, y: 1 },
    { x: 17, y: 1 },
  ]);
});

test('spawn moves an enemy out of a wall, and refuses where there is no room', () => {
  assert.equal(cellOf(prepared('spawn dummy 2 -1').world.enemies[0]), { x: 22, y: 1 });
  for (const line of ['spawn dummy 900', 'spawn dummy 0 -50'])
    assertRefused(scene(), line, 'noRoom');
});

test('spawn refuses the 5,001st entity', () => {
  const made = scene();
  for (const _ of upTo(5000)) step(made.world, { verb: 'spawn', enemy: 'dummy' });
  assertRefused(made, 'spawn dummy', 'tooManyEntities');
});

test('hp sets health and raises the maximum, gold sets gold, and hp 0 ends the run', () => {
  const { run, world, player } = prepared('hp 250; hp 30; gold 7; gold 9');
  assert.equal([player.hp, player.maxHp, player.gold], [30, 250, 9]);
  run('hp 0');
  assert.is(world.outcome, 'died');
});

test('commands take no tick, and only those that cheat make a run unranked', () => {
  const { run, world } = prepared('weapon bow; drink health; buy 1; sell bow; debug on', null);
  assert.equal([world.tick, world.ranked, world.debug], [0, true, true]);
  for (const cheat of ['upgrade bow', 'give health', 'spawn dummy', 'hp 5', 'gold 5', 'goto 3']) {
    world.ranked = true;
    run(`${cheat}; debug off`);
    assert.equal([world.tick, world.ranked, world.debug], [0, false, false], cheat);
  }
  assert.not.ok(scene().world.ranked || scene(null, { depth: 3 }).world.ranked);
});

test('the summary and its events give positions in tiles', () => {
  const { run, world } = prepared('spawn dummy 2; upgrade sword');
  const [hit] = ofType(run('heavy; wait 60'), 'hit').map(summariseEvent);
  const { tick, outcome, player, enemies } = summarise(world);
  assert.equal([tick, outcome, player.x, player.y, player.weapon], [61, 'playing', 20, 1, 'sword']);
  assert.equal(enemies, [
    { id: 1, type: 'dummy', x: 22, y: 1, hp: 986, maxHp: 1000, statuses: [] },
  ]);
  assert.equal([hit.target, hit.damage, hit.x], ['dummy', 14, 22]);
});

test('the first two shops sell weapons of tier 2, and the last of tier 3', () => {
  const tiersAt = (depth) =>
    prepared(`goto ${depth}`)
      .world.stock.filter(({ item }) => isKept(item))
      .map(({ tier }) => tier);
  assert.equal([3, 6, 9].map(tiersAt), [
    [2, 2],
    [2, 2],
    [3, 3],
  ]);
});

test('a refusal names its subject, whatever the order of the fields', () => {
  const world = createWorld(startOn());
  const [{ reason, subject }] = step(world, { tier: 3, verb: 'drink', potion: 'speed' }).slice(-1);
  assert.equal([reason, subject], ['notCarried', 'speed']);
});

test.run();
