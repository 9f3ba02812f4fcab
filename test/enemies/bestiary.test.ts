import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ENEMY_IDS, SPAWN_IDS } from '../../src/content/enemies/bestiary.ts';
import { pick, stream } from '../../src/core/random.ts';
import { ENEMIES, POISE } from '../../src/engine/actors/enemy-definition.ts';
import { Mark, Marker } from '../../src/maps/legend.ts';
import { posed } from '../../src/ui/scene/sprites.ts';
import { prepared, ticksOf, upTo } from '../support/play.ts';
import { blowsTo, damageTo, ofType, scene } from '../support/scene.ts';
import { statusesOf, underSky } from './support.ts';

const ORDINARY = ENEMY_IDS.filter((id) => ENEMIES[id].action);
const by = (events, type, id) => ofType(events, type).filter(({ target }) => target === id);

function meeting(id, drawing = undefined) {
  const made = prepared(`hp 100000; spawn ${id} 4`, drawing);
  return { ...made, enemy: made.world.enemies[0] };
}

function untilWindup({ run, enemy }) {
  for (let tick = 0; tick < 600 && enemy.windup === 0; tick++) run('wait');
  assert.ok(enemy.windup > 0, `${enemy.type} never wound up`);
}

test('there are at least 28 ordinary enemies, each with its own look and one sentence', () => {
  assert.ok(ORDINARY.length >= 28);
  const looks = ORDINARY.flatMap((id) =>
    ['idle', 'windUp'].map((pose) => posed(ENEMIES[id].look.small, pose).join().trim()),
  );
  assert.is(new Set(looks).size, looks.length);
  for (const look of looks) assert.match(look, /^[!-~]{2,4}$/);
  for (const id of ORDINARY) assert.match(ENEMIES[id].description, /^[A-Z][^.]+\.$/);
  for (const id of ORDINARY) assert.match(ENEMIES[id].answer, /^[A-Z][^.]+\.$/);
});

test('no two things share a letter in a map', () => {
  const letters = [
    ...SPAWN_IDS.map((id) => ENEMIES[id].letter).filter(Boolean),
    ...Object.values(Mark),
    ...Object.values(Marker),
    '.',
  ];
  assert.is(new Set(letters).size, letters.length);
});

test('each blow of each string is announced in time, and lands on a player who stands in its way', () => {
  for (const id of ORDINARY) {
    const { action, damage } = ENEMIES[id];
    for (const [index, blow] of [action, ...action.followUps].entries()) {
      // The owl's first volley falls only beside the player, so they stand there for it.
      const aside = id === 'owl' && index === 0 ? 1500 : 0;
      const { run, world, player } = prepared(`hp 100000; spawn ${id} 3`);
      const [foe] = world.enemies;
      const hasBegun = () =>
        foe.windup > 0 && !foe.usesFallback && foe.blowsLeft === action.followUps.length - index;
      for (let tick = 0; tick < 900 && !hasBegun(); tick++) run('wait');
      const [begunAt, name] = [world.tick, `${id}, blow ${index + 1}`];
      assert.ok(blow.windup >= (index === 0 ? 30 : 18) && blow.windup <= 70, name);
      const own = world.hitboxes.filter(({ owner, age }) => owner === foe.id && age < 0);
      assert.ok(own.length > 0 && own.every(({ age }) => -age >= blow.windup - 1), name);
      player.x += aside;
      const hits = by(run(`wait ${blow.windup + 45}`), 'hit', 'player');
      const hit = hits.find(({ by, tick }) => by === id && tick >= begunAt + blow.windup - 1);
      assert.ok(hit?.damage >= damage / 2, `${name} never landed`);
    }
  }
});

test('first blows vary in rhythm, and every heavy attacks in a string', () => {
  const windups = ORDINARY.map((id) => ENEMIES[id].action.windup);
  assert.ok(windups.filter((ticks) => ticks > 40).length >= ORDINARY.length / 5);
  for (const id of ORDINARY.filter((type) => ENEMIES[type].rank === 'heavy'))
    assert.ok(ENEMIES[id].action.followUps.length > 0, id);
});

test('each attacker hurts an idle player on a ledge 2 or 3 tiles up, within 15 seconds', () => {
  for (const id of ORDINARY) {
    for (const height of [2, 3]) {
      const ledge = Array(height).fill('####........');
      const drawing = underSky('..@.........', ...ledge, '############');
      const { run } = prepared(`hp 100000; spawn ${id} 6 ${1 - height}`, drawing);
      assert.ok(damageTo(run('wait 900'), 'player').length > 0, `${id}, ${height} up`);
    }
  }
});

test('none notices a player behind a wall', () => {
  const walled = `......#.........\n.....@#.........\n################`;
  for (const id of ORDINARY) assert.equal(meeting(id, walled).run('wait 300'), [], id);
});

