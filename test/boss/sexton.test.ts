import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { digPit } from '../../src/content/bosses/sexton/ground.ts';
import { centreOf, tileOf, tiles } from '../../src/core/units.ts';
import { hasEffect } from '../../src/engine/actors/actor.ts';
import { dealDamage } from '../../src/engine/combat/damage.ts';
import { hitFrom } from '../../src/engine/combat/hit.ts';
import { afflict } from '../../src/engine/effects/afflicting.ts';
import { safeLanding } from '../../src/physics/grid.ts';
import { arena, enterPhase } from '../support/arena.ts';
import { prepared, upTo } from '../support/play.ts';
import { damageTo, ofType } from '../support/scene.ts';
import { begin, facing, isUnder, until } from '../support/strings.ts';

const lanternsIn = ({ props }) => props.filter(({ type }) => type === 'lantern');

function burrowing() {
  const made = facing('sexton', 19, 24);
  begin(made, 'lantern', 'dig');
  until(made, isUnder(made.boss, 'burrowed'));
  return made;
}

test('under the ground no blade reaches him, and he comes up by himself', () => {
  const made = burrowing();
  const { boss, player, run } = made;
  Object.assign(player, { x: boss.x - tiles(1), y: boss.y, facing: 1 });
  assert.equal(damageTo(run('light; wait 16'), 'sexton'), []);
  until(made, () => !hasEffect(boss, 'burrowed'));
  assert.equal([boss.halfHeight, hasEffect(boss, 'smokedOut')], [tiles(1.5), false]);
});

test('his lantern lands far from his hole, and spilt on his mound it drives him up', () => {
  const made = burrowing();
  const { world, boss, player, run } = made;
  const [lantern] = lanternsIn(world);
  assert.ok(boss.x - lantern.x > tiles(7));
  Object.assign(player, { x: lantern.x - tiles(1.5), facing: 1 });
  run('wait 30; light');
  until(made, isUnder(boss, 'smokedOut'), 120);
  assert.ok(boss.hp < boss.maxHp);
});

test('a lantern that is thrown into his hole drives him up, wherever he has got to', () => {
  const made = burrowing();
  const { world, boss, player, run } = made;
  const [lantern] = lanternsIn(world);
  Object.assign(boss, { x: tiles(33), y: player.y, rest: 999 });
  player.x = lantern.x;
  run('wait 5; use; wait');
  Object.assign(player, { x: centreOf(boss.state.hole.x), y: player.y + tiles(2) });
  run('down+light');
  until(made, isUnder(boss, 'smokedOut'), 120);
});

test('he holds his breath for one grave, and then a fiery blow on his mound drives him up', () => {
  const made = burrowing();
  const events = made.run('wait 40');
  afflict(made.world, made.boss, 'burning');
  events.push(...until(made, isUnder(made.boss, 'smokedOut'), 90));
  assert.is(ofType(events, 'intent')[0].pattern, 'grave');
});

test('a spade that misses leaves him off balance, and one that lands does not', () => {
  const isOpenAfter = (safe) => {
    const made = facing('sexton', 22, 24);
    made.player.safe = safe;
    begin(made, 'spade');
    made.run('wait 60');
    return hasEffect(made.boss, 'offBalance');
  };
  assert.equal([isOpenAfter(99), isOpenAfter(0)], [true, false]);
});

test('once he has lost an eighth he breaks off, and goes to ground', () => {
  const made = facing('sexton', 22, 24);
  begin(made, 'knell', 'clods');
  dealDamage(made.world, made.boss, hitFrom('sword', made.boss.maxHp / 8, ['blow'], 0));
  const events = until(made, isUnder(made.boss, 'burrowed'));
  assert.equal(
    ofType(events, 'intent').map(({ pattern }) => pattern),
    ['lantern', 'dig'],
  );
});

test('he rings his bell until the hero leaves the ring', () => {
  const knells = (lines) => {
    const made = facing('sexton', 22, 24);
    begin(made, 'knell', 'clods');
    const events = made.run(lines, () => Object.assign(made.player, { push: 0 }));
    return ofType(events, 'intent').filter(({ pattern }) => pattern === 'knell').length;
  };
  assert.equal([knells('wait 200'), knells('left 25; wait 175')], [2, 0]);
});

test('each dive leaves a lantern, so there is always a fire to be had', () => {
  const made = facing('sexton', 19, 24);
  made.player.safe = 9999;
  for (const _ of upTo(3)) {
    made.world.props = [];
    until(made, isUnder(made.boss, 'burrowed'));
    assert.is(lanternsIn(made.world).length, 1);
    until(made, () => !hasEffect(made.boss, 'burrowed'));
  }
});

test('a grave takes the floor away, in steps of one tile, and never right through', () => {
  const made = facing('sexton', 10.5, 24);
  const { world, player } = made;
  const top = tileOf(player.y);
  const depths = () => upTo(9).map((dx) => top - safeLanding(world.level, 6 + dx, top, 30));
  begin(made, 'grave');
  made.run('wait 40');
  assert.equal(depths(), [0, 0, 0, 1, 1, 1, 0, 0, 0]);
  for (const _ of upTo(5)) digPit(world, { x: 10, y: top });
  assert.equal(depths(), [0, 0, 0, 1, 2, 1, 0, 0, 0]);
});

test('each phase is fought a storey lower, even if one blow passes both marks', () => {
  const storeysOf = (phases) => {
    const { world, run, player, boss } = arena('sexton');
    run('hp 1000; wait 150');
    return phases.map((phase) => {
      enterPhase(world, phase);
      run('wait 220');
      return [player, boss].map(({ y, halfHeight }) => Math.floor(tileOf(y - halfHeight) / 9));
    });
  };
  assert.equal(storeysOf([1, 2, 3]).join(' '), '2,2 1,1 0,0');
  assert.equal(storeysOf([3]).join(' '), '0,0');
});

test('a coffin lets out a skeleton in time, or when it is broken, unless it is burnt', () => {
  const skeletons = (lines) =>
    ofType(prepared('hp 999; spawn coffin 2').run(lines), 'spawn').length;
  assert.equal(
    ['wait 300', 'wait 480', 'light 60', 'element fire 2; wait 480'].map(skeletons),
    [0, 1, 1, 0],
  );
});

test('the dead that he has raised fall with him', () => {
  const made = burrowing();
  until(made, () => made.world.enemies.length > 1);
  made.boss.hp = 0;
  made.run('wait 600');
  assert.equal(made.world.enemies, []);
});

test.run();
