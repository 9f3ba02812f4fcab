import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { normalise } from '../../src/core/angles.ts';
import { pointAt } from '../../src/engine/combat/hitbox.ts';
import { prepared, refusals, ticksOf, upTo } from '../support/play.ts';
import { damageTo, ofType } from '../support/scene.ts';

const BOW = 'weapon bow; upgrade bow';
const anglesOf = ({ world }) => world.hitboxes.map(({ angle }) => normalise(angle));
const placeOf = (hitbox) => pointAt(hitbox, hitbox.age);

test('an arrow is loosed on the press, and flies straight at 24 tiles a second, whatever the archer does', () => {
  const { run, world, player } = prepared('weapon bow; light');
  const [arrow] = world.hitboxes;
  const start = placeOf(arrow);
  assert.ok(start.x > player.x + 400 && start.x < player.x + 1500);
  run('left+jump 60');
  assert.equal(placeOf(arrow), { x: start.x + 24_000, y: start.y });
});

test('an arrow flies the way that it is aimed', () => {
  const velocity = (lines) =>
    prepared(`weapon bow; ${lines}`).world.hitboxes.map(({ vx, vy }) => [vx, vy]);
  assert.equal(['left+light', 'up+light', 'jump; wait 15; down+light'].flatMap(velocity), [
    [-400, 0],
    [0, 400],
    [0, -400],
  ]);
});

test('an arrow ends after 1.5 seconds, which caps its range', () => {
  const { run, world } = prepared('weapon bow; spawn dummy 39; light; wait 88');
  assert.is(world.hitboxes.length, 1);
  assert.equal([run('wait'), world.hitboxes], [[], []]);
  assert.equal(damageTo(run('spawn dummy 36; light; wait 90'), 'dummy'), [7]);
});

test('a shot hurts the first enemy in its way, even at point blank, and no other', () => {
  for (const button of ['light', 'throw']) {
    for (const near of [0, 1, 5]) {
      const { run, world } = prepared(
        `give dagger 3; give bow 3; weapon bow; spawn dummy ${near + 1}; spawn dummy ${near}; spawn dummy ${near}`,
      );
      assert.equal(
        ofType(run(`${button}; wait 60`), 'hit').map(({ id }) => id),
        [2],
      );
      assert.equal(world.hitboxes, []);
    }
  }
});

test('a shot stops at a wall of one tile, at every distance and speed', () => {
  for (const tier of [1, 2, 3]) {
    for (const distance of upTo(10)) {
      for (const button of ['light', 'throw']) {
        const hall = `@..${'.'.repeat(distance)}#d\n${'#'.repeat(15)}`;
        const events = prepared(`give bow ${tier}; give dagger ${tier}; weapon bow`, hall).run(
          `${button}; wait 90`,
        );
        assert.equal(
          events.map(({ type }) => type),
          ['attack', 'shatter'],
        );
      }
    }
  }
});

test('platforms and ladders stop no shot', () => {
  const room = 'd....\n=....\n@H=.d\n#####';
  assert.equal(
    damageTo(prepared('weapon bow', room).run('light; wait 30; up+light; wait 9'), 'dummy'),
    [7, 7],
  );
});

test('against a wall nothing is fired, no dagger is lost and no cooldown starts', () => {
  const { run, world, player } = prepared(`${BOW}; give dagger; right 5`, '.#.\n@#d\n###');
  assert.equal(refusals(run('light; heavy; throw; down+light')), Array(4).fill('wallInTheWay'));
  assert.equal([world.hitboxes, player.bag[0].count, player.timers.cooldown], [[], 5, 0]);
});

test('a volley is three arrows: one along the aim, and one 15 degrees to each side', () => {
  const volley = (aim) =>
    anglesOf(prepared(`${BOW}; jump; wait 15; ${aim}+heavy`)).sort((a, b) => a - b);
  assert.equal(['wait', 'left', 'up', 'down'].map(volley), [
    [0, 15, 345],
    [165, 180, 195],
    [75, 90, 105],
    [255, 270, 285],
  ]);
});

test('each arrow of a volley is judged alone, so a corner stops some while the others fly', () => {
  const fired = (x, y) => {
    const made = prepared(BOW, '.....\n.....\n..#..\n@....\n#####');
    Object.assign(made.player, { x, y, grounded: false });
    made.run('heavy');
    return anglesOf(made);
  };
  assert.equal(fired(1300, 3100), [0, 15]);
  assert.equal(fired(1300, 2950), [15]);
});

test('a volley whose centre would start in a wall still fires its side arrows', () => {
  const { run, player } = prepared(BOW, '...\n..#\n@.#\n###');
  player.x = 1020;
  const events = run('heavy');
  assert.equal([ticksOf(events, 'attack').length, ticksOf(events, 'shatter').length], [1, 2]);
});

test('daggers come in fives, and each throw uses one, the best first, without changing hands', () => {
  const { run, player } = prepared('give dagger; give dagger 2 1; spawn dummy 6');
  assert.equal(damageTo(run('throw; wait 30; throw; wait 30'), 'dummy'), [24, 12]);
  assert.equal([player.weapon, player.bag], ['sword', [{ item: 'dagger', tier: 1, count: 4 }]]);
});

test('a held dagger is thrown with J; the last one still flies, and the sword comes back', () => {
  const { run, player } = prepared('give dagger 1 2; weapon dagger; spawn dummy 6');
  assert.equal(damageTo(run('light 16; left 30'), 'dummy'), [12, 12]);
  assert.equal([player.weapon, player.bag, refusals(run('throw'))], ['sword', [], ['notCarried']]);
});

test('a dagger that hits nothing ends within a second', () => {
  assert.equal(prepared('give dagger; throw; wait 60').world.hitboxes, []);
});

test.run();
