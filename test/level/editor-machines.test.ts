// Machines and switches, as makers draw them in Tiled and LDtk.
import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { PROP_IDS } from '../../src/content/enemies/bestiary.ts';
import { MACHINE_IDS } from '../../src/content/index.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { cornerOf, siteOf } from '../../src/engine/machines/machine.ts';
import { cornersOf } from '../../src/physics/solid.ts';
import { vitium } from '../support/cli.ts';
import {
  entity,
  ldtk,
  ldtkLevel,
  object,
  objectLayer,
  opened,
  openedAt,
  tileLayer,
  tmx,
} from '../support/editors.ts';
import { read, scratch } from '../support/home.ts';
import { scene } from '../support/scene.ts';

const HALL = [...Array(9).fill('.'.repeat(16)), '1'.repeat(16)];
const ENDS = objectLayer('Ends', object('start', 0.5, 9), object('exit', 15.5, 9));
const inTiled = (...layers) =>
  opened({ 'a.tmx': tmx(16, 10, tileLayer('Ground', HALL) + ENDS + layers.join('')) });
const inLdtk = (...things) =>
  opened({
    'a.ldtk': ldtk(
      ldtkLevel('A', HALL, [entity('Player', 0, 8), entity('Exit', 15, 8), ...things]),
    ),
  });

/** Such as `lift 3x1 2,1 2,5`: each place of its bottom left tile, with y counting up. */
const machinesIn = ({ level }) =>
  level.solids.map((machine) => {
    const { type, width, height } = siteOf(machine);
    const corners = cornersOf(machine).map((corner) => Object.values(cornerOf(machine, corner)));
    return `${type} ${width}x${height} ${corners.join(' ')}`;
  });

const DECK = { size: [2, 0.5] };
const UP_AND_ACROSS = [
  [0, 0],
  [0, -4],
  [5, -4],
];
const IN_TILED = {
  'a polyline of its own': [
    [
      object('Moving Platform', 3.5, 7, {
        line: [
          [0, 0],
          [6, 0],
        ],
      }),
    ],
    'lift 3x1 2,2 8,2',
  ],
  'a polyline that bends, by reference': [
    [
      object('Platform', 2, 7, { ...DECK, properties: { path: { id: 9 } } }),
      object('', 3, 7, { id: 9, line: UP_AND_ACROSS }),
    ],
    'lift 2x1 2,2 2,6 7,6 2,6 2,2',
  ],
  'a polyline by name, from its far end': [
    [
      object('Elevator', 7, 3, { ...DECK, properties: { track: 'one' } }),
      object('one', 3, 7, { line: UP_AND_ACROSS }),
    ],
    'lift 2x1 7,6 2,6 2,2 2,6 7,6',
  ],
  'a polyline that only touches it': [
    [
      object('saw', 2, 7, { size: [1, 1] }),
      object('', 2.5, 7.5, {
        line: [
          [0, 0],
          [4, -4],
        ],
      }),
    ],
    'saw 1x1 2,2 6,6',
  ],
  'a polygon, which is gone round': [
    [
      object('Spikes', 2, 7, { size: [1, 1], properties: { path: { id: 9 } } }),
      object('', 2.5, 7.5, {
        id: 9,
        polygon: [
          [0, 0],
          [3, 0],
          [3, -3],
          [0, -3],
        ],
      }),
    ],
    'saw 1x1 2,2 5,2 5,5 2,5 2,2',
  ],
  'a long rectangle, across': [
    [object('MovingPlatform', 2, 6, { size: [9, 1] })],
    'lift 3x1 2,3 8,3',
  ],
  'a long rectangle, up': [[object('lift', 2, 2, { size: [2, 6] })], 'lift 2x1 2,2 2,7'],
  'a long rectangle, down': [[object('crusher', 2, 2, { size: [2, 7] })], 'crusher 2x2 2,6 2,1'],
  'a rail that it lies on': [
    [object('Saw', 9, 8, { size: [1, 1] }), object('SawPath', 4, 8, { size: [7, 1] })],
    'saw 1x1 10,1 4,1',
  ],
  'a point to go to': [
    [
      object('ferry', 2, 7, { ...DECK, properties: { end: { id: 9 } } }),
      object('', 11, 7, { id: 9 }),
    ],
    'ferry 2x1 2,2 10,2',
  ],
  'bounds in pixels': [
    [object('lift', 2, 7, { size: [2, 1], properties: { boundary_bottom: 20, boundary_top: 70 } })],
    'lift 2x1 2,2 2,6',
  ],
};

for (const [name, [objects, expected]] of Object.entries(IN_TILED))
  test(`in Tiled, a machine follows ${name}`, async () => {
    const read = await inTiled(objectLayer('Things', ...objects));
    assert.equal([machinesIn(read), read.warnings], [[expected], []]);
  });

test('in a layer of moving platforms, a line is the path of the box on it', async () => {
  const things = [
    object('', 2, 7, DECK),
    object('', 3, 7, {
      line: [
        [0, 0],
        [0, -4],
      ],
    }),
  ];
  assert.equal(machinesIn(await inTiled(objectLayer('Moving Platforms', ...things))), [
    'lift 2x1 2,2 2,6',
  ]);
});

test('machines and tracks can be painted, as in plain text', async () => {
  const set =
    '<tileset firstgid="2"><tile id="0" type="lift"/><tile id="1" type="track"/></tileset>';
  const rows = HALL.map((row, y) => (y === 5 ? '..223333........' : row.replaceAll('1', '.')));
  assert.equal(machinesIn(await inTiled(set, tileLayer('Works', rows))), ['lift 2x1 2,4 6,4']);
});

