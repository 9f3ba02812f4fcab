// The weapons as the player sees them.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  KEPT_SLOTS,
  KEPT_WEAPON_IDS,
  THROWN_WEAPON_IDS,
} from '../../src/content/weapons/armoury.ts';
import { frameOf } from '../../src/ui/frame.ts';
import { Ink } from '../../src/ui/palette.ts';
import { View } from '../../src/ui/view.ts';
import { prepared, upTo } from '../support/play.ts';
import { ofType, scene } from '../support/scene.ts';
import { cellsAdded } from '../support/screen.ts';

const air = (rows) => `${'.'.repeat(31)}\n`.repeat(rows);
const PERCH = `${air(9)}${'.'.repeat(15)}@\n${'.'.repeat(13)}=====\n${air(8)}${'#'.repeat(31)}`;
/** Ways to aim that leave the player in their cell, and where each points. */
const AIMS = {
  'right+creep': [1, 0],
  'left+creep': [-1, 0],
  up: [0, 1],
  'down+right+creep': [0, -1],
};
const TRAIL = '.';

const kit = (weapon, upgraded = false, tier = 1) =>
  `give ${weapon} ${tier}; weapon ${weapon}${upgraded ? `; upgrade ${weapon}` : ''}`;
const KITS = [
  ...KEPT_WEAPON_IDS.flatMap((weapon) => [kit(weapon), kit(weapon, true)]),
  ...THROWN_WEAPON_IDS.map((weapon) => kit(weapon)),
];

/** The cells of the held weapon and its strikes, less a blade's trail. A dead player shows neither. */
const weaponIn = (world, zoom = 1) =>
  cellsAdded(world, { ...world, outcome: 'died', hitboxes: [] }, zoom).filter(
    ({ column, row, glyph }) => (column !== 0 || row !== 0) && glyph !== TRAIL,
  );
const weaponAfter = (lines) => weaponIn(prepared(lines, PERCH).world);
const textOf = (cells) => cells.map(({ glyph }) => glyph).join('');

/** The weapon's cells after each tick of `lines`. */
function film(setup, lines) {
  const { run, world } = prepared(setup, PERCH);
  const frames = [];
  run(lines, () => frames.push(weaponIn(world)));
  return frames;
}

/** The plain text round the player, as a view that watched the whole script prints it. */
function closeUp(lines) {
  const { run, world } = scene(PERCH);
  const view = new View();
  run(lines, (events) => view.observe(world, events));
  const rows = frameOf(world, view)
    .split('\n')
    .map((row) => row.padEnd(80));
  const y = rows.findIndex((row) => row.includes('@'));
  const x = rows[y].indexOf('@');
  return rows
    .slice(y - 3, y + 4)
    .map((row) => row.slice(x - 7, x + 8))
    .join('\n');
}

const assertAllDiffer = (things) =>
  assert.equal(
    things.filter((thing, index) => things.indexOf(thing) !== index),
    [],
  );
const tipOf = (cells) => cells.reduce((far, cell) => (distance(cell) > distance(far) ? cell : far));
const distance = ({ column, row }) => Math.hypot(column / 2, row);
const degrees = ({ column, row }) => (Math.atan2(row, column / 2) * 180) / Math.PI;

test('plain text alone tells the weapon, its direction and its upgrade, at rest and in use', () => {
  for (const pose of ['; wait', '+light; wait 6']) {
    assertAllDiffer(
      KITS.flatMap((setup) =>
        Object.keys(AIMS).map((aim) => closeUp(`${setup}; wait 90; ${aim}${pose}`)),
      ),
    );
  }
});

test('at zoom 2, each weapon, direction and upgrade has a drawing of its own', () => {
  const drawing = (lines) =>
    weaponIn(prepared(lines, PERCH).world, 2)
      .map(({ column, row, glyph }) => `${column} ${row} ${glyph}`)
      .join();
  assertAllDiffer(
    KITS.flatMap((setup) => Object.keys(AIMS).map((aim) => drawing(`${setup}; ${aim}; wait`))),
  );
});

test('the held weapon is in the hand on the side faced, follows the player, and changes with the slot', () => {
  for (const setup of KITS) {
    for (const [lines, side] of [
      ['right 5; wait', 1],
      ['left 5; jump; wait 5', -1],
    ]) {
      const cells = weaponAfter(`${setup}; ${lines}`);
      assert.ok(
        cells.length > 0 &&
          cells.every(({ column, row }) => row === 0 && [1, 2, 3].includes(column * side)),
      );
    }
  }
  assert.equal(weaponAfter('weapon bow; weapon knife; weapon sword'), weaponAfter('wait'));
});

