import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ELITE_IDS } from '../../src/content/index.ts';
import { SHAPE_IDS } from '../../src/content/zones/shapes.ts';
import { ZONES } from '../../src/content/zones/zones.ts';
import { finish } from '../../src/core/job.ts';
import { stream } from '../../src/core/random.ts';
import { isMassive } from '../../src/engine/actors/enemy-definition.ts';
import { surveyOf } from '../../src/engine/navigation/survey.ts';
import { Tile } from '../../src/physics/grid.ts';
import { createWorld } from '../../src/run/floors.ts';
import { draftsOf, generateFloor, RESERVE_SEED } from '../../src/run/generation/generator.ts';
import { siteAt } from '../../src/run/generation/plan.ts';
import { planning } from '../../src/run/generation/planning.ts';
import { scene } from '../support/scene.ts';
import { FLOORS, faultsAt, faultsOfSeed, locationsOf } from './floor-faults.ts';
import { tumblesAt } from './floor-tumbles.ts';

const levelAt = (seed, request) => generateFloor(seed, request).level;
const count = (level, marks) => level.marks.filter((mark) => marks.includes(mark)).length;
const GROTTO = { zone: 'grottoes', depth: 4 };

test('a small sweep, of every floor in every shape, finds no fault', () => {
  const seeds = ['1', '2', '3', '', 'ünïcode 種'];
  assert.equal(seeds.flatMap(faultsOfSeed), []);
});

test('random input with every move never leaves the map, passes a shut door or sticks in a machine', () => {
  const seen = new Set();
  assert.equal(
    faultsAt('1', locationsOf(0).slice(0, 5), (seed, floor) => tumblesAt(seed, floor, seen)),
    [],
  );
  for (const type of ['wallJump', 'dashJump', 'pogo', 'seal']) assert.ok(seen.has(type), type);
});

test('the seed and the request alone decide a floor', () => {
  const request = { ...GROTTO, shape: 'cavern', altars: 2, omen: 'flooded' };
  const first = levelAt('7', request);
  const changes = [{ depth: 5 }, { zone: 'furnace' }, { shape: 'ring' }, { omen: null }];
  const others = [
    levelAt('8', request),
    ...changes.map((change) => levelAt('7', { ...request, ...change })),
  ];
  assert.equal(levelAt('7', request), first);
  assert.is(first.name, 'Grottoes 4');
  for (const other of others) assert.not.equal(other.tiles, first.tiles);
});

test('an omen that is not drawn changes nothing', () => {
  assert.equal(levelAt('7', { ...GROTTO, omen: 'hunted' }), levelAt('7', GROTTO));
});

test('the first floor varies in shape and company, with no heavy and at most one machine that hurts', () => {
  const floors = [...'abcdefghijkl'].map((seed) => createWorld({ seed, depth: 1, level: null }));
  const kindsOf = (traitOf) => new Set(floors.map(traitOf)).size;
  assert.is(
    kindsOf(({ route }) => route[0].shape),
    4,
  );
  assert.ok(
    kindsOf(({ enemies }) => `${[...new Set(enemies.map(({ type }) => type))].sort()}`) >= 4,
  );
  for (const { level, enemies } of floors) {
    assert.is(level.setPiece, null);
    assert.not.ok(enemies.some(isMassive));
    assert.ok(level.solids.filter(({ flags }) => flags !== Tile.platform).length <= 1);
  }
});

test('at least two floors in three have machines, and every kind is met', () => {
  const types = ['1', '2'].flatMap((seed) =>
    FLOORS.map((floor) => levelAt(seed, floor).solids.map(({ type }) => type)),
  );
  assert.ok(3 * types.filter(({ length }) => length > 0).length >= 2 * types.length);
  assert.equal([...new Set(types.flat())].sort(), ['crusher', 'ferry', 'lift', 'saw']);
});

