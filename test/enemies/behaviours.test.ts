import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { raiseAlarm } from '../../src/engine/actors/senses.ts';
import { prepared } from '../support/play.ts';
import { blowsTo, damageTo, ofType, scene } from '../support/scene.ts';
import { countOf, meet, statusesOf, underSky, unhurt } from './support.ts';

const typesIn = (world) => world.enemies.map(({ type }) => type);

test('the dummy has 1000 health, and never moves, falls, attacks or is knocked back', () => {
  const { run, world } = prepared('spawn dummy 2; spawn dummy 0 2; upgrade sword');
  const places = () => world.enemies.map(({ x, y }) => [x, y]);
  const before = places();
  unhurt(run('wait 60; heavy; wait 300'));
  assert.equal(places(), before);
  assert.equal(
    world.enemies.map(({ hp }) => hp),
    [986, 986],
  );
});

test('a skeleton walks up, and its swing misses a player who steps back', () => {
  const { run, windUp, enemy, player } = meet('spawn skeleton 8');
  windUp();
  assert.ok(enemy.x - player.x < 3000);
  unhurt(run('wait 15; left 15; wait 20'));
});

test('a chaser hops up a step to reach the player', () => {
  const events = scene('...........\n.@.........\n#####....s.\n###########').run('jump; wait 400');
  assert.ok(damageTo(events, 'player').length > 0);
});

test('a slime dies into two children after the blows of that tick, and they die without splitting', () => {
  const { run, world, enemy } = meet('spawn slime 2; weapon bow; upgrade bow');
  enemy.hp = 1;
  const events = run('heavy; wait 5').filter(({ target }) => target);
  const story = events
    .filter(({ type }) => type !== 'notice')
    .map(({ type, target }) => `${type} ${target}`);
  assert.equal(story.slice(0, 4), ['hit slime', 'kill slime', 'spawn slimelet', 'spawn slimelet']);
  assert.equal(typesIn(world), ['slimelet', 'slimelet']);
  run('give sword 3; weapon sword; upgrade sword; heavy 400');
  assert.equal([typesIn(world), world.heroes[0].kills], [[], 3]);
});

test('a slime hops onto the player, even up a step', () => {
  const { run, windUp, enemy } = meet('wait', '......\n......\n..@...\n###..j\n######');
  windUp(1);
  const ground = enemy.y;
  run('wait 10');
  assert.ok(enemy.y > ground + 500);
  assert.is(damageTo(run('wait 20'), 'player').length, 1);
});

test('a leap that a low roof cuts short does not leave the leaper hanging in the air', () => {
  const { run, windUp, enemy } = meet('wait', '########\n........\n.@....t.\n########');
  windUp(1);
  let stillInAir = 0;
  let y = enemy.y;
  run('wait 40', () => {
    if (enemy.y === y && y > 1450) stillInAir++;
    y = enemy.y;
  });
  assert.ok(stillInAir < 6, `it hung for ${stillInAir} ticks`);
});

test('an urchin paces its ledge from end to end, and bristles on both sides', () => {
  const { run, enemy } = meet('wait', `@${'.'.repeat(17)}u..\n#${'.'.repeat(15)}#####`);
  const columns = new Set();
  run('wait 600', () => columns.add(Math.floor(enemy.x / 1000)));
  assert.equal([...columns].sort(), [16, 17, 18, 19, 20]);
  for (const side of [-1500, 1500]) {
    const near = meet('spawn urchin 2');
    near.windUp(1);
    near.player.x = near.enemy.x + side;
    assert.is(damageTo(near.run('wait 5'), 'player').length, 1);
  }
});

test('an archer backs away, and its arrow can be jumped', () => {
  const { run, windUp, enemy, player } = meet('spawn archer 3');
  windUp(1);
  assert.ok(enemy.x - player.x > 4500);
  unhurt(run('jump; wait 25'));
});

test('a bat hovers above the player, then dives', () => {
  const { run, windUp, enemy, player } = meet('spawn bat 9');
  windUp(1);
  assert.ok(enemy.y > player.y + 1000);
  assert.is(damageTo(run('wait 30'), 'player').length, 1);
  assert.ok(enemy.y < player.y + 1000);
});

