import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ZONES } from '../../src/content/zones/zones.ts';
import { SHORTEST_WARNING } from '../../src/engine/actors/enemy-definition.ts';
import { createWorld } from '../../src/run/floors.ts';
import { step } from '../../src/run/step.ts';
import { levelWith } from '../support/machines.ts';
import { cellsAdded, cellsIn, drawn } from '../support/screen.ts';
import { isRed } from './glance.ts';

const ROOM = `${'..........\n'.repeat(6)}.@........\n##########`;

function worldWith(type) {
  const level = levelWith(ROOM, { type, x: 4, y: 4, width: 2, height: 1, to: { x: 4, y: 1 } });
  return Object.assign(createWorld({ seed: '1', depth: 1, level }), { loot: [] });
}

test('the ground under a crusher is red for half a second before it falls, and not before', () => {
  const world = worldWith('crusher');
  const isWarned = () =>
    cellsIn(drawn(world), world).some(({ row, fill }) => row === 0 && isRed(fill));
  const warned = Array.from({ length: world.level.solids[0].pause }, () => {
    const before = isWarned();
    step(world, 0);
    return before;
  });
  assert.equal([warned[0], warned.length - warned.indexOf(true)], [false, SHORTEST_WARNING]);
});

test('each zone has its own make of lift, ferry, crusher and saw', () => {
  for (const type of ['lift', 'ferry', 'crusher', 'saw']) {
    const inks = Object.keys(ZONES).map((zone) => {
      const world = { ...worldWith(type), zone };
      const bare = { ...world, level: { ...world.level, solids: [] } };
      return JSON.stringify(cellsAdded(world, bare).filter(({ row }) => row === 3));
    });
    assert.is(new Set(inks).size, inks.length, type);
  }
});

test.run();
