// The sweep is only worth its verdict if it can fail. Each floor here is spoiled in one way.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../src/core/job.ts';
import { cellOf, centreOf, TILE } from '../../src/core/units.ts';
import { machineAt } from '../../src/engine/machines/machine.ts';
import { chartOf } from '../../src/engine/navigation/navigation.ts';
import { reachableFrom } from '../../src/engine/navigation/reach.ts';
import { surveyOf } from '../../src/engine/navigation/survey.ts';
import { cellsBeside } from '../../src/engine/terrain/changes.ts';
import { TILES, tileOfMark } from '../../src/engine/terrain/tile.ts';
import { createWorldAt } from '../../src/run/floors.ts';
import { proving } from '../../src/run/generation/proof.ts';
import { levelOf } from '../support/scene.ts';
import { comesBack, faultsOf } from './floor-faults.ts';
import { judgeSkill } from './floor-skill.ts';

function fill({ level }, { x, y }, height, mark) {
  for (let row = y; row < y + height; row++) {
    level.marks[row * level.width + x] = mark;
    level.tiles[row * level.width + x] = tileOfMark(mark).flags;
  }
}

/** A well too deep to jump out of, under the floor beside a cell. */
function digWell(world, { x, y }, bottom, lid = ' ') {
  for (const side of [-1, 0, 1]) fill(world, { x: x + 1 + side, y: y - 6 }, 6, '#');
  fill(world, { x: x + 1, y: y - 5 }, 5, ' ');
  fill(world, { x: x + 1, y: y - 5 }, 1, bottom);
  fill(world, { x: x + 1, y: y - 1 }, 1, lid);
}

const guardOf = ({ enemies, encounters }, altar) =>
  enemies.find(({ id }) => id === encounters[altar].members[0]);
const moveTo = (actor, { x, y }) => Object.assign(actor, { x: centreOf(x), y: centreOf(y) });
const beside = ({ x, y }, dx, dy = 0) => ({ x: x + dx, y: y + dy });

const OF_A_DESCENT = {
  'unreachable exit': (world) => fill(world, world.level.exits[1], 1, '#'),
  'unreachable chest': (world) => fill(world, world.chests[0], 1, '^'),
  'unreachable coins': (world) => fill(world, world.coins[0], 1, '#'),
  'no cache': (world) =>
    Object.assign(world, { coins: world.coins.slice(0, 4), chests: [world.chests[0]] }),
  'runs through rock': (world) => fill(world, cellOf(world.level.solids[0]), 1, '#'),
  'in the way of the saw': ({ level, loot }) =>
    level.solids.push(machineAt({ ...loot[0], type: 'saw', width: 1, height: 1, to: loot[0] }, 99)),
  'unreachable item': (world) => fill(world, world.loot[0], 1, '#'),
  'unreachable event': (world) => fill(world, world.level.eventSpot, 1, '#'),
  'trap at': (world) => digWell(world, world.level.spawn, ' '),
  'trap at .*, with all open': (world) => digWell(world, world.level.spawn, ' ', '&'),
  'no barrel by the cracked rock': (world) => fill(world, beside(world.level.spawn, 0, -1), 1, '&'),
  'no way out of the pit': (world) => digWell(world, world.level.spawn, '^'),
  'hazard by the start': (world) => fill(world, beside(world.level.spawn, 2), 1, '^'),
  'the bottom is open': (world) => fill(world, { x: 3, y: 0 }, 1, ' '),
  '1 exits': ({ level }) => level.exits.pop(),
  'too close together': ({ level }) => Object.assign(level.exits[1], beside(level.exits[0], 1)),
  'out of sight': (world) => fill(world, beside(world.level.exits[0], 5), 5, '#'),
  '7 enemies': ({ enemies }) => enemies.splice(7),
  'in a wall or on a hazard': (world) => fill(world, cellOf(world.enemies[0]), 1, '^'),
  'in harm from the start': (world) => fill(world, cellOf(world.enemies[0]), 1, 'G'),
  'too near the start': ({ enemies, level }) => moveTo(enemies[0], level.spawn),
  'barrel off its ground': ({ props }) => {
    props.find(({ type }) => type === 'barrel').y += TILE;
  },
  'no flat ground': (world) => fill(world, beside(world.level.eventSpot, 1), 1, '}'),
  'not left in peace': ({ enemies, level }) => moveTo(enemies[0], level.eventSpot),
  'sealed altar has a way in': ({ level }) => level.altars[0].doors.pop(),
  'sealed altar has a guard outside': (world) => moveTo(guardOf(world, 0), world.chests[0]),
  'sealed altar has a guard that could wander': (world) => guardOf(world, 0).effects.pop(),
  'sealed altar has 2 guards': ({ encounters }) => encounters[0].members.splice(2),
  'sealed altar has a place where one is stranded': (world) => {
    for (const cell of cellsBeside(cellOf(guardOf(world, 0)))) fill(world, cell, 1, '#');
  },
  'open altar has a guard that is no elite': (world) => guardOf(world, 1).effects.pop(),
  'open altar is far from its guard': (world) => moveTo(guardOf(world, 1), world.chests[0]),
};

