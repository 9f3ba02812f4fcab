import { deflateSync, gzipSync } from 'node:zlib';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { numbersOf, opened, refusal, tileLayer, tmx } from '../support/editors.ts';

const FLOOR = ['......', '......', '......', '111111'];
const GROUND = tileLayer('Ground', FLOOR);
const STEP = ['.....', '....1', '11111'];
const rowsOf = async (files) => (await opened(files)).rows;
const objects = (name, body) => `<objectgroup name="${name}">${body}</objectgroup>`;
const ENDS = objects('', '<object name="start" x="5" y="30"/><object name="exit" x="55" y="30"/>');
const base64 = (gids, pack = (bytes) => bytes) =>
  pack(Buffer.from(Uint32Array.from(gids).buffer)).toString('base64');
const packed = (compression, data) =>
  `<layer name="Ground"><data encoding="base64" compression="${compression}">\n ${data}\n</data></layer>`;

test('every encoding, in XML or JSON, gives the same map, with flipped tiles too', async () => {
  const gids = numbersOf(STEP).map((gid) => gid && gid + 0xe000_0000);
  const json = (layer) => ({
    'a.tmj': { type: 'map', width: 5, height: 3, tilewidth: 8, tileheight: 8, layers: [layer] },
  });
  const xml = (layer) => ({ 'a.tmx': tmx(5, 3, layer) });
  const tiles = gids.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('');
  const zipped = { encoding: 'base64', compression: 'zlib', data: base64(gids, deflateSync) };
  for (const files of [
    xml(tileLayer('Ground', STEP)),
    xml(`<layer name="Ground"><data>${tiles}</data></layer>`),
    xml(packed('', base64(gids))),
    xml(packed('zlib', base64(gids, deflateSync))),
    xml(packed('gzip', base64(gids, gzipSync))),
    json({ name: 'Ground', data: gids }),
    json({ name: 'Ground', ...zipped }),
    { 'a.txt': `\uFEFF\r\n${tmx(5, 3, tileLayer('GROUND', STEP))}` },
  ])
    assert.equal(await rowsOf(files), ['....>', '@...#', '#####']);
});

test('layers are taken by their names, through groups and offsets, and each is accounted for', async () => {
  const body = [
    tileLayer('Background', ['111111', '111111', '111111', '111111']),
    tileLayer('Platforms', ['......', '...111', '......', '11.111']),
    `<group name="Don't Touch" offsetx="10">${tileLayer('a', ['......', '......', '......', '.1....'])}</group>`,
    tileLayer('Ladders', ['......', '....1.', '....1.', '......']),
    tileLayer('Coins', ['...1..', '......', '......', '......']),
    tileLayer('Lamps', ['1.....', '......', '......', '......']),
  ];
  const { rows, reading } = await opened({ 'a.tmx': tmx(6, 4, body.join('') + ENDS) });
  assert.equal(rows, ['...$..', '...#H#', '@...H>', '##^###']);
  assert.equal(reading.taken.map(Object.values).slice(0, 6), [
    ['layer "Background"', null, 24],
    ['layer "Platforms"', 'wall', 8],
    ['layer "a"', 'spikes', 1],
    ['layer "Ladders"', 'ladder', 2],
    ['layer "Coins"', 'gold', 1],
    ['layer "Lamps"', null, 1],
  ]);
});

test("a tile's class and properties count, from a tileset of any age or form", async () => {
  const layer = tileLayer('World', ['......', '.5..6.', '......', '334333']);
  const map = tmx(6, 4, `<tileset firstgid="3" source="set"/>${layer}${ENDS}`);
  const flag = (name) => `<properties><property name="${name}" value="true"/></properties>`;
  const on = (name) => [{ name, value: true }];
  for (const set of [
    `<tileset name="s"><tile id="0">${flag('collides')}</tile><tile id="1">${flag('isSpike')}</tile><tile id="2" class="cracked_rock"/></tileset>`,
    {
      tiles: [
        { id: 0, properties: on('Solid') },
        { id: 1, properties: [...on('collides'), ...on('hazard')] },
        { id: 2, type: 'crackedRock' },
      ],
    },
    {
      tileproperties: { 0: { collides: true }, 1: { spike: 'true' } },
      tiles: { 2: { type: 'breakable' } },
    },
  ])
    assert.equal(await rowsOf({ 'a.tmx': map, set }), ['......', '.&....', '@....>', '##^###']);
});

test('shapes become tiles: boxes, slopes, lines, and a box that is turned', async () => {
  const shapes = `
    <object x="-1" y="31" width="900" height="9"/>
    <object x="10" y="30"><polygon points="0,0 20,-20 20,0"/></object>
    <object type="platform" x="30" y="9"><polyline points="0,0 21,0"/></object>
    <object x="0" y="0"><polyline points="0,0 0,40"/></object>
    <object type="climbable" x="60" y="0" width="20" height="10" rotation="90"/>`;
  assert.equal(await rowsOf({ 'a.tmx': tmx(6, 4, objects('Collision', shapes) + ENDS) }), [
    '.....H',
    '..#==H',
    '@.#..>',
    '######',
  ]);
});

