// Input that is nested, or that multiplies a small file into much work, is refused in one line.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { vitium } from '../support/cli.ts';
import { tileLayer, tmx } from '../support/editors.ts';
import { fileOf, scratch } from '../support/home.ts';
import { inTerminal } from '../support/pty.ts';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const DEEP = `${'['.repeat(20_000)}${']'.repeat(20_000)}`;
/** `String` throws at this. */
const UNSPEAKABLE = { toString: 1 };

const GROUND = { type: 'tilelayer', name: 'Ground', data: [0, 0, 0, 1, 1, 1] };
const tiled = (more, ...layers) => ({
  ...{ type: 'map', width: 3, height: 2, tilewidth: 10, tileheight: 10 },
  layers: [GROUND, ...layers],
  ...more,
});
const objects = (count, make) => ({ type: 'objectgroup', objects: many(count, make) });
const properties = many(20_000, (index) => ({ name: `p${index}`, value: true }));
const TOO_MANY = 'properties, tags and points';

const ldtk = (layer, defs = {}) => ({
  defs,
  levels: [{ identifier: 'A', pxWid: 20, pxHei: 20, layerInstances: layer }],
});
const LDTK_LAYER = { __identifier: 'Ground', __cWid: 2, __cHei: 2, __gridSize: 10 };
const LDTK_GROUND = { ...LDTK_LAYER, __type: 'IntGrid', intGridCsv: [0, 0, 1, 1] };
const worldLine = (json) => `world 0 ${JSON.stringify(json)}\n`;

/** The first file is checked if it is a map, and played if it is a script. */
const REFUSED = {
  'groups in XML': [
    { 'a.tmx': tmx(1, 1, `${'<group>'.repeat(3000)}${'</group>'.repeat(3000)}`) },
    'nested too deeply',
  ],
  "the shapes of a tileset's tile": [
    {
      'a.tmx': tmx(1, 1, `<tileset source="t.tsx"/>${tileLayer('Ground', ['1'])}`),
      't.tsx': `<tileset><tile id="0">${'<objectgroup>'.repeat(3000)}${'</objectgroup>'.repeat(3000)}</tile></tileset>`,
    },
    /t.tsx.*nested too deeply/,
  ],
  'a value in JSON': [
    { 'a.tmj': `{"type":"map",\n"orientation":${DEEP}}` },
    /line 2, column \d+: nested too deeply/,
  ],
  'a world line': [{ 'a.txt': worldLine(DEEP) }, /a.txt:1: .*nested too deeply/],
  'a world line of older rules': [
    { 'a.txt': `rules 2\n${worldLine(DEEP)}` },
    /a.txt: .*cannot be read/,
  ],
  'an orientation that is no word': [
    { 'a.tmj': { type: 'map', orientation: UNSPEAKABLE } },
    'orientation: expected',
  ],
  'a tile that is no number': [
    {
      'a.tmj': tiled({ layers: [{ ...GROUND, data: many(6, () => UNSPEAKABLE) }], infinite: true }),
    },
    "no tile's number",
  ],
  "a template's properties": [
    {
      'a.tmj': tiled(
        {},
        objects(200, () => ({ template: 't.tj' })),
      ),
      't.tj': { object: { properties } },
    },
    TOO_MANY,
  ],
  "a template's points": [
    {
      'a.tmj': tiled(
        {},
        objects(2000, () => ({ template: 't.tj' })),
      ),
      't.tj': { object: { polygon: many(20_000, (x) => ({ x, y: 0 })) } },
    },
    TOO_MANY,
  ],
  "a tile's properties": [
    {
      'a.tmj': tiled(
        { tilesets: [{ tiles: [{ id: 4, properties }] }] },
        objects(200, () => ({ gid: 5 })),
      ),
    },
    TOO_MANY,
  ],
  'tilesets without end': [
    { 'a.tmj': tiled({ tilesets: many(1001, () => ({})) }) },
    'tilesets: the limit is',
  ],
  'one file under many names': [
    {
      'a.tmj': tiled(
        {},
        objects(2000, (index) => ({ template: `${index}/../t.tj` })),
      ),
      't.tj': `{"object":{}}${' '.repeat(2 ** 22)}`,
    },
    'files that it draws on',
  ],
  'one level file for many levels': [
    {
      'a.ldtk': { defs: {}, levels: many(2000, () => ({ identifier: 'A', externalRelPath: 'l' })) },
      l: `{"pxWid":1,"pxHei":1,"layerInstances":[]}${' '.repeat(2 ** 22)}`,
    },
    'files that it draws on',
  ],
  "a tile's tags": [
    {
      'a.ldtk': ldtk(
        many(200, () => ({
          ...LDTK_LAYER,
          __type: 'Tiles',
          __tilesetDefUid: 1,
          gridTiles: [{ px: [0, 10], t: 0 }],
        })),
        {
          tilesets: [
            { uid: 1, enumTags: many(20_000, () => ({ enumValueId: 'Wall', tileIds: [0] })) },
          ],
        },
      ),
    },
    TOO_MANY,
  ],
  'a layer of enemies': [
    {
      'a.json': {
        legend: { '#': { type: 'wall' } },
        entityLegend: { e: { type: 'enemy', enemyType: 'odd thing' } },
        layers: { terrain: ['  ', '##'], entities: ['ee'] },
        spawns: { enemies: many(100_000, () => ({ type: 'odd thing', x: 0, y: 1 })) },
      },
    },
    'entities; the limit is 5000',
  ],
};

function tryOut(files) {
  const cwd = scratch();
  for (const [name, content] of Object.entries(files))
    fileOf(name, typeof content === 'string' ? content : JSON.stringify(content), cwd);
  const [first] = Object.keys(files);
  return vitium([first.endsWith('.txt') ? '--headless' : 'check', first], { cwd });
}

for (const [name, [files, message]] of Object.entries(REFUSED)) {
  test(`it refuses ${name}`, async () => {
    const { status, err } = await tryOut(files);
    assert.match(err, /^vitium: a\.\w+:.{1,250}\n$/);
    assert.match(err, message);
    assert.ok(status === 1 || status === 2);
  });
}

test('a property may hold anything, since only plain values are read', async () => {
  const odd = [{ name: 'collides', value: UNSPEAKABLE }];
  const fieldInstances = [{ __identifier: 'type', __value: UNSPEAKABLE }];
  const entityInstances = [{ __identifier: 'Thing', px: [0, 0], fieldInstances }];
  const results = await Promise.all([
    tryOut({
      'a.tmj': tiled(
        { infinite: UNSPEAKABLE, tilesets: [{ tiles: [{ id: 0, properties: odd }] }] },
        objects(1, () => ({ properties: odd })),
      ),
    }),
    tryOut({
      'a.ldtk': ldtk([LDTK_GROUND, { ...LDTK_LAYER, __type: 'Entities', entityInstances }]),
    }),
  ]);
  for (const { status, err } of results) assert.is(status, 0, err);
});

test('a save that is nested too deeply is reported, and the title still opens', async () => {
  const home = scratch();
  mkdirSync(join(home, 'saves'));
  fileOf('saves/a.json', `{"format":2,"rules":2,"checksum":"0","save":${DEEP}}`, home);
  await inTerminal([], { home }, async (game) => {
    await game.waitFor('Some files could not be used');
    assert.is(await game.quit(), 0);
    assert.match(game.errors, /a.json: .*nested too deeply/);
  });
});

test.run();
