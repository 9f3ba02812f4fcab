import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { LIMITS } from '../../src/core/limits.ts';
import { chartOf } from '../../src/engine/navigation/navigation.ts';
import { nearest } from '../../src/engine/navigation/search.ts';
import { contains } from '../../src/engine/terrain/level.ts';
import { levelOfChapter, loadCampaign, loadFirstLevel } from '../../src/maps/campaign.ts';
import { ownCampaign } from '../../src/maps/own-campaign.ts';
import { placeOf } from '../../src/physics/grid.ts';
import { openCampaign } from '../../src/storage/campaign-files.ts';
import { vitium } from '../support/cli.ts';
import {
  entity,
  ldtk,
  ldtkLevel,
  object,
  objectLayer,
  tileLayer,
  tmx,
} from '../support/editors.ts';
import { fileOf, read, scratch } from '../support/home.ts';
import { upTo } from '../support/play.ts';
import { ofType, scene } from '../support/scene.ts';

const HALL = '#@........>#\n############';
const FLOOR = ['............', '............', '111111111111'];

function folderOf(files) {
  const folder = scratch();
  for (const [name, content] of Object.entries(files))
    fileOf(name, typeof content === 'string' ? content : JSON.stringify(content), folder);
  return folder;
}

async function loaded(files, wishes) {
  const folder = folderOf(files);
  const [only, ...others] = Object.keys(files);
  const opened = await openCampaign(others.length > 0 ? folder : join(folder, only), wishes);
  const { campaign, first, warnings } = loadCampaign(opened.source);
  const nameOf = (index) => campaign.chapters[index]?.name ?? 'end';
  const links = campaign.chapters.map(
    ({ name, exits }) => `${name}>${exits.map(({ to }) => nameOf(to))}`,
  );
  return {
    source: opened.source,
    route: `${nameOf(first)}: ${links.join(' ')}`,
    warnings: [...opened.warnings, ...warnings.flat()],
  };
}
const routeOf = async (...args) => (await loaded(...args)).route;

const door = (x, to) => object('Door', x + 0.5, 2, { properties: { to } });
const tiled = (...things) =>
  tmx(
    12,
    3,
    tileLayer('Ground', FLOOR) + objectLayer('Things', object('start', 1.5, 2), ...things),
  );
const json = (...transitions) => ({
  legend: { '#': { type: 'wall' } },
  layers: { terrain: ['', '', '#'.repeat(12)] },
  spawns: { player: { x: 1, y: 1 }, loot: [{ x: 5, y: 2 }], gold: [{ x: 3, y: 1 }] },
  transitions: transitions.map((transition) => ({ y: 1, ...transition })),
});
const refer = (entityIid, levelIid) => ({ entityIid, levelIid });

test("a folder's maps, of any format, go in natural order, and its other files are passed over", async () => {
  const { route, warnings } = await loaded({
    'level10.txt': HALL,
    'Level 2.TMX': tiled(object('exit', 9, 2)),
    'level_1.json': json({ x: 9 }),
    'level_1.txt': HALL,
    'README.txt': 'These are my levels.\nPlay them in order.',
    'package.json': { name: 'levels' },
    'tiles.json': { type: 'tileset' },
    'run.txt': 'format 2\nup 5\n',
    'tiles.png': 'PNG',
    '._level3.txt': '\0',
  });
  assert.is(route, 'level_1: level_1>Level 2 Level 2>level10 level10>end');
  assert.is(warnings.filter((warning) => warning.endsWith('so it is passed over')).length, 5);
});

test('links come before the order, and the first level is the one that leads to the rest', async () => {
  const files = {
    'attic.txt': HALL,
    'cellar.json': json({ x: 9, destinationMap: 'maps/Attic.json' }),
    'porch.tmx': tiled(door(9, 'stairs')),
    'stairs.txt': `next: cellar\n${HALL}`,
  };
  const links = 'attic>end cellar>attic porch>stairs stairs>cellar';
  assert.is(await routeOf(files), `porch: ${links}`);
  assert.is(await routeOf(files, { level: 'Cellar' }), `cellar: ${links}`);
});

