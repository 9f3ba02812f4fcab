import { spawn } from 'node:child_process';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { SPAWN_IDS } from '../../src/content/enemies/bestiary.ts';
import { pick, stream } from '../../src/core/random.ts';
import { meaningOfLayer, meaningOfName } from '../../src/editors/meanings.ts';
import { TILES } from '../../src/engine/terrain/tile.ts';
import { BIN, environment, vitium } from '../support/cli.ts';
import { opened, openedAt, refusal, tileLayer, tmx } from '../support/editors.ts';
import { fileOf, read, scratch } from '../support/home.ts';
import { upTo } from '../support/play.ts';

const HALL = tmx(6, 2, `<tileset source="set.tsx"/>${tileLayer('a', ['1....2', '333333'])}`);
const tileset = (...classes) =>
  `<tileset name="s">${classes.map((type, id) => `<tile id="${id}" type="${type}"/>`).join('')}</tileset>`;

test('the usual names are understood in any case, singular or plural', () => {
  const expected = {
    wall: ['collision', 'COLLISIONS', 'Ground', 'Solid tiles', 'PlayerWall'],
    platform: ['platform', 'One-way', 'jumpThru'],
    lift: ['Moving Platforms', 'Elevator'],
    saw: ['SawBlade', 'moving_spikes'],
    lever: ['Switch', 'DoorButton'],
    whipRing: ['Ring', 'Grapple Point'],
    ladder: ['Ladders', 'climbable'],
    spikes: ['isSpike', "Don't Touch", 'killing_floor', 'Player Death Zones'],
    start: ['Player', 'PlayerStart', 'mainPlayer', 'Spawn Point'],
    enemy: ['Mob', 'Enemies', 'EnemySpawn', 'PatrolEnemy'],
    bat: ['Flies', 'FlyEntity'],
    slime: ['SlimeEntity', 'slime_spawn'],
    gold: ['Coins', 'CoinSpawn'],
    exit: ['Goal', 'level_end'],
    scenery: ['Wall_shadows', 'Back Layer 2', 'EnemyCollision', 'no collision', 'exit_back'],
  };
  for (const [meaning, names] of Object.entries(expected))
    for (const name of names)
      assert.is(meaningOfName(name).id ?? meaningOfName(name).kind, meaning, name);
  assert.equal([meaningOfLayer('Platforms').id, meaningOfName('constructor')], ['wall', null]);
});

test("a name's noun counts for more than the words that describe it", () => {
  const expected = {
    door: ['Boss Door', 'BossRoomDoorLeft', 'Door to Boss'],
    exit: ['Boss Exit', 'Sky Exit', 'Flag', 'Finish Flag', 'Exit Portal Spawn'],
    chest: ['Boss Chest', 'Chest of the Dragon', 'Giant Chest 2'],
    loot: ['Skeleton Key'],
    gold: ['Flying Coin'],
    merchant: ['Goblin Merchant'],
    start: ['Start Flag', 'flag_start', 'Spawn Portal', 'Start Door'],
    platform: ['Cloud Platform', 'Boss Platform', 'Start Platform'],
    ladder: ['Sky Ladder'],
    enemy: ['Door Boss', 'Chest Monster', 'Enemy_Spike', 'Enemy Spawn Portal', 'Arena Boss'],
    skeleton: ['Treasure Goblin'],
    slime: ['slime_gold'],
    scenery: ['Clouds', 'Sky Stars', 'Background Platforms', 'Boss Door Shadow', 'Boss Room'],
  };
  for (const [meaning, names] of Object.entries(expected))
    for (const name of names)
      assert.is(meaningOfName(name).id ?? meaningOfName(name).kind, meaning, name);
});

test('each id of ours is a name, and rings by the handful are gold', () => {
  assert.is(meaningOfName('Rings').kind, 'gold');
  for (const id of [...Object.keys(TILES), ...SPAWN_IDS]) assert.is(meaningOfName(id)?.id, id);
});

test('letter case changes neither which format a map is in, nor what a misspelt enemy becomes', async () => {
  const enemies = ['archr', 'Archr', 'ARCHR', 'mirror_knigt'].map((type, x) => ({ type, x, y: 1 }));
  const { reading, rows } = await opened({
    'a.json': {
      type: 'map',
      Legend: { '#': { type: 'wall' } },
      layers: { terrain: ['', '#####'] },
      spawns: { player: { x: 4, y: 1 }, enemies },
    },
  });
  assert.equal([reading, rows], [null, ['aaam@', '#####']]);
});

test('the two starters are one level, with nothing ignored or guessed', async () => {
  const [tiled, ldtk] = await Promise.all(
    ['starter-tiled', 'starter-ldtk'].map((name) => openedAt(name)),
  );
  assert.equal(tiled.rows, ldtk.rows);
  assert.is(tiled.rows[11], '#.@...;;;;;.........O..j...H......&.$$.#');
  for (const { reading, warnings } of [tiled, ldtk])
    assert.equal([warnings, reading.taken.filter(({ as }) => !as)], [[], []]);
  for (const [, name] of read('maps/starter-tiled.tmx').matchAll(/<tile .* type="(\w+)"/g))
    assert.is(meaningOfName(name).id ?? meaningOfName(name).kind, name);
});

