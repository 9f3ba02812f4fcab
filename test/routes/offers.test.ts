import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { charmsOf } from '../../src/content/charms/charms.ts';
import { addAltar } from '../../src/content/charms/deal.ts';
import { EVENTS } from '../../src/content/events/index.ts';
import { Button } from '../../src/core/buttons.ts';
import { cellOf } from '../../src/core/units.ts';
import { placeHero } from '../../src/engine/actors/hero-turn.ts';
import { newEncounter } from '../../src/engine/encounters/encounter.ts';
import { isSolid } from '../../src/physics/grid.ts';
import { step } from '../../src/run/step.ts';
import { usableHere } from '../../src/run/use.ts';
import { prepared, refusals, upTo } from '../support/play.ts';
import { damageFrom, damageTo, ofType, scene, statusesOf } from '../support/scene.ts';

function atAltar() {
  const made = prepared('spawn skeleton 30');
  const guards = newEncounter('altarGuards', [made.world.enemies[0].id]);
  addAltar(made.world, cellOf(made.player), ['tinder', 'fang', 'heart'], guards);
  return made;
}

function atEvent(id, lines = 'wait', seed = '1') {
  const made = prepared(`gold 100; ${lines}`, undefined, { seed });
  made.world.event = { id, ...cellOf(made.player), isSpent: false };
  EVENTS[id].onArrive?.(made.world);
  return made;
}

const termsIn = ({ world, player }, terms) => terms(world, player);

function kill({ run, world }, count) {
  for (const _ of upTo(count)) {
    run('spawn skeleton 30');
    world.enemies.at(-1).hp = 0;
    run('wait 7');
  }
}

test('an altar gives nothing while its guard lives, and then one charm of three', () => {
  const { run, world, player } = atAltar();
  assert.equal(refusals(run('use; wait; choose 1')), ['altarGuarded', 'noOffer']);
  world.enemies[0].hp = 0;
  assert.equal(ofType(run('wait 7; use; choose 2'), 'offer')[0].options, [
    'tinder',
    'fang',
    'heart',
  ]);
  assert.equal(refusals(run('wait; use; choose 1')), ['noOffer']);
  assert.equal(charmsOf(player), ['fang']);
});

test("an altar's fourth option is gold, and walking away loses nothing", () => {
  const { run, world, player } = atAltar();
  world.enemies[0].hp = 0;
  assert.equal(refusals(run('wait 7; use; choose 5; left 20; choose 1')), ['noOffer', 'noOffer']);
  const { gold } = player;
  run('right 20; use; choose 4');
  assert.equal([charmsOf(player), player.gold - gold], [[], 25]);
});

test('a sealed room shuts behind the player, and opens when it is clear, or after a minute', () => {
  for (const isCleared of [true, false]) {
    const { run, world, player } = upTo(30)
      .map((seed) => scene(null, { seed: String(seed), depth: 2 }))
      .find((made) => made.world.altars[0]?.kind === 'sealed');
    const [altar] = world.altars;
    const [{ doors }] = world.encounters;
    const isShut = () => doors.every(({ x, y }) => isSolid(world.level, x, y));
    assert.not.ok(isShut());
    placeHero(world, world.heroes[0], altar);
    run('hp 100000; wait 13');
    assert.ok(isShut());
    if (isCleared) for (const enemy of world.enemies) enemy.hp = 0;
    run(isCleared ? 'wait 13' : 'wait 3620');
    if (isCleared) for (const enemy of world.enemies) enemy.hp = 0;
    run('wait 13');
    assert.not.ok(isShut());
    assert.ok(player.hp > 0);
  }
});

test('there are eight events, and each states the terms of each option', () => {
  assert.ok(Object.keys(EVENTS).length >= 8);
  for (const [id, { options }] of Object.entries(EVENTS).filter(([, { isSecret }]) => !isSecret))
    for (const { terms } of Object.values(options))
      assert.match(termsIn(atEvent(id), terms), /^[A-Z].*\d.*\.$/);
});

test('the blood altar takes 20 health for good, for a choice of charms, and never kills', () => {
  const { run, player } = atEvent('bloodAltar');
  run('use; choose 1; wait 7; use; choose 1');
  assert.equal([player.maxHp, player.gold, charmsOf(player).length], [80, 100, 1]);
  assert.equal(refusals(atEvent('bloodAltar', 'hp 20').run('use; choose 1')), ['tooLittleHealth']);
});

