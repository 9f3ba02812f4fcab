import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { InputError } from '../../src/core/input-error.ts';
import { surveyOf } from '../../src/engine/navigation/survey.ts';
import { loadMap } from '../../src/maps/load-map.ts';
import { Tile, tileAt } from '../../src/physics/grid.ts';
import { createWorld } from '../../src/run/floors.ts';
import { step } from '../../src/run/step.ts';
import { realMap } from '../support/real-maps.ts';
import { damageTo } from '../support/scene.ts';

const BASE = {
  name: 'Cell',
  legend: { '#': { type: 'WALL' } },
  layers: { terrain: ['', '#', '####'] },
  spawns: { player: { x: 1, y: 1 } },
};
const json = (changes) =>
  loadMap({ file: 'cell.json', text: JSON.stringify({ ...BASE, ...changes }) });
const text = (rows) => loadMap({ file: 'maps/cell.txt', text: rows });

function assertRefused(load, pattern) {
  let caught = null;
  try {
    load();
  } catch (error) {
    caught = error;
  }
  assert.instance(caught, InputError, `expected ${pattern}, got ${caught}`);
  assert.match(caught.message, /^(maps\/)?cell\.(json|txt): [^\n]+$/);
  assert.match(caught.message, pattern);
}

test('JSON rows go top first and may be ragged, with y = 0 at the bottom', () => {
  const { level, warnings } = json({ tileSize: 32, subLevels: [{}] });
  assert.equal([level.name, level.width, level.height, warnings], ['Cell', 4, 3, []]);
  assert.equal(level.tiles, [1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0]);
  assert.equal(level.spawn, { x: 1, y: 1 });
});

test('tile types are read in any letter case, and the default is decorative', () => {
  const types = [
    'floor',
    'Wall',
    'PLATFORM',
    'One_Way_Platform',
    'hazard',
    'LADDER',
    'decorative',
    undefined,
  ];
  const legend = Object.fromEntries(types.map((type, index) => [index, { type }]));
  const { solid, platform, ladder, empty } = Tile;
  const hazard = Tile.hazard | Tile.responsive | Tile.springy;
  assert.equal(json({ legend, layers: { terrain: ['01234567'] }, spawns: {} }).level.tiles, [
    solid,
    solid,
    platform,
    platform,
    hazard,
    ladder,
    empty,
    empty,
  ]);
});

test('collision comes from the layer "collision", and else from "terrain"', () => {
  const { level } = json({ layers: { terrain: ['##', '##'], collision: ['', '##'] } });
  assert.is(tileAt(level, 0, 1), Tile.empty);
});

test('spawns and an entities layer place the same things', () => {
  const listed = json({
    spawns: {
      player: { x: 1, y: 1 },
      enemies: [{ type: 'Slime', x: 2, y: 1 }],
      loot: [{ x: 3, y: 2 }],
    },
  });
  const layered = json({
    spawns: undefined,
    layers: { ...BASE.layers, entities: ['   L', ' PS'] },
    entityLegend: {
      P: { type: 'PLAYER' },
      S: { type: 'enemy', enemyType: 'slime' },
      L: { type: 'Loot' },
    },
  });
  assert.equal(layered, listed);
  assert.equal(
    [listed.level.enemies, listed.level.lootSpots],
    [[{ type: 'slime', x: 2, y: 1 }], [{ x: 3, y: 2 }]],
  );
});

test("transitions are exits, and a legend may set a hazard's damage", () => {
  const { level } = json({
    legend: { ...BASE.legend, '!': { type: 'HAZARD', damage: 37 } },
    layers: { terrain: ['', ' !', '####'] },
    transitions: [{ x: 2, y: 1, width: 1, height: 2 }],
  });
  assert.equal(level.exits, [{ x: 2, y: 1, width: 1, height: 2 }]);
  assert.equal(damageTo(step(createWorld({ seed: '1', depth: 1, level }), 0), 'player'), [37]);
});

