// Where two pieces of content meet, and neither may quietly cancel the other.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fits } from '../../src/content/affixes/affixes.ts';
import { CHARM_IDS } from '../../src/content/charms/charms.ts';
import { EVENTS } from '../../src/content/events/index.ts';
import { hasEffect, heldEffect, NOBODY } from '../../src/engine/actors/actor.ts';
import { dealDamage } from '../../src/engine/combat/damage.ts';
import { hitFrom } from '../../src/engine/combat/hit.ts';
import { afflict } from '../../src/engine/effects/afflicting.ts';
import { addEffect, pulseEffects, removeEffect } from '../../src/engine/effects/holding.ts';
import { resolveTriggers } from '../../src/engine/effects/triggers.ts';
import { takeExit, travelTo } from '../../src/run/floors.ts';
import { locationAt } from '../../src/run/route.ts';
import { labelOf } from '../../src/ui/text/route.ts';
import { arena } from '../support/arena.ts';
import { gaps, prepared, ticksOf } from '../support/play.ts';
import { blowsTo, damageFrom, damageTo, ofType, scene } from '../support/scene.ts';

test('an enemy that is struck without pause is shocked afresh every 1.5 seconds', () => {
  const { run } = prepared('affix sword crackling; spawn dummy 2; spawn dummy 5');
  assert.equal(gaps(ticksOf(run('light 300'), 'arc')), [90, 90, 90]);
});

test('lightning on a blade still cuts an eel, and nothing else of lightning harms it', () => {
  const { run } = prepared('affix sword crackling; spawn eel 2');
  assert.equal(damageTo(run('light; wait 15; element shock 2; wait 5'), 'eel'), [4]);
});

test('a status that the terrain feeds keeps the strength of whoever began it', () => {
  const { run, world, player } = prepared('give sword 3; spawn dummy 9');
  const [dummy] = world.enemies;
  afflict(world, dummy, 'poisoned', player.id);
  afflict(world, dummy, 'poisoned', NOBODY);
  assert.equal(damageFrom(run('wait 45'), 'poisoned'), [6]);
});

test('a wound bursts once, however many stacks come together', () => {
  const { run, world, player } = prepared('spawn dummy 9');
  for (let stacks = 0; stacks < 7; stacks++)
    afflict(world, world.enemies[0], 'bleeding', player.id);
  assert.equal(damageFrom(run('wait 5'), 'bleeding'), [20]);
});

test('lava that cannot harm the player shelters them from nothing, and spends no shield', () => {
  const POOL = '#..........#\n#..........#\n#@.........#\n#~~~########\n############';
  const inLava = () => prepared('give tinder; give kindling; give ember; wait 20', POOL);
  const { run } = inLava();
  assert.equal(blowsTo(run('hp 2000; spawn owl 5 2; wait 600'), 'player').length, 3);
  const shielded = inLava();
  assert.equal(ofType(shielded.run('give shield; shield; wait 120'), 'block'), []);
  assert.is(heldEffect(shielded.player, 'shield').level, 2);
});

test('what a summoned slime dies into is not worth a kill either', () => {
  const { run, world, player } = prepared('give sword 3; spawn slime 2');
  world.enemies[0].master = NOBODY;
  assert.is(ofType(run('light 300'), 'kill').length, 3);
  assert.is(player.kills, 0);
});

test('the same half of a Dark floor sleeps, whatever was spawned before it', () => {
  const sleepersAfter = (lines) => {
    const { world } = prepared(lines);
    travelTo(world, { ...locationAt(4), omen: 'dark' });
    return world.enemies.map((enemy) => hasEffect(enemy, 'asleep'));
  };
  assert.ok(sleepersAfter('wait').includes(true));
  assert.equal(sleepersAfter('spawn slimelet 9'), sleepersAfter('wait'));
});

test('Feverish quickens even the quickest weapon', () => {
  const paceOf = (lines) =>
    gaps(ticksOf(prepared(`give knife 3; weapon knife; ${lines}`).run('light 30'), 'attack'))[0];
  assert.equal([paceOf('wait'), paceOf('affix knife feverish')], [14, 9]);
});

test('a weapon takes no affix of the element that it has', () => {
  assert.equal([fits('smouldering', 'staff'), fits('frigid', 'staff')], [false, true]);
});

test('Janus lobs the staff behind, as far as it is lobbed ahead', () => {
  const { run, world } = prepared(
    'give staff; weapon bow; give janus; spawn dummy 3; spawn dummy -3',
  );
  run('light 1; wait 28');
  assert.equal(
    world.enemies.map(({ hp }) => 1000 - hp),
    [6, 3],
  );
});

test('Martyr burns even one who cannot otherwise burn', () => {
  const { run, player } = scene(undefined, { kit: 'arsonist' });
  const [hit] = ofType(run('give martyr; spawn skeleton 2; wait 90'), 'hit');
  assert.equal([hit.target, hasEffect(player, 'burning')], ['player', true]);
});

test('the Toll is 3 whatever the armour or potion, and chips no armour', () => {
  const { run, fight, player } = arena('vitium');
  run('give resistance 3; drink resistance');
  Object.assign(fight, { toll: 2 });
  player.armour = 6;
  assert.equal([damageTo(run('light'), 'player'), player.armour], [[3], 6]);
});

