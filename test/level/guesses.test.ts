// What is guessed in an editor's map, how that is told, and how `--read` overrules it.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { vitium } from '../support/cli.ts';
import {
  entity,
  ldtk,
  ldtkLevel,
  object,
  objectLayer,
  opened,
  refusal,
  tileLayer,
  tmx,
} from '../support/editors.ts';
import { fileOf } from '../support/home.ts';

const FLOOR = ['........', '........', '........', '11111111'];
const GROUND = tileLayer('Ground', FLOOR);
const ENDS = objectLayer('Ends', object('start', 0.5, 3), object('exit', 7.5, 3));
const open = (body, wishes, height = 4) => opened({ 'a.tmx': tmx(8, height, body) }, wishes);
const rowsOf = async (...args) => (await open(...args)).rows;
const tileset = (tiles, more = '') =>
  `<tileset firstgid="1" tilewidth="10" tileheight="10" ${more}>${tiles}</tileset>`;
const flagged = (id, name) =>
  `<tile id="${id}"><properties><property name="${name}" value="true"/></properties></tile>`;
const withoutFile = (warnings) => warnings.map((warning) => warning.replace(/^.*?a\.\w+: /, ''));

test('an exact name picks a level, and a name that fits two loosely is an error', async () => {
  const names = ['Room_1_2', 'Room_12', 'hall', 'Hall'];
  const files = { 'a.ldtk': ldtk(...names.map((name) => ldtkLevel(name, FLOOR))) };
  const nameFor = async (level) => (await opened(files, { level })).level.name;
  assert.equal(await Promise.all(['Room_12', 'room_1_2', 'Hall'].map(nameFor)), [
    'Room 12',
    'Room 1 2',
    'Hall',
  ]);
  assert.match(await refusal(files, { level: 'room12' }), 'could be "Room_1_2", "Room_12"');
  assert.match(await refusal(files, { level: 'HALL' }), 'could be "hall", "Hall"');
});

test('in a layer that is painted all over, air is what the start and the exit are in', async () => {
  const cave = tileLayer('Ground', ['11111111', '12222221', '22222222', '11111111']);
  const hollow = ['########', '#......#', '@......>', '########'];
  assert.equal(await rowsOf(cave + ENDS), hollow);
  assert.is((await rowsOf(cave))[1], hollow[1]);
  assert.equal(await rowsOf(cave.replace('Ground', 'Boden') + ENDS), hollow);
  // Here the bottom is air, and the start stands in the picture of a door.
  const island = tileLayer('Ground', ['22222222', '22222222', '32222222', '11111111', '22222222']);
  assert.equal((await rowsOf(island + ENDS, {}, 5)).slice(1), [
    '........',
    '@......>',
    '########',
    '........',
  ]);
  const values = ldtkLevel(
    'A',
    ['1111', '1221', '1111'],
    [entity('Player', 1, 1), entity('Exit', 2, 1)],
  );
  assert.equal((await opened({ 'a.ldtk': ldtk(values) })).rows, ['####', '#@>#', '####']);
});

test('a slope or a stone leaves the rest of its layer rock, and only `collides` makes it air', async () => {
  const rows = ['........', '........', '...2....', '33333333'];
  for (const name of ['Ground', 'Boden'])
    for (const tile of [flagged(1, 'isSlope'), '<tile id="1" type="stone"/>'])
      assert.equal((await rowsOf(tileset(tile) + tileLayer(name, rows) + ENDS)).slice(2), [
        '@..#...>',
        '########',
      ]);
  const { rows: picky, warnings } = await open(
    tileset(flagged(2, 'collides')) + tileLayer('Ground', rows) + ENDS,
  );
  assert.is(picky[2], '@......>');
  assert.match(warnings[0], 'other tiles: left out; settle it with --read Ground:rest=nothing');
});

