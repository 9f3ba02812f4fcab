import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Button } from '../../src/core/buttons.ts';
import { moveBody } from '../../src/physics/body.ts';
import { MISS } from '../../src/physics/box.ts';
import { findContacts } from '../../src/physics/contacts.ts';
import { dispose } from '../../src/physics/disposal.ts';
import { FOOTING, Tile, tileAt, tilesUnder } from '../../src/physics/grid.ts';
import { sweepX, sweepY, wallAlong } from '../../src/physics/sweep.ts';
import { walk, walkerAt } from '../../src/physics/walker.ts';
import { step } from '../../src/run/step.ts';
import { prepared, upTo } from '../support/play.ts';
import { levelOf, ofType } from '../support/scene.ts';

const [WIDTH, HEIGHT] = [13, 9];
const START = { x: 6, y: 4 };
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 200 });
const int = (min, max) => fc.integer({ min, max });
const many = (item, length) => fc.array(item, { minLength: length, maxLength: length });

/** A room of random tiles, with the player in its middle. */
const rooms = many(many(fc.constantFrom(...'........###=H^'), WIDTH), HEIGHT).map((rows) =>
  rows.map((row, y) => row.map((mark, x) => (x === START.x && y === START.y ? '@' : mark))),
);
const drawn = (rows) => rows.map((row) => row.join('')).join('\n');
const flipped = (rows) => rows.map((row) => row.toReversed());
const boxes = fc.record({
  x: int(6400, 6600),
  y: int(4400, 4600),
  halfWidth: int(1, 400),
  halfHeight: int(1, 400),
});
const speeds = fc.oneof(int(-1500, 1500), int(-1_000_000, 1_000_000));
const play = many(fc.tuple(int(0, 2 * Button.creep - 1), int(1, 12)), 25).map((chords) =>
  chords.flatMap(([buttons, ticks]) => Array(ticks).fill(buttons)),
);
const gaits = fc.record({ speed: int(100, 240), groundSpeed: int(80, 240), airJumps: int(0, 1) });

const swapSides = (buttons) =>
  (buttons & ~(Button.left | Button.right)) |
  (buttons & Button.left ? Button.right : 0) |
  (buttons & Button.right ? Button.left : 0);
const inWall = (grid, box, dx = 0, dy = 0) => (tilesUnder(grid, box, dx, dy) & Tile.solid) !== 0;

test('at any speed a sweep passes through no wall, and stops short only against one', () => {
  check(rooms, boxes, speeds, fc.boolean(), (rows, box, speed, sideways) => {
    const grid = levelOf(drawn(rows));
    const moved = sideways ? sweepX(grid, box, speed) : sweepY(grid, box, speed, Tile.solid);
    const blockedAt = (distance) =>
      sideways ? inWall(grid, box, distance) : inWall(grid, box, 0, distance);
    assert.ok(moved * speed >= 0 && Math.abs(moved) <= Math.abs(speed));
    for (let gone = 0; gone < Math.min(Math.abs(moved), 20_000); gone += 250)
      assert.not.ok(blockedAt(gone * Math.sign(speed)));
    assert.not.ok(blockedAt(moved));
    assert.ok(moved === speed || blockedAt(moved + Math.sign(speed)));
  });
});

test('at any speed a fall stops on a platform, and a rise passes through it', () => {
  const grid = levelOf('.\n.\n=\n.\n.');
  check(int(2000, 1_000_000), (speed) => {
    assert.is(sweepY(grid, walkerAt({ x: 0, y: 4 }), -speed, FOOTING), -1000);
    assert.is(sweepY(grid, walkerAt({ x: 0, y: 0 }), speed, FOOTING), Math.min(speed, 4100));
  });
});

test('no body ends inside a wall, however it is thrown', () => {
  check(rooms, boxes, many(fc.tuple(speeds, speeds, speeds), 10), (rows, box, throws) => {
    const grid = levelOf(drawn(rows));
    const body = { ...box, grounded: false };
    for (const [vx, vy, push] of throws) {
      moveBody(grid, Object.assign(body, { vx, vy, push }), FOOTING);
      assert.not.ok(inWall(grid, body));
    }
  });
});

