import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { damageOf } from '../../src/content/weapons/weapon.ts';
import { FULL_POWER } from '../../src/engine/effects/modifiers.ts';
import { hashOf } from '../../src/engine/world.ts';
import { step } from '../../src/run/step.ts';
import { summarise } from '../../src/run/summary.ts';
import { gaps, prepared, refusals, ticksOf } from '../support/play.ts';
import { damageTo, ofType, scene } from '../support/scene.ts';

const KEPT = ['sword', 'knife', 'bow'];
const ALL = [...KEPT, 'dagger'];
const holding = (weapon, tier = 1) => `give ${weapon} ${tier} 50; weapon ${weapon}`;
const byTier = (measure) =>
  ALL.map((weapon) => [1, 2, 3].map((tier) => measure(holding(weapon, tier))));

const hits = (setup, button = 'light') =>
  damageTo(prepared(`spawn dummy 2; ${setup}`).run(`${button}; wait 60`), 'dummy');
const cooldown = (setup, button = 'light') =>
  gaps(ticksOf(prepared(setup).run(`${button} 100`), 'attack'))[0];
const upgraded = (weapon, tier = 1) => `${holding(weapon, tier)}; upgrade ${weapon}`;

/** A player whom spikes have just put into Last Stand. */
const cornered = (setup = 'wait') =>
  prepared(
    `hp 25; left; right 8; spawn dummy 2; ${setup}`,
    `${'........\n'.repeat(4)}^@......\n########`,
  );

test('the player starts with a tier 1 sword in hand, a knife and a bow, and no upgrade', () => {
  const { player, world } = scene();
  assert.equal(
    [player.weapon, summarise(world).player.tiers, player.upgrades, player.bag],
    ['sword', { sword: 1, knife: 1, bow: 1 }, [], []],
  );
});

test("each weapon deals its tier's damage, once", () => {
  assert.equal(
    byTier((setup) => String(hits(setup))),
    [
      ['10', '20', '30'],
      ['8', '16', '24'],
      ['7', '14', '21'],
      ['12', '24', '36'],
    ],
  );
});

test("the Strength Charm's base attack scales every weapon, rounded to the nearest", () => {
  assert.equal(
    ALL.flatMap((weapon) => hits(`${holding(weapon)}; give strength`)),
    [13, 10, 9, 16],
  );
});

test('damage is rounded once, after every multiplier', () => {
  // 13 x 1.5 x 0.7 x 1.2 = 16.38, where rounding on the way would give 17.
  assert.equal(hits(`${upgraded('bow')}; give strength; give damage; drink damage`), [16]);
  assert.is(damageOf(10 * FULL_POWER, 0, 120), 0);
});

test('the cooldown is 30 ticks over the attack speed, and a held attack repeats on it', () => {
  assert.equal(byTier(cooldown), [
    [30, 25, 20],
    [20, 17, 14],
    [30, 25, 20],
    [15, 13, 10],
  ]);
});

test('an attack is blocked until the whole cooldown has passed, and is not queued', () => {
  const attacks = (pause) => ticksOf(scene().run(`light; wait ${pause}; light; wait 60`), 'attack');
  assert.equal([28, 29, 500].map(attacks), [[1], [1, 31], [1, 502]]);
});

test('one cooldown is shared by all weapons and throws, so switching is no faster', () => {
  const events = prepared('give dagger').run(
    'light; weapon knife; light 10; throw 10; weapon bow; light 10',
  );
  assert.equal(
    ofType(events, 'attack').map(({ tick, weapon }) => [tick, weapon]),
    [
      [1, 'sword'],
      [31, 'bow'],
    ],
  );
});

test('knockback and range grow with tier', () => {
  const pushed = (setup) => {
    const { run, world } = prepared(`${setup}; spawn skeleton 2; vanish`);
    const [enemy] = world.enemies;
    enemy.hp = 999;
    let push = 0;
    run('light; wait 15', () => (push = Math.max(push, enemy.push)));
    return push;
  };
  for (const [one, two, three] of byTier(pushed)) assert.ok(one > 0 && two > one && three > two);
  const range = (setup) => {
    const [{ reach, vx, ticks }] = prepared(`${setup}; light`).world.hitboxes;
    return vx * ticks || reach;
  };
  for (const [one, ...more] of byTier(range))
    assert.equal(
      more.map((far) => Math.round((100 * far) / one)),
      [125, 150],
    );
});

test('Last Stand gives x1.5 damage and attack speed while it lasts, and edits no raw stat', () => {
  const { run, player } = cornered();
  const during = run('light 40');
  assert.equal(
    [damageTo(during, 'dummy'), gaps(ticksOf(during, 'attack')), player.attack],
    [[15, 15], [20], 10],
  );
  const after = run('wait 560; light 50');
  assert.equal([damageTo(after, 'dummy'), gaps(ticksOf(after, 'attack'))], [[10, 10], [30]]);
});