test('a layer of platforms is one-way where another is the ground, in either editor', async () => {
  const ledge = ['........', '..111...', '........', '........'];
  const platforms = tileLayer('Platforms', ledge);
  assert.is((await rowsOf(GROUND + platforms + ENDS))[1], '..===...');
  assert.is(
    (await rowsOf(tileset(flagged(0, 'collides')) + GROUND + platforms + ENDS))[1],
    '..===...',
  );
  assert.is((await rowsOf(GROUND + platforms + ENDS, { read: ['platforms=wall'] }))[1], '..###...');
  assert.is((await rowsOf(tileLayer('Platforms', FLOOR) + ENDS))[3], '########');
  const level = ldtkLevel('A', FLOOR);
  level.layerInstances.push({
    ...ldtkLevel('', ledge).layerInstances[1],
    __identifier: 'Platforms',
  });
  assert.match((await opened({ 'a.ldtk': ldtk(level) })).rows[1], /^..(===)...$/);
});

const ODDMENTS = objectLayer(
  'Things',
  object('hero', 0.5, 3),
  ...['Giant Frog', 'spikeball', 'health', 'Lamp', 'Spike_Sensor', 'Mob', 'Checkpoint'].map(
    (name, x) => object(name, x + 1.5, 3),
  ),
  object('Lamp', 4.5, 1),
  object('slime', -30, 3),
  object('Spikes', 40, 1, { size: [2, 1] }),
  object('Player2', 2.5, 1),
);

test('whatever is dropped or guessed at has one warning, and its --read settles it as it is', async () => {
  const body = GROUND + tileLayer('Lamps', FLOOR) + tileLayer('Background', FLOOR) + ODDMENTS;
  const { rows, warnings } = await open(body);
  assert.is(rows[2], '@t^!..s>');
  assert.equal(
    withoutFile(warnings).map((one) => one.replace(/layer "Things", object |settle it with /g, '')),
    [
      'layer "Lamps": left out; --read Lamps=nothing',
      '"Giant Frog": taken for toad; --read Giant_Frog=toad',
      '"spikeball": taken for spikes; --read spikeball=spikes',
      '"health": taken for loot; --read health=loot',
      '"Lamp": left out; --read Lamp=nothing',
      '"Spike_Sensor": left out; --read Spike_Sensor=nothing',
      '"Mob": taken for skeleton; --read Mob=skeleton',
      '"Checkpoint": taken for exit; --read Checkpoint=exit',
      '"slime": left out, as (-30, 1) is off the map; --read slime=nothing',
      '"Spikes": left out, as it is off the map; --read Spikes=nothing',
      '"Player2": left out, as a map has one start; --read Player2=nothing',
    ],
  );
  const settled = await open(body, { read: warnings.map((warning) => warning.split(' ').at(-1)) });
  assert.equal([settled.rows, settled.warnings], [rows, []]);
});

test('--read overrules a name, a property, a layer, the rest of a layer, or one tile', async () => {
  const things = objectLayer(
    'Stuff',
    object('Gribble', 1.5, 3),
    object('coin', 2.5, 3),
    object('', 3.5, 3, { properties: { type: 'robot' } }),
    object('', 4.5, 3),
  );
  const body =
    tileLayer('Ground', ['........', '........', '........', '11121111']) + things + ENDS;
  for (const [read, expected] of [
    [[], '@.$g...> ########'],
    [['GRIBBLE=Mirror Knight', 'robot=urn', 'robot=barrel'], '@m$O...> ########'],
    [['stuff=bat'], '@b$bb..> ########'],
    [['Stuff:rest=chest'], '@C$gC..> ########'],
    [['Stuff=nothing', 'coin=ring'], '@.°....> ########'],
    [['Ground:2=spikes'], '@.$g...> ###^####'],
  ])
    assert.is((await rowsOf(body, { read })).slice(2).join(' '), expected, read.join(' '));
});

