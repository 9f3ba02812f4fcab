// The generator throws bad drafts away, so a faulty room would simply never be seen.
// These tests name it.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ENEMY_OF_LETTER } from '../../src/content/enemies/bestiary.ts';
import { ZONES } from '../../src/content/zones/zones.ts';
import { stream } from '../../src/core/random.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { flood } from '../../src/engine/navigation/ground.ts';
import { chartOf } from '../../src/engine/navigation/navigation.ts';
import { leadingTo, reachableFrom } from '../../src/engine/navigation/reach.ts';
import { canStand } from '../../src/engine/navigation/resting.ts';
import { cellsOfArea } from '../../src/engine/terrain/level.ts';
import { tileOfMark } from '../../src/engine/terrain/tile.ts';
import { isMachinery, machinesIn } from '../../src/maps/machinery.ts';
import { cellAt, isSolid, placeOf, Tile } from '../../src/physics/grid.ts';
import { isCalmSpot } from '../../src/run/generation/altars.ts';
import { solidRock } from '../../src/run/generation/draft.ts';
import { doorAt } from '../../src/run/generation/passages.ts';
import { areaOf, cutRoom } from '../../src/run/generation/rooms.ts';
import {
  COMMON_TEMPLATES,
  isFixture,
  realise,
  templateOf,
  templatesOf,
} from '../../src/run/generation/templates.ts';

const TEMPLATES = Object.fromEntries(Object.keys(ZONES).map((zone) => [zone, templatesOf(zone)]));
/** In plots, across and up. */
const SPANS = {
  gate: [1, 1],
  vault: [1, 1],
  room: [1, 1],
  wide: [2, 1],
  tall: [1, 2],
  great: [2, 2],
  hall: [1, 1],
  sanctum: [2, 1],
  keep: [1, 1],
  nook: [1, 1],
  shortcut: [1, 1],
  stage: [2, 1],
  well: [1, 3],
  island: [1, 1],
};
const ZONE_KINDS = ['gate', 'vault', 'room', 'wide', 'tall', 'great'];
const PRIZES = { gate: '>', hall: '>>', vault: 'C', sanctum: 'C', keep: 'C', nook: '>' };
const FORMS = 6;
const templates = [...Object.values(TEMPLATES).flat(), ...COMMON_TEMPLATES];
const spanOf = (kind) => ({ x: 0, y: 0, width: SPANS[kind][0], height: SPANS[kind][1] });

test('each zone has several plain rooms of every kind, and a stage, and six fights or more that are put together by rank', () => {
  for (const [zone, own] of Object.entries(TEMPLATES)) {
    const plain = own.filter(({ heads }) => heads === 0);
    for (const kind of ZONE_KINDS)
      assert.ok(plain.filter((template) => template.kind === kind).length >= 2, `${zone}: ${kind}`);
    assert.is(own.filter(({ kind }) => kind === 'stage').length, 1, zone);
    const fights = own.filter(({ kind, rows }) => kind !== 'stage' && rows.join('').includes('M'));
    assert.ok(fights.length >= 6, `${zone}: fights`);
    for (const { name, heads, lessons, rows } of fights)
      assert.ok(
        heads >= 2 && (lessons > 0 || /[U^]/.test(rows.join(''))),
        `${name} has nothing to use`,
      );
  }
});

function* faultsOfDrawing({ kind, rows }) {
  if (!SPANS[kind]) return yield 'its kind is unknown';
  const { width, height } = areaOf(spanOf(kind));
  if (rows.some((row) => row.length !== rows[0].length)) yield 'its rows differ in length';
  if (rows[0].length > width || rows.length > height) yield `it is larger than ${width}x${height}`;
  const isKnown = (character) =>
    '.?12-_v$'.includes(character) ||
    tileOfMark(character) ||
    isFixture(character) ||
    isMachinery(character);
  const rest = [...rows.join('')].filter((character) => !isKnown(character)).join('');
  if (rest !== (PRIZES[kind] ?? '')) yield `it has the markers "${rest}"`;
}