test('an unknown enemy gets a stand-in and an unknown character is empty, each named once', () => {
  const enemies = [2, 3].map((x) => ({ type: 'constructor', x, y: 1 }));
  const { level, warnings } = json({
    layers: { terrain: ['', '  ??', '####'] },
    spawns: { enemies },
  });
  assert.equal(warnings, [
    'cell.json: layers.terrain, row 2, column 3: unknown character "?" is left empty',
    'cell.json: spawns.enemies.0: unknown enemy type "constructor"; a skeleton stands in',
  ]);
  assert.equal([level.enemies[1].type, tileAt(level, 2, 1)], ['skeleton', Tile.empty]);
  assert.equal(text('\n@.?\n##?').warnings, [
    'maps/cell.txt: line 2, column 3: unknown character "?" is left empty',
  ]);
});

test('a bad JSON map gets one line that names the file, the place and the cause', () => {
  const raw = (source) => () => loadMap({ file: 'cell.json', text: source });
  assertRefused(raw('{\n  "name": "a",\n  oops\n}'), /not valid JSON: line 3, column 3/);
  assertRefused(raw(''), /not valid JSON/);
  assertRefused(raw('['.repeat(100_000)), /nested too deeply/);
  assertRefused(raw('[]'), /expected an object/);
  assertRefused(raw('{"a":\0}'), /not a text file/);
  const cases = [
    [
      { legend: { '#': { type: 'WAL' } } },
      /legend\."#"\.type: unknown tile type "wal"; did you mean "wall"/,
    ],
    [{ legend: undefined }, /legend: is missing/],
    [{ layers: { background: ['#'] } }, /needs a layer named "collision" or "terrain"/],
    [{ layers: { terrain: ['#', 7] } }, /layers\.terrain\.1: expected string/],
    [{ layers: { terrain: [] } }, /no tiles/],
    [
      { spawns: { player: { x: 4, y: 1 } } },
      /spawns\.player: \(4, 1\) is off the map, which is 4x3/,
    ],
    [{ spawns: { player: { x: 1, y: 0 } } }, /spawns\.player: \(1, 0\) is inside a wall/],
    [{ spawns: { player: { x: 1.5, y: 1 } } }, /spawns\.player\.x: expected a whole number/],
    [{ spawns: { enemies: [{ type: 'bat', x: 0, y: -1 }] } }, /spawns\.enemies\.0: .* off the map/],
    [{ spawns: { loot: [{ x: 0, y: 9 }] } }, /spawns\.loot\.0: .* off the map/],
    [{ transitions: [{ x: 1, y: 1, width: 0 }] }, /transitions\.0\.width: must be at least 1/],
  ];
  for (const [changes, pattern] of cases) assertRefused(() => json(changes), pattern);
});

test('a text map places what its legend says, and is named for its file', () => {
  const { level } = text('@!$CMs>\n#=H^~*.');
  assert.equal(level.tiles.slice(0, 7), [
    Tile.solid,
    Tile.platform,
    Tile.ladder,
    Tile.hazard | Tile.responsive | Tile.springy,
    Tile.hazard | Tile.responsive,
    0,
    0,
  ]);
  const { spawn, lootSpots, coins, chests, merchant, enemies, exits } = level;
  assert.equal(
    [spawn, lootSpots, coins, chests, merchant, enemies, exits]
      .flat()
      .map(({ x, y }) => 10 * y + x),
    [10, 11, 12, 13, 14, 15, 16],
  );
  assert.is(level.name, 'cell');
});

test('line endings and blank lines around a map change nothing', () => {
  for (const rows of ['@.\r\n##\r\n', '@.\r##', '\n\n@.  \n##\n\n'])
    assert.equal(text(rows), text('@.\n##'));
  const pretty = JSON.stringify(BASE, null, 2).replaceAll('\n', '\r\n');
  assert.equal(loadMap({ file: 'cell.json', text: pretty }), json({}));
});

