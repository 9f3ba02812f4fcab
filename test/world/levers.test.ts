import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { newEncounter } from '../../src/engine/encounters/encounter.ts';
import { scene } from '../support/scene.ts';

const TRAP = String.raw`
  #..........I.#
  #@\..s.....I.#
  ####III#######
  ####^^^#######`;

const gatesIn = ({ level }) => level.marks.filter((mark) => mark === 'I').length;

for (const button of ['use', 'light'])
  test(`${button} works a lever, which opens the whole of the nearest gate and no other`, () => {
    const { world, run } = scene(TRAP);
    run(`wait 2; ${button}; wait 40`);
    assert.equal([gatesIn(world), world.enemies, world.props], [2, [], []]);
  });

test('a gate that an encounter holds answers to no lever', () => {
  const { world, run } = scene(TRAP);
  const doors = [4, 5, 6].map((x) => ({ x, y: 1, tile: 'empty' }));
  world.encounters.push({ ...newEncounter('altarGuards', [world.enemies[0].id]), doors });
  run('wait 2; use; wait 5');
  assert.is(gatesIn(world), 3);
});

test.run();
