import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { numbersOf, opened, refusal } from '../support/editors.ts';

const ROOM = ['......', '..2...', '..2.3.', '141111'];
const layer = (name, type, more) => ({
  __identifier: name,
  __type: type,
  __cWid: 6,
  __cHei: 4,
  __gridSize: 8,
  layerDefUid: 1,
  ...more,
});
const entity = (name, x, more) => ({
  __identifier: name,
  __pivot: [0.5, 1],
  px: [8 * x + 4, 24],
  ...more,
});
const level = (identifier, entityInstances = [], ...more) => ({
  identifier,
  pxWid: 48,
  pxHei: 32,
  layerInstances: [
    layer('Entities', 'Entities', { entityInstances }),
    layer('Collisions', 'IntGrid', { intGridCsv: numbersOf(ROOM) }),
    ...more,
  ],
});
const project = (more, names = [null, 'ladder', 'Water', 'dirt']) => ({
  defs: {
    layers: [
      {
        uid: 1,
        intGridValues: names.map((identifier, index) => ({ value: index + 1, identifier })),
      },
    ],
    tilesets: [{ uid: 2, enumTags: [{ enumValueId: 'OneWay', tileIds: [7] }] }],
  },
  ...more,
});
const ENDS = [entity('PlayerStart', 0), entity('Exit', 5)];

test('values go by their names, and a nameless one by its layer', async () => {
  const rowsWith = async (names) =>
    (await opened({ 'a.ldtk': project({ levels: [level('A', ENDS)] }, names) })).rows;
  assert.equal(await rowsWith(), ['......', '..H...', '@.H.}>', '######']);
  assert.equal(await rowsWith(['wall', 'water', 'urn', 'ice']), [
    '......',
    '..}...',
    '@.}.U>',
    '#(####',
  ]);
});

test('entities keep their pivot, size and tags, and tiles their tags and their own grid', async () => {
  const entities = [
    entity('Ladder', 0, { __pivot: [0, 0], px: [8, 0], width: 8, height: 24 }),
    entity('Gribble', 3, {
      __tags: ['enemy'],
      fieldInstances: [{ __identifier: 'flying', __value: true }],
    }),
  ];
  const gridTiles = [
    { px: [32, 0], t: 7 },
    { px: [0, 0], t: 8 },
  ];
  const tiles = layer('Art', 'Tiles', { __gridSize: 16, __tilesetDefUid: 2, gridTiles });
  const { rows } = await opened({
    'a.ldtk': project({ levels: [level('A', [...ENDS, ...entities], tiles)] }),
  });
  assert.equal(rows, ['.H..==', '.HH.==', '@HHb}>', '######']);
});

test('the level is the one named, else the one with a start, else the first', async () => {
  const levels = [level('Attic'), level('Great_hall', ENDS)];
  const outside = { identifier: 'Great_hall', layerInstances: null, externalRelPath: 'hall.ldtkl' };
  const worlds = levels.map((one, index) => ({ identifier: `W${index}`, levels: [one] }));
  const nameOf = async (more, wish) =>
    (await opened({ 'a.ldtk': project(more), 'hall.ldtkl': levels[1] }, { level: wish })).level
      .name;
  assert.is(await nameOf({ levels }), 'Great hall');
  assert.is(await nameOf({ levels }, 'ATTIC'), 'Attic');
  assert.is(await nameOf({ levels: [level('Attic'), level('Cellar')] }), 'Attic');
  assert.is(await nameOf({ levels: [levels[0], outside] }), 'Great hall');
  assert.is(await nameOf({ levels: [], worlds }), 'Great hall');
  assert.is(await nameOf({ worlds }, 'W0/Attic'), 'Attic');
});

test('a fault names the level and the cause', async () => {
  const short = level('A', [], layer('Pits', 'IntGrid', { intGridCsv: [0] }));
  const cases = [
    [project({ levels: [level('A'), level('B')] }), 'C', /no level "C"; its levels are "A", "B"/],
    [project({ levels: [] }), undefined, /has no levels/],
    [project({ levels: [short] }), 'A', /level "A": layer "Pits": it holds 1 values/],
    [project({ levels: [{ ...level('A'), pxWid: 9000 }] }), 'A', /1125x4; the limit/],
    [
      project({ levels: [{ identifier: 'A', externalRelPath: 'A.ldtkl' }] }),
      'A',
      /"A.ldtkl" is missing/,
    ],
    [level('A'), undefined, /one level of an LDtk project; give the .ldtk file/],
    [{ legend: {} }, 'A', /only an LDtk project has levels/],
  ];
  for (const [file, wish, pattern] of cases)
    assert.match(await refusal({ 'a.ldtk': file }, { level: wish }), pattern);
});

test('the limit of tiles is for layers and shapes together, and for all levels that are searched', async () => {
  const whole = (identifier, layerInstances) => ({
    identifier,
    pxWid: 4096,
    pxHei: 4096,
    layerInstances,
  });
  const intGridCsv = Array(512 * 512).fill(1);
  const painted = layer('Collisions', 'IntGrid', { __cWid: 512, __cHei: 512, intGridCsv });
  const wall = entity('Wall', 0, { __pivot: [0, 0], px: [0, 0], width: 4096, height: 4096 });
  const shapes = layer('Entities', 'Entities', { entityInstances: Array(16).fill(wall) });
  const mixed = project({ levels: [whole('A', [painted, shapes])] });
  assert.match(await refusal({ 'a.ldtk': mixed }, { level: 'A' }), 'limit of 4194304 tiles');

  const outside = { identifier: 'A', externalRelPath: 'a.ldtkl' };
  const levels = [...Array(17).fill(outside), level('B', ENDS)];
  const files = { 'a.ldtk': project({ levels }), 'a.ldtkl': whole('A', [painted]) };
  assert.match(await refusal(files), 'limit of 4194304 tiles');
  assert.is(await refusal(files, { level: 'B' }), 'it was accepted');
});

test.run();
