import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { KIT_IDS, KITS } from '../../src/content/kits/kits.ts';
import { stacksOf } from '../../src/content/loot/bag.ts';
import { ticksLeftOf } from '../../src/engine/actors/actor.ts';
import { vitium } from '../support/cli.ts';
import { hitsBy } from '../support/fights.ts';
import { fileOf, scratch } from '../support/home.ts';
import { prepared, upTo } from '../support/play.ts';

const as = (kit, lines = '') => prepared(lines, undefined, { kit });

function kill({ run, world }, lines) {
  run('spawn skeleton 2');
  world.enemies.at(-1).hp = 1;
  run(lines);
}

test('each kit starts with its own health, weapons and bag', () => {
  const startOf = (kit) => {
    const { hp, weapon, slots, bag } = as(kit).player;
    return [
      hp,
      weapon,
      slots.map(({ item }) => item).join(),
      bag.map(({ item, count }) => `${count} ${item}`).join(),
    ];
  };
  assert.equal(Object.fromEntries(KIT_IDS.map((kit) => [kit, startOf(kit)])), {
    wanderer: [100, 'sword', 'sword,knife,bow', ''],
    mason: [110, 'hammer', 'hammer,knife,bow', ''],
    stalker: [70, 'claws', 'sword,claws,bow', '5 dagger'],
    arsonist: [80, 'staff', 'sword,knife,staff', '2 bomb'],
    hunter: [90, 'spear', 'spear,whip,crossbow', '1 boomerang'],
  });
});

test('the mason gains 2 armour for a heavy kill, up to 6, and none for a light one', () => {
  const made = as('mason', 'weapon knife');
  kill(made, 'light; wait 20; weapon hammer');
  const armour = upTo(5).map(() => {
    const before = made.player.armour;
    kill(made, 'light; wait 55');
    return before;
  });
  assert.equal(armour, [0, 2, 4, 6, 6]);
});

test('a kill hides the stalker for a second and a half, in which a sword deals 15', () => {
  const made = as('stalker', 'weapon sword; spawn dummy 1');
  kill(made, 'light; wait 29');
  assert.equal(hitsBy(made.run('light; wait 80; light; wait 20'), 'sword'), [[15, 10]]);
  made.run('vanish; wait 10');
  kill(made, 'light; wait 29');
  assert.is(ticksLeftOf(made.player, 'vanish'), 199);
});

test('the arsonist cannot burn, and makes two bombs a floor, as good as the best weapon', () => {
  const { run, player } = as('arsonist', 'element fire; wait 60; give knife 2');
  assert.is(player.hp, 80);
  run('goto 3');
  assert.equal(
    stacksOf(player.bag, 'bomb').map(({ tier, count }) => [tier, count]),
    [
      [1, 2],
      [2, 2],
    ],
  );
});

test("the hunter's shot marks an enemy, and the next blade alone deals double", () => {
  const { run } = as('hunter', 'spawn dummy 3; weapon bow; light 25; wait 20; weapon knife');
  assert.equal(hitsBy(run('light 45'), 'whip'), [[16, 8]]);
});

test('each feat is done at its figure, and not before', () => {
  const doneAt = (change) => {
    const { world } = as('wanderer');
    change(world);
    return KIT_IDS.filter((kit) => KITS[kit].feat?.isDone(world, world.heroes[0]));
  };
  const at = (depth, kills, dealt) =>
    doneAt((world) => {
      Object.assign(world, { depth, dealt });
      world.heroes[0].kills = kills;
    });
  assert.equal(at(3, 59, { burning: 199, bow: 900, bomb: 99, sword: 5000 }), []);
  assert.equal(at(4, 60, { burning: 200, bow: 900, bomb: 100 }), [
    'mason',
    'stalker',
    'arsonist',
    'hunter',
  ]);
});

test('a kit is a flag and a header, goes into the recording, and is unranked until it is unlocked', async () => {
  const home = scratch();
  const play = async (args, input) =>
    (await vitium(['--headless', '--json', ...args], { home, input })).json[0];
  const first = await play(['-', '--record', 'run.txt'], 'seed 1\nkit Mason\nlight 30\n');
  assert.equal([first.kit, first.player.weapon, first.ranked], ['mason', 'hammer', false]);
  fileOf('progress.json', '{"format":1,"unlocked":["kit:mason"]}', home);
  assert.equal(await play(['run.txt']), { ...first, ranked: true });
  assert.is((await play(['-', '--kit', 'hunter'], 'kit mason\n')).kit, 'hunter');
  const { status, err } = await vitium(['--headless', '-'], { input: 'kit masson\n' });
  assert.equal([status, /stdin:1: unknown kit "masson".*mason/.test(err)], [2, true]);
});

test.run();
