import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { tollHit } from '../../src/content/bosses/vitium/turns/cards.ts';
import { buffsOf } from '../../src/content/loot/drinking.ts';
import { heldEffect, ticksLeftOf } from '../../src/engine/actors/actor.ts';
import { dealDamage } from '../../src/engine/combat/damage.ts';
import { resolveTriggers } from '../../src/engine/effects/triggers.ts';
import { prepared, refusals, ticksOf } from '../support/play.ts';
import { damageTo, ofType, scene } from '../support/scene.ts';

const TIERS = [1, 2, 3];
/** One step to the left is spikes. */
const SPIKES = `${'.\n'.repeat(4)}^@${'.'.repeat(60)}\n${'#'.repeat(62)}`;
const dose = (potion, tier = 1) => `give ${potion} ${tier}; drink ${potion} ${tier}`;
const pricked = (run) => damageTo(run('left; right'), 'player');

function distance({ run, player }, ticks) {
  const { x } = player;
  run(`right ${ticks}`);
  return player.x - x;
}

test('a Health potion restores 25, 50 or 75, up to the maximum, and is used up', () => {
  assert.equal(
    TIERS.map((tier) => prepared(`hp 20; ${dose('health', tier)}`).player.hp),
    [45, 70, 95],
  );
  const { player } = prepared(`hp 90; ${dose('health')}`);
  assert.equal([player.hp, player.bag], [100, []]);
});

test('a Health potion is refused at full health, and stays in the bag', () => {
  const { run, player } = scene();
  assert.equal([refusals(run(dose('health'))), player.bag.length], [['fullHealth'], 1]);
});

test('a potion that is not in the bag is refused', () => {
  assert.equal(refusals(scene().run('drink speed; give speed; drink speed 2')), [
    'notCarried',
    'notCarried',
  ]);
});

test('with no tier given, the strongest is drunk, but no more healing than is needed', () => {
  const drunk = (hp, potion) =>
    ofType(
      prepared(`hp ${hp}; give ${potion} 3; give ${potion} 1`).run(`drink ${potion}`),
      'drink',
    )[0].tier;
  assert.equal(
    [drunk(75, 'speed'), drunk(75, 'health'), drunk(74, 'health'), drunk(1, 'health')],
    [3, 1, 3, 3],
  );
});

test('a Damage potion gives x1.5, 2 or 2.5 to every weapon', () => {
  const hit = (weapon, tier) =>
    damageTo(
      prepared(`give dagger; weapon ${weapon}; spawn dummy 2; ${dose('damage', tier)}`).run(
        'light; wait 20',
      ),
      'dummy',
    )[0];
  assert.equal(
    ['sword', 'knife', 'bow', 'dagger'].map((weapon) => TIERS.map((tier) => hit(weapon, tier))),
    [
      [15, 20, 25],
      [12, 16, 20],
      [11, 14, 18],
      [18, 24, 30],
    ],
  );
});

test('a Speed potion gives x1.25, 1.4 or 1.6', () => {
  const speed = (tier) => Math.round(distance(prepared(dose('speed', tier)), 60) / 90);
  assert.equal(TIERS.map(speed), [125, 140, 160]);
});

test('a Regeneration potion heals 5, 10 or 15 once a second for 6 s, first after 1 s', () => {
  for (const tier of TIERS) {
    const { run, player } = prepared(`hp 1; ${dose('regeneration', tier)}`);
    assert.equal(ticksOf(run('wait 500'), 'heal'), [60, 120, 180, 240, 300, 360]);
    assert.equal([player.hp, buffsOf(player)], [1 + 30 * tier, []]);
  }
});

test('a Resistance potion cuts damage taken to x0.7, 0.5 or 0.3', () => {
  assert.equal(
    TIERS.flatMap((tier) => pricked(prepared(dose('resistance', tier), SPIKES).run)),
    [7, 5, 3],
  );
});

test('Damage, Speed and Resistance act together, for exactly 10 s', () => {
  const after = (ticks) => {
    const made = prepared(
      `${['damage', 'speed', 'resistance'].map((id) => dose(id, 2)).join(';')}; wait ${ticks}`,
      SPIKES,
    );
    const [taken] = damageTo(made.run('left+light'), 'player');
    return [made.world.hitboxes[0].damage, 1500 - made.player.x, taken];
  };
  assert.equal(
    [after(599), after(600)],
    [
      [20, 210, 5],
      [10, 150, 10],
    ],
  );
});

