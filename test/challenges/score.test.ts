import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Button } from '../../src/core/buttons.ts';
import { cellOf, centreOf } from '../../src/core/units.ts';
import { dealDamage } from '../../src/engine/combat/damage.ts';
import { hitFrom } from '../../src/engine/combat/hit.ts';
import { pointsOf } from '../../src/run/score.ts';
import { step } from '../../src/run/step.ts';
import { prepared } from '../support/play.ts';
import { scene } from '../support/scene.ts';

function leaveBy(world, index) {
  const { x, y } = world.level.exits[index];
  Object.assign(world.heroes[0], { x: centreOf(x), y: centreOf(y) });
  step(world, Button.use);
}

/** Kills a dummy with the sword. */
function slay({ world, run }) {
  run('spawn dummy 1');
  world.enemies.at(-1).hp = 1;
  run('light; wait 40');
}

test('kills score once their fight has ended unhurt', () => {
  const made = scene();
  slay(made);
  slay(made);
  assert.is(pointsOf(made.world).unhurt, 0);
  made.run('wait 300');
  assert.is(pointsOf(made.world).unhurt, 50);
});

test("a partner's coming or going in a fight adds no kills to it, and takes none away", () => {
  for (const [before, meanwhile] of [
    ['away', 'join'],
    ['wait', 'leave'],
  ]) {
    const made = scene();
    made.run('join');
    made.world.heroes[1].kills = 40;
    made.run(before);
    slay(made);
    made.run(`${meanwhile}; wait 300`);
    assert.is(pointsOf(made.world).unhurt, 25, meanwhile);
  }
});

test('a wound spoils the whole of its fight, and not the next', () => {
  const made = scene();
  slay(made);
  made.run('element fire; wait 60');
  assert.ok(made.player.hp < 100);
  slay(made);
  made.run('wait 900');
  assert.is(pointsOf(made.world).unhurt, 0);
  slay(made);
  made.run('wait 300');
  assert.is(pointsOf(made.world).unhurt, 25);
});

test("a boss's fight lasts until it dies, and is worth 1,000 unhurt", () => {
  for (const [opening, points] of [
    ['', 1025],
    ['element fire', 0],
  ]) {
    const { world, run } = prepared(`spawn warden 30; ${opening}`);
    const [boss] = world.enemies;
    boss.rest = 10_000;
    run('wait 900');
    dealDamage(world, boss, hitFrom('sword', 100_000, ['blow']));
    world.events = [];
    run('wait 400');
    assert.is(pointsOf(world).unhurt, points);
  }
});

test('an exit pays for depth, for seconds under three minutes, and for an omen', () => {
  const { world, run } = scene(null);
  world.enemies = [];
  world.altars = [];
  world.onward[1].omen = 'dark';
  run('wait 599');
  leaveBy(world, 1);
  const first = { depth: 1000, speed: 680, risk: 0, unhurt: 0, vice: 0, total: 1680 };
  assert.equal(pointsOf(world), first);
  world.tick += 60 * 200;
  leaveBy(world, 0);
  assert.equal(pointsOf(world), { ...first, depth: 2000, risk: 500, total: 3180 });
  leaveBy(world, 0);
  assert.equal([world.stage, pointsOf(world).total], ['arena', 3180]);
  world.vice = 2;
  assert.is(pointsOf(world).total, 4770);
});

test('waking an altar is a risk that pays', () => {
  const { world, run } = scene(null);
  world.enemies = [];
  run('wait 12');
  assert.equal([world.altars.length, pointsOf(world).risk], [1, 150]);
});

test('an altar scores only if it had guards to beat', () => {
  const riskOf = (id, fight = () => {}) => {
    const { world, player, run } = scene(null);
    world.event = { id, ...cellOf(player), isSpent: false };
    run('use; choose 1');
    fight(world);
    run('wait 12');
    assert.is(world.altars.at(-1).state, 'awake');
    return pointsOf(world).risk;
  };
  assert.is(riskOf('bloodAltar'), 0);
  assert.is(
    riskOf('grave', ({ enemies }) => Object.assign(enemies.at(-1), { hp: 0 })),
    150,
  );
});

test('a price that is paid in health does not spoil an unhurt fight', () => {
  const unhurtAfter = (tags) => {
    const made = scene();
    slay(made);
    made.world.triggers.push({
      chain: [],
      run: () => dealDamage(made.world, made.player, hitFrom('toll', 3, tags)),
    });
    made.run('wait 400');
    assert.is(made.player.hp, 97);
    return pointsOf(made.world).unhurt;
  };
  assert.equal([unhurtAfter(['cost']), unhurtAfter(['hazard'])], [25, 0]);
});

test.run();
