import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { newEncounter } from '../../src/engine/encounters/encounter.ts';
import { writeJsonMap } from '../../src/maps/json-writer.ts';
import { vitium } from '../support/cli.ts';
import { fileOf } from '../support/home.ts';
import { levelOf, ofType, scene } from '../support/scene.ts';

const TRAP = String.raw`
  #..........I.#
  #@\..s.....I\#
  ####III#######
  ####^^^#######`;

const gatesIn = ({ level }) => level.marks.filter((mark) => mark === 'I').length;

for (const button of ['use', 'light'])
  test(`${button} works a lever, which opens the whole of the nearest gate and no other`, () => {
    const { world, run } = scene(TRAP);
    run(`wait 2; ${button}; wait 40`);
    assert.equal([gatesIn(world), world.enemies, world.props.length], [2, [], 1]);
  });

test('a gate that an encounter holds answers to no lever', () => {
  const { world, run } = scene(TRAP);
  const doors = [4, 5, 6].map((x) => ({ x, y: 1, tile: 'empty' }));
  world.encounters.push({ ...newEncounter('altarGuards', [world.enemies[0].id]), doors });
  run('wait 2; use; wait 5');
  assert.is(gatesIn(world), 3);
});

test('a gate with no lever opens when the room before it is cleared, room by room', () => {
  const { world, run } = scene(String.raw`
    ###################
    #...I...I..&..I..I#
    #@o.I.o.I..&o.I\oI#
    ###################`);
  const counts = [0, 1, 2].map(() => {
    run('wait 2');
    const before = gatesIn(world);
    world.enemies[0].hp = 0;
    return before;
  });
  // The lever's gate is the third, so its guard opens nothing.
  assert.equal([...counts, run('wait 2') && gatesIn(world)], [8, 6, 4, 4]);
  world.enemies[0].hp = 0;
  assert.equal([ofType(run('wait 2'), 'unseal').length, gatesIn(world)], [1, 2]);
});

const TWO_GATES = `
  ##################
  #.I.......I......#
  #.I...@...I\\...>.#
  ##################`;

function mapWith(lever) {
  const machines = [{ type: 'lever', x: 4, y: 1, ...lever }];
  const map = { ...JSON.parse(writeJsonMap(levelOf(TWO_GATES))), machines };
  return fileOf('gates.json', JSON.stringify(map));
}

test("a JSON map's lever opens the gates that it names, and check and the bot know it", async () => {
  const [far, near] = [mapWith({ opens: [{ x: 10, y: 2 }] }), mapWith({})];
  const [played, right, wrong] = await Promise.all([
    vitium(['--headless', '--json', '--map', far, fileOf('wait.txt', 'wait 1\n')]),
    vitium(['check', '--bot', far]),
    vitium(['check', near]),
  ]);
  assert.equal(played.json[0].machines[1], { type: 'lever', x: 4, y: 1 });
  assert.match(right.out, /the exit can be reached.*The bot wins/s);
  assert.match(wrong.out, /the exit cannot be reached/);
});

test('a lever that names a place with no gate is refused', async () => {
  const { status, err } = await vitium(['check', mapWith({ opens: [{ x: 7, y: 1 }] })]);
  assert.is(status, 1);
  assert.match(err, 'machines.0.opens.0: no gate touches (7, 1)');
});

test.run();
