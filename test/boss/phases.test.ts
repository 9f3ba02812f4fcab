import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBot } from '../../src/bot/bot.ts';
import { fightOf } from '../../src/content/bosses/vitium/turns/state.ts';
import { ENEMY_IDS } from '../../src/content/enemies/bestiary.ts';
import { heldEffect } from '../../src/engine/actors/actor.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { addEffect, removeEffect } from '../../src/engine/effects/holding.ts';
import { Tile } from '../../src/physics/grid.ts';
import { arena, BOSS_DEPTHS, enterPhase, startTurn } from '../support/arena.ts';
import { prepared, upTo } from '../support/play.ts';
import { damageTo, ofType } from '../support/scene.ts';
import { fightOut } from './policies.ts';

const dodgesLeft = (boss) => heldEffect(boss, 'unbowed')?.level ?? 0;

/** The Warden in a bare hall, just struck hard enough to kill it ten times over. */
function afterBurst() {
  const made = prepared('hp 100000; spawn warden 3');
  const [boss] = made.world.enemies;
  made.player.attack = 10 * boss.maxHp;
  const events = made.run('light; wait 20');
  return { ...made, boss, events };
}

/** The dodges that are left of two, after a turn in which the Warden hurls a skull. */
function afterHurl(lines) {
  const { world, run } = prepared('spawn warden 8');
  const [boss] = world.enemies;
  addEffect(boss, 'unbowed', { level: 2 });
  startTurn(world, ({ pattern }) => pattern === 'hurl');
  run(lines);
  run(`wait ${fightOf(boss).clock - 1}`);
  return dodgesLeft(boss);
}

test('a blow stops at the mark of the next phase, however hard it is', () => {
  const { boss, events, player } = afterBurst();
  assert.equal([(100 * boss.hp) / boss.maxHp, fightOf(boss).mind.phase, player.kills], [65, 2, 0]);
  assert.is(ofType(events, 'phase').length, 1);
});

test('a new phase leaves a boss unbowed, for three dodges and then for four', () => {
  const { boss, run, player } = afterBurst();
  assert.is(dodgesLeft(boss), 3);
  assert.equal(damageTo(run('element fire 3; wait 10; light; wait 20'), 'warden'), []);
  removeEffect(boss, 'unbowed');
  Object.assign(player, { x: boss.x, y: boss.y });
  run('light 40');
  assert.equal([(100 * boss.hp) / boss.maxHp, dodgesLeft(boss)], [30, 4]);
});

test('damage over time stops at the mark too', () => {
  const { run, world } = prepared('spawn warden 30');
  const [boss] = world.enemies;
  boss.hp = boss.maxHp * 0.65 + 1;
  run('element fire 30; wait 70');
  assert.equal([(100 * boss.hp) / boss.maxHp, dodgesLeft(boss)], [65, 3]);
});

test('a blow counts as dodged only if it misses a player who can be seen', () => {
  assert.is(afterHurl('left 30'), 1);
  assert.is(afterHurl('wait'), 2);
  assert.is(afterHurl('give shield; shield'), 2);
  assert.is(afterHurl('vanish'), 2);
});

test('a player who dodges nothing need only outlast it, for 25 s', () => {
  const { boss, run } = afterBurst();
  const stand = (ticks) => run(`wait ${ticks}`) && dodgesLeft(boss) > 0;
  assert.equal([stand(1470), stand(30)], [true, false]);
});

test('an unbowed boss opens with the patterns of its new phase', () => {
  const { run } = afterBurst();
  const patterns = ofType(run('wait 1400'), 'intent').flatMap(({ pattern }) => pattern ?? []);
  assert.equal([...new Set(patterns)].sort(), ['barge', 'bars']);
});

test('a boss picks a pattern that reaches a player on a ledge', () => {
  const { run, player } = arena('warden');
  const events = run('hp 100000; wait 3000', () =>
    Object.assign(player, { x: 26_500, y: 5450, push: 0 }),
  );
  const attacks = ofType(events, 'act').filter(({ move }) => move === 'attack');
  assert.ok(attacks.length > 8);
  assert.is(damageTo(events, 'player').length, attacks.length);
});

test('the arena hurts a boss twice as much as it would the player', () => {
  const { run } = prepared('spawn warden 20; spawn barrel 18; element fire 18');
  assert.is(damageTo(run('wait 60'), 'warden')[0], 80);
});

test("the Warden's tremor brings a stalactite down", () => {
  const { world, run, player, boss } = arena('warden');
  enterPhase(world, 3);
  player.x = boss.x - 5000;
  startTurn(world, ({ pattern }) => pattern === 'tremor');
  const broken = ofType(run('hp 1000; wait 100'), 'break').map(({ target }) => target);
  assert.ok(broken.includes('stalactite'));
});

const terrainOf = ({ level, props }) => `${level.marks.join('')} ${props.map(({ type }) => type)}`;

for (const type of Object.keys(BOSS_DEPTHS)) {
  test(`each phase changes ${type}'s arena, with nothing solid and no harm at once`, () => {
    const { world } = arena(type);
    const barriers = () => world.level.tiles.map((it) => it & (Tile.solid | Tile.hazard));
    const before = barriers();
    const terrains = upTo(3).map((index) => {
      enterPhase(world, index + 1);
      assert.equal(barriers(), before);
      assert.not.ok(world.level.tiles.some((flags) => flags & Tile.harmful));
      return terrainOf(world);
    });
    assert.is(new Set(terrains).size, 3);
  });

  test(`once ${type} is dead, no vent or plate lies on the way to its altar`, () => {
    const { world, run, boss } = arena(type);
    enterPhase(world, 3);
    boss.hp = 0;
    run('wait 400');
    assert.not.match(world.level.marks.join(''), /[PQ]/);
  });

  test(`${type} changes no place but its own arena, and can be beaten in a bare hall`, () => {
    const foreign = arena(type === 'warden' ? 'tithe' : 'warden');
    foreign.world.enemies = [];
    for (const { world, run } of [foreign, prepared('wait')]) {
      run(`spawn ${type} 12`);
      const before = terrainOf(world);
      for (const phase of [2, 3]) enterPhase(world, phase);
      assert.is(terrainOf(world), before);
    }
    const { world } = prepared(`hp 5000; outfit 9; spawn ${type} 12`);
    assert.ok(fightOut(world, createBot('expert', '1')).isWon);
  });
}

test("blows grow with depth, and no enemy's is as hard as Vitium's", () => {
  const blows = Object.keys(BOSS_DEPTHS).map((type) => ENEMIES[type].damage);
  assert.equal(blows, [23, 23, 24, 25, 31]);
  assert.equal(
    ENEMY_IDS.filter((id) => ENEMIES[id].damage >= 31),
    ['vitium'],
  );
});

test('an unbowed guardian attacks in every turn, while Vitium keeps to its tables', () => {
  const movesOf = (type) => {
    const { world, boss, run } = arena(type);
    run('hp 100000');
    enterPhase(world, 2);
    addEffect(boss, 'unbowed', { level: 99, ticks: 10_000 });
    return new Set(ofType(run('wait 3000'), 'intent').map(({ move }) => move));
  };
  for (const type of ['warden', 'sexton', 'tithe', 'undertow'])
    assert.equal([...movesOf(type)], ['attack'], type);
  assert.ok(movesOf('vitium').size > 2);
});

test.run();
