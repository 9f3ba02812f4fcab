import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { EFFECTS } from '../../src/engine/effects/effect.ts';
import { prepared, ticksOf } from '../support/play.ts';
import { damageFrom, damageTo, ofType, scene, statusesOf } from '../support/scene.ts';

const touch = (...elements) => elements.map((element) => `element ${element} 2 0; wait;`).join('');
const FREEZE = touch('frost', 'frost', 'frost');

function dummyAfter(lines) {
  const made = prepared(`spawn dummy 2; ${lines}`);
  return { ...made, dummy: made.world.enemies[0] };
}

/** The player stands on the bank, and the dummy is in the water. */
const wading = () => prepared('spawn dummy 2; wait 9', '.......\n@.}}}}}\n#######');

test('burning deals 3 six times, and gives light', () => {
  const { run } = dummyAfter('wait');
  assert.equal(damageFrom(run(`${touch('fire')} wait 400`), 'burning'), [3, 3, 3, 3, 3, 3]);
  assert.ok(EFFECTS.burning.look.light);
});

test('frost puts fire out, and fire thaws', () => {
  assert.is(statusesOf(dummyAfter(touch('fire', 'frost')).dummy), 'chilled');
  assert.is(statusesOf(dummyAfter(FREEZE + touch('fire')).dummy), 'burning');
});

test('water puts fire out, and the wet cannot burn', () => {
  const { run, player } = scene('......\n@.}}}}\n######');
  run('element fire 0 0; wait 2');
  assert.is(statusesOf(player), 'burning');
  run('right 20; element fire 0 0; wait 2');
  assert.is(statusesOf(player), 'wet');
});

test('a dash puts fire out', () => {
  assert.is(statusesOf(prepared('element fire 0 0; wait 2; dash; wait').player), '');
});

test('a chill slows a walker', () => {
  const walked = (lines) => {
    const { run, player } = prepared(lines);
    const from = player.x;
    run('right 60');
    return player.x - from;
  };
  assert.is(Math.round((100 * walked('element frost 0 0')) / walked('wait')), 65);
});

test('three chills freeze, a light blow leaves the ice whole, and a heavy one shatters it for double', () => {
  const { run, dummy } = dummyAfter(`upgrade sword; ${FREEZE}`);
  assert.equal([damageFrom(run('light; wait 31'), 'sword'), statusesOf(dummy)], [[12], 'frozen']);
  const events = run('heavy; wait 40');
  assert.equal(
    [damageFrom(events, 'sword'), ticksOf(events, 'shatter').length, statusesOf(dummy)],
    [[28], 1, ''],
  );
});

test('the frozen do nothing, and cannot be frozen again at once', () => {
  const { run, world } = prepared(`spawn skeleton 2; ${FREEZE}`);
  assert.equal(ticksOf(run('wait 140'), 'windup'), []);
  run(`wait 12; ${FREEZE}`);
  assert.not.match(statusesOf(world.enemies[0]), 'frozen');
});

test('frost freezes the wet at once', () => {
  const { run, world } = wading();
  run(touch('frost'));
  assert.match(statusesOf(world.enemies[0]), 'frozen');
});

test('the player is held for 20 ticks at most, and a boss never', () => {
  const { run, player } = prepared('element frost 0 0; wait; '.repeat(3));
  assert.match(statusesOf(player), 'frozen');
  run('wait 20');
  assert.not.match(statusesOf(player), 'frozen');
  const boss = prepared(`spawn warden 2; ${FREEZE}`).world.enemies[0];
  assert.is(statusesOf(boss), 'chilled3');
});

test('a boss feels a status for less long', () => {
  const burns = (type) =>
    damageFrom(prepared(`hp 3000; spawn ${type} 2`).run(`${touch('fire')} wait 300`), 'burning')
      .length;
  assert.ok(burns('warden') > 0 && burns('warden') < burns('dummy'));
});

test('a shock breaks a wind-up, and arcs to one neighbour', () => {
  const { run, world } = prepared('spawn skeleton 2; spawn dummy 5; spawn dummy 8; spawn dummy 16');
  while (world.enemies[0].windup === 0) run('wait');
  const events = run('element shock 1 0; element shock 2 0; wait');
  assert.is(ticksOf(events, 'interrupt').length, 1);
  assert.equal(world.enemies.map(statusesOf), ['shocked', 'shocked', '', '']);
  assert.equal(damageTo(events, 'player'), []);
});

test('an arc leaps to a wet player', () => {
  const { run } = prepared('right 10; spawn dummy 4', '.......\n@}}....\n#######');
  assert.equal(damageTo(run('element shock 4 0; wait'), 'player'), [8]);
});

test('poison stacks to six, and stops healing', () => {
  const { run } = dummyAfter(touch(...Array(9).fill('venom')));
  assert.equal(damageFrom(run('wait 45'), 'poisoned'), [6]);
  const sick = prepared('hp 50; give health; element venom 0 0; wait; drink health; wait');
  assert.is(sick.player.hp, 50);
});

test('a poisoned thing dies into gas', () => {
  const { run, world } = prepared('spawn skeleton 6; element venom 6 0; wait');
  world.enemies[0].hp = 1;
  assert.ok(ofType(run('wait 50'), 'tile').some(({ to }) => to === 'driftingGas'));
});

test('a sleeper takes double from the first blow alone, and wakes if brushed past', () => {
  const { run } = prepared('spawn dummy 2 0 asleep');
  assert.equal(damageFrom(run('light 45'), 'sword'), [20, 10]);
  const passed = prepared('spawn skeleton 5 0 asleep; wait 200');
  assert.is(statusesOf(passed.world.enemies[0]), 'asleep');
  passed.run('right 40');
  assert.is(statusesOf(passed.world.enemies[0]), '');
});

test('each status that harms is a cause of death', () => {
  for (const [element, cause] of [
    ['fire', 'burning'],
    ['venom', 'poisoned'],
  ]) {
    const { world } = prepared(`hp 1; element ${element} 0 0; wait 60`);
    assert.equal([world.outcome, world.cause], ['died', cause]);
  }
});

test.run();
