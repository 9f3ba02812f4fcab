import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ticksOf } from '../support/play.ts';
import { blowsTo, damageTo } from '../support/scene.ts';
import { countOf, meet, statusesOf, underSky, unhurt } from './support.ts';

test('a wolf springs 3 tiles back from a sword, but not as it crouches, and less far before a pit', () => {
  const sprung = (drawing, isCrouched) => {
    const { run, windUp, enemy } = meet('spawn wolf 2', drawing);
    if (isCrouched) windUp();
    const from = enemy.x;
    run('light; wait 24');
    assert.is(enemy.hp, enemy.maxHp - 5);
    return Math.round((enemy.x - from) / 1000);
  };
  assert.equal([sprung(), sprung(undefined, true)], [3, 0]);
  assert.is(sprung(underSky('.@.......', '######...')), 1);
});

test("a frost wisp's ray chills twice over, so that its second touch freezes", () => {
  const { until, player } = meet('spawn wisp 4 2');
  until(() => player.hp < 100_000);
  assert.equal(player.effects.find(({ id }) => id === 'chilled').level, 2);
  until(() => player.hp <= 100_000 - 36);
  assert.equal([player.hp, statusesOf(player)], [100_000 - 36, ['frozen']]);
});

test("a yeti's wave deals 15, 23 to the chilled and 30 to the frozen, and can be jumped", () => {
  const against = (moves) => {
    const { run, windUp } = meet('spawn yeti 3');
    windUp(1);
    return blowsTo(run(`${moves}; wait 30`), 'player');
  };
  assert.equal(against('wait'), [15]);
  assert.equal(against('element frost'), [23]);
  assert.equal(against('element frost; element frost; element frost'), [30]);
  assert.equal(against('jump'), []);
});

const CAVE = '##########\n.)......).\n..........\n..........\n....@.....\n##########';

test("a yeti's blow brings down the icicles round it, on itself too", () => {
  const { run, windUp, world, enemy } = meet('spawn yeti 4', CAVE);
  windUp(1);
  enemy.x = 8500;
  run('wait 2');
  assert.is(countOf(world, 'looseIcicle'), 2);
  assert.equal(blowsTo(run('wait 45'), 'yeti'), [113]);
});

test('an icicle falls on one who lingers, over 30 ticks later, and grows back in 6 seconds', () => {
  const { run, world } = meet('wait 60', CAVE);
  assert.is(countOf(world, 'icicle'), 2);
  const events = run('left 20; wait 60');
  assert.equal(blowsTo(events, 'player'), [11]);
  assert.is(ticksOf(events, 'hit')[0] - ticksOf(events, 'tile')[0], 38);
  run('right 25; wait 340');
  assert.is(countOf(world, 'icicle'), 2);
  unhurt(meet('wait', CAVE.replace('.)......).', '......)...')).run('right 40; wait 60'));
});

test('a mirror knight turns an arrow, and answers it at once with shards', () => {
  const events = meet('spawn mirrorKnight 10; weapon bow; wait 25').run('light; wait 110');
  assert.equal([damageTo(events, 'mirrorKnight'), blowsTo(events, 'player')], [[], [13]]);
  assert.is(ticksOf(events, 'windup')[0], ticksOf(events, 'block')[0]);
});

test('fire melts a snowdrift into a puddle, and meltwater chills', () => {
  const { run, world, player } = meet('element fire 2', underSky('.@.<<', '9####', '#####'));
  assert.equal([countOf(world, 'snow'), countOf(world, 'puddle')], [1, 1]);
  assert.equal(
    [damageTo(run('left 12; wait 15'), 'player'), statusesOf(player)],
    [[10], ['chilled']],
  );
});

test.run();
