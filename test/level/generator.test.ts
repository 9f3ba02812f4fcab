import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ELITE_IDS } from '../../src/content/index.ts';
import { SHAPE_IDS } from '../../src/content/zones/shapes.ts';
import { ZONES } from '../../src/content/zones/zones.ts';
import { finish } from '../../src/core/job.ts';
import { stream } from '../../src/core/random.ts';
import { surveyOf } from '../../src/engine/navigation/survey.ts';
import { draftsOf, generateFloor, RESERVE_SEED } from '../../src/run/generation/generator.ts';
import { LAYOUTS } from '../../src/run/generation/layouts.ts';
import { siteAt } from '../../src/run/generation/plan.ts';
import { scene } from '../support/scene.ts';
import { FLOORS, faultsOfSeed } from './floor-faults.ts';
import { isNear } from './floor-ways.ts';

const levelAt = (seed, request) => generateFloor(seed, request).level;
const count = (level, marks) => level.marks.filter((mark) => marks.includes(mark)).length;
const GROTTO = { zone: 'grottoes', depth: 4 };

test('a small sweep, of every floor in every shape, finds no fault', () => {
  const seeds = ['1', '2', '3', '', 'ünïcode 種'];
  assert.equal(seeds.flatMap(faultsOfSeed), []);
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

test('an omen that is not drawn changes nothing, and the first floor is always a descent', () => {
  assert.equal(levelAt('7', { ...GROTTO, omen: 'hunted' }), levelAt('7', GROTTO));
  const first = { zone: 'catacombs', depth: 1 };
  assert.equal(levelAt('7', { ...first, shape: 'ring' }), levelAt('7', first));
});

test('a flood covers much of the floor, and overgrowth leaves little that will not burn', () => {
  const request = { zone: 'catacombs', depth: 2 };
  const share = (omen, mark) => {
    const { level, survey } = generateFloor('7', { ...request, omen });
    return count(level, mark) / survey.reachableGround.length;
  };
  assert.ok(share(null, '}') < 0.1 && share('flooded', '}') > 0.3);
  assert.ok(share(null, ';') < 0.15 && share('overgrown', ';') > 0.35);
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

test('every shape but the shaft has a loop', () => {
  const { merges } = ZONES.catacombs.architecture;
  const loopsIn = (shape, seed) => {
    const plan = { sites: [], links: [], solid: [] };
    if (!LAYOUTS[shape](plan, merges, stream(seed))) return [];
    const rooms = plan.sites.filter(({ kind }) => kind !== 'keep');
    const ways = plan.links.filter(({ to, isSecret }) => !isSecret && siteAt(rooms, to));
    return [ways.length - rooms.length + 1];
  };
  for (const shape of SHAPE_IDS) {
    const loops = [...'abcdefghijklmnop'].flatMap((seed) => loopsIn(shape, seed));
    assert.ok(loops.length > 0, shape);
    assert.ok(
      loops.every((found) => (shape === 'shaft' ? found === 0 : found > 0)),
      shape,
    );
  }
});

test('a shaft is tall, a gallery long, and only a ring has a locked altar', () => {
  const levels = Object.fromEntries(
    SHAPE_IDS.map((shape) => [shape, levelAt('1', { ...GROTTO, shape })]),
  );
  assert.ok(levels.shaft.height > levels.shaft.width);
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

test('every kind on a roster is met, and a group stands side by side', () => {
  for (const { zone, depth } of FLOORS) {
    const { roster, groups = [] } = ZONES[zone].floors[(depth - 1) % 3];
    const { enemies } = levelAt('1', { zone, depth });
    const isMet = ({ type }) => enemies.some((enemy) => enemy.type === type);
    assert.ok(roster.every(isMet), `${zone} ${depth}`);
    const standsRound = (group, leader) =>
      group.every((type) =>
        enemies.some((enemy) => enemy.type === type && isNear(enemy, leader, 2 * group.length, 5)),
      );
    const isPlaced = (group) => enemies.some((leader) => standsRound(group, leader));
    assert.ok(groups.length === 0 || groups.some(isPlaced), `${zone} ${depth}`);
  }
});

test('the first zone has spikes, the second acid and the third lava', () => {
  const hazards = (depth) => [
    ...new Set(scene(null, { depth }).world.level.marks.join('').match(/[~^8]/g)),
  ];
  assert.equal([2, 5, 8].map(hazards), [['^'], ['8'], ['~']]);
});

test.run();