test('none starts an attack from more than 12 tiles away', () => {
  for (const id of ORDINARY) {
    const { run, player } = prepared(`hp 100000; spawn ${id} 20`);
    run('wait 100; right 60; wait 300', (events) => {
      for (const { x } of ofType(events, 'windup')) assert.ok(Math.abs(x - player.x) <= 12_000, id);
    });
  }
});

test('each loses an invisible player, and finds them again afterwards', () => {
  for (const id of ORDINARY) {
    const { run, enemy } = meeting(id);
    run('wait 10');
    assert.ok(enemy.alert > 0, id);
    assert.equal(ticksOf(run('vanish; wait 239'), 'windup'), [], id);
    assert.is(enemy.alert, 0);
    assert.is(by(run('wait 10'), 'notice', id).length, enemy.x - 20_500 > 12_000 ? 0 : 1, id);
  }
});

test('an attack that is under way does nothing to an invisible player', () => {
  for (const id of ORDINARY) {
    const made = meeting(id);
    untilWindup(made);
    assert.equal(blowsTo(made.run('vanish; wait 200'), 'player'), [], id);
  }
});

test('a heavy strike takes a point of poise and the last staggers, and a light one takes none', () => {
  for (const id of ORDINARY) {
    for (const [button, poise] of [
      ['heavy', 1],
      ['heavy', 2],
      ['light', 1],
    ]) {
      const made = meeting(id);
      const { run, enemy, player, world } = made;
      untilWindup(made);
      assert.is(enemy.poise, POISE[ENEMIES[id].rank], id);
      Object.assign(enemy, { hp: 1000, poise, push: 0 });
      Object.assign(player, { x: enemy.x - 1200, y: enemy.y });
      const events = run(`weapon knife; upgrade knife; ${button}; wait 8`);
      const left = button === 'heavy' ? poise - 1 : poise;
      assert.equal(
        [enemy.poise, by(events, 'interrupt', id).length],
        [left, Number(left === 0)],
        id,
      );
      assert.is(
        world.hitboxes.some(({ owner }) => owner === enemy.id),
        left > 0,
        id,
      );
      if (left === 0) assert.is(enemy.blowsLeft, 0, id);
    }
  }
});

test('an attack of many strikes takes one point of poise, and a stagger opens the guard', () => {
  const { run, enemy, player } = meeting('yeti');
  const flurry = () => {
    run('weapon knife; upgrade knife; heavy; wait 60', () => (player.x = enemy.x - 1200));
    return [enemy.poise, statusesOf(enemy)];
  };
  assert.equal(upTo(3).map(flurry), [
    [2, []],
    [1, []],
    [0, ['guardBroken']],
  ]);
});

/** Rough ground under a low roof: steps, platforms, spikes and bottomless pits. */
function roughGround(random, letter) {
  const columns = ['..#', '..#', '..#', '.##', '..^', '.^#', '...', '.=.', '=.#', '=^#'];
  const ground = upTo(14).flatMap(() => Array(1 + random(2)).fill(pick(random, columns)));
  const headroom = 1 + random(4);
  const rows = ground.map((column) => [...`#${'.'.repeat(headroom)}${column}`]);
  const home = 3 + random(8);
  rows[home].splice(-3, 3, '.', letter, '#');
  // A spider hangs from the roof, over anything at all.
  if (letter === ENEMIES.spider.letter) {
    rows[home].splice(-3, 3, ...pick(random, columns));
    rows[home][1] = letter;
  }
  rows[home + pick(random, [-3, -2, 2, 3])].splice(-3, 3, '.', '@', '#');
  return upTo(headroom + 4)
    .map((y) => rows.map((column) => column[y]).join(''))
    .join('\n');
}

test('none but the reckless walks, leaps, flies or lunges into a hazard or a pit by itself', () => {
  const random = stream('rough', 'test');
  for (const id of ORDINARY.filter((type) => !ENEMIES[type].action.isReckless)) {
    for (const _ of upTo(25)) {
      const drawing = roughGround(random, ENEMIES[id].letter);
      const moves = upTo(8).map(
        () => `${pick(random, ['left', 'right', 'wait', 'jump'])} ${random(12)}; wait 60`,
      );
      const harm = scene(drawing)
        .run(`hp 100000; wait 100; ${moves.join(';')}`)
        .filter(
          ({ type, target, tags, y }) =>
            target !== 'player' && (tags?.includes('hazard') || (type === 'kill' && y < 0)),
        );
      assert.equal(harm, [], `${id} in\n${drawing}\n${moves.join(';')}`);
    }
  }
});

test('an enemy can be pushed into spikes, or out of the map', () => {
  const shoved = (floor) => {
    const { run, world } = prepared('give sword 3', `......\n.@s...\n###${floor}`);
    Object.assign(world.enemies[0], { hp: 999, maxHp: 999 });
    return run('light; wait 100');
  };
  assert.ok(by(shoved('^^^\n######'), 'hit', 'skeleton').some((hit) => hit.by === 'spikes'));
  assert.ok(by(shoved('...'), 'kill', 'skeleton')[0].y < 0);
});

test.run();
