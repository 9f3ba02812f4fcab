// Random rooms, with random machines going through them and through each other.

import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Button } from '../../src/core/buttons.ts';
import { cellOf } from '../../src/core/units.ts';
import { machineAt } from '../../src/engine/machines/machine.ts';
import { flood } from '../../src/engine/navigation/ground.ts';
import { emptyLevel } from '../../src/engine/terrain/level.ts';
import { actorsIn, hashOf } from '../../src/engine/world.ts';
import { bodyOf, moveBody } from '../../src/physics/body.ts';
import { gapUp } from '../../src/physics/box.ts';
import { moveSolid, moveSolids } from '../../src/physics/carrying.ts';
import { FOOTING, placeOf, Tile, tilesUnder, withoutSolids } from '../../src/physics/grid.ts';
import { walkAhead } from '../../src/physics/look-ahead.ts';
import { PLAIN_MOBILITY, walk, walkerAt } from '../../src/physics/walker.ts';
import { step } from '../../src/run/step.ts';
import { checkShape } from '../../src/storage/world-check.ts';
import { levelWith } from '../support/machines.ts';
import { scene } from '../support/scene.ts';

const [WIDTH, HEIGHT] = [15, 9];
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 120 });
const int = (min, max) => fc.integer({ min, max });
const many = (item, length) => fc.array(item, { minLength: length, maxLength: length });

const rooms = many(many(fc.constantFrom(...'..............##=H'), WIDTH), HEIGHT - 1).map(
  (rows) => [
    ...rows.map((row, y) =>
      row.map((mark, x) => (x === 6 && y === 0 ? '@' : y === 0 ? '.' : mark)),
    ),
    [...'#'.repeat(WIDTH)],
  ],
);
/** More than four are found through the broad phase. None begins in the top row, where the hero does. */
const fleets = fc.array(
  fc
    .tuple(
      fc.constantFrom('lift', 'crusher', 'crusher'),
      int(1, 3),
      int(0, 12),
      int(1, 7),
      fc.boolean(),
      int(0, 12),
    )
    .map(([type, width, x, y, isLevel, end]) => ({
      ...{ type, width, x, y },
      to: isLevel ? { x: end, y } : { x, y: 1 + (end % 8) },
    })),
  { minLength: 1, maxLength: 7 },
);
const play = many(fc.tuple(int(0, 63), int(1, 25)), 25).map((chords) =>
  chords.flatMap(([buttons, ticks]) => Array(ticks).fill(buttons)),
);

const drawn = (rows) => rows.map((row) => row.join('')).join('\n');
const isInWall = (grid, box) => (tilesUnder(grid, box) & Tile.solid) !== 0;

test('no solid leaves a walker in rock or in a solid, or moves one through a wall', () => {
  const met = { rides: 0, pushes: 0, crushes: 0 };
  check(rooms, fleets, play, (rows, machines, inputs) => {
    const level = levelWith(drawn(rows), ...machines);
    const walker = walkerAt(level.spawn);
    for (const buttons of inputs) {
      const { x, y, riding } = walker;
      const crushes = moveSolids(level, [walker]);
      if (crushes.some(({ isFreed }) => !isFreed)) return;
      assert.not.ok(isInWall(level, walker));
      const isMoved = walker.x !== x || walker.y !== y;
      // Two solids may take it round a corner, but by less than the thickness of a wall.
      if (crushes.length === 0)
        assert.ok(Math.abs(walker.x - x) + Math.abs(walker.y - y) <= 400 * machines.length);
      if (isMoved) met[crushes.length > 0 ? 'crushes' : riding ? 'rides' : 'pushes']++;
      const open = flood(withoutSolids(level), level.spawn, Tile.solid);
      assert.ok(open[placeOf(level, cellOf(walker))], 'it is in a pocket that no way leads to');
      walk(level, walker, buttons, PLAIN_MOBILITY);
      assert.not.ok(isInWall(level, walker));
      const lift = level.solids.find(({ id }) => id === walker.riding);
      if (lift) assert.is(gapUp(lift, walker), 0);
    }
  });
  assert.ok(
    Object.values(met).every((count) => count > 10),
    JSON.stringify(met),
  );
});

test('at any speed a solid passes through no body, and a body through no solid', () => {
  check(int(1, 30_000), fc.boolean(), fc.boolean(), (speed, isLevel, doesSolidMove) => {
    const grid = emptyLevel('', 80, 80);
    const solid = machineAt(
      { type: 'crusher', x: 40, y: 40, width: 1, height: 1, to: { x: 40, y: 40 } },
      1,
    );
    grid.solids = [solid];
    const along = isLevel ? 'x' : 'y';
    const body = bodyOf({ ...solid, halfWidth: 10, halfHeight: 10, [along]: solid[along] + 900 });
    if (doesSolidMove) moveSolid(grid, solid, isLevel ? speed : 0, isLevel ? 0 : speed, [body]);
    else moveBody(grid, Object.assign(body, { [`v${along}`]: -speed }), FOOTING);
    assert.is(body[along] - solid[along], Math.max(510, 900 - speed));
  });
});

const swapSides = (buttons) => (buttons & ~3) | ((buttons & 1) << 1) | ((buttons & 2) >> 1);

test('among machines, left mirrors right', () => {
  check(rooms, fleets, play, (rows, machines, inputs) => {
    const flip = ({ x, ...rest }, width) => ({ ...rest, x: WIDTH - x - width });
    const mirrored = machines.map((site) => ({
      ...flip(site, site.width),
      to: flip(site.to, site.width),
    }));
    const [one, other] = [
      levelWith(drawn(rows), ...machines),
      levelWith(drawn(rows.map((row) => row.toReversed())), ...mirrored),
    ];
    const [left, right] = [walkerAt(one.spawn), { ...walkerAt(other.spawn), facing: -1 }];
    for (const buttons of inputs) {
      // On the very middle line, nothing can tell a crushed body which way to go.
      const isTie = 2 * left.x === WIDTH * 1000;
      const isSpared = walkAhead(one, left, buttons, PLAIN_MOBILITY);
      walkAhead(other, right, swapSides(buttons), PLAIN_MOBILITY);
      if (isTie && !isSpared) return;
      assert.equal([WIDTH * 1000 - right.x, right.y, right.riding], [left.x, left.y, left.riding]);
    }
  });
});

test('a world that is saved among machines goes on with the same hashes, and nothing is left in a wall', () => {
  let savedOnLift = 0;
  fc.assert(
    fc.property(rooms, fleets, play, (rows, machines, inputs) => {
      const { world, run } = scene(levelWith(drawn(rows), ...machines), { keepLoot: true });
      run(
        'hp 9999; spawn skeleton 3 -3; spawn barrel -2 -3; spawn spider -4 -5; spawn bat 5 -2; give bomb 1 9',
      );
      let twin = null;
      for (const [tick, held] of inputs.entries()) {
        const buttons = held | (tick % 50 === 0 ? Button.throw : 0);
        step(world, buttons);
        const bodies = [...actorsIn(world), ...world.loot.flatMap(({ body }) => body ?? [])];
        for (const body of bodies) assert.not.ok(isInWall(world.level, body), body.type);
        if (twin) step(twin, buttons);
        else if (bodies.some(({ riding }) => riding)) {
          twin = JSON.parse(JSON.stringify(world));
          checkShape(twin);
          savedOnLift++;
        }
        if (twin && tick % 20 === 0) assert.is(hashOf(twin), hashOf(world));
      }
    }),
    { seed: 1, numRuns: 50 },
  );
  assert.ok(savedOnLift > 15, `${savedOnLift}`);
});

test.run();
