// What sets each of the eight newer weapons apart.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { KEPT_WEAPON_IDS } from '../../src/content/weapons/armoury.ts';
import { cellOf, tileOf } from '../../src/core/units.ts';
import { pointAt } from '../../src/engine/combat/hitbox.ts';
import { armed, hitsBy, statusesOf } from '../support/fights.ts';
import { gaps, prepared, refusals, ticksOf, upTo } from '../support/play.ts';
import { damageTo, ofType } from '../support/scene.ts';

const dummiesAt = (...offsets) => offsets.map((dx) => `spawn dummy ${dx}`).join(';');
const strike = (weapon, setUp, play) => hitsBy(armed(weapon, setUp).run(play), weapon);
const heavy = (weapon, ...offsets) =>
  strike(weapon, `upgrade ${weapon}; ${dummiesAt(...offsets)}`, 'heavy; wait 60');

test('every kept weapon hits a target 2 tiles away, to either side, and has no heavy attack unbought', () => {
  const damages = {
    sword: 10,
    spear: 12,
    hammer: 17,
    knife: 8,
    whip: 8,
    claws: 6,
    bow: 7,
    crossbow: 11,
    staff: 6,
  };
  assert.equal(Object.keys(damages), KEPT_WEAPON_IDS);
  for (const [weapon, damage] of Object.entries(damages)) {
    assert.equal(strike(weapon, 'spawn dummy 2', 'light; wait 40'), [[damage]], weapon);
    assert.equal(
      strike(weapon, 'left+creep; spawn dummy -2', 'light; wait 40'),
      [[damage]],
      weapon,
    );
    assert.equal(refusals(armed(weapon).run('heavy')), ['notUpgraded'], weapon);
  }
});

test('a spear deals 8 with its shaft and 12 with its tip, and its skewer lunges', () => {
  assert.equal(strike('spear', dummiesAt(1, 3, 5), 'light; wait 20'), [[8], [12]]);
  assert.equal(heavy('spear', 5, 7), [[23]]);
});

test('a light blow of a hammer breaks a wind-up, and cracked rock', () => {
  const { run, world } = armed('hammer', 'spawn skeleton 2');
  while (world.enemies[0].windup === 0) run('wait');
  assert.is(ofType(run('light; wait 20'), 'interrupt').length, 1);
  const wall = armed('hammer', '', '.....\n.@&..\n#####');
  assert.is(ofType(wall.run('light; wait 20'), 'tile').length, 1);
});

test('a hammer aimed down in the air slams all round for 22, and on the ground does not', () => {
  const around = dummiesAt(-2, 2, 5);
  assert.equal(strike('hammer', around, 'jump 15; down+light; wait 20'), [[22], [22]]);
  assert.equal(strike('hammer', dummiesAt(-2), 'down+light; wait 20; jump; wait 60'), []);
});

test("a hammer's quake runs along the ground both ways", () => {
  assert.equal(heavy('hammer', 2, 5, -5, 8), [[22, 11], [11], [11]]);
});

test('a whip reaches 4 tiles and pulls, and its crack hits both sides', () => {
  const { run, world } = armed('whip', 'spawn skeleton 4; vanish');
  const [skeleton] = world.enemies;
  run('light');
  while (skeleton.hp === skeleton.maxHp && world.tick < 30) run('wait');
  assert.equal([skeleton.maxHp - skeleton.hp, skeleton.push], [8, -150]);
  assert.equal(heavy('whip', -4, 4, 6), [[14], [14]]);
});

test('claws chain 6, 6 and 13, and begin again after a pause', () => {
  const { run } = armed('claws', 'spawn dummy 2');
  const events = run('light 60');
  assert.equal(gaps(ticksOf(events, 'attack')), [13, 13, 30]);
  assert.equal(hitsBy(events, 'claws')[0].slice(0, 3), [6, 6, 13]);
  assert.equal(
    hitsBy(run('wait 60; light 14; wait 50; light; wait 10'), 'claws')[0].slice(-3),
    [6, 6, 6],
  );
  assert.equal(heavy('claws', 4), [[5, 5, 12]]);
});

test('claws carry you forward, but never off a ledge, into spikes or past an enemy', () => {
  const tileAfter = (drawing, lines = '') => {
    const { run, player } = armed('claws', `upgrade claws; ${lines}`, drawing);
    run('light 200; wait 40; heavy 200');
    assert.is(player.hp, 100);
    return tileOf(player.x);
  };
  assert.is(tileAfter('.........\n@........\n#####....'), 4);
  assert.is(tileAfter('.........\n@....^...\n#########'), 4);
  assert.is(tileAfter('.........\n@........\n#########', 'spawn dummy 6'), 5);
});