test('a boar charges under a player who jumps, and far past', () => {
  const { run, windUp, enemy, player } = meet('spawn boar 6');
  windUp(1);
  unhurt(run('jump; wait 50'));
  assert.ok(enemy.x < player.x - 2000);
});

test("a guard's shield stops light blows and all shots from the front, but only half of a heavy blow or a pogo", () => {
  const hits = (lines) => damageTo(meet('spawn guard 2').run(lines), 'guard');
  assert.equal(hits('light; wait 29; upgrade bow; weapon bow; heavy; wait 10'), []);
  assert.equal(hits('dash; wait 12; left; light; wait 15'), [4]);
  assert.equal(hits('give hammer; weapon hammer; light; wait 20'), [9]);
  assert.equal(hits('jump; right 12; wait 12; down+light; wait 10'), [5]);
});

test('a toad leaps high, and lands where the player was standing', () => {
  const { run, windUp, enemy, player } = meet('spawn toad 6');
  windUp();
  const stood = player.x;
  let highest = 0;
  unhurt(run('left 25; wait 50', () => (highest = Math.max(highest, enemy.y))));
  assert.ok(highest > player.y + 2000 && Math.abs(enemy.x - stood) < 500);
});

test('a spider hangs until the player walks below, or shoots it down', () => {
  const cave = '############\n.........x..\n............\n............\n@...........\n############';
  const { run, enemy } = meet('wait 200', cave);
  assert.ok(enemy.hanging);
  assert.ok(damageTo(run('right 50; wait 80'), 'player').length > 0);
  const shot = meet('vanish; right 60; weapon bow; up+light; wait 60', cave);
  assert.ok(shot.enemy.grounded);
});

test('a spitter stays rooted, and lobs onto a lower ledge', () => {
  const { run, enemy } = meet(
    'wait',
    `${'.........\n'.repeat(4)}.......p.\n.......==\n.........\n@........\n#########`,
  );
  const { x } = enemy;
  assert.ok(damageTo(run('wait 150'), 'player').length > 0);
  assert.is(enemy.x, x);
});

test("a bomber's blast ends it and hurts its friends, but spares a player who gets clear", () => {
  const { run, windUp, world, enemy, player } = meet('spawn bomber 5');
  windUp();
  run(`spawn dummy ${Math.round((enemy.x - player.x) / 1000)}`);
  const events = run('wait 15; left 20; wait 40');
  unhurt(events);
  assert.equal([blowsTo(events, 'dummy'), typesIn(world)], [[20], ['dummy']]);
});

test('a spitter lobs to where a runner will be, and misses one who stops', () => {
  const hurts = (ticksRun) => {
    const { run, player, enemy } = meet('spawn spitter 17');
    while (enemy.windup === 0) run('right');
    enemy.blowsLeft = 0;
    run(`right ${ticksRun}; wait ${60 - ticksRun}`);
    return player.hp < 100_000;
  };
  assert.equal([hurts(30), hurts(1)], [true, false]);
});

test('a wolf jumps an arrow as it runs, and a step back stops short of a pit', () => {
  assert.equal(
    damageTo(meet('spawn wolf 12; weapon bow; wait 6').run('light; wait 25'), 'wolf'),
    [],
  );
  const { run, enemy } = meet('wait', underSky('.@.....a...', '########...'));
  run('wait 300');
  assert.equal([enemy.hp, enemy.grounded], [30, true]);
});

test('a summoner keeps a few servants, which fall when it does', () => {
  const { run, world, enemy } = meet('spawn summoner 8; wait 900');
  assert.is(world.enemies.length, 4);
  enemy.hp = 0;
  run('wait');
  assert.equal(typesIn(world), []);
});

test('a healer mends hurt allies up to their maximum', () => {
  const { run, world } = meet('spawn healer 6; spawn dummy 8');
  world.enemies[1].hp -= 41;
  assert.equal(
    ofType(run('wait 300'), 'heal').map(({ amount }) => amount),
    [40, 1],
  );
});

test('the blow that splits a slime does not go on to hit its children', () => {
  for (const attack of ['light', 'upgrade sword; heavy', 'weapon knife; light']) {
    const { world, run } = scene();
    run('give sword 3; give knife 3; spawn slime 2');
    world.enemies[0].hp = 1;
    run(`${attack}; wait 50`);
    assert.equal(
      world.enemies.map(({ type, hp }) => [type, hp]),
      Array(2).fill(['slimelet', 15]),
      attack,
    );
  }
});