test('a level may branch, lead back, or end the campaign early', async () => {
  const { route, warnings } = await loaded({
    '1.json': json({ x: 6 }, { x: 9, to: '3' }),
    '2.json': json({ x: 11, to: '1' }, { x: 6, to: 'End' }, { x: 9 }),
    '3.json': json({ x: 0, id: 'back', to: 'lost' }, { x: 9, to: 'credits' }),
  });
  assert.is(route, '1: 1>2,3 2>1,3,end 3>end');
  assert.equal(warnings, [
    '3.json: "credits" is not in the campaign, so the exit to it leads on in order; "end" would win',
  ]);
});

test('an LDtk project goes by the levels that touch, else by their numbers, else by its own order', async () => {
  const project = (...levels) => ({
    'a.ldtk': ldtk(
      ...levels.map(([name, ...beside]) =>
        ldtkLevel(name, FLOOR, [], {
          __neighbours: beside.map((levelIid) => ({ levelIid, dir: 'e' })),
        }),
      ),
    ),
  });
  assert.is(await routeOf(project(['L_10'], ['L_9'])), 'L 9: L 9>L 10 L 10>end');
  assert.is(await routeOf(project(['Yard'], ['Keep'])), 'Yard: Yard>Keep Keep>end');
  assert.is(
    await routeOf(project(['L0', 'L2'], ['L1', 'L2'], ['L2', 'L0', 'L1'])),
    'L0: L0>L2 L2>L1 L1>end',
  );
});

test('an LDtk door comes out at the one that it refers to, and a level keeps what was left in it', async () => {
  const { source, route } = await loaded({
    'a.ldtk': ldtk(
      ldtkLevel('Vault', FLOOR, [
        entity('Door', 4, 1, { iid: 'v', link: refer('h', 'Hall') }),
        entity('Item', 9, 1),
      ]),
      ldtkLevel('Hall', FLOOR, [
        ...[
          entity('Player', 1, 1),
          entity('Coin', 3, 1),
          entity('Coin', 9, 1),
          entity('Item', 10, 1),
        ],
        entity('Door', 6, 1, { iid: 'h', link: refer('v', 'Vault') }),
        entity('Exit', 11, 1),
      ]),
    ),
  });
  assert.is(route, 'Hall: Hall>Vault,end Vault>Hall');
  const { world, player, run } = scene(loadFirstLevel(source).level);
  const standing = () => [world.level.name, Math.floor(player.x / 1000), world.coins.length];
  run('right 33; use 20');
  assert.equal(standing(), ['Vault', 4, 0]);
  run('wait; use 20');
  assert.equal(standing(), ['Hall', 6, 1]);
  run('right 40; use');
  assert.is(world.outcome, 'won');
});

test('health, gear, gold and charms carry on, and each level has its own chances and its own look', async () => {
  const map = '#@.C......!>#\n#############';
  const files = Object.fromEntries(
    upTo(12).map((n) => [`${n}.txt`, n === 3 ? `Zone: Rime\n${map}` : map]),
  );
  const { world, player, run } = scene(loadFirstLevel((await loaded(files)).source).level);
  run('hp 40; give hammer 2');
  const seen = upTo(12).map(() => {
    const found = [world.chests[0].contents.item, world.zone];
    assert.is(world.outcome, 'playing');
    world.chests[0].contents = { item: 'health', tier: 1 };
    run('wait; right+use 20; right 45; use');
    return found;
  });
  assert.equal([world.outcome, player.hp, player.gold, player.weapon], ['won', 40, 96, 'hammer']);
  assert.is(new Set(seen.map(([charm]) => charm)).size, 12);
  assert.equal(
    seen.flatMap(([, zone], index) => (zone === 'catacombs' ? [] : [index, zone])),
    [3, 'rime'],
  );
});

