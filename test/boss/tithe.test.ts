// The Tithe's scales: what weighs, what rises, and that the fight can always go on.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ACID, LEVEL } from '../../src/content/bosses/tithe/arena.ts';
import { dropOnPan, loadsOn, panOn, topOf } from '../../src/content/bosses/tithe/scales.ts';
import { TILE, tiles } from '../../src/core/units.ts';
import { hasEffect } from '../../src/engine/actors/actor.ts';
import { dealDamage } from '../../src/engine/combat/damage.ts';
import { hitFrom } from '../../src/engine/combat/hit.ts';
import { frameOf } from '../../src/ui/frame.ts';
import { arena, enterPhase } from '../support/arena.ts';
import { upTo } from '../support/play.ts';
import { damageTo, ofType } from '../support/scene.ts';

const [LEFT, RIGHT] = [-1, 1];

/** The scales are hung, and the Tithe makes no attack. */
function scales() {
  const made = arena('tithe');
  const { world, boss, run } = made;
  boss.rest = 1e6;
  run('wait 5');
  const load = (side, count, type = 'moneySack') => {
    for (const _ of upTo(count)) dropOnPan(world, type, panOn(world, side), 0);
  };
  const heights = () => [LEFT, RIGHT].map((side) => (topOf(panOn(world, side)) - LEVEL) / TILE);
  return { ...made, load, heights };
}

test("each action drops a coin on the hero's pan, three make a sack, and a sack sinks it a tile", () => {
  const { world, player, run, heights } = scales();
  const types = () => loadsOn(world, LEFT).map(({ type }) => type);
  run('jump; wait 50; dash; wait 50; light; wait 50; light; wait 50');
  assert.equal(
    [types(), heights()],
    [
      ['leadCoin', 'leadCoin'],
      [0, 0],
    ],
  );
  run('light; wait 60');
  assert.equal([types(), heights()], [['moneySack'], [-1, 1]]);
  assert.is(player.y - player.halfHeight, LEVEL - TILE);
});

test('a throw lands on the other pan from anywhere, however high that is, and costs no coin', () => {
  for (const [x, sacks] of [
    [3, 1],
    [14, 1],
    [3, 4],
    [14, 4],
  ]) {
    const { world, player, run, load } = scales();
    load(LEFT, sacks);
    run('wait 80');
    player.x = panOn(world, LEFT).x;
    run('use; wait 2');
    player.x = tiles(x);
    world.props.find(({ handled }) => handled).x = player.x;
    run('light; wait 120');
    assert.equal(
      [LEFT, RIGHT].map((side) => loadsOn(world, side).length),
      [sacks - 1, 1],
    );
  }
});

test('a throw from a raised pan clears its edge, and any sacks in the way', () => {
  for (const x of [3, 8, 14]) {
    const { world, player, run, load } = scales();
    load(RIGHT, 4);
    for (const dx of [0, 1]) dropOnPan(world, 'moneySack', { x: tiles(x + dx), y: 0 }, 0);
    run('wait 80');
    player.x = world.props[4].x;
    run('use; wait; use; wait 90');
    assert.equal([loadsOn(world, LEFT).length, loadsOn(world, RIGHT).length], [1, 5], `${x}`);
  }
});

test('barrels and enemies weigh too', () => {
  const { run, load, heights } = scales();
  load(RIGHT, 1, 'barrel');
  load(RIGHT, 1, 'skeleton');
  run('wait 80');
  assert.equal(heights(), [3, -3]);
});

test('from level pans no jump brings a sword to it, and from a raised one it does', () => {
  const hits = [0, 2].map((sacks) => {
    const { player, run, load } = scales();
    load(RIGHT, sacks);
    run('wait 60');
    player.x = tiles(15.2);
    return damageTo(run('jump; wait 12; up+light; wait 30'), 'tithe').length;
  });
  assert.equal(hits, [0, 1]);
});