test('fire that leaps by Wildfire breaks a wind-up too', () => {
  const { run, world } = prepared('give wildfire; spawn dummy 7; spawn spitter 9; element fire 7');
  world.enemies[1].poise = 1;
  assert.is(ofType(run('wait 40'), 'interrupt').length, 1);
});

test('charms that work together do so whichever was taken first', () => {
  const dealt = (charms, lines, source) =>
    damageFrom(
      prepared(`${charms.map((id) => `give ${id}; `).join('')}spawn dummy 2`).run(lines),
      source,
    );
  for (const [pair, lines, source, first] of [
    [['razor', 'slipstream'], 'dash; wait 20', 'razor', 18],
    [['overload', 'spark'], 'light 100', 'overload', 6],
  ]) {
    assert.is(dealt(pair, lines, source)[0], first);
    assert.equal(dealt(pair.toReversed(), lines, source), dealt(pair, lines, source));
  }
});

test('Needle leaves a burst where the enemies are, and no piercing weapon is Bursting', () => {
  const { run, world } = prepared(
    'affix bow bursting; weapon bow; give needle; spawn dummy 1; spawn dummy -1',
  );
  run('light; wait 20');
  assert.is(1000 - world.enemies[1].hp, 5);
  assert.equal(
    ['bow', 'crossbow', 'boomerang'].map((weapon) => fits('bursting', weapon)),
    [true, false, false],
  );
});

test('Flashstep finds a foe that has lost sight of the hidden player', () => {
  const { run } = prepared('give flashstep; spawn yeti 5; wait 10; vanish; wait 5');
  assert.is(damageFrom(run('dash; wait 5'), 'flashstep').length, 1);
});

test('the wet freeze at once, even at the end of a chain of charms', () => {
  const { run, world } = prepared('spawn dummy 9');
  const [dummy] = world.enemies;
  afflict(world, dummy, 'wet');
  afflict(world, dummy, 'chilled', NOBODY, ['one', 'two', 'three']);
  run('wait');
  assert.ok(hasEffect(dummy, 'frozen'));
});

test('with Powderkeg, a barrel does not spend the shield', () => {
  const { run, player } = prepared('give powderkeg; give shield; shield; spawn barrel 2');
  assert.is(ofType(run('element fire 2; wait 70'), 'break').length, 1);
  assert.is(heldEffect(player, 'shield').level, 2);
});

test("a dash's own strike leaves the Hunter's mark for the blade", () => {
  const { run, world } = prepared('give razor; spawn dummy 2');
  afflict(world, world.enemies[0], 'marked');
  assert.equal(blowsTo(run('dash; wait 20; left; light; wait 20'), 'dummy'), [10, 20]);
});

test('Janus raises a pyre behind', () => {
  const { run } = prepared(
    'give janus; give staff; upgrade staff; weapon staff; spawn dummy 4; spawn dummy -4',
  );
  assert.equal(blowsTo(run('heavy; wait 30'), 'dummy'), [17, 8]);
});

test('Martyr sets its wearer burning for the full time, whatever other charm is worn', () => {
  for (const other of CHARM_IDS.filter((id) => id !== 'martyr')) {
    const { run, world, player } = prepared(`give martyr; give ${other}; wait 70`);
    dealDamage(world, player, hitFrom('skeleton', 1, ['blow']));
    run('wait 170');
    assert.ok(hasEffect(player, 'burning'), other);
    assert.is(hasEffect(player, 'wet'), other === 'livewire');
  }
});

test('a slam has the power of the attack in the air that began it', () => {
  const slamWith = (lines, inAir = '') => {
    const { run } = prepared(`give hammer; weapon hammer; spawn dummy 2; ${lines}`);
    return damageTo(run(`jump; wait 15; ${inAir} down+light; wait 40`), 'dummy');
  };
  assert.equal(slamWith('wait'), [22]);
  assert.equal(slamWith('give slipstream', 'dash;'), [40]);
});

test('an exit and a fountain promise the healing that they give under Blight', () => {
  const { world, player } = prepared('give blight; hp 200; hp 20; element venom');
  const rest = { ...locationAt(2), reward: 'healing' };
  assert.is(labelOf('1', world.zone, rest, player)[1][0], 'heal 15%');
  assert.match(EVENTS.fountain.options.drink.terms(world, world.heroes[0]), 'up to 60 health');
  world.onward = [rest];
  takeExit(world);
  assert.is(player.hp, 50);
});

test('under Blight, a plain drink takes the potion that really fills the wound', () => {
  const { run, player } = prepared('give blight; give health 1; give health 2; hp 75');
  run('drink health');
  assert.is(player.hp, 100);
});

test('a trigger lapses if its effect ends before its turn', () => {
  const { world, player } = prepared('hp 50');
  addEffect(player, 'regeneration').age = 59;
  pulseEffects(world);
  assert.is(world.triggers.length, 1);
  removeEffect(player, 'regeneration');
  resolveTriggers(world);
  assert.is(player.hp, 50);
});

test.run();