test('check --campaign finds each level that cannot be reached, or left', async () => {
  const errorsIn = async (files) => {
    const { status, json } = await vitium(['check', '--json', '--campaign', folderOf(files)]);
    return [status, ...json.flatMap(({ errors }) => errors)];
  };
  const found = await Promise.all([
    errorsIn({ '1.txt': HALL, '2.txt': HALL }),
    errorsIn({ '1.txt': `next: 3\n${HALL}`, '2.txt': HALL, '3.txt': HALL.replace('>', '.') }),
    errorsIn({ '1.txt': HALL, '2.txt': HALL.replace('..', '.#'), '3.txt': HALL }),
    errorsIn({ '1.txt': `next: 2\n${HALL}`, '2.txt': `next: 1\n${HALL}` }),
  ]);
  const circle = 'the campaign cannot be won from it: its exits only lead round in a circle';
  assert.equal(found, [
    [0],
    [
      1,
      '2.txt: it cannot be reached: no exit leads to it',
      '3.txt: it cannot be left: it has no exit',
    ],
    [
      1,
      '2.txt: it cannot be left: no exit can be reached',
      '3.txt: it cannot be reached: no player gets to the exit of "2" that leads to it',
    ],
    [1, `1.txt: ${circle}`, `2.txt: ${circle}`],
  ]);
});

test('a fault in a late level, or a campaign past a limit, is refused before play', async () => {
  const many = (count, text) => Object.fromEntries(upTo(count).map((n) => [`${n}.txt`, text]));
  const wide = `@${'.'.repeat(1022)}>\n${'#\n'.repeat(255)}`;
  for (const [files, message] of [
    [{ '1.txt': HALL, '2.txt': `@${HALL}` }, '2.txt: line 1, column 3: a second player start'],
    [many(LIMITS.levels + 1, '\0'), 'it has 251 levels; the limit for a campaign is 250'],
    [{ 'a.ldtk': ldtk(...upTo(251).map(() => ({ identifier: 'A' }))) }, 'it has 251 levels'],
    [many(9, wide), 'more than the limit of 2097152 tiles'],
    [{ 'a.png': '', 'b.png': '' }, 'it holds no maps'],
    [{ 'a.txt': HALL }, 'to play one map, use --map'],
  ])
    assert.match(await loaded(files).then(String, (error) => error.message), message);
});

test('the bot wins our campaign, alone or with a partner, and its recording needs no other file', async () => {
  const home = scratch();
  cpSync('maps/works', join(home, 'mine'), { recursive: true });
  const flags = ['--headless', '--json'];
  const bot = [...flags, '--bot', '--seed', '1', '--campaign'];
  const [played, paired] = await Promise.all([
    vitium([...bot, 'mine', '--record', 'run.txt'], { home }),
    vitium([...bot, 'works', '--partner']),
  ]);
  rmSync(join(home, 'mine'), { recursive: true });
  const raced = await vitium([...flags, 'run.txt', '--race', 'run.txt'], { home });
  const [{ race, ...replayed }] = raced.json;
  assert.equal([played.json[0].outcome, paired.json[0].outcome, raced.status], ['won', 'won', 0]);
  assert.equal(replayed, played.json[0]);
  assert.equal(
    race.map(({ lead }) => lead),
    [0, 0, 0, 0, 0],
  );
  assert.not.match(played.err, 'warning');
  assert.not.ok(read(join(home, 'run.txt')).includes(home));
});

test('each of our levels can be done with plain moves, and far sooner with the new ones', () => {
  const { campaign } = loadCampaign(ownCampaign());
  const ticksFor = (level, isSkilled) =>
    nearest(
      chartOf(level, true, isSkilled),
      placeOf(level, level.spawn),
      () => 0,
      (cell) => (contains(level.exits[0], cell) ? true : undefined),
    ).ticks;
  for (const index of [0, 1, 2, 4]) {
    const level = levelOfChapter(campaign, index);
    assert.ok(ticksFor(level, true) < 0.65 * ticksFor(level, false), level.name);
  }
  // Navigation knows nothing of throwing.
  const { world, run } = scene(levelOfChapter(campaign, 3));
  const events = run('right 38; use; right 45; use; right 182; use; right 90; up+use; wait 20');
  assert.equal([ofType(events, 'hurl').length, ofType(events, 'unseal').length], [2, 1]);
  assert.ok(world.tick < 400);
});

test.run();