function* faultsOfForm(template, form) {
  const { kind } = template;
  if (kind === 'island') return;
  const random = stream(template.name, form);
  const draft = solidRock(36, 32);
  const rows = realise(template, false, { mark: '^', share: form % 2 ? 0 : 100 }, random);
  const span = spanOf(kind);
  const room = cutRoom(draft, { kind, span, progress: 0, entrance: null }, rows, random);
  const column = (cell) => `column ${cell.x - room.x + 1}`;
  const sides = ['gate', 'hall'].includes(kind) ? [room.x] : [room.x, room.x + room.width - 1];
  const doors = cellsOfArea(span).flatMap((plot) => sides.map((x) => doorAt(draft, x, plot)));
  if (doors.includes(null)) return yield 'a side has no floor for a door';

  const standing = [];
  for (const fixture of room.fixtures) {
    const { letter, x, y } = fixture;
    const { moves, role = 'enemy' } = ENEMIES[ENEMY_OF_LETTER.get(letter)] ?? {};
    const isHeld = moves === 'hangs' ? isSolid(draft, x, y + 1) : canStand(draft, x, y);
    if (!isHeld) yield `nothing holds up the ${letter} in ${column(fixture)}`;
    if (role === 'enemy' && moves !== 'hangs') standing.push(fixture);
  }
  if (PRIZES[kind] === '>' && !isCalmSpot(draft, room.prizes[0]))
    yield 'its prize has no calm, flat ground';

  const skilled = { shortcut: doors.slice(1), nook: room.coinSpots.slice(1) }[kind];
  if (skilled) return yield* faultsOfSkill(draft, doors[0], skilled, column);
  yield* faultsOfWays(draft, doors, [...standing, ...room.prizes], column);
  for (const [place, mark] of draft.marks.entries())
    if ('&I'.includes(mark)) draft.tiles[place] = 0;
  yield* faultsOfWays(draft, doors, room.coinSpots, column);
}

function* faultsOfSkill(draft, door, wanted, column) {
  const [plain, skilled] = [false, true].map((all) =>
    reachableFrom(chartOf(draft, false, all), door),
  );
  for (const cell of wanted) {
    if (plain.has(placeOf(draft, cell))) yield `${column(cell)} needs no skill`;
    if (!skilled.has(placeOf(draft, cell))) yield `${column(cell)} cannot be reached`;
  }
}

function* faultsOfWays(draft, doors, wanted, column) {
  const chart = chartOf(draft, false);
  const reached = reachableFrom(chart, doors[0]);
  for (const cell of [...doors, ...wanted])
    if (!reached.has(placeOf(draft, cell))) yield `${column(cell)} cannot be reached`;
  const open = flood(draft, doors[0], Tile.solid);
  const rests = [...chart.ledges.keys()].filter((place) => chart.ledges[place] && open[place]);
  const leading = leadingTo(chart, rests, [placeOf(draft, doors[0])]);
  const trap = rests.find((place) => !leading.has(place));
  if (trap !== undefined) yield `${column(cellAt(draft, trap))} has a trap`;
}

const named = (faultsOf) =>
  templates.flatMap((template) =>
    [...new Set(faultsOf(template))].map((fault) => `${template.name}: ${fault}`),
  );

test('every room is drawn to the format', () => {
  assert.equal(named(faultsOfDrawing), []);
});

test('every room can be crossed between all its doors, and has no trap', () => {
  const inAnyForm = (template) =>
    Array.from({ length: FORMS }, (_, form) => [...faultsOfForm(template, form)]).flat();
  assert.equal(named(inAnyForm), []);
});

const faultsIn = (...rows) => [...faultsOfForm(templateOf(['room: Bad', ...rows].join('\n')), 0)];

test('a pit too deep to leave is named, even under cracked rock', () => {
  const well = ['##.##', '##.##', '##.##'];
  assert.ok(faultsIn('.....', '.....', '##.##', ...well).includes('column 3 has a trap'));
  assert.equal(faultsIn('.....', '.....', '##&##', ...well), ['column 3 has a trap']);
});

test('a barrel in the air, and a stalactite with no roof, are named', () => {
  assert.equal(faultsIn('.....', '.O.S.', '.....'), [
    'nothing holds up the O in column 2',
    'nothing holds up the S in column 4',
  ]);
});

test('a machine goes from its block to the end of its track, whichever way that leads', () => {
  const { rows } = templateOf(
    ['room: Works', '.]]....', ".]].''X", ".''....", '.......', "{{'''.."].join('\n'),
  );
  assert.equal(machinesIn(rows, { x: 10, y: 20 }), [
    { type: 'ferry', x: 10, y: 20, width: 2, height: 1, to: { x: 13, y: 20 } },
    { type: 'crusher', x: 11, y: 23, width: 2, height: 2, to: { x: 11, y: 22 } },
    { type: 'saw', x: 16, y: 23, width: 1, height: 1, to: { x: 14, y: 23 } },
  ]);
});

test.run();
