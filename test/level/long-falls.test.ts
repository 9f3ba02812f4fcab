import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { pick, stream } from '../../src/core/random.ts';
import { skippingFalls } from '../../src/engine/navigation/long-falls.ts';
import { rehearse } from '../../src/engine/navigation/rehearsal.ts';
import { canRest, walkerResting } from '../../src/engine/navigation/resting.ts';
import { PLAIN_MOBILITY } from '../../src/physics/walker.ts';
import { upTo } from '../support/play.ts';
import { levelOf } from '../support/scene.ts';

const ROOMS = 12;

/** Compares every kind of plan from every resting place, and gives the ticks of those that land. */
function compareIn(rows) {
  const drawing = rows.join('\n');
  const level = levelOf(drawing);
  const shafts = new Map();
  const plans = upTo(9).flatMap((out) => [
    ['fall', out - 4, 0, 0],
    ...[0, 10].flatMap((delay) => [-7, 0, 7].map((runUp) => ['jump', out - 4, delay, runUp])),
  ]);
  const ticks = [];
  for (const place of level.tiles.keys()) {
    const from = { x: place % level.width, y: Math.floor(place / level.width) };
    if (!canRest(level, from.x, from.y)) continue;
    for (const [kind, dx, delay, runUp] of [...plans, ['drop', 0, 0, 0]]) {
      const plan = { kind, goal: { x: from.x + dx, y: from.y }, delay, runUp };
      const real = rehearse(level, plan, walkerResting(level, from));
      const walker = walkerResting(level, from);
      const known = rehearse(
        level,
        plan,
        walker,
        PLAIN_MOBILITY,
        skippingFalls(level, shafts, walker),
      );
      if (JSON.stringify(known) !== JSON.stringify(real))
        assert.equal(known, real, `${JSON.stringify([from, plan])} in\n${drawing}`);
      if (real) ticks.push(real.ticks);
    }
  }
  return ticks;
}

test('a long fall that is skipped ends as the real walker does, past walls, gaps, ladders and water', () => {
  const random = stream('falls', 'test');
  const ticks = upTo(ROOMS).flatMap(() => {
    const columns = upTo(7).map(() =>
      upTo(4).flatMap(() =>
        Array(pick(random, [1, 2, 15, 30])).fill(pick(random, '........##(=HH}^')),
      ),
    );
    return compareIn(upTo(60).map((y) => columns.map((column) => column[y] ?? '.').join('')));
  });
  assert.ok(ticks.filter((count) => count > 70).length > 200);
});

test('a fall of a thousand rows takes the walker under a hundred ticks', () => {
  const level = levelOf(['...', '#..', ...Array(1000).fill('...'), '###'].join('\n'));
  const walker = walkerResting(level, { x: 0, y: 1002 });
  const skip = skippingFalls(level, new Map(), walker);
  let flown = 0;
  const plan = { kind: 'fall', goal: { x: 1, y: 1002 }, delay: 0, runUp: 0 };
  const landing = rehearse(
    level,
    plan,
    walker,
    PLAIN_MOBILITY,
    (...now) => ++flown && skip(...now),
  );
  assert.equal(landing, rehearse(level, plan, walkerResting(level, { x: 0, y: 1002 })));
  assert.ok(landing.ticks > 2500 && flown < 100, `${flown}`);
});

test.run();
