import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { SCHOOL_IDS } from '../../src/content/charms/charm.ts';
import {
  CHARM_IDS,
  CHARMS,
  describeCharm,
  partnersOf,
  SCHOOLS,
  schoolsOf,
  wearCharm,
} from '../../src/content/charms/charms.ts';
import { dealOf } from '../../src/content/charms/deal.ts';
import { sample, stream } from '../../src/core/random.ts';
import { hasEffect } from '../../src/engine/actors/actor.ts';
import { addEffect } from '../../src/engine/effects/holding.ts';
import { playAtRandom } from '../support/invariants.ts';
import { prepared, ticksOf, upTo } from '../support/play.ts';
import { damageFrom, damageTo, scene, statusesOf } from '../support/scene.ts';

function withBonus(school, drawing = undefined) {
  const made = scene(drawing);
  addEffect(made.player, SCHOOLS[school].bonus);
  return made;
}

test('the third charm of a school brings its bonus, and the second does not', () => {
  for (const school of SCHOOL_IDS) {
    const { player } = scene();
    const own = CHARM_IDS.filter((id) => schoolsOf(id).includes(school));
    const held = own.slice(0, 3).map((id) => {
      wearCharm(player, id);
      return hasEffect(player, SCHOOLS[school].bonus);
    });
    assert.equal(held, [false, false, true], school);
  }
});

test('fire: burning does you no harm, and yours deals half as much again', () => {
  const { run } = withBonus('fire');
  const events = run('give tinder; spawn dummy 2; element fire 0 0; light; wait 45');
  assert.equal([damageTo(events, 'player'), damageFrom(events, 'burning')], [[], [5]]);
});

test('frost: one chill of yours is two, and none takes on you', () => {
  const { run, world, player } = withBonus('frost');
  run('spawn dummy 2; element frost 2 0; element frost 0 0; wait 2');
  assert.equal([statusesOf(world.enemies[0]), statusesOf(player)], ['chilled2', '']);
});

test('storm: live water does you no harm', () => {
  const pool = '.....\n}}@}}\n#####';
  const shock = 'right 8; element shock 0 0; wait 60';
  assert.equal(damageTo(scene(pool).run(shock), 'player'), [13]);
  assert.equal(damageTo(withBonus('storm', pool).run(shock), 'player'), []);
});

test('venom: you cannot be poisoned, and your poison deals half as much again', () => {
  const { run, player } = withBonus('venom');
  const events = run(
    'spawn dummy 2; element venom 2 0; wait; element venom 2 0; element venom 0 0; wait 50',
  );
  assert.equal([statusesOf(player), damageFrom(events, 'poisoned')], ['', [3]]);
});

test('wind: a hit readies the dash', () => {
  const dashes = ({ run }) =>
    ticksOf(run('dash; wait 12; spawn dummy 2; light; wait 10; dash'), 'dash').length;
  assert.equal([dashes(scene()), dashes(withBonus('wind'))], [1, 2]);
});

test('iron: each floor begins with armour, which a kill mends', () => {
  const { run, player, world } = withBonus('iron');
  run('spawn skeleton 2');
  world.enemies[0].hp = 1;
  run('light; wait 15');
  assert.is(player.armour, 1);
  run('goto 3');
  assert.is(player.armour, 8);
});

test('a description gives its figure for the weapon in hand', () => {
  assert.match(describeCharm('ember', scene().player), 'Now: 7 damage.');
  assert.match(describeCharm('ember', prepared('give strength').player), 'Now: 9 damage.');
  const { player } = scene();
  for (const id of CHARM_IDS) assert.not.match(describeCharm(id, player), /undefined|NaN/);
});

test('an offer names what it works with, among the things held', () => {
  const { player } = prepared('give tinder; give heart');
  assert.equal([partnersOf('kindling', player), partnersOf('icepick', player)], [['Tinder'], []]);
});

test('a seed deals no charm twice, and begins with three schools that stand alone', () => {
  for (const seed of upTo(200)) {
    const { altars, shops, promised, spare } = dealOf(String(seed));
    const dealt = [
      Object.values(altars),
      Object.values(shops),
      Object.values(promised).map(({ charms }) => charms),
      spare,
    ].flat(2);
    assert.is(new Set(dealt).size, dealt.length);
    assert.ok(dealt.every((id) => id in CHARMS));
    const first = altars[1].map((id) => CHARMS[id]);
    assert.is(new Set(first.map(({ school }) => school)).size, 3);
    assert.not.ok(first.some(({ needs, hasPrice }) => needs || hasPrice));
  }
});

test('random builds, and all charms at once, make no endless chain, fraction or overflow', () => {
  const sizes = [4, 8, 12, 16, 24, CHARM_IDS.length, CHARM_IDS.length, CHARM_IDS.length];
  let kills = 0;
  for (const [index, size] of sizes.entries()) {
    const charms = sample(stream(String(index), 'build'), CHARM_IDS).slice(0, size);
    const world = playAtRandom(`build ${index}`, [1, 2, 4, 7][index % 4], 1200, { charms });
    kills += world.heroes[0].kills;
  }
  assert.ok(kills >= sizes.length, `only ${kills} kills`);
});

test('with every charm, one blow on a crowd ends', () => {
  const { run, world, player } = scene();
  for (const id of CHARM_IDS) wearCharm(player, id);
  run(
    `${upTo(30)
      .map((index) => `spawn slime ${2 + (index % 10)}`)
      .join(';')}; hp 3000; light; wait 1200`,
  );
  assert.equal([world.hitboxes, world.outcome], [[], 'playing']);
  assert.ok(world.heroes[0].kills >= 30);
});

test.run();
