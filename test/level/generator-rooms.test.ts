// The generator throws bad drafts away, so a faulty room would simply never be seen.
// These tests name it.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { stream } from '../../src/core/random.ts';
import {
  cellAt,
  chartOf,
  leadingTo,
  placeOf,
  reachableFrom,
} from '../../src/engine/navigation/navigation.ts';
import { solidRock } from '../../src/run/generation/draft.ts';
import { doorAt } from '../../src/run/generation/passages.ts';
import { areaOf, cutRoom } from '../../src/run/generation/rooms.ts';
import { realise, TEMPLATES } from '../../src/run/generation/templates.ts';

const PLOTS = {
  gate: [0],
  vault: [0],
  room: [0],
  wide: [0, 1],
  tall: [0, COLUMNS],
  great: [0, 1, COLUMNS, COLUMNS + 1],
};
const PRIZES = { gate: '>', vault: 'C' };
const FORMS = 6;
const templates = Object.values(TEMPLATES).flat();

test('there are at least 60 rooms, and each zone has several of every kind', () => {
  assert.ok(templates.length >= 60);
  for (const [zone, own] of Object.entries(TEMPLATES)) {
    for (const kind of Object.keys(PLOTS)) {
      assert.ok(own.filter((template) => template.kind === kind).length >= 2, `${zone}: ${kind}`);
    }
  }
});

function* faultsOfDrawing({ kind, rows }) {
  if (!PLOTS[kind]) return yield 'its kind is unknown';
  const { width, height } = areaOf(PLOTS[kind]);
  if (rows.some((row) => row.length !== rows[0].length)) yield 'its rows differ in length';
  if (rows[0].length > width || rows.length > height) yield `it is larger than ${width}x${height}`;
  const rest = rows.join('').replace(/[.#=H^~|:",%$12_v?-]/g, '');
  if (rest !== (PRIZES[kind] ?? '')) yield `it has the markers "${rest}"`;
}

function* faultsOfForm(template, form) {
  const random = stream(template.name, form);
  const draft = solidRock(36, 22);
  const rows = realise(template, false, { mark: '^', share: form % 2 ? 0 : 100 }, random);
  const plots = PLOTS[template.kind];
  const room = cutRoom(
    draft,
    { kind: template.kind, plots, progress: 0, entrance: null },
    rows,
    random,
  );
  const sides = room.prize ? [room.x] : [room.x, room.x + room.width - 1];
  const doors = plots.flatMap((plot) => sides.map((x) => doorAt(draft, x, plot)));
  if (doors.includes(null)) return yield 'a side has no floor for a door';

  const chart = chartOf(draft, false);
  const reached = reachableFrom(chart, doors[0]);
  for (const cell of [...doors, ...room.coinSpots, room.prize ?? doors[0]]) {
    if (!reached.has(placeOf(draft, cell))) yield `column ${cell.x - room.x + 1} cannot be reached`;
  }
  const rests = [...chart.ledges.keys()].filter((place) => chart.ledges[place]);
  const leading = leadingTo(chart, rests, [placeOf(draft, doors[0])]);
  const trap = rests.find((place) => !leading.has(place));
  if (trap !== undefined) yield `column ${cellAt(draft, trap).x - room.x + 1} has a trap`;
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

test('a room with a pit too deep to leave is named', () => {
  const rows = ['.....', '.....', '##.##', '##.##', '##.##', '##.##'].reverse();
  assert.equal(
    [...faultsOfForm({ kind: 'room', name: 'Oubliette', rows }, 0)],
    ['column 3 has a trap'],
  );
});

test.run();
