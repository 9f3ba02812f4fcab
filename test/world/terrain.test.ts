import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { countOf, underSky } from '../enemies/support.ts';
import { prepared, ticksOf } from '../support/play.ts';
import { damageFrom, damageTo, ofType, scene, statusesOf } from '../support/scene.ts';

/** One row of things on a floor of rock. */
const row = (things) => underSky(things, '#'.repeat(things.length));
const ticksToBecome = (events, id) =>
  ofType(events, 'tile')
    .filter(({ to }) => to === id)
    .map(({ tick }) => tick);
const firstHarm = (events) => ofType(events, 'hit')[0].tick;

test('fire runs along grass, stops at a gap, and burns out', () => {
  const { run, world } = scene(row('@..;;;;;;..;;'));
  const events = run('element fire 3 0; wait 400');
  assert.is(ticksToBecome(events, 'flames').length, 6);
  assert.equal([countOf(world, 'grass'), countOf(world, 'flames')], [2, 0]);
});

test('a player who runs from a fire at their feet is never touched', () => {
  const { run } = scene(row(`@${';'.repeat(40)}`));
  assert.equal(damageTo(run('right 16; element fire -1 0; right 200'), 'player'), []);
});

test('a burning walker lights the grass that it crosses', () => {
  const { run, world } = scene(row('@.;;;....'));
  run('element fire 0 0; right 16; wait 200');
  assert.is(countOf(world, 'grass'), 0);
});

test('webs slow, burn, and are cut by a blade', () => {
  const reached = (things) => prepared('right 40', row(things)).player.x;
  assert.ok(reached('@////////') < 0.8 * reached('@........'));
  assert.is(countOf(prepared('element fire 3 0; wait 300', row('@..///')).world, 'web'), 0);
  assert.is(countOf(prepared('light; wait 20', row('@/...//')).world, 'web'), 2);
});

test('planks burn away under whoever is on them, and bear weight again within ten seconds', () => {
  const { run, world, player } = scene('.@...\n+++++\n.....\n.....\n#####');
  const height = player.y;
  run('element fire 1 -1; wait 200');
  assert.ok(player.y < height);
  run('wait 400');
  assert.is(countOf(world, 'charredPlanks'), 5);
});

test('a shock reaches all in the same water, after a warning, and no other pool', () => {
  const { run } = prepared(
    'spawn dummy 3; spawn dummy 14; spawn dummy 24',
    row(`@.${'}'.repeat(14)}######}}}}`),
  );
  const events = run('element shock 9 0; wait 100');
  assert.equal(damageFrom(events, 'liveWater'), [25, 25]);
  assert.ok(firstHarm(events) >= 30);
});

test('frost turns a pool to ice, which slides, and fire melts it', () => {
  const { run, world } = prepared('element frost 3 0; wait 20', row('@.}}}}}}'));
  assert.is(countOf(world, 'sheetIce'), 6);
  run('element fire 3 0; wait');
  assert.is(countOf(world, 'water'), 1);
  const slid = (floor) => {
    const made = prepared('right 40', underSky('@'.padEnd(30, '.'), floor.repeat(30)));
    const from = made.player.x;
    made.run('wait 60');
    return made.player.x - from;
  };
  assert.ok(slid('(') > slid('#') + 1000);
});

test('gas poisons, and a spark at one end blows up the whole pocket, after a warning', () => {
  const { run, world } = prepared('spawn dummy 8; wait 9', row('@..GGGGGG'));
  assert.match(statusesOf(world.enemies[0]), 'poisoned');
  const events = run('element fire 3 0; wait 100');
  assert.equal(damageFrom(events, 'gasBlast'), [25]);
  assert.ok(ticksToBecome(events, 'gasBlast')[0] - ticksToBecome(events, 'litGas')[0] >= 30);
  assert.is(countOf(world, 'gas'), 0);
});

test('a vent lets out gas, which drifts and thins away', () => {
  const { run, world } = scene(row('@.......Q.....'));
  const amounts = [];
  run('wait 700', () => amounts.push(countOf(world, 'driftingGas')));
  const most = amounts.indexOf(Math.max(...amounts));
  assert.ok(amounts[most] > 6);
  assert.ok(amounts.slice(most).includes(0));
});

test('a blow pushes a barrel, and the second lights its fuse', () => {
  const { run, world } = scene(row('@.O..........'));
  const [barrel] = world.props;
  const from = barrel.x;
  run('light; wait 40');
  assert.ok(barrel.x > from + 500);
  assert.is(barrel.windup, 0);
  run('right 10; light; wait 14');
  assert.ok(barrel.windup >= 30);
});

test('blasts chain from barrel to barrel, break cracked rock, and pay for their kills', () => {
  const { run, world, player } = prepared('spawn spitter 13', row('@.......O..O..O.&&..'));
  world.enemies[0].hp = 40;
  const events = run('element fire 8 0; wait 400');
  assert.equal([world.props, world.enemies, countOf(world, 'crackedRock')], [[], [], 0]);
  assert.ok(firstHarm(events) >= 30);
  assert.is(player.kills, 1);
});

