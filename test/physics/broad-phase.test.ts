import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { stream } from '../../src/core/random.ts';
import { tiles } from '../../src/core/units.ts';
import '../../src/content/index.ts';
import { machineAt } from '../../src/engine/machines/machine.ts';
import { overlaps } from '../../src/physics/box.ts';
import { solidsNear } from '../../src/physics/broad-phase.ts';
import { trackOf } from '../../src/physics/solid.ts';
import { upTo } from '../support/play.ts';

test('among many solids, all whose tracks are in reach are found, in order, and few others', () => {
  const random = stream('broad phase');
  // Wider and taller than the buckets, so that squares share them.
  const cell = () => ({ x: random(600), y: random(150) });
  const solids = upTo(400).map((index) => {
    const { x, y } = cell();
    const to = index % 2 ? { x: x + random(300), y } : { x, y: y + random(20) };
    return machineAt({ type: 'lift', x, y, width: 1 + random(4), height: 1, to }, index + 1);
  });
  let [inReach, offered] = [0, 0];
  for (const _ of upTo(2000)) {
    const reach = random(tiles(2)) + 1;
    const point = { x: random(tiles(600)), y: random(tiles(150)) };
    const around = { ...point, halfWidth: reach, halfHeight: reach };
    const idsIn = (list) =>
      list.filter((one) => overlaps(trackOf(one), around)).map(({ id }) => id);
    const near = solidsNear(solids, point, reach);
    assert.equal(idsIn(near), idsIn(solids));
    inReach += idsIn(near).length;
    offered += near.length;
  }
  assert.ok(inReach > 500 && offered < 2000 * 40, `${inReach} in reach, ${offered} offered`);
});

test.run();