test('a layer of many unknown things has one warning for them all', async () => {
  const lamps = [...'abcdefghij'].map((letter) => object(`lamp_${letter}`, 2, 2));
  const { warnings } = await open(GROUND + ENDS + objectLayer('Props', ...lamps));
  assert.is(warnings.length, 1);
  assert.match(warnings[0], /"lamp_e", \.\.\. are left out; .*--read Props:rest=nothing$/);
});

test('--read works in check and in play, and a slip in it is named', async () => {
  const map = fileOf(
    'a.tmx',
    tmx(8, 4, GROUND + ENDS + objectLayer('Things', object('Gribble', 4, 3))),
  );
  const play = ['--headless', '--json', '--map', map];
  const [bare, told, misspelt, ...refused] = await Promise.all([
    vitium(play),
    vitium([...play, '--read', 'Gribble=bat', '--read', 'Things=gold']),
    vitium(['check', '--json', map, '--read', 'Grible=bat']),
    vitium(['check', map, '--read', 'Gribble=slimy thing']),
    vitium([...play, '--read', 'Gribble']),
    vitium(['--headless', '--read', 'Gribble=bat']),
    vitium([...play, '--read', 'Gribble=dragon']),
  ]);
  assert.match(bare.err, /warning: .*"Gribble": left out; settle it with --read Gribble=nothing/);
  assert.equal([told.json[0].enemies[0].type, told.err.includes('warning')], ['bat', false]);
  assert.match(misspelt.json[0].warnings.at(-1), 'is named "Grible"; did you mean "Gribble"?');
  assert.equal(
    refused.map(({ status }) => status),
    [2, 2, 2, 2],
  );
  assert.match(
    refused.map(({ err }) => err).join(''),
    /unknown type.*\n.*takes NAME=TYPE.*\n.*needs --map.*\n.*unknown type "dragon"/,
  );
});

test('a missing start is at an end, and not on a perch that reaches more', async () => {
  const wall = ['........', ...Array(4).fill('...1....'), '11111111'];
  assert.is((await rowsOf(tileLayer('Ground', wall), {}, 6))[4][0], '@');
  const left = objectLayer('Ends', object('exit', 0.5, 3));
  assert.is((await rowsOf(GROUND + left))[2], '>......@');
  const tower = Array.from(
    { length: 12 },
    (_, y) => ['........', '111.....', '........', '.....111'][y % 4],
  );
  const rows = await rowsOf(tileLayer('Ground', [...tower, '11111111']), {}, 13);
  assert.match(rows[11], '@');
});

test('a tile is as large as Tiled draws it, and lies where Tiled draws it', async () => {
  const sheet = '<image source="sheet.png" width="900" height="900"/>';
  const long = '<tile id="1"><image source="a.png" width="30" height="10"/></tile>';
  const drawn = async (set, gid = 2, more = '') => {
    const data = Array.from({ length: 32 }, (_, index) => (index === 18 ? gid : 0));
    const layer = `<layer name="Walls"><data encoding="csv">${data}</data></layer>`;
    const ground = objectLayer('Ground', object('', 0, 3, { size: [8, 1] }), more);
    return (await rowsOf(set + layer + ground + ENDS)).slice(0, 3).join(' ');
  };
  const offset = tileset('<tileoffset x="20" y="-10"/>');
  const cut = `<tile id="1" x="50" y="50" width="20" height="10">${sheet}</tile>`;
  assert.is(await drawn(tileset(cut)), '........ ........ @.##...>');
  assert.is(await drawn(offset), '........ ....#... @......>');
  assert.is(
    await drawn(offset, 0, object('', 1, 3, { gid: 2, size: [1, 2] })),
    '...#.... ........ @......>',
  );
  assert.is(await drawn(tileset(long)), '........ ........ @.###..>');
  assert.is(await drawn(tileset(long, 'tilerendersize="grid"')), '........ ........ @.#....>');
  assert.is(await drawn(tileset(long), 0x2000_0002), '..#..... ..#..... @.#....>');
});

test.run();
