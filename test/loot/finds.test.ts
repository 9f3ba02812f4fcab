// Finding a weapon, and what the shop does to one.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CHARM_IDS } from '../../src/content/charms/charms.ts';
import { dealOf } from '../../src/content/charms/deal.ts';
import { withVariant } from '../../src/content/loot/table.ts';
import { stream } from '../../src/core/random.ts';
import { cellOf } from '../../src/core/units.ts';
import { summarise } from '../../src/run/summary.ts';
import { assertShares, prepared, refusals, upTo } from '../support/play.ts';
import { ofType, scene } from '../support/scene.ts';

function standingOn(find, lines = '') {
  const made = prepared(lines);
  made.world.loot = [{ ...find, ...cellOf(made.player) }];
  made.run('wait');
  return made;
}

test('a plainly better weapon equips itself, a plainly worse one is a spare, and any other lies there', () => {
  const fate = (find, lines) => {
    const { world, player } = standingOn(find, lines);
    if (world.loot.length > 0) return 'lies';
    return JSON.stringify(player.slots[0]) === JSON.stringify(find) ? 'equipped' : 'spare';
  };
  assert.is(fate({ item: 'sword', tier: 2 }), 'equipped');
  assert.is(fate({ item: 'sword', tier: 1, affix: 'frigid' }), 'equipped');
  assert.is(fate({ item: 'sword', tier: 1 }, 'affix sword frigid'), 'spare');
  assert.is(fate({ item: 'sword', tier: 1, affix: 'ponderous' }), 'lies');
  assert.is(fate({ item: 'sword', tier: 3 }, 'affix sword frigid'), 'lies');
  assert.is(fate({ item: 'spear', tier: 3 }), 'lies');
});

test('a press of use swaps once, however long it is held, and another swaps back', () => {
  const spear = { item: 'spear', tier: 2, affix: 'gilded' };
  const { run, world, player } = standingOn(spear, 'weapon bow; upgrade sword');
  run('use 30; wait');
  assert.equal(
    [player.weapon, player.slots[0], world.loot],
    ['spear', spear, [{ item: 'sword', tier: 1, x: 20, y: 1 }]],
  );
  assert.equal(refusals(run('heavy')), ['notUpgraded']);
  run('use');
  assert.equal([player.weapon, player.upgrades], ['sword', ['sword']]);
});

test("the first weapon's name means its slot, in commands and in the summary", () => {
  const { run, world, player } = prepared('give hammer 3; give staff 2; give dagger; give bomb');
  const held = (name) => run(`weapon ${name}`) && player.weapon;
  assert.equal(['bow', 'sword', 'dagger', 'knife'].map(held), ['staff', 'hammer', 'bomb', 'knife']);
  assert.equal(summarise(world).player.tiers, { sword: 3, knife: 1, bow: 2 });
});

test('a thrown find waits in the bag, and takes over when the last is thrown', () => {
  const { run } = standingOn({ item: 'bomb', tier: 1 }, 'give dagger 1 2');
  const thrown = (lines) => ofType(run(lines), 'attack').map(({ weapon }) => weapon);
  assert.equal(thrown('throw; wait 20; sidearm bomb; throw 140'), [
    'dagger',
    'bomb',
    'bomb',
    'bomb',
    'dagger',
  ]);
});

test('a slot gives each of its weapons alike, and three in five have an affix that fits', () => {
  const random = stream('1', 'test');
  const roll = () => withVariant(random, { item: 'bow', tier: 2 });
  assertShares({ bow: 1, crossbow: 1, staff: 1 }, 3000, () => roll().item);
  assertShares({ true: 3, false: 2 }, 3000, () => 'affix' in roll());
  assert.not.ok(upTo(500).some(() => roll().affix === 'keening'));
});

const inShop = (lines = '') => prepared(`goto 3; gold 1000; ${lines}`, null);
const numberOf = ({ stock }, kind) => stock.findIndex((offer) => offer.kind === kind) + 1;

test('the first offer upgrades whatever is in the first slot', () => {
  assert.equal(inShop('give spear; buy 1').player.upgrades, ['spear']);
});

test('tempering raises the tier and keeps the affix, and reforging gives the affix shown', () => {
  const { run, world, player } = inShop('give spear; affix spear frigid');
  run(`buy ${numberOf(world, 'temper')}`);
  assert.equal([player.slots[0], player.gold], [{ item: 'spear', tier: 2, affix: 'frigid' }, 920]);
  const number = numberOf(world, 'reforge');
  run(`affix spear ${world.stock[number - 1].affix}`);
  assert.equal(refusals(run(`buy ${number}`)), ['alreadyOwned']);
  run(`give hammer; buy ${number}`);
  assert.equal(
    [player.slots[0], player.gold],
    [{ item: 'hammer', tier: 1, affix: world.stock[number - 1].affix }, 880],
  );
});

test('a reroll costs 10, then 20, and changes only the weapons, charms and affixes that are unsold', () => {
  const { run, world, player } = inShop('buy 8; gold 30');
  const before = structuredClone(world.stock);
  const number = numberOf(world, 'reroll');
  assert.equal(refusals(run(`buy ${number}; buy ${number}; buy ${number}`)), ['tooLittleGold']);
  assert.is(player.gold, 0);
  assert.equal(world.stock.slice(0, 8), before.slice(0, 8));
  assert.not.equal(world.stock.slice(8, 11), before.slice(8, 11));
  assert.equal(
    world.stock.map(({ kind }) => kind),
    before.map(({ kind }) => kind),
  );
});

test('no reroll offers a charm that an altar or a later shop is still to offer', () => {
  const { run, world } = scene(null, { depth: 3 });
  const { altars, promised, shops, spare } = dealOf(world.seed);
  const toCome = [3, 4, 5, 6, 7, 8, 9]
    .flatMap((depth) => [altars[depth], promised[depth]?.charms, depth > 3 && shops[depth]])
    .concat(spare)
    .flat();
  const offered = new Set();
  for (let rolls = 0; rolls < 12; rolls++) {
    run(`gold 999; buy ${world.stock.length}`);
    for (const { item } of world.stock) if (CHARM_IDS.includes(item)) offered.add(item);
  }
  assert.ok(offered.size > 4);
  assert.equal(
    [...offered].filter((id) => toCome.includes(id)),
    [],
  );
});

test.run();