test('the forge sets an affix for gold, once', () => {
  const { run, player } = atEvent('forge');
  assert.equal(refusals(run('use; choose 2; wait; use; choose 1')), ['noOffer']);
  assert.ok(player.slots[0].affix);
  assert.is(player.gold, 85);
});

test('the forge refuses a thrown weapon, and its terms name the affix that would be lost', () => {
  const { terms } = EVENTS.forge.options.first;
  const thrown = atEvent('forge', 'give dagger; weapon dagger');
  assert.is(termsIn(thrown, terms), 'It cannot work a Dagger. Hold another weapon.');
  assert.equal(refusals(thrown.run('use; choose 1')), ['doesNotFit']);
  assert.match(termsIn(atEvent('forge', 'affix sword frigid'), terms), ', in place of Frigid.');
});

test('the cursed chest doubles blows until six kills', () => {
  const made = atEvent('cursedChest');
  const blow = () => damageTo(made.run('spawn skeleton 2; wait 70'), 'player')[0];
  const plain = damageTo(scene().run('spawn skeleton 2; wait 70'), 'player')[0];
  made.run('use; choose 1');
  made.player.shield = 0;
  assert.equal([made.player.gold, blow()], [140, 2 * plain]);
  kill(made, 5);
  assert.is(statusesOf(made.player), 'cursed');
  kill(made, 1);
  assert.is(statusesOf(made.player), '');
});

test('the timed door gives its cache for a minute', () => {
  assert.equal(refusals(atEvent('timedDoor').run('wait 3601; use; choose 1')), ['tooLate']);
  const { run, player } = atEvent('timedDoor');
  run('wait 3500; use; choose 1');
  assert.is(player.gold, 140);
});

test('the fountain heals, or adds health for good', () => {
  const after = (option) => {
    const { run, player } = atEvent('fountain', 'hp 10');
    run(`use; choose ${option}`);
    return [player.hp, player.maxHp];
  };
  assert.equal(
    [after(1), after(2)],
    [
      [70, 100],
      [22, 112],
    ],
  );
});

test("the gambler pays for six kills unhurt, and a coin's fall follows from the seed", () => {
  const won = atEvent('gambler');
  won.run('use; choose 1');
  kill(won, 6);
  assert.ok(won.player.gold >= 175);
  const lost = atEvent('gambler');
  lost.run('use; choose 1; spawn skeleton 2; wait 70');
  assert.equal([lost.player.gold, statusesOf(lost.player)], [75, '']);
  const toss = (seed) => {
    const { run, player } = atEvent('gambler', 'wait', String(seed));
    return run('use; choose 2') && player.gold;
  };
  assert.equal(upTo(10).map(toss), upTo(10).map(toss));
  assert.equal(new Set(upTo(10).map(toss)), new Set([50, 150]));
});

test('the freed imp fights for you, and follows to the next floor', () => {
  const { run, world, player } = atEvent('captive');
  const events = run('use; choose 1; spawn archer 6; wait 300');
  assert.is(player.gold >= 50 && player.gold < 100, true);
  assert.ok(damageFrom(events, 'imp').length > 0);
  run('goto 2');
  assert.is(world.props.filter(({ type }) => type === 'imp').length, 1);
});

test("the rival's charms are won by beating its ghost", () => {
  const { run, world, player } = atEvent('grave');
  assert.equal(refusals(run('use; choose 1; wait 7; use')), ['altarGuarded']);
  assert.ok(damageTo(run('hp 1000; wait 240'), 'player').length > 0);
  world.enemies[0].hp = 0;
  placeHero(world, world.heroes[0], world.altars[0]);
  run('wait 13; use; choose 1');
  assert.is(charmsOf(player).length, 1);
});

test('a weapon that falls on or beside an event can be taken, and the event still used', () => {
  for (const offset of [0, 1]) {
    const { world, player } = atEvent('gambler');
    const { x, y } = world.event;
    world.loot = [{ item: 'hammer', tier: 1, affix: null, x: x + offset, y }];
    const from = (steps) => {
      placeHero(world, world.heroes[0], { x: x + steps, y });
      return usableHere(world, world.heroes[0]);
    };
    assert.equal([from(0), from(1)], ['event', 'weapon']);
    step(world, Button.use);
    assert.is(player.weapon, 'hammer');
  }
});

test.run();
