import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ELITE_IDS } from '../../src/content/index.ts';
import { EFFECTS } from '../../src/engine/effects/effect.ts';
import { countOf } from '../enemies/support.ts';
import { prepared } from '../support/play.ts';
import { damageFrom, damageTo, ofType, statusesOf } from '../support/scene.ts';

const SWING = 'light; wait 20';
const becomes =
  (id, lines) =>
  ({ run }) =>
    ofType(run(lines), 'tile').some(({ to }) => to === id);
const dying = (trial) => (made, skeleton) => {
  skeleton.hp = 1;
  return trial(made);
};

/** For each trait: a trial on a skeleton 2 tiles off, and what it gives without the trait and with it. */
const TRIALS = {
  fiery: [becomes('embers', 'left 60'), false, true],
  noxious: [becomes('driftingGas', 'wait 200'), false, true],
  warding: [
    ({ run }) => damageTo(run(`spawn dummy -2; wait 30; left; ${SWING}`), 'dummy'),
    [10],
    [],
  ],
  blinking: [
    ({ run, player }, skeleton) =>
      run(`left 20; right; give dagger; throw; wait 16`) && skeleton.x < player.x,
    false,
    true,
  ],
  splitting: [dying(({ run, world }) => run(SWING) && world.enemies.length), 0, 2],
  rimed: [({ run, player }) => run('wait 70') && statusesOf(player), '', 'chilled'],
  volatile: [
    dying(({ run }) => damageFrom(run('spawn dummy 4; light; wait 80'), 'volatile')),
    [],
    [30],
  ],
  mending: [dying(({ run, world }) => run('wait 31') && world.enemies[0].hp > 1), false, true],
  plated: [({ run }) => damageTo(run(`wait 300; ${SWING}`), 'skeleton')[0] < 10, false, true],
  thundering: [
    ({ run }) =>
      ofType(run('left 60; spawn dummy -1; wait 600'), 'hit').some(({ by }) => by === 'thundering'),
    false,
    true,
  ],
};

function tryOn(trial, trait) {
  const made = prepared(`hp 3000; spawn skeleton 2 0 ${trait}`);
  return trial(made, made.world.enemies[0]);
}

test('there are eight traits or more, each with a trial and a mark that gives light', () => {
  assert.ok(ELITE_IDS.length >= 8);
  assert.equal(Object.keys(TRIALS).sort(), ELITE_IDS);
  for (const id of ELITE_IDS) assert.ok(EFFECTS[id].look.glyph && EFFECTS[id].look.light);
});

for (const [id, [trial, plain, elite]] of Object.entries(TRIALS))
  test(`${id}: ${EFFECTS[id].description}`, () => {
    assert.equal([tryOn(trial, ''), tryOn(trial, id)], [plain, elite]);
  });

test('a rimed elite freezes the water that it wades', () => {
  const { world } = prepared('spawn skeleton 6 0 rimed; wait 60', '........\n@..}}}}}\n########');
  assert.is(countOf(world, 'sheetIce'), 5);
});

test('an elite is tougher, and pays more', () => {
  const worth = (trait) => {
    const { run, world, player } = prepared(`spawn skeleton 2 0 ${trait}`);
    const { maxHp } = world.enemies[0];
    world.enemies[0].hp = 1;
    run('light; wait 20; right 20; wait 60');
    return [maxHp, player.gold];
  };
  const [plain, elite] = [worth(''), worth('rimed')];
  assert.ok(elite[0] > plain[0] && elite[1] > plain[1], `${plain} and ${elite}`);
});

test.run();
