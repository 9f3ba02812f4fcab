import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ELEMENT_IDS } from '../../src/content/index.ts';
import { between, pick, stream } from '../../src/core/random.ts';
import { touchCell } from '../../src/engine/effects/afflicting.ts';
import { exitPlaces, surveyOf } from '../../src/engine/navigation/survey.ts';
import { tileKindAt } from '../../src/engine/terrain/changes.ts';
import { copyOfLevel } from '../../src/engine/terrain/level.ts';
import { hashOf } from '../../src/engine/world.ts';
import { step } from '../../src/run/step.ts';
import { upTo } from '../support/play.ts';
import { ofType, scene } from '../support/scene.ts';

const cellsOf = ({ width, height }) =>
  upTo(width * height).map((place) => ({ x: place % width, y: Math.floor(place / width) }));

/** A jumble of all that reacts, with the player walled off from it. */
function jumble(seed) {
  const random = stream(String(seed), 'jumble');
  const marks = [...'....;;;//++}}}GG&#LOOBSUFZ'];
  const rows = upTo(10).map(
    () =>
      `.#${upTo(30)
        .map(() => pick(random, marks))
        .join('')}`,
  );
  const made = scene([...rows, '@#'.padEnd(32, '#'), '#'.repeat(32)].join('\n'));
  made.run('hp 100000');
  for (const _ of upTo(40))
    touchCell(
      made.world,
      { x: between(random, 2, 31), y: between(random, 2, 11) },
      pick(random, ELEMENT_IDS),
    );
  return made;
}

test('random elements on random terrain always settle', () => {
  for (const seed of upTo(30)) {
    const { run, world } = jumble(seed);
    assert.ok(ofType(run('wait 3000'), 'tile').length > 10, `nothing happened in ${seed}`);
    assert.equal(
      run('wait 300').filter(({ type }) => type === 'tile' || type === 'hit'),
      [],
      `seed ${seed}`,
    );
    assert.equal(world.hitboxes, []);
  }
});

test('a world that is saved in the middle of a fire goes on as the unbroken one does', () => {
  for (const seed of upTo(10)) {
    const { run, world } = jumble(seed);
    run(`wait ${20 + 13 * seed}`);
    const twin = JSON.parse(JSON.stringify(world));
    for (const _ of upTo(400)) assert.equal(step(twin, 0), step(world, 0));
    assert.is(hashOf(twin), hashOf(world));
  }
});

test('ten seconds after every element has met all that reacts on a floor, its exits can be reached', () => {
  for (const seed of upTo(12)) {
    const { run, world } = scene(null, {
      seed: `reach ${seed}`,
      depth: [1, 2, 4, 5, 7, 8][seed % 6],
    });
    const random = stream(String(seed), 'elements');
    world.enemies = [];
    run('hp 100000');
    const reactive = cellsOf(world.level).filter(({ x, y }) => tileKindAt(world.level, x, y)?.on);
    for (const cell of reactive) touchCell(world, cell, pick(random, ELEMENT_IDS));
    for (const cell of reactive) touchCell(world, cell, 'fire');
    run('wait 600');
    const level = copyOfLevel(world.level);
    const { reached } = surveyOf(level, false);
    assert.ok(exitPlaces(level, reached).length > 0, `seed ${seed}`);
  }
});

test.run();
