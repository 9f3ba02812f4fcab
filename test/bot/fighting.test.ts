import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBot } from '../../src/bot/bot.ts';
import { fightOf } from '../../src/content/bosses/vitium/turns/state.ts';
import { ENEMY_IDS } from '../../src/content/enemies/bestiary.ts';
import { KEPT_WEAPON_IDS } from '../../src/content/weapons/armoury.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { step } from '../../src/run/step.ts';
import { underSky } from '../enemies/support.ts';
import { damageTo, HALL, ofType, scene } from '../support/scene.ts';
import { playBot } from './support.ts';

const ORDINARY = ENEMY_IDS.filter((id) => ENEMIES[id].action);

test('it beats every ordinary enemy with each tier 2 weapon alone', () => {
  for (const only of KEPT_WEAPON_IDS) {
    for (const type of ORDINARY) {
      const { world, run } = scene();
      run(`hp 500; give ${only} 2; spawn ${type} 7`);
      const events = playBot(world, { only, ticks: 7200, until: () => world.enemies.length === 0 });
      assert.is(world.enemies.length, 0, `${only} against ${type}`);
      assert.ok(ofType(events, 'attack').every(({ weapon }) => weapon === only));
    }
  }
});

test('it pogoes on a crab, whose shell would turn a swing', () => {
  const { world, run } = scene();
  run('hp 500; spawn crab 7');
  const events = playBot(world, { only: 'sword', until: () => world.enemies.length === 0 });
  assert.ok(ofType(events, 'pogo').length >= 2);
});

test('it begins no swing just before the quick blow of a string', () => {
  const { world, run } = scene();
  run('hp 5000; spawn mirrorKnight 3');
  const [knight] = world.enemies;
  const gaps = new Set();
  const until = () => {
    if (knight.blowsLeft === 2 && knight.windup === 0) gaps.add(world.tick + 1);
    return knight.hp === 0;
  };
  const swings = ofType(playBot(world, { only: 'sword', until }), 'attack');
  assert.ok(gaps.size > 20 && swings.length > 5);
  assert.equal(
    swings.filter(({ tick }) => gaps.has(tick)),
    [],
  );
});

test('the novice acts on a new enemy 24 ticks later, and on the opening 24 later again', () => {
  const firstAttack = (skill) => {
    const { world, run } = scene();
    run('spawn dummy 2');
    return ofType(playBot(world, { skill, only: 'sword', ticks: 120 }), 'attack')[0].tick;
  };
  assert.is(firstAttack('expert'), 1);
  assert.ok(firstAttack('novice') >= 1 + 24 + 24);
});

test('the expert dodges most blows, and more of them than the novice', () => {
  const hitShare = (skill) => {
    const events = ['1', '2', '3'].flatMap((seed) => {
      const { world, run } = scene(HALL, { seed });
      run('hp 5000; spawn skeleton 4');
      world.enemies[0].hp = 5000;
      return playBot(world, { skill, only: 'knife' });
    });
    assert.ok(ofType(events, 'windup').length > 50);
    return damageTo(events, 'player').length / ofType(events, 'windup').length;
  };
  assert.ok(hitShare('expert') < 1 / 3);
  assert.ok(hitShare('novice') > hitShare('expert'));
});

test('it plays at most three cards a turn against Vitium, and is never refused one', () => {
  const { world, run } = scene();
  run('hp 5000; outfit 9; spawn vitium 6');
  const [boss] = world.enemies;
  const bot = createBot('expert', '1');
  let most = 0;
  while (boss.hp > 0 && world.tick < 30_000) {
    assert.equal(ofType(step(world, bot(world)), 'refused'), []);
    most = Math.max(most, fightOf(boss).cards);
  }
  assert.is(boss.hp, 0);
  assert.is(most, 3);
});

test('it drinks when it is hurt, and not before', () => {
  const drinksAt = (hp) => {
    const { world, run } = scene();
    run(`give health 2 3; hp ${hp}`);
    return ofType(playBot(world, { ticks: 200 }), 'drink').length;
  };
  assert.equal([drinksAt(80), drinksAt(30)], [0, 1]);
});

test('near death it raises its shield, and with none it vanishes', () => {
  const defence = (setUp) => {
    const { world, run } = scene();
    run(`hp 20; spawn turret 3; ${setUp}`);
    return playBot(world, { ticks: 120 }).find(({ type }) => ['shield', 'vanish'].includes(type));
  };
  assert.is(defence('give shield').type, 'shield');
  assert.is(defence('').type, 'vanish');
});

test('in a shop it sells its spare, upgrades its best weapon and moves on', () => {
  const { world, player, run } = scene(null, { depth: 3 });
  run('give bow 3; gold 55');
  const events = playBot(world, { until: () => world.stage === 'arena' });
  assert.equal(
    ofType(events, 'sell').map(({ item }) => item),
    ['bow'],
  );
  assert.equal(player.upgrades, ['bow']);
  assert.is(world.stage, 'arena');
});

test('it does not strike through a barrel at its own feet', () => {
  const { world, run } = scene();
  run('spawn barrel 1; spawn dummy 2');
  const events = playBot(world, { only: 'knife', ticks: 300 });
  assert.equal(damageTo(events, 'barrel'), []);
  assert.ok(damageTo(events, 'dummy').length > 0);
});

test('it goes back for a barrel, throws it, and keeps out of the blast', () => {
  const { world, run } = scene();
  run('spawn barrel -4; spawn guard 14');
  const events = playBot(world, { until: () => world.props.length === 0 });
  assert.ok(ofType(events, 'hit').some(({ target, by }) => target === 'guard' && by === 'thrown'));
  assert.not.ok(
    ofType(events, 'hit').some(({ target, by }) => target === 'player' && by === 'barrel'),
  );
});

test('it carries nothing to an enemy that flies', () => {
  const { world, run } = scene();
  run('spawn urn -4; spawn bat 14 3');
  assert.equal(ofType(playBot(world, { until: () => world.enemies.length === 0 }), 'lift'), []);
});

test('of two enemies, it first strikes the one that the blow will knock onto spikes', () => {
  const firstStruck = (ground) => {
    const { world, run } = scene(underSky('...@....', ground));
    run('spawn skeleton -1; spawn skeleton 2; wait');
    const [near] = world.enemies;
    return ofType(playBot(world, { only: 'sword', ticks: 20 }), 'hit')[0].id === near.id
      ? 'near'
      : 'far';
  };
  assert.equal([firstStruck('########'), firstStruck('######^^')], ['near', 'far']);
});

test.run();