test('the held weapon sways while walking, and is still at rest', () => {
  const poses = (setup, lines) => new Set(film(setup, lines).map(textOf)).size;
  for (const setup of KITS)
    assert.equal([poses(setup, 'right 14'), poses(setup, 'wait 14')], [2, 1]);
});

test('a stab points the way that it goes, from just outside the player', () => {
  const stabs = Object.entries(AIMS).map(([aim, [dx, dy]]) => {
    const cells = weaponAfter(`weapon knife; ${aim}+light`);
    assert.ok(cells.every(({ column, row }) => Math.sign(column) === dx && Math.sign(row) === dy));
    return tipOf(cells).glyph;
  });
  assert.equal(stabs, ['>', '<', '^', 'v']);
});

test('a blade is drawn with its hilt beside a walking player, and one at a time however J is spammed', () => {
  for (const [weapon, hilt] of [
    ['sword', '+'],
    ['knife', ':'],
  ]) {
    for (const cells of film(
      kit(weapon, false, 3),
      'right+light 12; left+light 24; right+light 12',
    )) {
      const hilts = cells.filter(({ glyph }) => glyph === hilt);
      assert.ok(hilts.length === 1 && distance(hilts[0]) <= 1);
    }
  }
});

test('the sword turns through its arc, from above the aim to below it', () => {
  const frames = film('wait', 'light; wait 13');
  const tips = frames.map(tipOf);
  assert.equal([tips[0].glyph, tips[7].glyph, tips[13].glyph], ['/', '-', '\\']);
  assert.ok(tips.every(({ row }, tick) => tick === 0 || row <= tips[tick - 1].row));
  assert.ok(degrees(tips[0]) > 30 && degrees(tips[13]) < -20);
});

test('a spin is drawn in each of eight directions in turn, each for long enough to read', () => {
  const octants = film('upgrade sword', 'heavy; wait 46').map(
    (cells) => (Math.round(degrees(tipOf(cells)) / 45) + 8) % 8,
  );
  assert.equal(
    octants.filter((octant, tick) => octant !== octants[tick - 1]),
    [4, 3, 2, 1, 0, 7, 6, 5, 4],
  );
  for (const octant of upTo(8)) assert.ok(octants.filter((seen) => seen === octant).length >= 3);
});

test('a flurry is drawn as a rising slash, a falling one and a stab, all ahead and all upgraded', () => {
  const frames = film(kit('knife', true), 'heavy; left+creep; wait 24').filter(
    (_, tick) => tick % 9 !== 8,
  );
  const rows = [0, 7, 8, 15, 16].map((frame) => tipOf(frames[frame]).row);
  assert.equal(rows, [-1, 1, 1, -1, 0]);
  for (const cells of frames)
    assert.ok(cells.every(({ column }) => column > 0) && /^(?=.*;)(?=.*\*)/.test(textOf(cells)));
});

test('the rest of a flurry is never drawn once the weapon is switched', () => {
  const frames = film(`${kit('knife', true)}; heavy; weapon bow; weapon knife; wait 8`, 'wait 25');
  for (const cells of frames) assert.equal(cells, weaponAfter(kit('knife', true)));
});

test('arrows and daggers point along their flight, apart from the hand', () => {
  for (const weapon of ['bow', 'dagger']) {
    const heads = Object.keys(AIMS).map((aim) =>
      tipOf(weaponAfter(`${kit(weapon)}; ${aim}+light; wait 10`)),
    );
    assert.is(textOf(heads), '><^v');
    assert.ok(heads.every((head) => distance(head) > 3));
  }
});

test('the bow is drawn, loosed and at rest again after a shot', () => {
  const hand = (ticks) =>
    closeUp(`weapon bow; wait 90; up; wait 20; light; wait ${ticks}`).match(/@../)[0];
  assertAllDiffer([4, 7, 30].map(hand));
  assert.is(hand(30), closeUp('weapon bow').match(/@../)[0]);
});

test('each arrow of a volley, and the single shot, has the upgraded look', () => {
  const shafts = (lines) => textOf(weaponAfter(`${lines}; wait 15`)).match(/.>/g);
  assert.equal(shafts(`${kit('bow', true)}; heavy`), ['=>', '=>', '=>']);
  assert.equal([`${kit('bow', true)}; light`, `${kit('bow')}; light`].flatMap(shafts), [
    '=>',
    '->',
  ]);
});

