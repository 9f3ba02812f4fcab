import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { SKILLS } from '../../src/bot/skills.ts';
import { judgeFind } from '../../src/content/loot/finds.ts';
import { cellOf } from '../../src/core/units.ts';
import { createWorld } from '../../src/run/floors.ts';
import { realMap } from '../support/real-maps.ts';
import { damageTo, ofType, scene } from '../support/scene.ts';
import { playBot } from './support.ts';

const COURSE = `
  ..........................
  .C......................$.
  ####H...===....==....#####
  ....H.....................
  ....H.....................
  ....H............===......
  .@..H...................>.
  ########^^^###...#########`;

test('it climbs, leaps and collects everything unharmed, then takes the exit', () => {
  for (const skill of SKILLS) {
    const { world } = scene(COURSE, { keepLoot: true });
    const events = playBot(world, { skill });
    assert.is(world.outcome, 'won');
    const missed = world.loot.filter((find) => judgeFind(world.heroes[0], find) !== 'choice');
    assert.equal([missed, world.coins, world.chests], [[], [], []]);
    assert.equal(damageTo(events, 'player'), []);
  }
});

test('it makes the same leaps under the strongest Speed potion', () => {
  const { world, run } = scene(COURSE);
  run('give speed 3; give alembic; drink speed');
  assert.equal(damageTo(playBot(world), 'player'), []);
  assert.is(world.outcome, 'won');
});

test('it leaves a coin that lies in a pit with no way out', () => {
  const { world } = scene(`
    ..........
    .@......>.
    ####..####
    ####..####
    #........#
    #........#
    #........#
    #........#
    #........#
    #...$....#
    ##########`);
  playBot(world);
  assert.is(world.outcome, 'won');
  assert.is(world.coins.length, 1);
});

test('it clears an upper floor before a drop that it cannot climb back', () => {
  const { world } = scene(`
    .$......................@...
    ##########################..
    ............................
    ............................
    ............................
    ............................
    .......................>..$.
    ############################`);
  playBot(world);
  assert.is(world.outcome, 'won');
  assert.equal(world.coins, []);
});

test('it jumps for an exit that hangs in the air', () => {
  const { world } = scene('......\n....>.\n......\n.@....\n######');
  playBot(world);
  assert.is(world.outcome, 'won');
});

test('it gets out of a hazard that it finds itself in', () => {
  const { world, player, run } = scene(
    '..........\n..........\n.@......>.\n###^^^####\n##########',
  );
  run('right 20; wait 20');
  assert.is(player.hp, 90);
  playBot(world);
  assert.is(world.outcome, 'won');
  assert.is(player.hp, 90);
});

test('with no way to the exit, it collects what it can and keeps wandering', () => {
  const { world, player } = scene('.@.......$..#.>\n###############');
  playBot(world, { ticks: 300 });
  assert.equal(world.coins, []);
  const visited = new Set();
  playBot(world, { ticks: 600, until: () => void visited.add(cellOf(player).x) });
  assert.is(world.outcome, 'playing');
  assert.ok(visited.size > 5);
});

test('it gives up on an enemy that it cannot get at', () => {
  const { world } = scene('.@.....>.#.s.\n#############');
  const events = playBot(world, { ticks: 300 });
  assert.is(world.outcome, 'won');
  assert.equal(ofType(events, 'kill'), []);
});

test('it gives up on two healers that mend each other faster than it wounds them', () => {
  const { world, run } = scene('.@.......>.hh#\n##############');
  run('hp 500');
  world.heroes[0].attack = 1;
  playBot(world, { only: 'bow', ticks: 7200 });
  assert.is(world.outcome, 'won');
  assert.is(world.enemies.length, 2);
});

const greek = realMap('level1-greek.json');

(greek ? test : test.skip)('both bots reach the exit of a real map in the JSON format', () => {
  for (const skill of SKILLS) {
    const world = createWorld({ seed: '1', depth: 1, level: greek.level });
    playBot(world, { skill, ticks: 20_000 });
    assert.is(world.outcome, 'won', skill);
  }
});

test('beside gas that never clears, it does not shy for ever from a fall on its route', () => {
  const world = createWorld({ seed: '90180', depth: 1, level: null });
  playBot(world, { skill: 'novice', ticks: 20_000, until: () => world.depth === 3 });
  assert.is(world.depth, 3);
});

test('it jumps to an exit that is one of a row overhead', () => {
  for (const seed of ['1', '2', '3']) {
    const { world } = scene('#>>>>>>>>#\n#........#\n#@.......#\n##########', { seed });
    playBot(world, { ticks: 600 });
    assert.is(world.outcome, 'won');
  }
});

test('slow on the ground alone, it still makes a jump that needs its full speed in the air', () => {
  const { world, run } = scene(`
    .....#####....
    .......#......
    ..............
    ..............
    .@..........>.
    #####^^^#}}}}#
    ##############`);
  run('give glacier');
  playBot(world, { ticks: 900 });
  assert.equal([world.outcome, world.heroes[0].hp], ['won', 100]);
});

test.run();
