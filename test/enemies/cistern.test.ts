import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ticksOf } from '../support/play.ts';
import { blowsTo, damageTo, ofType } from '../support/scene.ts';
import { countOf, meet, statusesOf, underSky, unhurt } from './support.ts';

const hitsBy = (events, source) =>
  ofType(events, 'hit')
    .filter(({ by }) => by === source)
    .map(({ target, damage }) => [target, damage]);

test('a drowned man soaks the player, and floods 7 tiles for 6 seconds', () => {
  const { run, windUp, world, player, enemy } = meet('spawn drowned 5');
  windUp(1);
  assert.equal([blowsTo(run('wait 5'), 'player'), statusesOf(player)], [[10], ['wet']]);
  enemy.hp = 0;
  run('wait 350');
  assert.is(countOf(world, 'puddle'), 7);
  run('wait 10');
  assert.is(countOf(world, 'puddle'), 0);
});

test('lightning runs along his flood after 30 ticks, and dries it', () => {
  const { run, windUp, world, enemy } = meet('spawn drowned 5');
  windUp(1);
  run('jump; wait 5');
  enemy.hp = 0;
  run('wait 40; spawn dummy 3; element shock 1');
  assert.equal(hitsBy(run('wait 29'), 'livePuddle'), []);
  assert.equal(hitsBy(run('wait 21'), 'livePuddle').slice(0, 1), [['player', 8]]);
  assert.is(countOf(world, 'puddle') + countOf(world, 'livePuddle'), 0);
});

test('an eel that is shot charges its pool, which hurts all in it but the eel', () => {
  const { run, world } = meet('wait', underSky('.@}}}}}}}}}}', '############'));
  run('spawn eel 6; spawn dummy 9; weapon bow');
  assert.equal(hitsBy(run('light; wait 60'), 'liveWater'), [['dummy', 25]]);
  assert.is(world.enemies[0].hp, 67);
});

test('an eel is over twice as quick in water as on land', () => {
  const speedIn = (ground) => {
    const { enemy } = meet(
      'spawn eel 10; wait 40',
      underSky(`.@${ground.repeat(12)}`, '#'.repeat(14)),
    );
    return -enemy.vx;
  };
  assert.equal([speedIn('.'), speedIn('}')], [50, 110]);
});

test('eels and jellies hurt a wet player half as much again', () => {
  const firstBlow = (type, ground) => {
    const { run } = meet(`spawn ${type} 4`, underSky(`...@${ground}.......`, '#'.repeat(12)));
    return blowsTo(run('right 2; wait 200'), 'player')[0];
  };
  assert.equal([firstBlow('eel', '.'), firstBlow('eel', '5')], [7, 11]);
  assert.equal([firstBlow('jelly', '.'), firstBlow('jelly', '5')], [14, 21]);
});

test("a storm jelly's three sparks leave room to stand between them", () => {
  const { run, windUp, world } = meet('spawn jelly 7 3');
  windUp();
  assert.is(world.hitboxes.length, 3);
  unhurt(run('right 16; wait 100'));
});

test("a crab's shell takes a sword down to 2, until its third snap or a shock", () => {
  const swordAfter = (prepare) => {
    const made = meet('spawn crab 2');
    prepare(made);
    made.player.x = made.enemy.x - 1500;
    return blowsTo(made.run('light; wait 14'), 'crab');
  };
  const snap = ({ until, enemy }) => {
    until(() => statusesOf(enemy).includes('guardBroken'));
  };
  assert.equal(
    swordAfter(() => {}),
    [2],
  );
  assert.equal(swordAfter(snap), [10]);
  assert.equal(
    swordAfter(({ run }) => run('element shock 2')),
    [10],
  );
});

test('an angler reels the player 4 tiles in, onto the spikes between them', () => {
  const { run, windUp, player } = meet('wait', underSky('.@..^^....A.', '############'));
  windUp(1);
  assert.equal(damageTo(run('wait 45'), 'player'), [12, 10]);
  assert.is(Math.round(player.x / 100), 57);
});

test('a storm coil charges its pool every 6 seconds, and a cascade puts out fire', () => {
  const { run } = meet('wait', underSky('@.......', '##}}6}##', '########'));
  const charges = run('wait 730').filter(({ to, x }) => to === 'chargedWater' && x === 2500);
  assert.equal(ticksOf(charges, 'tile'), [360, 720]);
  const shower = meet('element fire; right 12', underSky('@.5..', '#####'));
  assert.equal(statusesOf(shower.player), ['wet']);
});

test.run();
