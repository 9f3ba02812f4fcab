// The moves beyond running, jumping and climbing, as a script makes them and as navigation knows them.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { cellOf } from '../../src/core/units.ts';
import { placeHero } from '../../src/engine/actors/hero-turn.ts';
import { alarm } from '../../src/engine/actors/senses.ts';
import { chartOf } from '../../src/engine/navigation/navigation.ts';
import { reachableFrom } from '../../src/engine/navigation/reach.ts';
import { exitPlaces } from '../../src/engine/navigation/survey.ts';
import { step } from '../../src/run/step.ts';
import { playBot } from '../bot/support.ts';
import { prepared, upTo } from '../support/play.ts';
import { levelOf, ofType, scene } from '../support/scene.ts';

const shaft = (width) =>
  [
    `${'.'.repeat(width + 4)}\n`.repeat(3),
    `${'.'.repeat(width + 2)}>.`,
    ...Array(11).fill(`#${'.'.repeat(width)}###`),
    `#${'@'.padEnd(width, '.')}###`,
    '#'.repeat(width + 4),
  ].join('\n');
const air = (width) => `${'.'.repeat(width)}\n`.repeat(6);
const gap = (width, filler) =>
  `${air(width + 8)}.@${'.'.repeat(width + 4)}>.\n####${filler.repeat(width)}####`;

const highestOf = ({ player, run }, lines) => {
  let highest = 0;
  run(lines, () => (highest = Math.max(highest, cellOf(player).y)));
  return highest;
};

test('a fall against a wall is slow, but only toward it', () => {
  const speedHolding = (buttons) => prepared(`jump; ${buttons} 33`, shaft(3)).player.vy;
  assert.equal(['left', 'wait'].map(speedHolding), [-90, -324]);
});

test('jumping on a beat, with no steering, climbs a shaft of 2 to 4 tiles, and none of 5', () => {
  for (const beat of [16, 20, 24]) {
    const climbs = (width) =>
      highestOf(scene(shaft(width)), `jump; wait ${beat};`.repeat(12)) >= 12;
    assert.equal([2, 3, 4, 5].map(climbs), [true, true, true, false], `every ${beat} ticks`);
  }
});

test('one wall alone cannot be climbed, at any rhythm', () => {
  for (let beat = 1; beat < 40; beat++)
    assert.ok(
      highestOf(scene(shaft(20)), `left+jump; left ${beat};`.repeat(Math.ceil(300 / beat))) <= 7,
      `${beat}`,
    );
});

test('a wall jump is told of, and one pressed just before landing is a plain jump', () => {
  const kinds = (wait) =>
    scene(shaft(3))
      .run(`jump; wait ${wait}; jump; wait 10`)
      .map(({ type }) => type);
  assert.equal([15, 34].map(kinds), [
    ['jump', 'jump', 'wallJump'],
    ['jump', 'land', 'jump'],
  ]);
});

test('a dash-jump goes 11 tiles, where the two in turn go 8, and the other way brakes it', () => {
  const distanceOf = (lines) => {
    const { player, run } = scene();
    const { x } = player;
    run(lines);
    while (!player.grounded) run(lines.endsWith('left') ? 'wait' : 'right');
    return Math.round((player.x - x) / 1000);
  };
  const ways = [
    'dash+jump',
    'dash; wait 8; jump',
    'dash; wait 20; right+jump',
    'dash+jump; wait 9; left',
  ];
  assert.equal(ways.map(distanceOf), [11, 14, 9, 3]);
});

test('a blade aimed down bounces off an enemy, a prop, a shot or spikes, and readies the dash', () => {
  const pogosOff = (lines, drawing) => {
    const { run, player } = prepared(lines, drawing);
    player.dashCooldown = 45;
    const pogos = ofType(run('down+light; wait 19'), 'pogo').length;
    return [pogos, player.dashCooldown === 0, player.hp];
  };
  const fall = 'jump; wait 22';
  for (const target of ['dummy', 'urn', 'guard'])
    assert.equal(pogosOff(`spawn ${target} 0; ${fall}`), [1, true, 100], target);
  assert.equal(pogosOff('right 10; right+jump; right 22', gap(9, '^')), [1, true, 100]);
  assert.equal(pogosOff(fall), [0, false, 100]);
  assert.equal(pogosOff(`weapon bow; spawn dummy 0; ${fall}`), [0, false, 100]);

  const offAnArrow = upTo(60).filter((wait) => {
    const { player, run } = prepared(`spawn archer 9; wait ${20 + wait}`);
    return (
      ofType(run('jump; wait 24; down+light; wait 19'), 'pogo').length === 1 && player.hp === 100
    );
  });
  assert.ok(offAnArrow.length >= 5, `${offAnArrow}`);
});

const COURSES = {
  wallJump: [2, 3, 4].map(shaft),
  dashJump: [7, 9, 10].map((width) => gap(width, '.')),
  pogo: [gap(16, '^')],
};

for (const [move, drawings] of Object.entries(COURSES))
  test(`what needs a ${move} is skilled ground, and the bot gets there by one`, () => {
    for (const drawing of drawings) {
      const level = levelOf(drawing);
      const leadsOut = (skilled) =>
        exitPlaces(level, reachableFrom(chartOf(level, true, skilled), level.spawn)).length > 0;
      assert.equal([false, true].map(leadsOut), [false, true], drawing);
      const { world, player } = scene(drawing);
      const events = playBot(world, { ticks: 900 });
      assert.equal(
        [world.outcome, player.hp, ofType(events, move).length > 0],
        ['won', 100, true],
        drawing,
      );
    }
  });

test('a nimble enemy follows a hero up a shaft by its walls, and another cannot', () => {
  const heightOf = (type) => {
    const { world, player, run } = scene(shaft(3));
    run(`hp 9999; spawn ${type} 0`);
    placeHero(world, player, { x: 6, y: 13 });
    for (let tick = 0; tick < 400; tick++) {
      alarm(world.enemies[0], player);
      step(world, 0);
    }
    return cellOf(world.enemies[0]).y;
  };
  assert.equal(['rival', 'guard'].map(heightOf), [13, 1]);
});

const WITH_RING = `
  ..........
  ...°......
  ..........
  ..........
  ..@.......
  ##########`;

test('a whip pulls a hero up to a ring, or to what is too heavy, and pulls anything else to them', () => {
  const whipped = (lines, drawing) => prepared(`give whip; weapon whip; ${lines}`, drawing);
  assert.is(highestOf(whipped('wait', `${air(10)}${WITH_RING.trim()}`), 'up+light; wait 40'), 5);
  assert.is(highestOf(whipped('wait', WITH_RING), 'light; wait 40'), 1);
  const moved = (type) => {
    const { world, player, run } = whipped(`spawn ${type} 4 0 asleep`);
    const before = [player.x, world.enemies[0].x];
    run('light; wait 19');
    return [player.x, world.enemies[0].x].map((x, index) => Math.sign(x - before[index]));
  };
  assert.equal(['dummy', 'skeleton'].map(moved), [
    [1, 0],
    [0, -1],
  ]);
});

test.run();