test('a line meets its first wall no later than any point on it is inside one', () => {
  check(rooms, int(-3000, 16_000), int(-3000, 12_000), (rows, x1, y1) => {
    const grid = levelOf(drawn(rows));
    const solidAt = (share) =>
      tileAt(
        grid,
        Math.floor(6.5 + (x1 / 1000 - 6.5) * share),
        Math.floor(4.5 + (y1 / 1000 - 4.5) * share),
      ) === Tile.solid;
    const firstSolid =
      upTo(201)
        .map((index) => index / 200)
        .find(solidAt) ?? MISS;
    assert.ok(wallAlong(grid, { x0: 6500, y0: 4500, x1, y1 }) <= firstSolid + 1e-9);
  });
});

test('walking left mirrors walking right, and never enters a wall', () => {
  check(rooms, play, gaits, (rows, inputs, mobility) => {
    const [grid, mirror] = [rows, flipped(rows)].map((room) => levelOf(drawn(room)));
    const [walker, image] = [walkerAt(START), { ...walkerAt(START), facing: -1 }];
    for (const buttons of inputs) {
      assert.is(
        walk(grid, walker, buttons, mobility),
        walk(mirror, image, swapSides(buttons), mobility),
      );
      assert.ok(WIDTH * 1000 - image.x === walker.x && image.y === walker.y);
      assert.not.ok(inWall(grid, walker));
    }
  });
});

test('a whole fight on the left mirrors the same fight on the right', () => {
  const weapons = fc.constantFrom('sword', 'knife', 'bow');
  const foes = fc.constantFrom(
    'dummy',
    'skeleton',
    'archer',
    'guard',
    'bat',
    'boar',
    'toad',
    'turret',
  );
  check(rooms, play, weapons, foes, int(1, 4), (room, inputs, weapon, foe, distance) => {
    const rows = [...room.map((row) => [...row]), [...'#'.repeat(WIDTH)]];
    rows[START.y][START.x + distance] = '.';
    const kit = `give dagger 2 20; give ${weapon} 2; weapon ${weapon}; upgrade ${weapon}; hp 9999`;
    const one = prepared(`${kit}; spawn ${foe} ${distance}`, drawn(rows)).world;
    const other = prepared(`${kit}; spawn ${foe} ${-distance}`, drawn(flipped(rows))).world;
    other.heroes[0].facing = -1;
    const state = ({ heroes: [player], enemies, hitboxes }, place) =>
      [
        ...[player, ...enemies].flatMap(({ x, y, hp }) => [place(x), y, hp]),
        hitboxes.length,
      ].join();
    for (const buttons of inputs) {
      step(one, buttons);
      step(other, swapSides(buttons));
      assert.is(
        state(other, (x) => WIDTH * 1000 - x),
        state(one, (x) => x),
      );
    }
  });
});

test('the broad phase finds exactly what comparing every pair finds', () => {
  const box = {
    x: int(-9000, 40_000),
    y: int(0, 4000),
    halfWidth: int(0, 6000),
    halfHeight: int(0, 2000),
  };
  const sensors = many(
    fc.record({ ...box, mask: int(0, 3), struck: fc.array(int(0, 29), { maxLength: 4 }) }),
    10,
  );
  check(sensors, many(fc.record({ ...box, team: int(1, 2) }), 30), (sensorList, bodies) => {
    const colliders = bodies.map((body, id) => ({ ...body, id }));
    const touch = (a, b) =>
      Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth &&
      Math.abs(a.y - b.y) < a.halfHeight + b.halfHeight;
    const expected = sensorList.flatMap((sensor) =>
      colliders
        .filter(
          (collider) =>
            touch(sensor, collider) &&
            sensor.mask & collider.team &&
            !sensor.struck.includes(collider.id),
        )
        .map((collider) => ({ sensor, collider })),
    );
    assert.equal(findContacts(sensorList, colliders), expected);
  });
});

test('disposal keeps the order, tells of each finished thing once, and may add more', () => {
  check(fc.uniqueArray(fc.nat()), (numbers) => {
    const isOdd = (number) => number % 2 === 1;
    const things = [...numbers];
    dispose(things, isOdd, (thing) => things.push(-thing));
    assert.equal(things, [
      ...numbers.filter((n) => !isOdd(n)),
      ...numbers.filter(isOdd).map((n) => -n),
    ]);
  });
});

test('an enemy that three arrows kill in one step is disposed once, and pays once', () => {
  const { run, world, player } = prepared('spawn skeleton 1; weapon bow; upgrade bow');
  Object.assign(world.enemies[0], { hp: 1, gold: 5 });
  assert.is(ofType(run('heavy'), 'kill').length, 1);
  assert.is(ofType(run('wait 60'), 'kill').length, 0);
  assert.equal([world.enemies, player.kills, player.gold], [[], 1, 5]);
});

test.run();
