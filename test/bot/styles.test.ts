import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { charmsOf } from '../../src/content/charms/charms.ts';
import { addAltar } from '../../src/content/charms/deal.ts';
import { prepared } from '../support/play.ts';
import { blowsTo, ofType, scene } from '../support/scene.ts';
import { playBot } from './support.ts';

const attacksOf = (events) => ofType(events, 'attack').map(({ weapon }) => weapon);
const HALL_WITH_EXIT = `${`${'.'.repeat(40)}\n`.repeat(6)}${'.'.repeat(15)}@${'.'.repeat(22)}>.\n${'#'.repeat(40)}`;

test('the pacifist walks past an enemy that the balanced bot kills', () => {
  const kills = (style) => {
    const { world } = prepared('spawn skeleton 8', HALL_WITH_EXIT);
    const attacks = attacksOf(playBot(world, { style }));
    return [world.outcome, world.heroes[0].kills, attacks.length > 0];
  };
  assert.equal(kills('balanced'), ['won', 1, true]);
  assert.equal(kills('pacifist'), ['won', 0, false]);
});

test('the tank takes blows that the balanced bot dodges', () => {
  const blows = (style) => {
    const { world } = prepared('hp 9999; spawn skeleton 3');
    Object.assign(world.enemies[0], { hp: 900, maxHp: 900 });
    return blowsTo(playBot(world, { style, ticks: 1500 }), 'player').length;
  };
  assert.ok(blows('tank') > 2 * blows('balanced'));
});

test('the sniper backs away and only shoots, though its sword is better', () => {
  const { world, player } = prepared('give sword 3; spawn dummy 2');
  assert.equal([...new Set(attacksOf(playBot(world, { style: 'sniper', ticks: 400 })))], ['bow']);
  assert.ok(Math.abs(player.x - world.enemies[0].x) >= 5500);
});

test('it swaps for a weapon of a higher tier, once, and leaves one of a lower', () => {
  const { world, player } = prepared('give knife 3', HALL_WITH_EXIT);
  world.loot = [
    { item: 'whip', tier: 1, x: 20, y: 1 },
    { item: 'spear', tier: 3, x: 25, y: 1 },
  ];
  assert.is(ofType(playBot(world), 'pickup').length, 1);
  assert.equal(
    [world.outcome, ...player.slots.map(({ item }) => item)],
    ['won', 'spear', 'knife', 'bow'],
  );
});

test("a school's style takes that school's charm at an altar", () => {
  for (const [style, charm] of [
    ['fire', 'tinder'],
    ['venom', 'fang'],
    ['iron', 'barb'],
  ]) {
    const { world, player } = scene(HALL_WITH_EXIT);
    addAltar(world, { x: 20, y: 1 }, ['tinder', 'fang', 'barb']);
    playBot(world, { style });
    assert.equal(charmsOf(player), [charm]);
  }
});

test.run();
