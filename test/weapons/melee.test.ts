import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { angleAt, lineAt, linesAhead } from '../../src/engine/combat/hitbox.ts';
import { prepared, ticksOf } from '../support/play.ts';
import { damageTo, ofType } from '../support/scene.ts';

const KNIFE = 'weapon knife; upgrade knife';
const AIMS = { wait: [2, 0], 'left+creep': [-2, 0], up: [0, 2], down: [0, -2] };
/** The player stands on a small platform, with open air all round. */
const PERCH = `${'.........\n'.repeat(4)}....@....\n...===...\n${'.........\n'.repeat(3)}#########`;

/** Which of the dummies at these offsets are hit, in the order of the hits. */
function struck(setup, lines, offsets, drawing = PERCH) {
  const { run } = prepared(
    `${setup}; ${offsets.map(([dx, dy]) => `spawn dummy ${dx} ${dy}`).join(';')}`,
    drawing,
  );
  return ofType(run(`${lines}; wait 50`), 'hit').map(({ id }) => offsets[id - 1]);
}
/** Aims without moving: with `down` alone the player would drop through the platform. */
const aimed = (aim, button) => `${aim === 'down' ? 'down+right+creep' : aim}+${button}`;

/** The first angle, the last angle and the length of each strike of an attack. */
const arcs = (lines) =>
  prepared(lines).world.hitboxes.map((hitbox) => [
    angleAt(hitbox, 0),
    angleAt(hitbox, hitbox.ticks - 1),
    hitbox.ticks,
  ]);

test('a stab, a sweep and a flurry hit 2 tiles away in each direction, and in no other', () => {
  for (const [setup, button, count] of [
    ['weapon knife', 'light', 1],
    ['wait', 'light', 1],
    [KNIFE, 'heavy', 3],
  ]) {
    for (const [aim, offset] of Object.entries(AIMS)) {
      assert.equal(
        struck(setup, aimed(aim, button), Object.values(AIMS)),
        Array(count).fill(offset),
        `${setup} ${aim}`,
      );
    }
  }
});

test("every melee attack reaches 2 tiles even from the back of the player's tile, but not 4", () => {
  for (const [weapon, button, count] of [
    ['knife', 'light', 1],
    ['knife', 'heavy', 3],
    ['sword', 'light', 1],
    ['sword', 'heavy', 1],
  ]) {
    const { run, player } = prepared(
      `weapon ${weapon}; upgrade ${weapon}; spawn dummy 2; spawn dummy 4`,
    );
    player.x = 20_001;
    assert.equal(
      ofType(run(`${button}; wait 50`), 'hit').map(({ id }) => id),
      Array(count).fill(1),
      `${weapon} ${button}`,
    );
  }
});

test('a stab is one straight hitbox of 12 ticks, the same when upgraded, and snaps to an axis', () => {
  assert.equal(arcs('weapon knife; light'), [[0, 0, 12]]);
  assert.equal(arcs(`${KNIFE}; light`), [[0, 0, 12]]);
  assert.equal(arcs('weapon knife; right+up+light'), [[90, 90, 12]]);
  const knockback = (setup) => prepared(`${setup}; light`).world.hitboxes[0].knockback;
  assert.is(knockback(KNIFE), knockback('weapon knife'));
});

test('a hitbox lives for exactly its ticks, and then is gone', () => {
  for (const [weapon, ticks] of [
    ['knife', 12],
    ['sword', 15],
  ]) {
    const { run, world } = prepared(`weapon ${weapon}; light; wait ${ticks - 2}`);
    assert.is(world.hitboxes.length, 1);
    run('wait');
    assert.is(world.hitboxes.length, 0);
  }
});

test('every blade starts in the hand, points away from it, and follows a moving wielder', () => {
  for (const lines of ['light', 'upgrade sword; heavy', 'weapon knife; light', `${KNIFE}; heavy`]) {
    const { run, world, player } = prepared(lines);
    run('right+jump 10; wait 5; left 30', () => {
      for (const hitbox of world.hitboxes) {
        const { x0, y0, x1, y1 } = lineAt(hitbox, Math.max(0, hitbox.age));
        assert.equal([x0, y0], [player.x, player.y]);
        assert.ok(Math.abs(Math.hypot(x1 - x0, y1 - y0) - hitbox.reach) < 2);
      }
    });
  }
});

test('a flurry is two opposite slashes of 70 degrees and a stab, at ticks 0, 9 and 18, and no more', () => {
  assert.equal(arcs(`${KNIFE}; heavy`), [
    [-35, 35, 9],
    [35, -35, 9],
    [0, 0, 12],
  ]);
  const { run, world } = prepared(`${KNIFE}; spawn dummy 0`);
  assert.equal(ticksOf(run('heavy; wait 29'), 'hit'), [1, 10, 19]);
  assert.equal(world.hitboxes, []);
});