test('a crossbow pierces, and reloads after three bolts or in a pause', () => {
  assert.equal(strike('crossbow', dummiesAt(2, 4, 6), 'light; wait 20'), [[11], [11], [11]]);
  const attacks = (lines) => gaps(ticksOf(armed('crossbow').run(lines), 'attack'));
  assert.equal(attacks('light 170'), [20, 20, 100, 20]);
  assert.equal(attacks('light 21; wait 95; light 45'), [20, 96, 20, 20]);
  assert.equal(attacks('light 21; weapon sword; weapon bow; light 130'), [20, 20, 100]);
});

test("a crossbow's ballista deals 28, and its recoil throws you back", () => {
  const { run, player } = armed('crossbow', 'upgrade crossbow; spawn dummy 4');
  assert.equal(hitsBy(run('heavy; wait 30'), 'crossbow'), [[28]]);
  assert.is(tileOf(player.x), 18);
});

test('a staff finds an enemy on a ledge, sets it burning, and scorches its neighbour', () => {
  const ledge = `${'............\n'.repeat(5)}.....=====..\n............\n@...........\n############`;
  const { run, world } = armed('staff', 'spawn dummy 6 3; spawn dummy 7 3; spawn dummy 9 3', ledge);
  assert.equal(hitsBy(run('light; wait 40'), 'staff').length, 1);
  assert.equal(statusesOf(world.enemies[0]), ['burning']);
});

test("a staff's fire lingers for whoever comes, takes its affix's element, and rises in a pyre", () => {
  const { run, world } = armed('staff', 'affix staff frigid; light; wait 40; spawn dummy 6');
  assert.equal(hitsBy(run('wait 60'), 'staff'), [[4]]);
  assert.equal(statusesOf(world.enemies[0]), ['chilled']);
  assert.equal(heavy('staff', 5, 7, 9), [[17], [17]]);
});

test('a bomb bursts on the first enemy, once for each near it, and spares you', () => {
  const { run, player } = prepared(`give bomb; ${dummiesAt(2, 3, -1, 7)}`);
  assert.equal(hitsBy(run('throw; wait 90'), 'bomb'), [[22], [22], [22]]);
  assert.equal([player.hp, player.bag], [100, [{ item: 'bomb', tier: 1, count: 2 }]]);
});

test('a bomb bounces off a wall, never enters it, and goes off after 72 ticks', () => {
  const { run, world } = prepared(
    'give bomb; throw',
    `${'..........#\n'.repeat(4)}.......@..#\n###########`,
  );
  const path = upTo(70).map(() => {
    run('wait');
    return cellOf(pointAt(world.hitboxes[0], world.hitboxes[0].age));
  });
  assert.ok(path.every(({ x, y }) => x < 10 && y > 0));
  assert.equal([Math.max(...path.map(({ x }) => x)), path.at(-1).x < 8], [9, true]);
  run('wait');
  assert.equal(
    world.hitboxes.map(({ look }) => look),
    ['blast'],
  );
});

test('a boomerang hits going and coming, is never used up, and must come back first', () => {
  const { run, player, world } = prepared(`give boomerang; ${dummiesAt(2, 4, 9)}`);
  const events = run('throw; wait 25; throw; wait 30');
  assert.equal(hitsBy(events, 'boomerang'), [
    [6, 6],
    [6, 6],
  ]);
  assert.equal(refusals(events), ['inFlight']);
  assert.equal([world.hitboxes, player.bag], [[], [{ item: 'boomerang', tier: 1, count: 1 }]]);
});

test('a wall turns a boomerang back', () => {
  const { run } = prepared('give boomerang; spawn dummy 2', '.....#.\n.@...#.\n#######');
  assert.equal(hitsBy(run('throw; wait 30'), 'boomerang'), [[6, 6]]);
});

test('a shot from afar deals its full damage, however many came before', () => {
  const { run, world } = prepared('weapon bow; give bow 3; spawn spitter 16');
  Object.assign(world.enemies[0], { hp: 999, maxHp: 999 });
  assert.equal(hitsBy(run('light 160; wait 30'), 'bow'), [Array(8).fill(21)]);
});

test("a blade's tip begins at 60% of its length", () => {
  const damageAt = (distance) => {
    const { run, world, player } = armed('spear', 'spawn dummy 2');
    world.enemies[0].x = player.x + distance;
    return damageTo(run('light; wait 20'), 'dummy');
  };
  assert.equal([1859, 1860].map(damageAt), [[8], [12]]);
});

test.run();