test('in LDtk, a machine goes through a list of points', async () => {
  const path = [
    { cx: 3, cy: 3 },
    { cx: 3, cy: 1 },
    { cx: 9, cy: 1 },
  ];
  const read = await inLdtk(
    entity('MovingPlatform', 2, 7, { size: [3, 1], path }),
    entity('Hazard', 10, 8, { target: { cx: 13, cy: 8 } }),
    entity('Mob', 6, 8, { patrol: path }),
  );
  assert.equal(machinesIn(read), ['lift 3x1 2,2 2,6 2,8 8,8 2,8 2,6 2,2', 'saw 1x1 10,1 13,1']);
});

test('a machine with no path stands still, and a crusher goes straight, each with a warning', async () => {
  const things = [object('Lift', 2, 7, DECK), object('crusher', 6.5, 9, { line: UP_AND_ACROSS })];
  const read = await inTiled(objectLayer('Things', ...things));
  assert.equal([read.rows[7], machinesIn(read)], ['..==............', ['crusher 1x1 6,1 6,5']]);
  assert.match(
    read.warnings[0],
    'no path, so it stands still; settle it with --read Lift=platform',
  );
  assert.match(read.warnings[1], 'follows only the first part of its path');
});

test('a switch opens the door that it refers to, and no other', async () => {
  const door = (x, more) => object('Door', x, 6, { size: [1, 3], ...more });
  const withSwitch = (properties, far) =>
    inTiled(
      objectLayer(
        'Things',
        object('Switch', 2.5, 9, { id: 1, properties }),
        door(5),
        door(9, { id: 7, ...far }),
      ),
    );
  const all = await Promise.all([
    withSwitch({ opens: { id: 7 } }),
    withSwitch({ door: 7 }),
    withSwitch({ target: 'Vault' }, { type: 'door', name: 'vault' }),
    withSwitch({ channel: 'red' }, { properties: { channel: 'red' } }),
    withSwitch({}, { properties: { openedBy: { id: 1 } } }),
    inLdtk(
      entity('Button', 2, 8, { targets: [{ entityIid: 'far', levelIid: 'A' }] }),
      entity('Door', 5, 6, { size: [1, 3] }),
      entity('Door', 9, 6, { size: [1, 3], iid: 'far' }),
    ),
  ]);
  for (const { rows, level, warnings } of all) {
    assert.equal([rows[8], level.enemies[0].works], ['@.\\......I.....>', [{ x: 9, y: 1 }]]);
    assert.match(warnings.join('\n'), /^.*"Door": left out.*$/);
  }
});

test('an exit that a switch refers to is shut until the switch is worked', async () => {
  const things = [
    object('Switch', 2.5, 9, { properties: { opens: { id: 7 } } }),
    object('Door', 8, 8, { id: 7, size: [1, 1], properties: { to: 'cellar' } }),
  ];
  const { world, run } = scene((await inTiled(objectLayer('Things', ...things))).level);
  run('right 60; use; wait');
  assert.is(world.outcome, 'playing');
  run('left 34; use; right+use 40');
  assert.is(world.outcome, 'won');
});

test('check draws tracks, and tells what needs the new moves from what is out of reach', async () => {
  const input = [
    '..........................',
    '.........................#',
    '..........................',
    '..........................',
    '..........................',
    ".X''.....................",
    '@.......................>.',
    '####.........#############',
  ].join('\n');
  const [{ out, err }, { json }] = await Promise.all([
    vitium(['check', '-'], { input }),
    vitium(['check', '--json', '-'], { input }),
  ]);
  assert.match(out, /^ {25}X\n {25}#\n+ ×''\n@ {12}\?{11}>\?\n/);
  assert.match(
    out,
    '4 reachable, 13 more by a wall jump, a dash-jump or a pogo (marked ?), 1 out of reach',
  );
  assert.match(err, 'it takes a wall jump');
  const { reachableTiles, skilledTiles, exitReachable, exitReachableWithSkill } = json[0];
  assert.equal(
    [reachableTiles, skilledTiles, exitReachable, exitReachableWithSkill],
    [4, 17, false, true],
  );
});

test("both starters' palettes have every machine, and all that goes with them", async () => {
  const throwable = PROP_IDS.filter((id) => ENEMIES[id].isPortable && ENEMIES[id].letter <= '~');
  const [tiled, project] = ['tiled.tmx', 'ldtk.ldtk'].map((end) => read(`maps/starter-${end}`));
  for (const id of [...MACHINE_IDS, ...throwable, 'lever', 'gate', 'whipRing']) {
    assert.match(tiled, new RegExp(`<tile id="\\d+" type="${id}"`));
    assert.match(project, new RegExp(`"identifier":"${id}"`, 'i'));
  }
  for (const name of ['starter-tiled', 'starter-ldtk'])
    assert.equal(machinesIn(await openedAt(name)), [
      'lift 2x1 24,2 24,9',
      'saw 1x1 29,10 31,10 31,12 31,10 29,10',
    ]);
});

const tiled = (...args) =>
  spawnSync('tiled', args, { env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' } });
const hasTiled = tiled('--version').status === 0;
if (!hasTiled) console.log('\nskipped: Tiled is not installed');

(hasTiled ? test : test.skip)(
  'Tiled opens the starter, and saves it again as the same level',
  async () => {
    const folder = scratch();
    for (const file of ['starter-tiled.tmx', 'starter-tiles.png'])
      cpSync(`maps/${file}`, join(folder, file));
    const { level } = await openedAt('starter-tiled');
    for (const format of ['tmx', 'json']) {
      const saved = join(folder, `saved.${format}`);
      tiled('--export-map', format, join(folder, 'starter-tiled.tmx'), saved);
      assert.equal((await openedAt(saved)).level, level);
    }
  },
);

test.run();