test('with the far pan in the acid it hangs helpless in reach, and then the scales swing back', () => {
  const { player, boss, run, load, heights } = scales();
  load(RIGHT, 5);
  run('wait 130');
  assert.ok(hasEffect(boss, 'overdrawn'));
  player.x = tiles(13.5);
  const events = run('light; wait 180');
  assert.equal([damageTo(events, 'tithe'), ofType(events, 'intent')], [[10], []]);
  boss.rest = 1e6;
  run('wait 200');
  assert.equal(heights(), [0, 0]);
});

test('it has paid enough once it has lost 15%, and from the second phase sends help', () => {
  const { world, boss, run, load } = scales();
  enterPhase(world, 3);
  load(RIGHT, 5);
  run('wait 130');
  boss.hp = boss.state.settlesAt + 1;
  dealDamage(world, boss, hitFrom('sword', 1, ['blow']));
  run('wait 4');
  assert.not.ok(hasEffect(boss, 'overdrawn'));
  const types = [...world.enemies, ...world.props].map(({ type }) => type);
  assert.ok(types.includes('skeleton') && types.includes('barrel'));
});

test('it flings off a hero who bounces on its head', () => {
  const { player, boss, run } = scales();
  Object.assign(player, { x: boss.x - 200, y: boss.y + tiles(3), riding: 0, grounded: false });
  assert.is(damageTo(run('down+light 50'), 'tithe').length, 1);
  assert.ok(player.x < boss.x - tiles(4));
});

test('Down does not drop a hero through a pan', () => {
  const { player, run } = scales();
  run('down 30');
  assert.is(player.y - player.halfHeight, LEVEL);
});

test("a hero's own pan in the acid burns them once, loses its load, and gives no opening", () => {
  const { player, boss, run, load, heights } = scales();
  load(LEFT, 5);
  const burns = ofType(run('wait 300'), 'hit').filter(
    ({ by, target }) => by === 'acid' && target === 'player',
  );
  assert.equal([burns.length, heights(), hasEffect(boss, 'overdrawn')], [1, [0, 0], false]);
  assert.ok(player.riding > 0);
});

test('the acid throws a hero back onto a pan, at any tilt', () => {
  for (const sacks of [0, 3, 5])
    for (const x of [3, 17, 30]) {
      const { player, run, load } = scales();
      load(RIGHT, sacks);
      run('wait 100');
      Object.assign(player, { x: tiles(x), y: ACID, riding: 0, grounded: false });
      run('wait 110');
      assert.ok(player.riding > 0 && player.y > ACID + TILE, `${sacks} sacks, at ${x}`);
    }
});

test('a hero who does nothing is sent things to throw, but is never sunk by them', () => {
  const { world, player, boss, run, heights } = scales();
  boss.rest = 1;
  player.hp = player.maxHp = 1e5;
  let lowest = 0;
  run('wait 2400', () => {
    player.x = tiles(8);
    lowest = Math.min(lowest, heights()[0]);
  });
  assert.equal([lowest, loadsOn(world, LEFT).length], [-3, 3]);
});

test('its death puts the floor back under everyone, and clears the pans', () => {
  const { world, player, boss, run, load } = scales();
  load(LEFT, 4);
  run('wait 90');
  boss.hp = 0;
  assert.equal(damageTo(run('wait 200'), 'player'), []);
  assert.equal([player.y - player.halfHeight, world.props, world.level.solids], [LEVEL, [], []]);
});

test('both pans are drawn, right under whoever stands on one', () => {
  const rows = frameOf(scales().world).split('\n');
  assert.match(rows[rows.findIndex((row) => row.includes('@')) + 1], /_{26} {8}_{26}/);
});

test('it hangs over the pan that the hero is not on', () => {
  const { world, boss, player, run } = scales();
  for (const side of [LEFT, RIGHT]) {
    player.x = panOn(world, side).x;
    run('wait 90');
    const { x, halfWidth } = panOn(world, -side);
    assert.ok(Math.abs(boss.x - x) < halfWidth, `${side}`);
  }
});

test.run();