test('cracked rock stands up to a light blow, and not to a heavy one', () => {
  const { run, world } = prepared('upgrade sword; light; wait 31', row('@&&..'));
  assert.is(countOf(world, 'crackedRock'), 2);
  run('heavy; wait 40');
  assert.is(countOf(world, 'crackedRock'), 0);
});

test('a stalactite falls when a blast shakes it, on what is below', () => {
  const { run } = prepared(
    'spawn dummy 14',
    [
      '#'.repeat(16),
      '..............S.',
      '.'.repeat(16),
      '.'.repeat(16),
      '@.......O.......',
      '#'.repeat(16),
    ].join('\n'),
  );
  assert.equal(damageFrom(run('wait 200'), 'stalactite'), []);
  assert.equal(damageFrom(run('element fire 8 0; wait 200'), 'stalactite'), [45]);
});

test('the arrow that hits the brazier lights the grass that reaches the barrel', () => {
  const { run } = prepared('spawn dummy 15; weapon bow', row('@....B.;;;;;;O....'));
  assert.equal(damageFrom(run('light; wait 500'), 'barrel'), [40]);
});

test('an urn breaks, and is no kill', () => {
  const { world, player } = prepared('light; wait 20; right 20; wait 60', row('@.U...'));
  assert.equal([world.props, player.kills], [[], 0]);
  assert.ok(player.gold > 0);
});

test('a frost crystal freezes those beside it, and a storm crystal charges a pool', () => {
  const frost = prepared('spawn dummy 8; weapon bow; light; wait 80', row('@.....F...'));
  assert.is(statusesOf(frost.world.enemies[0]), 'frozen');
  const storm = prepared('spawn dummy 14; weapon bow', row('@.....Z}}}}}}}}'));
  assert.equal(damageFrom(storm.run('light; wait 150'), 'liveWater'), [25]);
});

test('a crumbling ledge gives way, and comes back', () => {
  const { run, world, player } = scene('.@.\n.L.\n...\n...\n###');
  const height = player.y;
  run('wait 30');
  assert.is(player.y, height);
  run('wait 40');
  assert.ok(player.y < height);
  run('wait 200');
  assert.is(countOf(world, 'crumblingLedge'), 1);
});

test('a plate fires darts at one who stays, and misses one who jumps', () => {
  const hall = row('#@...P......');
  const stays = scene(hall).run('right 28; wait 120');
  assert.equal(damageTo(stays, 'player'), [6]);
  assert.ok(firstHarm(stays) - ticksToBecome(stays, 'pressedPlate')[0] >= 30);
  assert.equal(damageTo(scene(hall).run('right 28; wait 28; jump 44; wait 60'), 'player'), []);
});

test('a geyser throws higher than a jump', () => {
  const peak = (things, lines) => {
    const { run, player } = scene(underSky(...Array(8).fill('...'), things, '###'));
    let most = 0;
    run(lines, () => {
      most = Math.max(most, player.y);
    });
    return most;
  };
  assert.ok(peak('@Y.', 'right 7; wait 120') > peak('@..', 'jump 60') + 2000);
});

test('a shot hits the first body in its way, even a friend', () => {
  const events = prepared('spawn dummy 3; spawn archer 8').run('wait 200');
  assert.ok(damageTo(events, 'dummy').length > 0);
  assert.equal(damageTo(events, 'player'), []);
});

test('a charge does not brake for spikes, and a wall stuns it', () => {
  const spiked = scene(row('@.^^....r..')).run('wait 200');
  assert.ok(damageFrom(spiked, 'spikes').length > 0);
  const { run, world } = scene(row('#.@......r..'));
  while (world.enemies[0].lunge === 0) run('wait');
  const events = run('wait 8; jump 40; wait 20');
  assert.ok(
    ofType(events, 'status').some(
      ({ status, target }) => status === 'stunned' && target === 'boar',
    ),
  );
});

test('an enemy that is knocked into a wall is hurt by it', () => {
  const sources = (things) =>
    new Set(
      ofType(prepared('upgrade sword', row(things)).run('heavy; wait 40'), 'hit')
        .filter(({ target }) => target === 'skeleton')
        .map(({ by }) => by),
    ).size;
  assert.equal([sources('@.s......'), sources('@.s#.....')], [1, 2]);
});

test('an enemy that is shot from 17 tiles comes for you, and brings those near it', () => {
  const { run, world } = prepared('spawn skeleton 17; spawn skeleton 20; weapon bow');
  assert.ok(damageTo(run('light; wait 60'), 'skeleton').length > 0);
  assert.ok(world.enemies.every(({ alert }) => alert > 0));
  assert.ok(ticksOf(run('wait 400'), 'windup').length > 0);
});

test.run();