test('an upgrade scales light damage by 1.2, and heavy by 1.35, 0.6 and 1', () => {
  assert.equal(
    KEPT.map((weapon) => hits(upgraded(weapon))),
    [[12], [10], [8]],
  );
  assert.equal(
    KEPT.map((weapon) => hits(upgraded(weapon), 'heavy')),
    [[14], [5, 5, 10], [7, 7, 7]],
  );
  assert.equal(
    KEPT.map((weapon) => hits(upgraded(weapon, 3), 'heavy')),
    [[41], [14, 14, 29], [21, 21, 21]],
  );
});

test('a heavy attack doubles the cooldown of sword and bow, and triples that of the knife', () => {
  assert.equal(
    KEPT.map((weapon) => cooldown(upgraded(weapon), 'heavy')),
    [60, 60, 60],
  );
  assert.equal(ticksOf(prepared('upgrade sword').run('heavy; light 60'), 'attack'), [1, 61]);
});

test('at any attack speed the cooldown outlasts the attack, so blades never pile up', () => {
  for (const [weapon, button, length] of [
    ['sword', 'light', 13],
    ['sword', 'heavy', 32],
    ['knife', 'light', 9],
    ['knife', 'heavy', 27],
  ]) {
    const { run, world } = cornered(upgraded(weapon, 3));
    const events = run(`${button} 200`, () =>
      assert.ok(world.hitboxes.filter(({ age }) => age > 0).length <= 1),
    );
    assert.is(gaps(ticksOf(events, 'attack'))[0], length);
  }
});

test('K before the upgrade spawns nothing, starts no cooldown, and shows a hint', () => {
  for (const weapon of ALL) {
    const { run, world } = prepared(holding(weapon));
    assert.equal(refusals(run('heavy 5')), [weapon === 'dagger' ? 'noUpgrade' : 'notUpgraded']);
    assert.equal(world.hitboxes, []);
    assert.equal(ticksOf(run('light'), 'attack'), [6]);
  }
});

test('K makes the heavy attack alone, of the weapon in hand, the way that the player last faced', () => {
  const events = prepared('upgrade sword; upgrade bow; weapon bow; left 5; wait 20').run(
    'heavy+light',
  );
  assert.equal(events, [
    { tick: 26, type: 'attack', weapon: 'bow', heavy: true, aim: 180, id: 0, x: 19_750, y: 1450 },
  ]);
});

test('an upgrade applied twice does not stack, and only a real change is an event', () => {
  const events = scene().run('upgrade sword; upgrade sword; upgrade sword off; upgrade sword off');
  assert.equal(
    events.map(({ type, on }) => [type, on]),
    [
      ['upgrade', true],
      ['upgrade', false],
    ],
  );
  assert.equal(hits('upgrade sword; upgrade sword'), [12]);
});

test('removing an upgrade restores the plain damage, and K is inert again', () => {
  const reverted = (button) =>
    KEPT.map((weapon) => hits(`${upgraded(weapon)}; upgrade ${weapon} off`, button));
  assert.equal(
    [reverted('light'), reverted('heavy')],
    [
      [[10], [8], [7]],
      [[], [], []],
    ],
  );
});

test('an upgrade belongs to one weapon type, whatever its tier, and survives switching', () => {
  assert.equal(
    [hits('upgrade sword; weapon knife'), hits('upgrade sword; weapon knife', 'heavy')],
    [[8], []],
  );
  assert.equal(hits('upgrade sword; weapon bow; give sword 2; weapon sword'), [24]);
});

test('the dagger has no upgrade, and a bad upgrade command changes nothing', () => {
  const { run, world } = scene();
  const before = hashOf(world);
  assert.equal(refusals(step(world, { verb: 'upgrade', weapon: 'dagger' })), ['noUpgrade']);
  for (const line of [
    'upgrade',
    'upgrade axe',
    'upgrade dagger',
    'upgrade sword of',
    'upgrade sword off now',
  ]) {
    assert.throws(() => run(line), /test:1: /);
  }
  assert.is(hashOf(world), before);
});

test('choosing the weapon in hand does nothing, and one not carried is refused', () => {
  const { run, player } = scene();
  assert.equal(run('weapon sword'), []);
  assert.equal([refusals(run('weapon dagger')), player.weapon], [['notCarried'], 'sword']);
  assert.equal(
    run('weapon bow').map(({ type, weapon }) => [type, weapon]),
    [['equip', 'bow']],
  );
});

test('every attack kills crowds and splits slimes, with or without debug, and the world steps on', () => {
  for (const weapon of KEPT) {
    for (const button of ['light', 'heavy']) {
      const { run, world, player } = prepared(
        `hp 99999; ${upgraded(weapon, 3)}; debug ${button === 'light' ? 'on' : 'off'}`,
      );
      run('spawn slime 2; spawn skeleton 2; spawn skeleton 3');
      while (world.enemies.length > 0 && world.tick < 3000)
        run(`${world.enemies[0].x < player.x ? 'left' : 'right'}; ${button} 10`);
      run('wait 100');
      assert.equal([player.kills, world.hitboxes], [5, []], `${weapon} ${button}`);
    }
  }
});

test('a hitbox in flight does not follow the player to the next floor', () => {
  const { run, world } = prepared('weapon bow; light; goto 3');
  assert.equal([world.hitboxes, run('wait 100')], [[], []]);
});

test.run();