test('an upgraded weapon has its own glyphs in the same cells, and the plain ones come back', () => {
  const places = (cells) => cells.map(({ column, row }) => [column, row]);
  for (const weapon of KEPT_WEAPON_IDS) {
    for (const aim of Object.keys(AIMS)) {
      const [plain, fancy, reverted] = [
        kit(weapon),
        kit(weapon, true),
        `${kit(weapon, true)}; upgrade ${weapon} off`,
      ].map((setup) => film(setup, `${aim}+light; wait 6`).filter((_, tick) => tick % 3 === 0));
      assert.equal(fancy.map(places), plain.map(places), `${weapon} ${aim}`);
      assert.ok(
        fancy.every((cells, tick) => textOf(cells) !== textOf(plain[tick])),
        `${weapon} ${aim}`,
      );
      assert.equal(reverted, plain);
    }
  }
});

test("one weapon's upgrade leaves the look of the others, and a locked K draws nothing", () => {
  for (const weapon of ['knife', 'bow']) {
    assert.equal(
      weaponAfter(`upgrade sword; weapon ${weapon}; heavy 3`),
      weaponAfter(`weapon ${weapon}`),
    );
  }
  const { run, world } = scene();
  const view = new View();
  run('heavy', (events) => view.observe(world, events));
  assert.match(frameOf(world, view), /upgrade/i);
});

test('every strike fades with Invisibility, even one under way, and returns when it ends', () => {
  const faded = (cells) => [...new Set(cells.map(({ ink }) => ink === Ink.faint))];
  for (const weapon of KEPT_WEAPON_IDS) {
    for (const button of ['light', 'heavy']) {
      const [before, ...during] = film(kit(weapon, true), `${button}; vanish; wait 22`);
      assert.equal([faded(before), faded(during.flat())], [[false], [true]]);
      const [last, after] = film(`${kit(weapon, true)}; vanish; wait 237`, `${button}; wait`);
      assert.equal([faded(last), faded(after)], [[true], [false]]);
    }
  }
});

test('debug on outlines the true hitbox, which has another shape than the blade, and then goes with it', () => {
  const outline = (lines) => {
    const { world } = prepared(`debug on; ${lines}`, PERCH);
    return cellsAdded(world, { ...world, debug: false });
  };
  assert.ok(outline('light').length > weaponAfter('light').length);
  assert.is.not(closeUp('debug on; light'), closeUp('light'));
  const middle = (cells) => Math.sign(cells.reduce((sum, { row }) => sum + row, 0));
  assert.equal(['light', 'light; wait 7', 'light; wait 13'].map(outline).map(middle), [1, 0, -1]);
  assert.equal(outline('light; wait 14'), []);
});

test('what is drawn and what hits agree to within a cell', () => {
  const FIELD = upTo(11).flatMap((x) => upTo(11).map((y) => [x - 5, y - 5]));
  const dummies = FIELD.map(([dx, dy]) => `spawn dummy ${dx} ${dy}`).join(';');
  const near = ([x, y], others) =>
    others.some(([ox, oy]) => Math.abs(x - ox) <= 1 && Math.abs(y - oy) <= 1);
  const attacks = [
    ...KEPT_SLOTS.flatMap((weapon) => [
      [weapon, 'light'],
      [weapon, 'heavy'],
    ]),
    ...['spear', 'hammer', 'whip', 'crossbow', 'dagger'].map((weapon) => [weapon, 'light']),
  ];
  for (const [weapon, button] of attacks) {
    for (const [tier, aim] of [
      [1, 'wait'],
      [3, 'left+creep'],
      [2, 'up'],
    ]) {
      const setup = `give needle; ${kit(weapon, button === 'heavy', tier)}`;
      const lines = `${aim}+${button}; wait ${weapon === 'sword' && button === 'heavy' ? 47 : 19}`;
      const hit = ofType(prepared(`${setup}; ${dummies}`, PERCH).run(lines), 'hit').map(
        ({ id }) => FIELD[id - 1],
      );
      // The player stands at a tile's middle, which is the left edge of its second column.
      const offset = aim === 'left+creep' ? 0 : 1;
      const drawn = film(setup, lines)
        .flat()
        .map(({ column, row }) => [Math.floor((column + offset) / 2), row]);
      const what = `${weapon} ${tier} ${aim}+${button}`;
      assert.ok(hit.length > 1, what);
      assert.equal(
        hit.filter((tile) => !near(tile, drawn)),
        [],
        `${what} hits unseen`,
      );
      assert.equal(
        drawn.filter((tile) => tile.every((at) => Math.abs(at) <= 5) && !near(tile, hit)),
        [],
        `${what} is drawn where it misses`,
      );
    }
  }
});

test.run();
