import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { cellOf } from '../../src/core/units.ts';
import { gaps, prepared, ticksOf, upTo } from '../support/play.ts';
import { damageTo, ofType, scene } from '../support/scene.ts';

/** A drawing from rows parted by slashes, under an open sky. */
const room = (rows) => `${'.\n'.repeat(6)}${rows.replaceAll('/', '\n')}`;
const endOf = (lines, rows) => cellOf(prepared(lines, room(rows)).player);
const jumps = (events) => ticksOf(events, 'jump').length;

test('the player starts facing right, with 100 health and attack 10, and runs 9 tiles a second', () => {
  const { run, player } = scene();
  assert.equal([player.facing, player.hp, player.attack], [1, 100, 10]);
  run('right 60; wait 30');
  assert.is(player.x, 29_500);
  run('left 120; left+right 20');
  assert.equal([player.x, player.facing], [11_500, -1]);
});

test('a jump has one height, held or tapped, and a held key jumps once', () => {
  const peakOf = (lines) => {
    const { run, player } = scene();
    let peak = 0;
    const events = run(lines, () => (peak = Math.max(peak, player.y)));
    return [peak, jumps(events), ticksOf(events, 'land').length];
  };
  assert.equal(peakOf('jump 100'), peakOf('jump; wait 99'));
  assert.equal(peakOf('jump 100').slice(1), [1, 1]);
});

test('a jump clears a ledge 3 tiles up, and no timing clears one of 4', () => {
  const ledge = (height) => `${'......####/'.repeat(height - 1)}@.....####/##########`;
  const clears = (height, runUp) =>
    endOf(`right ${runUp}; right+jump; right 80`, ledge(height)).x > 5;
  assert.ok(clears(3, 20) && clears(3, 60));
  assert.not.ok(upTo(40).some((runUp) => clears(4, runUp)));
});

test('a jump clears a gap of 4, even from a standstill', () => {
  const { player } = prepared('right+jump; right 60', room('@......./#....###'));
  assert.equal([cellOf(player), player.hp], [{ x: 7, y: 1 }, 100]);
});

test('the player passes through gaps of one tile, and the sides and top of a map are walls', () => {
  assert.equal(endOf('right 99', '.###./@..../#####'), { x: 4, y: 1 });
  assert.equal(endOf('right 7; wait 40', '@../#.#/#.#/###'), { x: 1, y: 1 });
  const { run, player } = scene('...\n.@.\n###');
  run('left+jump 40', () => assert.ok(player.x >= 400 && player.y <= 2550));
});

test('a jump still works 7 ticks after running off a ledge, but not 8', () => {
  const jumpsAfter = (ticks) => {
    const { run, player } = scene(room(`..@...../..=/${'./'.repeat(9)}########`));
    while (player.grounded) run('right');
    return jumps(run(`wait ${ticks - 1}; jump`));
  };
  assert.equal([1, 7, 8].map(jumpsAfter), [1, 1, 0]);
});

test('a jump pressed up to 8 ticks early happens on landing', () => {
  const [landing] = ticksOf(scene().run('jump; wait 60'), 'land');
  const again = (early) =>
    ticksOf(scene().run(`jump; wait ${landing - early - 1}; jump; wait 20`), 'jump')[1];
  assert.equal([0, 8, 9].map(again), [landing + 1, landing + 1, undefined]);
});

test('a head that clips a corner slides round it, unless it is well under or steering in', () => {
  const rises = (lines) => prepared(`${lines} 15`, room('..#/.../.@./###')).player.y > 3500;
  assert.ok(rises('right 2; jump'));
  assert.not.ok(rises('right 3; jump'));
  assert.not.ok(rises('right 2; right+jump'));
});

test('feet that clip a ledge are lifted onto it, where there is room', () => {
  const dashFrom = (below, rows) => {
    const { run, player } = scene(room(rows));
    Object.assign(player, { y: 2450 - below, grounded: false });
    run('dash 10');
    return player.x > 3000;
  };
  assert.equal(
    [300, 301].map((below) => dashFrom(below, '@.###/#####')),
    [true, false],
  );
  assert.not.ok(dashFrom(100, '..###/@.###/#####'));
});

test('a dash crosses 3 tiles sideways, on the ground or in the air, and cools for 45 ticks', () => {
  assert.is(prepared('dash; wait 30').player.x, 23_500);
  assert.is(prepared('left+dash; right 9').player.x, 17_500);
  const { run, player } = prepared('jump; wait 10');
  const { y } = player;
  run('dash; wait 9');
  assert.equal([player.x, player.y], [23_500, y]);
  assert.equal(gaps(ticksOf(scene().run('dash; wait;'.repeat(50)), 'dash')), [45, 45]);
});