test('a bad text map gets one line that names the file, the place and the cause', () => {
  assertRefused(() => text('@\n#\t#'), /line 2, column 2: a tab/);
  assertRefused(() => text('@.@\n###'), /line 1, column 3: a second player start/);
  assertRefused(() => text(' \n'), /no tiles/);
  assertRefused(() => text('##\n##'), /no room for the player/);
});

test('a map at the limits loads, and one past them is refused', () => {
  const block = (width, height, mark = '.') => `${mark.repeat(width)}\n`.repeat(height);
  assert.is(text(block(1024, 256)).level.tiles.length, 262_144);
  for (const [width, height] of [
    [1025, 1],
    [1, 1025],
    [513, 512],
  ]) {
    assertRefused(() => text(block(width, height)), new RegExp(`${width}x${height}; the limit`));
  }
  const crowd = `${block(100, 50, 's')}@\n#`;
  assert.is(text(crowd).level.enemies.length, 5000);
  assertRefused(() => text(`${crowd}$`), /5001 entities; the limit is 5000/);
});

test('a title or a note is left out, and so is an empty line, with a warning that names it', () => {
  const { level, warnings } = text('# My first map\n\n@..>\n\n\n####\nMade by Ann');
  assert.equal(level, text('@..>\n####').level);
  assert.match(warnings[0], 'lines 1, 7: words are no part of the map');
  assert.match(warnings[1], 'lines 4, 5: an empty line is not a row');
  assert.equal(text('.bab.sss.\n@.aOs...>\n#########').warnings, []);
});

test("prose, XML and another game's legend are not taken for maps", () => {
  assertRefused(() => text('Dear Ann,\nthe map is late.'), /not a map: line 1 reads as words/);
  assertRefused(() => text('<level name="a"/>'), /it is XML/);
  const walls = 'WWWWWW\nW P  W\nWWWWWW';
  assertRefused(() => text(walls), /another game's legend: "W" stands 14 times, .* the Warden/);
  assertRefused(
    () => text('------\n--E---\nXXXXXX'),
    /"-" stands 11 times, and here it means nothing/,
  );
  assert.match(text(`${walls}\n@\n#`).warnings[0], "another game's legend");
});

test('the door that the player came in by is no exit', () => {
  const exitsOf = (...doors) =>
    json({
      layers: { terrain: ['', '#'.repeat(20)] },
      transitions: doors.map(([id, x]) => ({ id, x, y: 1 })),
    }).level.exits.map(({ x }) => x);
  assert.equal(exitsOf(['hall-back', 0], ['hall-exit', 19]), [19]);
  assert.equal(exitsOf(['a', 1], ['b', 19]), [19]);
  assert.equal(exitsOf(['hall-back', 0]), []);
  assert.equal(exitsOf(['back-door', 19]), [19]);
});

test("another game's enemy becomes the nearest of ours, and a marker is nothing", () => {
  const types = [
    'ranged-skeleton',
    'harpy',
    'RangedHarpy',
    'minotaur',
    'big_slime',
    'spidr',
    'giant frog',
  ];
  const { level } = json({ spawns: { enemies: types.map((type) => ({ type, x: 2, y: 1 })) } });
  assert.equal(
    level.enemies.map(({ type }) => type),
    ['archer', 'bat', 'wraith', 'boar', 'slime', 'spider', 'toad'],
  );
  const layers = { ...BASE.layers, entities: ['  m'] };
  assert.equal(json({ layers, entityLegend: { m: { type: 'MARKER' } } }), json({}));
});

for (const [name, count] of [
  ['level1-greek.json', 334],
  ['nether-hounds-den.json', 163],
]) {
  const map = realMap(name);
  (map ? test : test.skip)(`${name} loads unchanged, with ${count} ground tiles`, () => {
    assert.is(surveyOf(map.level, true).ground.length, count);
    const world = createWorld({ seed: '42', depth: 1, level: map.level });
    assert.is(world.enemies.length, map.level.enemies.length);
    assert.is(world.loot.length, map.level.lootSpots.length || 8);
  });
}

test.run();