test('an enemy that is winding up braces, and takes half the knockback', () => {
  const pushOn = (isWindingUp) => {
    const { run, enemy, windUp, until } = meet('spawn skeleton 2; weapon knife');
    if (isWindingUp) windUp();
    run('light');
    until(() => enemy.hp < 30);
    return enemy.push;
  };
  assert.equal([pushOn(false), pushOn(true)], [110, 55]);
});

test('a healer reaches 9 tiles, and no further', () => {
  const healed = (distance) => {
    const { run, world, enemy, windUp } = meet('spawn healer 6; spawn dummy 20');
    windUp(1);
    Object.assign(world.enemies[1], { hp: 1, x: enemy.x + 1000 * distance });
    return ofType(run('wait 5'), 'heal').map(({ amount }) => amount);
  };
  assert.equal([healed(9), healed(10)], [[40], []]);
});

test('a hazard hurts an enemy once in 40 ticks', () => {
  const events = scene(`${'.......\n'.repeat(4)}@..^^^^\n#######`).run(
    'hp 999; spawn warden 4; wait 100',
  );
  const hits = ofType(events, 'hit').filter(({ target }) => target === 'warden');
  assert.equal(
    hits.map(({ tick, damage }) => [tick - hits[0].tick, damage]),
    [
      [0, 20],
      [40, 20],
      [80, 20],
    ],
  );
});

test("a toad's third leap leaves venom in whoever it lands on", () => {
  const { until, player } = meet('spawn toad 6');
  until(() => statusesOf(player).includes('poisoned'));
  assert.is(100_000 - player.hp, 10 + 10 + 12);
});

test('a puffball dies into spores, which are gas 30 ticks later and not before', () => {
  const { run, world, enemy, player } = meet('spawn puffball 2');
  enemy.hp = 0;
  run('wait');
  assert.is(countOf(world, 'spores'), 9);
  run('wait 29');
  assert.equal(statusesOf(player), []);
  run('wait');
  assert.equal([countOf(world, 'driftingGas'), statusesOf(player)], [9, ['poisoned']]);
});

test("fire in a puffball's spores blows up its friends", () => {
  const { run, enemy } = meet('spawn puffball 8; spawn dummy 9');
  enemy.hp = 0;
  assert.is(damageTo(run('wait; element fire 7; wait 45'), 'dummy')[0], 25);
});

test("a bramble's hedge catches one who walks in after it has risen, and feeds it", () => {
  const { run, windUp, enemy } = meet('spawn bramble 8');
  enemy.hp = 50;
  windUp(1);
  unhurt(run('wait 30'));
  assert.equal([blowsTo(run('right 20'), 'player'), enemy.hp], [[16], 70]);
});

test('a salamander darts under a jump, and leaves 7 tiles of embers, or fewer before a pit', () => {
  const trackOn = (drawing) => {
    const { run, windUp, world } = meet('spawn salamander 4', drawing);
    windUp(1);
    unhurt(run('jump; wait 15'));
    return countOf(world, 'embers');
  };
  assert.equal([trackOn(), trackOn(`${'.........\n'.repeat(5)}...@.....\n..#######`)], [7, 3]);
});

test('a shock stuns a machine, and fire and venom leave it as it was', () => {
  for (const type of ['turret', 'sawyer']) {
    const { run, enemy } = meet(`spawn ${type} 8; element fire 8; element venom 8`);
    assert.equal(statusesOf(enemy), [], type);
    run('element shock 8');
    assert.equal(statusesOf(enemy), ['shocked', 'stunned'], type);
  }
});

test('an alarm carries to those in sight of whoever gave it, and not through a wall', () => {
  const isRousedPast = (between) => {
    const { world } = scene(
      `
      ############
      .....${between}......
      @..s.${between}.s....
      ############`.replaceAll('s', ENEMIES.skeleton.letter),
    );
    raiseAlarm(world, world.enemies[0]);
    return world.enemies[1].alert > 0;
  };
  assert.equal(['.', '#'].map(isRousedPast), [true, false]);
});

test.run();