const OF_A_RING = {
  'locked altar has a door in the wrong state': (world) =>
    fill(world, world.level.altars[0].doors[0], 1, ' '),
  'locked altar has a guard out of reach': (world) =>
    moveTo(guardOf(world, 0), world.level.altars[0]),
  'unreachable altar at .*, with all open': (world) => fill(world, world.level.altars[0], 1, '^'),
};

for (const [shape, spoilers] of Object.entries({ descent: OF_A_DESCENT, ring: OF_A_RING })) {
  const location = { zone: 'catacombs', depth: 2, stage: 'floor', shape, reward: 'altar' };
  const sound = createWorldAt('1', location);
  test(`the ${shape} has no fault until it is spoiled`, () => assert.equal(faultsOf(sound), []));
  for (const [fault, spoil] of Object.entries(spoilers)) {
    test(`the sweep reports a spoiled floor: ${fault}`, () => {
      const world = structuredClone(sound);
      spoil(world);
      assert.match(faultsOf(world).join('\n'), new RegExp(fault));
    });
  }
}

test('a short cut must save time by a move that is not plain', () => {
  const faultsWith = (row) => {
    const roomy = `#H${'.'.repeat(13)}H#\n`.repeat(5);
    const level = levelOf(
      `#H${'.'.repeat(13)}H#\n#H${'#'.repeat(13)}H#\n${`#H${'#'.repeat(13)}H#\n`.repeat(8)}${roomy}#H@${'.'.repeat(11)}>H#\n${row}\n${'#'.repeat(17)}`,
    );
    const chart = chartOf(level, false);
    return judgeSkill(level, chart, reachableFrom(chart, level.spawn), []).faults;
  };
  assert.equal(faultsWith('####~~~~~~~~~####'), ['no cache']);
  assert.equal(faultsWith('#######~~~#######'), ['no cache', 'no short cut']);
});

test('footing that goes for good, or for over ten seconds, is told from footing that comes back', () => {
  const { planks, crumblingLedge, crackedRock, fallenLedge } = TILES;
  assert.equal(
    [planks, crumblingLedge, crackedRock].map((kind) => comesBack(kind)),
    [true, true, false],
  );
  assert.not.ok(comesBack({ ...fallenLedge, after: { ticks: 601, becomes: 'platform' } }));
});

test('the proof opens each pocket alone, since one may be a trap until another is broken', () => {
  const isProved = (wall) => {
    const level = levelOf(`
      #........#
      #........#
      #@.......#
      ###&###H##
      ###.###H##
      ###.###H##
      ###.###H##
      ###.###H##
      ###..${wall}.H##
      ##########`);
    return finish(proving(level, surveyOf(level, false), [])) !== null;
  };
  assert.equal(['.', '&'].map(isProved), [true, false]);
});

test.run();