test('objects are taken by class, name, property, template or layer', async () => {
  const property = (name, value) => `<property name="${name}" value="${value}"/>`;
  const things = `
    <object template="bat.tx" x="10" y="10"/>
    <object name="Spike" x="15" y="30"/>
    <object x="25" y="30"><properties>${property('type', 'frog') + property('elite', 'Fiery') + property('asleep', true)}</properties></object>
    <object class="barrel" x="30" y="20" width="10" height="10"/>
    <object name="Treasure" x="45" y="35"/>`;
  const { rows, level } = await opened({
    'a.tmx': tmx(6, 4, GROUND + objects('Enemies', things) + ENDS),
    'bat.tx': '<template><tileset firstgid="1" source="set.tsx"/><object gid="2"/></template>',
    'set.tsx': '<tileset name="s"><tile id="1" type="FlyEntity"/></tileset>',
  });
  assert.equal(rows, ['.b....', '......', '@stOC>', '######']);
  assert.equal(level.enemies.find(({ type }) => type === 'toad').effects, ['fiery', 'asleep']);
});

test('a level of pictures is read by their names, and shrunk to the size of its hero', async () => {
  const pictures = ['hero', 'platformBase', 'wallDecor', 'exit']
    .map((name, id) => `<tile id="${id}"><image source="art/${name}.png"/></tile>`)
    .join('');
  const stamp = (gid, x, y, width = 40) =>
    `<object gid="${gid}" x="${x}" y="${y}" width="${width}" height="40"/>`;
  const body = [
    `<tileset firstgid="1">${pictures}</tileset>`,
    objects('ground', stamp(2, 0, 80, 160) + stamp(3, 40, 40)),
    objects('game', stamp(1, 0, 40) + stamp(4, 80, 40)),
  ];
  assert.equal(await rowsOf({ 'a.tmx': tmx(16, 8, body.join('')) }), ['@.>.', '####']);
});

test('a door is the exit if it leads somewhere, or is the only one', async () => {
  const exitAmong = async (doors) =>
    (
      await rowsOf({
        'a.tmx': tmx(6, 4, GROUND + objects('', `<object name="hero" x="5" y="30"/>${doors}`)),
      })
    )[2];
  const door = (x, inside = '') => `<object name="Door" x="${x}" y="30">${inside}</object>`;
  const onward = '<properties><property name="nextLevel" value="two"/></properties>';
  assert.is(await exitAmong(door(25)), '@.>...');
  assert.is(await exitAmong(door(25) + door(35, onward)), '@..>..');
  assert.is(await exitAmong(door(25) + door(35)), '@....>');
});

test('one room of a larger game: its way back, its spawners and its layer of platforms', async () => {
  const door = (x) =>
    `<object type="door" x="${x}" y="20"><properties><property name="to" value="x"/></properties></object>`;
  const body = [
    objects('block', '<object x="0" y="20" width="120" height="10"/>'),
    objects('platform', '<object x="30" y="0" width="20" height="5"/>'),
    objects('nodes', `${door(115) + door(15)}<object type="spawn" name="potion" x="65" y="20"/>`),
  ];
  assert.equal(await rowsOf({ 'a.tmx': tmx(12, 3, body.join('')) }), [
    '...==.......',
    '@.....!....>',
    '############',
  ]);
});

test('an infinite map is as large as what it holds, with room to jump', async () => {
  const chunk = (x, data) => `<chunk x="${x}" y="-2" width="2" height="2">${data}</chunk>`;
  const layer = `<layer name="Walls"><data encoding="csv">${chunk(-2, '0,0,0,1') + chunk(0, '0,0,1,1')}</data></layer>`;
  const blank = '<layer name="Sky" width="9" height="9"><data encoding="csv"/></layer>';
  const rows = await rowsOf({ 'a.tmx': tmx(9, 9, layer + blank, 'infinite="1"') });
  assert.equal(rows, ['...', '...', '...', '@.>', '###']);
});

test('with no names at all, the ground is guessed, with a warning, and a painted sky is air', async () => {
  const { rows, warnings } = await opened({
    'a.tmx': tmx(4, 3, tileLayer('Tile Layer 1', ['7777', '7777', '1212'])),
  });
  assert.equal(rows, ['....', '@..>', '####']);
  assert.match(warnings[0], 'layer "Tile Layer 1", tile 7: left out');
  assert.match(warnings[1], 'layer "Tile Layer 1": taken for wall');
});

