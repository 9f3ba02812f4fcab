import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ENEMY_IDS } from '../../src/content/enemies/bestiary.ts';
import { pick, stream } from '../../src/core/random.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { Mark, Marker } from '../../src/maps/legend.ts';
import { posed } from '../../src/ui/scene/sprites.ts';
import { prepared, ticksOf, upTo } from '../support/play.ts';
import { blowsTo, damageTo, ofType, scene } from '../support/scene.ts';
import { underSky } from './support.ts';

const ORDINARY = ENEMY_IDS.filter((id) => ENEMIES[id].action);
const ATTACKERS = ORDINARY.filter((id) => ENEMIES[id].action.attack.length > 0);
const by = (events, type, id) => ofType(events, type).filter(({ target }) => target === id);

/** One enemy on open ground, with a hurt dummy far behind it to give a healer work. */
function meeting(id, drawing = undefined) {
  const made = prepared(`hp 100000; spawn ${id} 4; spawn dummy 9`, drawing);
  made.world.enemies[1].hp = 1;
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
  for (const id of ENEMY_IDS) assert.match(ENEMIES[id].description, /^[A-Z][^.]+\.$/);
});

test('no two things share a letter in a map', () => {
  const letters = [
    ...ENEMY_IDS.map((id) => ENEMIES[id].letter),
    ...Object.values(Mark),
    ...Object.values(Marker),
    '.',
  ];
  assert.is(new Set(letters).size, letters.length);
});

test('each attacker hits a player who stands still for its damage, after 30 ticks of telegraph', () => {
  for (const id of ATTACKERS) {
    const events = meeting(id).run('wait 400');
    const hits = by(events, 'hit', 'player').filter(({ tags }) => tags.includes('blow'));
    assert.ok(hits.length > 0, `${id} never hit`);
    for (const hit of hits) {
      const start = ticksOf(events, 'windup').findLast((tick) => tick < hit.tick);
      assert.ok(hit.tick - start >= 30, `${id} struck after ${hit.tick - start} ticks`);
      assert.is(hit.damage, ENEMIES[id].damage, id);
    }
  }
  for (const id of ORDINARY) assert.ok(ENEMIES[id].action.windup >= 30, id);
});

test('each attacker hurts an idle player on a ledge 2 or 3 tiles up, within 15 seconds', () => {
  for (const id of ATTACKERS) {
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
  for (const id of ATTACKERS) {
    const made = meeting(id);
    untilWindup(made);
    assert.equal(blowsTo(made.run('vanish; wait 200'), 'player'), [], id);
  }
});

test('a heavy strike interrupts a wind-up, and a light one does not', () => {
  for (const id of ORDINARY) {
    for (const button of ['heavy', 'light']) {
      const made = meeting(id);
      const { run, enemy, player, world } = made;
      untilWindup(made);
      enemy.hp = 1000;
      Object.assign(player, { x: enemy.x - 1200, y: enemy.y });
      const events = run(`weapon knife; upgrade knife; ${button}; wait 8`);
      const stopped = button === 'heavy';
      assert.is(by(events, 'interrupt', id).length, Number(stopped), id);
      assert.is(enemy.windup === 0, stopped, id);
      if (stopped) assert.not.ok(world.hitboxes.some(({ owner }) => owner === enemy.id));
    }
  }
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