test('a damaged starter is read or refused, and never crashes the game', async () => {
  const random = stream('damage', 'test');
  const VALUES = ['0', '-1', '1e9', '0.5', '1e999', '99999', 'null', '""', '[]', '{}', 'x'];
  let refused = 0;
  for (const file of ['starter-tiled.tmx', 'starter-ldtk.ldtk']) {
    const text = read(`maps/${file}`);
    const numbers = [...text.matchAll(/(?<=(?:="|: |":\[?))\d+/g)];
    for (const _ of upTo(40)) {
      const { index, 0: old } = pick(random, numbers);
      const damaged = text.slice(0, index) + pick(random, VALUES) + text.slice(index + old.length);
      const message = await refusal({ [file]: damaged });
      assert.match(message, /^(it was accepted|(Input|Map)Error starter-)/);
      if (message.includes('Error')) refused++;
    }
  }
  assert.ok(refused > 5);
});

test('a shipped map plays by name from any folder, unless a file there has that name', async () => {
  const home = scratch();
  fileOf('shop', '@.>\n###', home);
  const { json } = await vitium(['check', '--json', 'maps/crypt.txt', 'Crypt', 'shop'], { home });
  assert.equal(
    json.map(({ width }) => width),
    [64, 64, 3],
  );
  assert.match((await vitium(['maps'])).out, /^starter-ldtk +\S.*starter-ldtk\.ldtk$/m);
  const script = 'map starter-ldtk\nlevel first steps\nexpect props.0.type barrel\n';
  assert.is((await vitium(['--headless', '-'], { input: script })).status, 0);
  const { status, err } = await vitium(['catalog', '--map', 'starter-ldtk', '--level', 'Top']);
  assert.equal([status, /no level "Top"/.test(err)], [2, true]);
});

test('a recording replays without the map or its tileset', async () => {
  const home = scratch();
  const files = [
    fileOf('hall.tmx', HALL, home),
    fileOf('set.tsx', tileset('start', 'exit', 'ice'), home),
  ];
  const played = await vitium(
    '--headless --bot --map hall.tmx --json --record run.txt'.split(' '),
    { home },
  );
  for (const file of files) rmSync(file);
  const replayed = await vitium(['--headless', 'run.txt', '--json'], { home });
  assert.equal([replayed.status, replayed.json[0].outcome], [0, 'won']);
  assert.is(replayed.json[0].hash, played.json[0].hash);
});

test('check says what it took for what, and whether the bot wins', async () => {
  const { out } = await vitium(['check', '--bot', 'starter-ldtk']);
  assert.match(out, /^ {2}ladder +layer "Terrain", value "ladder" \(8\)$/m);
  assert.match(out, /^The bot wins, in \d+:\d\d\.$/m);
  const { json } = await vitium(['check', '--bot', '--json', '-'], { input: '@\n.\n^' });
  assert.is.not(json[0].bot.outcome, 'won');
});

test('check --watch answers each save, of the map or its tileset, and outlasts a bad one', async () => {
  const home = scratch();
  const map = fileOf('hall.tmx', HALL, home);
  fileOf('set.tsx', tileset('start', 'exit', 'wall'), home);
  const child = spawn(process.execPath, [BIN, 'check', '--watch', '--json', map], {
    env: environment(home),
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value);
  const save = (name, text) => renameSync(fileOf('draft', text, home), `${home}/${name}`);
  try {
    assert.is((await next()).taken[2].as, 'wall');
    save('set.tsx', tileset('start', 'exit', 'planks'));
    assert.is((await next()).taken[2].as, 'planks');
    save('hall.tmx', HALL.slice(0, -3));
    assert.match((await next()).errors[0], 'not valid XML');
    save('hall.tmx', HALL);
    assert.is((await next()).exitReachable, true);
  } finally {
    child.kill();
  }
});

for (const [name, size, spawn, walls, ladders] of [
  ['Typical_2D_platformer_example.ldtk', [53, 21], { x: 11, y: 8 }, 636, 21],
  ['melon-map1.tmx', [54, 30], { x: 7, y: 2 }, 136, 0],
  ['arcade-map_with_ladders.json', [20, 17], { x: 0, y: 1 }, 50, 6],
  ['phaser-platformer.json', [40, 20], { x: 5, y: 14 }, 147, 0],
]) {
  const path = fileURLToPath(new URL(`../../../shared/editor-maps/${name}`, import.meta.url));
  if (!existsSync(path)) console.log(`\nskipped: ../shared/editor-maps/${name} is absent`);
  (existsSync(path) ? test : test.skip)(`${name} is read as its editor shows it`, async () => {
    const { level } = await openedAt(path);
    const count = (mark) => level.marks.filter((one) => one === mark).length;
    assert.equal(
      [[level.width, level.height], level.spawn, count('#'), count('H')],
      [size, spawn, walls, ladders],
    );
  });
}

test.run();