test('a dash stops at a wall, and cannot be hit', () => {
  assert.equal(endOf('dash 20', '@.#../#####'), { x: 1, y: 1 });
  assert.is(prepared('dash; wait 20', room('@^^../#####')).player.hp, 100);
  const { run, world } = prepared('spawn archer 6');
  while (!world.hitboxes.some(({ age, x }) => age > 0 && x < 22_500)) run('wait');
  // The archer's second arrow comes after the dash has ended.
  const events = run('dash; wait 10');
  assert.equal([ticksOf(events, 'evade').length, damageTo(events, 'player')], [1, []]);
});

test('platforms are one-way, and down drops through from a standstill only', () => {
  const rows = '========/......../@......./########';
  assert.is(endOf('jump; wait 60', rows).y, 4);
  assert.is(endOf('jump; wait 60; right+down 20', rows).y, 4);
  assert.is(endOf('jump; wait 60; down; wait 40; down 40', rows).y, 1);
});

const LADDER = '#H#/#H#/.H./.H./@H./###';

test('a ladder is climbed both ways, holds the player still, and its top can be stood on', () => {
  assert.equal(endOf('right 4; up 16; wait 60', LADDER), { x: 1, y: 3 });
  const { run, player } = prepared('right 4; up 80; wait 20', room(LADDER));
  assert.equal([cellOf(player), player.grounded], [{ x: 1, y: 6 }, true]);
  run('down 80');
  assert.equal([cellOf(player), player.grounded, player.climbing], [{ x: 1, y: 1 }, true, false]);
});

test('a ladder is walked past, stepped off and jumped from', () => {
  assert.equal(endOf('right 30', LADDER), { x: 2, y: 1 });
  assert.equal(endOf('right 6; up 8; right 40', LADDER), { x: 2, y: 1 });
  assert.is(jumps(prepared('right 6; up 16; wait 20', room(LADDER)).run('jump')), 1);
});

test('a hazard is not solid and deals 10, and after each hit the player is safe for 40 ticks', () => {
  const events = scene(room('@^./###')).run('right 7; wait 100');
  assert.equal(damageTo(events, 'player'), [10, 10, 10]);
  assert.equal(gaps(ticksOf(events, 'hit')), [40, 40]);
});

test('a blow knocks the player back, and no other lands for 40 ticks', () => {
  const { run, player } = prepared(`hp 999; ${'spawn skeleton 2;'.repeat(3)} spawn archer 8`);
  const hits = ticksOf(
    run('wait 500').filter(({ target }) => target === 'player'),
    'hit',
  );
  assert.ok(hits.length > 2 && gaps(hits).every((gap) => gap >= 40));
  assert.ok(player.x < 20_500);
});

test('falling out costs 20 health, and returns the player to the last safe ground', () => {
  const { run, player } = scene(room('@....../###....'));
  assert.equal(damageTo(run('right 22; wait 60'), 'player'), [20]);
  assert.equal([cellOf(player), player.hp, player.grounded], [{ x: 2, y: 1 }, 80, true]);
});

test('death ends the run, and nothing moves afterwards', () => {
  const { run, world } = prepared('hp 10', room('@^./###'));
  assert.equal(
    ofType(run('right 60'), 'died').map(({ cause }) => cause),
    ['spikes'],
  );
  assert.equal([world.outcome, world.tick], ['died', 1]);
});

test('attacks go the way the player faces, or up or down while held and for 20 ticks after', () => {
  const aimOf = (lines) => ofType(scene().run(lines), 'attack')[0].aim;
  assert.equal(
    ['light', 'left; wait 30; light', 'up+light', 'down+light'].map(aimOf),
    [0, 180, 90, 270],
  );
  assert.equal(['up 50; wait 19; light', 'up 50; wait 20; light'].map(aimOf), [90, 0]);
});

test('a creep is slow, and stops short of edges and hazards', () => {
  assert.ok(prepared('right+creep 60').player.x < 22_500);
  for (const rows of ['@..../##...', '@.^../#####', '@..../##^^#']) {
    const { player } = prepared('right+creep 400', room(rows));
    assert.equal([cellOf(player), player.hp], [{ x: 1, y: 1 }, 100], rows);
  }
});

test.run();
