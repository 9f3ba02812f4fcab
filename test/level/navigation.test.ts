import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { pick, stream } from '../../src/core/random.ts';
import { placeHero } from '../../src/engine/actors/hero-turn.ts';
import { movesFrom } from '../../src/engine/navigation/navigation.ts';
import { leadingTo } from '../../src/engine/navigation/reach.ts';
import { pilot } from '../../src/engine/navigation/rehearsal.ts';
import { restingCell } from '../../src/engine/navigation/resting.ts';
import { exitPlaces, surveyOf } from '../../src/engine/navigation/survey.ts';
import { shippedMap } from '../../src/maps/assets.ts';
import { cellAt, placeOf } from '../../src/physics/grid.ts';
import { PLAIN_MOBILITY } from '../../src/physics/walker.ts';
import { createWorld } from '../../src/run/floors.ts';
import { step } from '../../src/run/step.ts';
import { upTo } from '../support/play.ts';
import { realMap } from '../support/real-maps.ts';
import { levelOf, scene } from '../support/scene.ts';

/** Plays each move that the chart lists through `step`, and gives how many there were. */
function makeEveryMove(level) {
  const world = createWorld({ seed: '1', depth: 1, level: { ...level, enemies: [] } });
  const [player] = world.heroes;
  const { chart, reached } = surveyOf(level, true);
  let count = 0;
  for (const place of reached.list) {
    for (const move of movesFrom(chart, place)) {
      placeHero(world, world.heroes[0], cellAt(level, place));
      player.held = 0;
      for (let age = 0; age < move.ticks; age++)
        step(world, pilot(level, move, player, age, PLAIN_MOBILITY));
      const what = `${level.name}: from ${JSON.stringify(cellAt(level, place))}, ${JSON.stringify(move)}`;
      assert.equal(restingCell(level, player), cellAt(level, move.to), what);
      assert.is(player.hp, 100, what);
      count++;
    }
  }
  return count;
}

test('every move listed for our own map is really made, unhurt, in the time given', () => {
  assert.ok(makeEveryMove(levelOf(shippedMap('crypt.txt').replaceAll(' ', '.'))) > 300);
});

test('so is every move listed for rooms of random tiles', () => {
  const random = stream('rooms', 'test');
  const row = () =>
    upTo(14)
      .map(() => pick(random, '.............###=HH^'))
      .join('');
  let count = 0;
  for (const _ of upTo(30)) {
    const drawing = [...upTo(8).map(row), '......@.......', '####.#####^###'].join('\n');
    count += makeEveryMove({ ...levelOf(drawing), name: drawing });
  }
  assert.ok(count > 2000);
});

const greek = realMap('level1-greek.json');
(greek ? test : test.skip)('so is every move listed for the real starting map', () => {
  assert.ok(makeEveryMove(greek.level) > 600);
});

const withLedge = (height) =>
  [
    ...Array(5).fill('.'),
    '..........>.......',
    ...Array(height - 1).fill('.........#########'),
    '@........#########',
    '#'.repeat(18),
  ].join('\n');

test('no loot lies on a ledge that cannot be jumped to', () => {
  const rowsWithLoot = (height) => {
    const loot = upTo(20).flatMap(
      (seed) => scene(withLedge(height), { seed: `${seed}`, keepLoot: true }).world.loot,
    );
    return [...new Set(loot.map(({ y }) => y))].sort();
  };
  assert.equal(rowsWithLoot(3), [1, 4]);
  assert.equal(rowsWithLoot(4), [1]);
});

test('an exit counts as reachable only by real movement', () => {
  const reaches = (drawing) => {
    const level = levelOf(drawing);
    return exitPlaces(level, surveyOf(level, true).reached).length > 0;
  };
  assert.equal(
    [3, 4].map((height) => reaches(withLedge(height))),
    [true, false],
  );
  assert.not.ok(reaches('#######\n@..^..>\n#######'));
});

test('a pit that cannot be left is reached, but leads nowhere', () => {
  const level = levelOf(`.\n.\n.\n@...>\n${'##.##\n'.repeat(5)}#####`);
  const { chart, reached } = surveyOf(level, false);
  const leading = leadingTo(chart, reached.list, exitPlaces(level, reached));
  assert.equal(
    reached.list.filter((place) => !leading.has(place)),
    [placeOf(level, { x: 2, y: 1 })],
  );
});

test.run();