test('a platform or two does not stand in for nameless ground', async () => {
  const lift = objects('Moving Platforms', '<object x="20" y="10" width="10" height="5"/>');
  const rows = await rowsOf({ 'a.tmx': tmx(6, 4, tileLayer('Boden', FLOOR) + lift + ENDS) });
  assert.equal(rows, ['......', '..=...', '@....>', '######']);
});

test('a missing start is put where most can be reached, and a missing exit furthest on', async () => {
  const cave = [
    '111111111111',
    '1.1.........',
    '1.1.........',
    '111......111',
    '111...1..111',
    '111111111111',
  ];
  assert.equal(await rowsOf({ 'a.tmx': tmx(12, 6, tileLayer('Solid', cave)) }), [
    '############',
    '#.#.........',
    '#.#........>',
    '###......###',
    '###@..#..###',
    '############',
  ]);
});

test('what cannot be played is refused by name', async () => {
  const bomb = packed('zlib', base64(new Array(1_000_000).fill(0), deflateSync));
  const huge = objects('Solid', '<object x="0" y="0" width="9999" height="9999"/>'.repeat(20));
  const cases = [
    [tmx(6, 4, GROUND, 'orientation="isometric"'), /this Tiled map is "isometric"/],
    [tmx(6, 4, GROUND, 'orientation="hexagonal"'), /"hexagonal"; only an orthogonal/],
    [tmx(6, 4, packed('lzma', 'AAAA')), /layer "Ground": this Node cannot unpack "lzma"/],
    [tmx(6, 4, bomb), /unpacks to more than the 24 tiles/],
    [tmx(6, 4, packed('gzip', 'AAAA')), /gzip data is damaged/],
    [tmx(6, 4, GROUND.replace(',1,1<', '<')), /holds 22 tiles, and its size calls for 24/],
    [tmx(6, 4, GROUND.replace(',1<', ',x<')), /tile 24 is "x"/],
    [tmx(2000, 4, GROUND), /2000x4; the limit/],
    [tmx(512, 512, huge), /more than the limit of 4194304 tiles/],
    [tmx(6, 4, GROUND + objects('Mobs', '<object/>'.repeat(5001))), /5001 entities/],
    [tmx(6, 4, ENDS), /nothing in it is ground/],
    [tmx(6, 4, objects('', '<object x="near"/>')), /layer 1: objects.0.x: expected a number/],
    [tmx(6, 4, '<tileset source="//host/set.tsx"/>'), /a network path is not followed/],
    [tmx(6, 4, `${'<group>'.repeat(60)}${'</group>'.repeat(60)}`), /nested too deeply/],
    [tmx(6, 4, GROUND).slice(0, -9), /not valid XML: .*line 2/],
    ['<html><body>Hello</body></html>', /not a Tiled map: it begins with <html>/],
    ['<tileset name="s"/>', /it is a Tiled tileset, not a map/],
    ['@ >\n###', /not a Tiled map: it is not XML/],
  ];
  for (const [text, pattern] of cases) {
    const message = await refusal({ 'a.tmx': text });
    assert.match(message, /^(Input|Map|NotAMap)Error a\.tmx: [^\n]+$/);
    assert.match(message, pattern);
  }
});

test('a property has its type in XML, as it has in JSON', async () => {
  for (const [name, property, row] of [
    ['Slime', { name: 'elite', type: 'bool', value: false }, '@.j..>'],
    ['Sign', { name: 'destination', type: 'object', value: 0 }, '@....>'],
    ['Sign', { name: 'nextLevel', type: 'int', value: 0 }, '@....>'],
    ['Sign', { name: 'to', type: 'float', value: 0 }, '@....>'],
    ['Sign', { name: 'collisionGroup', type: 'int', value: 2 }, '@....>'],
    ['Sign', { name: 'collision', type: 'class', value: {} }, '@....>'],
    ['Sign', { name: 'coin', type: 'bool', value: true }, '@.$..>'],
    ['Sign', { name: 'kind', type: 'string', value: 'chest' }, '@.C..>'],
  ]) {
    const value = property.type === 'class' ? '' : `value="${property.value}"`;
    const xml = `<object name="${name}" x="25" y="30"><properties><property name="${property.name}" type="${property.type}" ${value}/></properties></object>`;
    const things = [
      { name: 'start', x: 5, y: 30 },
      { name: 'exit', x: 55, y: 30 },
      { name, x: 25, y: 30, properties: [property] },
    ];
    const layers = [
      { name: 'Ground', data: numbersOf(FLOOR) },
      { name: '', objects: things },
    ];
    const [fromXml, fromJson] = await Promise.all([
      opened({ 'a.tmx': tmx(6, 4, GROUND + ENDS + objects('', xml)) }),
      opened({ 'a.tmj': { width: 6, height: 4, tilewidth: 10, tileheight: 10, layers } }),
    ]);
    assert.is(fromXml.rows[2], row, property.name);
    assert.equal(fromXml.reading, fromJson.reading);
  }
});

test.run();