test('a flood covers much of the floor, and overgrowth leaves little that will not burn', () => {
  const request = { zone: 'catacombs', depth: 2 };
  const share = (omen, mark) => {
    const { level, survey } = generateFloor('7', { ...request, omen });
    return count(level, mark) / survey.reachableGround.length;
  };
  assert.ok(share(null, '}') < 0.1 && share('flooded', '}') > 0.2);
  assert.ok(share(null, ';') < 0.15 && share('overgrown', ';') > 0.2);
  const overgrown = levelAt('7', { ...request, omen: 'overgrown' });
  assert.ok(count(overgrown, '+') > count(overgrown, '='));
});

test('the survey that comes with a floor is true of the finished level', () => {
  const { level, survey } = generateFloor('3', { zone: 'furnace', depth: 7 });
  assert.equal(survey.reachableGround, surveyOf(level, false).reachableGround);
  assert.ok(survey.reachableGround.length > 200);
});

test('the reserve seed has a sound draft of every floor in every shape', () => {
  for (const floor of FLOORS) {
    for (const shape of SHAPE_IDS)
      assert.ok(
        finish(draftsOf(RESERVE_SEED, { ...floor, shape, altars: 2 })),
        `${floor.zone} ${shape}`,
      );
  }
});

test('every plan is one line of rooms, which only the short cut and a locked room lie off', () => {
  for (const shape of SHAPE_IDS) {
    for (const hasSetPiece of [false, true]) {
      const { sites, links } = finish(planning({ ...GROTTO, shape }, hasSetPiece, stream(shape)));
      const line = sites.filter(({ kind }) => kind !== 'keep' && kind !== 'shortcut');
      const ways = links.filter(({ from, to }) => siteAt(line, from) && siteAt(line, to));
      const doorsOf = (site) =>
        ways.filter(({ from, to }) => [from, to].some((end) => siteAt(line, end) === site)).length;
      const ends = line.filter((site) => doorsOf(site) !== 2).map(({ kind }) => kind);
      assert.equal(ends.sort(), ['gate', 'hall'], shape);
      assert.is(
        line.some(({ kind }) => kind === 'stage'),
        hasSetPiece,
      );
    }
  }
});

test('a shaft is tall, a gallery long, and only a ring has a locked altar', () => {
  const levels = Object.fromEntries(
    SHAPE_IDS.map((shape) => [shape, levelAt('1', { ...GROTTO, shape })]),
  );
  assert.ok(levels.shaft.height > 70);
  assert.ok(levels.gallery.width > 5 * levels.gallery.height);
  assert.equal(
    SHAPE_IDS.map((shape) => levels[shape].altars[0].kind),
    ['sealed', 'sealed', 'sealed', 'sealed', 'locked'],
  );
});

test('there is no elite on the first floor, and there are three on the last', () => {
  const elites = ([zone, depth]) =>
    levelAt('1', { zone, depth }).enemies.filter(({ effects }) => ELITE_IDS.includes(effects?.[0]))
      .length;
  const floors = [
    ['catacombs', 1],
    ['catacombs', 2],
    ['grottoes', 5],
    ['furnace', 8],
  ];
  assert.equal(floors.map(elites), [0, 1, 2, 3]);
});

test('every kind on a roster is met within a few seeds', () => {
  for (const floor of FLOORS) {
    const unmet = new Set(
      ZONES[floor.zone].floors[(floor.depth - 1) % 3].roster.map(({ type }) => type),
    );
    for (let seed = 1; seed <= 12 && unmet.size > 0; seed++)
      for (const { type } of levelAt(String(seed), floor).enemies) unmet.delete(type);
    assert.equal([...unmet], [], `${floor.zone} ${floor.depth}`);
  }
});

test('the pools of the second zone are of acid, and those of the third of lava', () => {
  const pools = (depth) => [
    ...new Set(scene(null, { depth }).world.level.marks.join('').match(/[~8]/g)),
  ];
  assert.equal([5, 8].map(pools), [['8'], ['~']]);
});

test.run();
