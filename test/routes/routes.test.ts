import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BOSS_IDS } from '../../src/content/enemies/bestiary.ts';
import { OMEN_IDS } from '../../src/content/index.ts';
import { REWARDS } from '../../src/content/rewards.ts';
import { ZONES } from '../../src/content/zones/zones.ts';
import { takeExit } from '../../src/run/floors.ts';
import { allLocations, onwardFrom } from '../../src/run/route.ts';
import { labelOf } from '../../src/ui/text/route.ts';
import { countOf } from '../enemies/support.ts';
import { upTo } from '../support/play.ts';
import { ofType, scene, statusesOf } from '../support/scene.ts';

const SEEDS = upTo(40).map(String);
const valuesOf = (field) =>
  [...new Set(SEEDS.flatMap(allLocations).flatMap((place) => place[field] ?? []))].sort();

/** A run that has just taken the first exit, of any seed, that leads to such a place. */
function arriveAt(fits) {
  for (const seed of SEEDS) {
    const made = scene(null, { seed, keepLoot: true });
    const exit = made.world.onward.findIndex(fits);
    if (exit < 0) continue;
    made.player.hp = 50;
    takeExit(made.world, exit);
    return made;
  }
  throw new Error('no seed leads there');
}

test('the routes take in every zone, boss and omen, and five shapes', () => {
  assert.equal(
    [valuesOf('zone'), valuesOf('boss'), valuesOf('omen')],
    [Object.keys(ZONES).sort(), BOSS_IDS, OMEN_IDS],
  );
  assert.is(valuesOf('shape').length, 5);
});

test('two exits never promise the same, and every route ends at Vitium', () => {
  for (const seed of SEEDS)
    for (const place of allLocations(seed)) {
      const [first, second] = onwardFrom(seed, place);
      if (!first) assert.equal([place.depth, place.boss], [9, 'vitium']);
      if (second) assert.is.not(first.reward, second.reward);
      if (place.stage === 'floor') assert.ok(second);
    }
});

test('each exit gives what its label says', () => {
  const promising = (wanted) => arriveAt(({ reward }) => reward === wanted);
  assert.is(promising('gold').player.gold, 25);
  assert.is(promising('healing').player.hp, 80);
  assert.equal(
    [promising('altar').world.altars.length, promising('gold').world.altars.length],
    [2, 1],
  );
  const { world, player } = promising('weapon');
  assert.ok(world.loot.some(({ tier, x }) => tier === 2 && Math.abs(x - player.x / 1000) < 6));
});

test('each reward has its words', () => {
  const words = (reward, depth) =>
    labelOf('1', 'catacombs', { depth, zone: 'catacombs', stage: 'floor', reward })[1][0];
  assert.equal(
    [words('weapon', 5), words('weapon', 7), words('gold', 4), words('healing', 2)],
    ['weapon II', 'weapon III', '35 gold', 'heal 30%'],
  );
  assert.match(words('altar', 2), /^(fire|frost|storm|venom|iron|wind) altar$/);
});

test('a new reward is one entry: exits draw it, name it and pay it', () => {
  REWARDS.vigour = {
    drawnFor: ['floor', 'shop'],
    label: () => ({ text: 'vigour' }),
    pay: ({ heroes: [player] }) => Object.assign(player, { maxHp: 123 }),
  };
  try {
    const { world, player } = arriveAt(({ reward }) => reward === 'vigour');
    assert.is(player.maxHp, 123);
    assert.is(labelOf(world.seed, world.zone, world.route.at(-1))[1][0], 'vigour');
    assert.is(onwardFrom(world.seed, world.route.at(-1)).length, 2);
  } finally {
    delete REWARDS.vigour;
  }
});

test('on a dark floor the torches are out, and the omen ends with the floor', () => {
  const { world, player } = arriveAt(({ omen }) => omen === 'dark');
  assert.is(countOf(world, 'torch'), 0);
  assert.ok(world.enemies.filter((enemy) => statusesOf(enemy) === 'asleep').length >= 3);
  takeExit(world, 0);
  assert.not.ok(player.effects.some(({ id }) => id === 'dark'));
});

test('on a hunted floor a hunter sets out after 40 seconds, and no more than two are ever out', () => {
  const { world, run } = arriveAt(({ omen }) => omen === 'hunted');
  const hunters = () =>
    world.enemies.filter((enemy) => statusesOf(enemy).includes('hunter')).length;
  run('hp 100000; wait 2390');
  assert.is(hunters(), 0);
  assert.is(ofType(run('wait 70'), 'news').length, 1);
  assert.is(hunters(), 1);
  run('wait 7500', () => assert.ok(hunters() <= 2));
});

test.run();
