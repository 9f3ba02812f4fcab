import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CHARM_IDS, CHARMS, charmsOf } from '../../src/content/charms/charms.ts';
import { prepared, refusals, ticksOf } from '../support/play.ts';
import { damageTo, ofType, scene } from '../support/scene.ts';

const onDummy = (lines) => (made) => damageTo(made.run(lines), 'dummy');
const countOf = (type, lines) => (made) => ticksOf(made.run(lines), type).length;

/** Lines that end with a skeleton, 2 tiles ahead, which any blow will kill. */
function dyingSkeleton({ run, world }) {
  run('spawn skeleton 2');
  world.enemies.at(-1).hp = 1;
}

/** For each charm: a trial, and what it gives without the charm and with it. */
const TRIALS = {
  strength: ['adds 3 base attack', onDummy('spawn dummy 2; light; wait 15'), [10], [13]],
  heart: ['adds health', ({ player }) => [player.hp, player.maxHp], [100, 100], [125, 125]],
  needle: [
    'lets shots pierce',
    onDummy('spawn dummy 3; spawn dummy 5; give dagger; throw; wait 30'),
    [12],
    [12, 12],
  ],
  feather: [
    'gives one more jump, until the next landing',
    countOf('jump', `${'jump; wait 12; '.repeat(3)} wait 60; jump; wait 12; jump`),
    2,
    4,
  ],
  razor: ['makes a dash cut', onDummy('spawn dummy 2; dash; wait 15'), [], [10]],
  leech: [
    'heals on a heavy kill, and on no light one',
    (made) => {
      for (const button of ['light', 'heavy']) {
        dyingSkeleton(made);
        made.run(
          `hp ${button === 'light' ? 50 : made.player.hp}; upgrade sword; ${button}; wait 60`,
        );
      }
      return made.player.hp;
    },
    50,
    54,
  ],
  comet: [
    'adds damage in the air only',
    onDummy('spawn dummy 2; light; wait 30; spawn dummy 2 3; jump+light; wait 15'),
    [10, 10],
    [10, 13],
  ],
  spring: [
    'bounces off what is stabbed below',
    ({ run, player }) =>
      run('jump; wait 20; spawn dummy 0 -3; weapon knife; down+light; wait 10') && player.vy > 0,
    false,
    true,
  ],
  mirror: [
    'sends a shot back, for double',
    ({ run, world }) => {
      run('spawn archer 7; weapon knife');
      while (!world.hitboxes.some(({ age, x }) => age > 0 && x < 23_000)) run('wait');
      return ofType(run('light; wait 30'), 'hit').map(
        ({ target, damage }) => `${target} ${damage}`,
      );
    },
    ['player 12'],
    ['archer 24'],
  ],
  ember: [
    'bursts a dying enemy',
    (made) => {
      dyingSkeleton(made);
      return onDummy('spawn dummy 4; light; wait 20')(made);
    },
    [],
    [7],
  ],
  frenzy: [
    'readies weapon and dash on a kill',
    (made) => {
      made.run('left+dash; wait 10; right');
      dyingSkeleton(made);
      const events = made.run('light 12; dash');
      return [ticksOf(events, 'attack').length, ticksOf(events, 'dash').length];
    },
    [1, 0],
    [2, 1],
  ],
  thorn: ['hits back', onDummy('spawn dummy -1; spawn skeleton 2; wait 90'), [], [10]],
  janus: [
    'strikes behind',
    onDummy('spawn dummy -2; light; wait 15; left 20; right; left+light; wait 15'),
    [],
    [5, 5],
  ],
  alembic: [
    'lengthens potions',
    countOf('heal', 'hp 1; give regeneration; drink regeneration; wait 1200'),
    6,
    12,
  ],
};

test('there are at least ten charms, and each has a trial here', () => {
  assert.ok(CHARM_IDS.length >= 10);
  assert.equal(Object.keys(TRIALS).sort(), CHARM_IDS.toSorted());
});

for (const [id, [effect, trial, without, worn]] of Object.entries(TRIALS)) {
  test(`${id} ${effect}, and only for a player who wears it`, () => {
    assert.equal(trial(scene()), without);
    assert.equal(trial(prepared(`give ${id}`)), worn);
  });
}

test('no charm does the work of another', () => {
  for (const [id, [, trial, , worn]] of Object.entries(TRIALS)) {
    for (const other of CHARM_IDS.filter((charm) => charm !== id)) {
      assert.not.equal(trial(prepared(`give ${other}`)), worn, `${other} acts as ${id}`);
    }
  }
});

test('charms combine: a cutting dash in the air has the bonus of both strength and height', () => {
  const [damage] = onDummy('spawn dummy 2 3; jump; wait 15; dash; wait 12')(
    prepared('give razor; give comet; give strength'),
  );
  assert.is(damage, 17);
});

test('a ladder is not the air, for Comet', () => {
  const { run, player } = prepared('give comet; up 16', `${'H...\n'.repeat(6)}@...\n####`);
  run('jump; up 30; wait 21; spawn dummy 2');
  assert.ok(player.climbing);
  assert.equal(damageTo(run('light; wait 15'), 'dummy'), [10]);
});

test('a charm lasts from floor to floor, and a second of it does not stack', () => {
  const { run, player } = prepared('give heart; goto 3');
  assert.equal(refusals(run('give heart')), ['alreadyOwned']);
  assert.equal([charmsOf(player), player.maxHp], [['heart'], 125]);
});

test('a run offers every charm, none twice before Vitium', () => {
  const { run, world } = scene(null);
  const offered = [];
  for (const stop of ['1', '2', '3', '3 arena', '4', '5', '6', '6 arena', '7', '8', '9']) {
    run(`goto ${stop}`);
    const items = [
      ...world.chests.map(({ contents }) => contents),
      ...world.stock,
      ...world.enemies.map(({ drop }) => drop),
    ];
    offered.push(...items.map((item) => item?.item).filter((id) => id in CHARMS));
  }
  assert.equal(offered.sort(), CHARM_IDS.toSorted());
});

test.run();