test('one buff a stat: a stronger replaces it, the same refreshes it, and a weaker stays in the bag', () => {
  for (const potion of ['damage', 'speed', 'regeneration', 'resistance']) {
    const { run, player } = prepared(dose(potion, 1));
    const fresh = [{ potion, tier: 2, ticks: buffsOf(player)[0].ticks }];
    run(`wait 100; ${dose(potion, 2)}`);
    assert.equal(buffsOf(player), fresh);
    run(`wait 100; ${dose(potion, 2)}`);
    assert.equal(buffsOf(player), fresh);
    assert.equal(refusals(run(dose(potion, 1))), ['weakerPotion']);
    assert.equal([buffsOf(player), player.bag], [fresh, [{ item: potion, tier: 1, count: 1 }]]);
  }
});

test('a shield is used up on activation, and lasts 6 s', () => {
  const after = (ticks) => pricked(prepared(`give shield; shield; wait ${ticks - 1}`, SPIKES).run);
  assert.equal([after(359), after(360)], [[], [10]]);
  assert.equal(prepared('give shield; shield').player.bag, []);
});

test('a shield stops two hits, and its level is the hits that it has left', () => {
  const { run, player } = prepared('give shield; spawn skeleton 2; shield');
  const seen = [];
  run('wait 330', (events) => {
    for (const { type, target } of events)
      if (target === 'player') seen.push([type, heldEffect(player, 'shield')?.level, player.hp]);
  });
  assert.equal(seen.slice(0, 2), [
    ['block', 1, 100],
    ['block', undefined, 100],
  ]);
  assert.is(seen[2][0], 'hit');
});

test('burning and poison neither pass a shield nor spend it', () => {
  const { run, player } = prepared('give shield; shield; element fire; element venom');
  run('wait 300');
  assert.equal([player.hp, heldEffect(player, 'shield').level], [100, 2]);
});

test('a price in health is paid through a shield, and does not spend it', () => {
  const { world, player } = prepared('give shield; shield');
  dealDamage(world, player, tollHit(3));
  resolveTriggers(world);
  assert.equal([player.hp, heldEffect(player, 'shield').level], [97, 2]);
});

test('a shield is refused with none carried, or with one already up', () => {
  const { run, player } = scene();
  assert.equal(refusals(run('shield; give shield 1 2; wait; shield; wait; shield')), [
    'notCarried',
    'alreadyActive',
  ]);
  assert.is(player.bag[0].count, 1);
});

test('at most two shields are carried, and a third stays on the ground', () => {
  const { run, world, player } = scene('......\n@..!..\n######', { keepLoot: true });
  assert.equal(refusals(run('give shield 1 9; give shield; right 20')), ['tooManyShields']);
  assert.equal([player.bag[0].count, world.loot.length], [2, 1]);
  run('shield');
  assert.equal([player.bag[0].count, world.loot.length], [2, 0]);
});

test('Invisibility lasts 4 s, cools for 30 s, and is no help against spikes', () => {
  const { run, player } = prepared('vanish; wait 238', SPIKES);
  assert.is(ticksLeftOf(player, 'vanish'), 1);
  assert.equal(damageTo(run('left; right'), 'player'), [10]);
  assert.equal(refusals(run('wait 1558; vanish')), ['notReady']);
  assert.equal(ticksOf(prepared('vanish; wait 1799').run('vanish'), 'vanish'), [1801]);
});

test('Last Stand needs a hit that leaves under 20% health, and gives x1.5 movement for 10 s', () => {
  const stands = (hp) =>
    ticksOf(prepared(`hp ${hp}; wait 5`, SPIKES).run('left; right'), 'lastStand').length;
  assert.equal([30, 29, 10].map(stands), [0, 1, 0]);
  const made = prepared('hp 29; left; right; wait 588', SPIKES);
  assert.equal([distance(made, 10), distance(made, 10)], [2250, 1500]);
});

test('Last Stand cools for 60 s', () => {
  const again = (ticks) =>
    ticksOf(
      prepared(`hp 29; left; right; wait ${ticks - 3}; hp 29`, SPIKES).run('left 2'),
      'lastStand',
    ).length;
  assert.equal([3599, 3600].map(again), [0, 1]);
});

test.run();
