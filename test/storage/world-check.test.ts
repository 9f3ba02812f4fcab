import { readdirSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { convertWorld1 } from '../../src/storage/migrations/world-1.ts';
import { checkWorld } from '../../src/storage/world-check.ts';
import { read } from '../support/home.ts';

function worldOf(fixture) {
  const folder = `test/fixtures/0.1.0/${fixture}/saves`;
  return JSON.parse(read(`${folder}/${readdirSync(folder).sort()[0]}`)).save.world;
}

test('each world of 0.1.0 passes the check once it is converted', () => {
  for (const fixture of ['mid-floor', 'shop', 'mid-boss', 'custom-map'])
    assert.not.throws(() => checkWorld(convertWorld1(worldOf(fixture))), undefined, fixture);
});

test('a world that was not converted, or was converted badly, is refused by name', () => {
  assert.throws(() => checkWorld(worldOf('mid-boss')), /is missing/);
  const faults = [
    [(world) => delete world.heroes[0].gold, /player.gold is missing/],
    [(world) => Object.assign(world.heroes[0], { hp: Number.NaN }), /heroes.0.hp is NaN/],
    [(world) => Object.assign(world.enemies[0], { type: 'gone' }), /cannot be played on/],
  ];
  for (const [spoil, message] of faults) {
    const world = convertWorld1(worldOf('mid-boss'));
    spoil(world);
    assert.throws(() => checkWorld(world), message);
  }
});

test.run();