test("only a flurry's last stab knocks back, so an enemy stays in reach of all three", () => {
  const { run, world } = prepared(`${KNIFE}; spawn skeleton 2; vanish`);
  const [enemy] = world.enemies;
  enemy.hp = 999;
  assert.equal([damageTo(run('heavy; wait 17'), 'skeleton'), enemy.push], [[5, 5], 0]);
  assert.equal(damageTo(run('wait'), 'skeleton'), [10]);
  assert.ok(enemy.push > 0);
});

test('a flurry stays aimed where it began, however the player turns', () => {
  const all = Object.values(AIMS);
  assert.equal(struck(KNIFE, 'heavy; left+creep; up 20', all), Array(3).fill(AIMS.wait));
  assert.equal(struck(KNIFE, 'up+heavy; down+left+creep', all), Array(3).fill(AIMS.up));
});

test('switching weapons drops the rest of a flurry, even after switching back, and keeps its cooldown', () => {
  const events = prepared(`${KNIFE}; spawn dummy 2`).run(
    'heavy; wait 2; weapon sword; weapon knife; light 58',
  );
  assert.equal(damageTo(events, 'dummy'), [5, 10]);
  assert.equal(ticksOf(events, 'attack'), [1, 61]);
});

test('a switch on any tick drops exactly the strikes that have not begun', () => {
  const strikes = (ticks) =>
    damageTo(
      prepared(`${KNIFE}; spawn dummy 0`).run(`heavy ${ticks}; weapon bow; wait 40`),
      'dummy',
    ).length;
  assert.equal([9, 10, 18, 19].map(strikes), [1, 2, 2, 3]);
});

test('a sweep is 90 degrees centred on the aim, in 15 ticks, upgraded or not', () => {
  assert.equal(['light', 'upgrade sword; light', 'left+light', 'up+light'].flatMap(arcs), [
    [45, -45, 15],
    [45, -45, 15],
    [135, 225, 15],
    [135, 45, 15],
  ]);
  const [hitbox] = prepared('light').world.hitboxes;
  assert.is(angleAt(hitbox, 7), 0);
});

test('a sweep hits everything along its arc in turn, each once', () => {
  assert.equal(
    struck('wait', 'light', [
      [2, -1],
      [2, 0],
      [2, 2],
      [-1, 1],
    ]),
    [
      [2, 2],
      [2, 0],
      [2, -1],
    ],
  );
});

test('a spin turns the same blade a full circle from behind, facing forward halfway, in 48 ticks', () => {
  assert.equal(arcs('upgrade sword; heavy'), [[180, -180, 48]]);
  assert.equal(struck('upgrade sword', 'heavy', Object.values(AIMS)), [
    [-2, 0],
    [0, 2],
    [2, 0],
    [0, -2],
  ]);
  const blade = (button) =>
    prepared(`upgrade sword; ${button}`).world.hitboxes.map(({ reach, radius, look }) => [
      reach,
      radius,
      look,
    ]);
  assert.equal(blade('heavy'), blade('light'));
});

test('a wall shields a target from a blade, but does not end the swing', () => {
  const room = '......\n......\n..@#..\n######';
  assert.equal(struck('give knife 3; weapon knife', 'light', [[2, 0]], room), []);
  assert.equal(
    struck(
      'give sword 3; upgrade sword',
      'left; heavy',
      [
        [2, 0],
        [-2, 0],
      ],
      room,
    ),
    [[-2, 0]],
  );
});

test('a blade hurts enemies only, and an enemy does not hurt its own kind', () => {
  const events = prepared('spawn dummy 1; spawn skeleton 2').run('wait 100');
  assert.equal(
    ofType(events, 'hit').map(({ target }) => target),
    ['player'],
  );
  assert.equal(damageTo(prepared('upgrade sword').run('heavy 100'), 'player'), []);
});

test('the lines still ahead of a hitbox are its remaining ticks, cut at walls', () => {
  const ahead = (lines) => {
    const { world } = prepared(lines, '.......\n.......\n@....#.\n#######');
    return linesAhead(world.level, world.hitboxes[0]);
  };
  assert.is(ahead('light').length, 14);
  assert.ok(ahead('light').every(({ y1 }) => y1 >= 1000));
  assert.is(new Set(ahead('weapon knife; light').map(({ x1 }) => x1)).size, 1);
  assert.ok(Math.abs(ahead('weapon bow; light').at(-1).x1 - 5000) < 5);
});

test.run();
