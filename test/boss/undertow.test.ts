// The Undertow's chase: its body, its back, the water and the sluices.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { GRATES, sluiceOver, TOP_GRATE } from '../../src/content/bosses/undertow/arena.ts';
import { FULL } from '../../src/content/bosses/undertow/flood.ts';
import { TILE, tileOf, tiles } from '../../src/core/units.ts';
import { hasEffect } from '../../src/engine/actors/actor.ts';
import { placeHero } from '../../src/engine/actors/hero-turn.ts';
import { afflict } from '../../src/engine/effects/afflicting.ts';
import { barsOf } from '../../src/engine/encounters/members.ts';
import { surveyOf } from '../../src/engine/navigation/survey.ts';
import { placeOf } from '../../src/physics/grid.ts';
import { frameOf } from '../../src/ui/frame.ts';
import { arena } from '../support/arena.ts';
import { damageTo, ofType, statusesOf } from '../support/scene.ts';

const [GRATE] = GRATES;

function shaft() {
  const made = arena('undertow');
  made.player.hp = made.player.maxHp = 1e5;
  const until = (isSo) => {
    for (let tick = 0; !isSo(); tick++) {
      assert.ok(tick < 3000, `never came to ${isSo}`);
      made.run('wait');
    }
  };
  return { ...made, until };
}

/** The hero has come to the first sluice, and broken it. */
function stranded() {
  const made = shaft();
  const { world, player, boss, run, until } = made;
  run('wait');
  placeHero(world, player, { x: 23, y: GRATE + 7 });
  until(() => boss.state.flood.row === GRATE);
  world.props[0].hp = 0;
  until(() => hasEffect(boss, 'beached'));
  return made;
}

test('its dozen parts have one bar, and one status, and a sweep through several hurts it once', () => {
  const { world, player, boss, run } = stranded();
  const coil = world.enemies[4];
  assert.equal([world.enemies.length, barsOf(world, world.encounters[0]).length], [12, 1]);
  placeHero(world, player, { x: tileOf(coil.x), y: GRATE + 1 });
  run('wait 20');
  const before = boss.hp;
  assert.equal(damageTo(run('light; wait 20'), 'undertow'), [10]);
  assert.equal([before - boss.hp, coil.maxHp - coil.hp], [10, 0]);
  afflict(world, coil, 'poisoned');
  assert.equal([statusesOf(boss), statusesOf(coil)], ['beached poisoned', '']);
});

test('its back carries a hero up the shaft, with no key pressed', () => {
  const { world, player, boss, run, until } = shaft();
  until(() => boss.state.passes === 1 && boss.state.doing === 'crossing');
  const coil = world.enemies[2];
  until(() => coil.x > tiles(5) && coil.x < tiles(25));
  Object.assign(player, { x: coil.x, y: coil.y + TILE + 50, safe: 200, vy: -1, grounded: false });
  const from = player.y;
  run('wait 110');
  assert.ok(player.riding > 0);
  assert.ok(player.y - from > tiles(5), `rose ${player.y - from}`);
});

test('plain jumps alone reach every sluice, and come down again to the exits', () => {
  const { level } = shaft().world;
  const { reached } = surveyOf(level, false);
  for (const grate of GRATES)
    for (const isLeft of [true, false])
      assert.ok(reached.has(placeOf(level, sluiceOver(grate, isLeft))));
  const back = surveyOf({ ...level, spawn: sluiceOver(TOP_GRATE, true) }, false).reached;
  for (const exit of level.exits) assert.ok(back.has(placeOf(level, exit)));
});

test('the flood hurts one who stays, throws them up ahead of it, and stops below the top ledges', () => {
  const { world, player, boss, run } = shaft();
  let deepest = 0;
  const events = run('wait 7000', () => {
    deepest = Math.max(deepest, boss.state.flood.row - tileOf(player.y));
  });
  assert.ok(ofType(events, 'hit').filter(({ by }) => by === 'floodwater').length > 5);
  assert.equal([boss.state.flood.row, deepest <= 1], [FULL, true]);
  assert.equal(
    world.props.map(({ y }) => tileOf(y)),
    [TOP_GRATE + 7],
    'the lower sluices are lost',
  );
});

test('a broken sluice strands it on the dry grate, and the next comes a storey up', () => {
  const { world, boss, run, until } = stranded();
  run('wait 30');
  assert.ok(boss.state.flood.row < GRATE);
  assert.ok(world.enemies.every(({ y }) => tileOf(y) === GRATE + 1));
  assert.equal(world.props, []);
  until(() => world.props.length > 0);
  assert.equal([world.props[0].type, hasEffect(boss, 'beached')], ['sluice', false]);
  assert.ok(tileOf(world.props[0].y) > GRATES[1]);
});

test('its death empties the shaft, and takes its back with it', () => {
  const { world, boss, run, until } = shaft();
  until(() => boss.state.flood.row === 9);
  boss.hp = 0;
  run('wait');
  assert.equal(damageTo(run('wait 200'), 'player'), []);
  assert.equal([world.enemies, world.props, world.level.solids], [[], [], []]);
  assert.not.ok(world.level.marks.includes('ω'));
});

test('the way to an exit is not pointed out while it is sealed', () => {
  const { world, player, boss, run } = shaft();
  player.y += 40_000;
  run('wait');
  assert.not.match(frameOf(world), 'Exit');
  boss.hp = 0;
  run('wait');
  assert.match(frameOf(world), /Exit.* v/);
});

test('stranded, it follows a thrash that lands sooner than one that misses', () => {
  const pauseAfterThrash = (safe) => {
    const { world, boss, player, until } = stranded();
    player.safe = safe;
    until(() => boss.state.pattern === 'thrash');
    const began = world.tick;
    until(() => boss.state.pattern !== 'thrash');
    return world.tick - began;
  };
  assert.ok(pauseAfterThrash(0) < pauseAfterThrash(999));
});

test.run();
