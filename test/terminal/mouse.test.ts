import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { hashOf } from '../../src/engine/world.ts';
import { parseSettings, readSettings } from '../../src/profile/settings.ts';
import { Desk } from '../support/app.ts';
import { inTerminal, recorded } from '../support/pty.ts';
import { replay, startOn } from '../support/replay.ts';
import { KEY } from '../support/screens.ts';
import { until } from '../support/wait.ts';

const [LEFT, RIGHT, MOVE, WHEEL_UP, WHEEL_DOWN, BACK] = [0, 2, 35, 64, 65, 128];

const desks = [];
async function playing(...how) {
  desks.push(await Desk.playing(...how));
  return desks.at(-1);
}
test.after.each(() => Promise.all(desks.splice(0).map((desk) => desk.leave())));

/** An SGR report at some cells across and up from a text on the screen. */
function at(screen, text, code, across = 0, up = 0, final = 'M') {
  const rows = screen.split('\n');
  const row = rows.findIndex((line) => line.includes(text));
  assert.ok(row >= 0, `no ${text} in\n${screen}`);
  return `\x1b[<${code};${rows[row].indexOf(text) + across + 1};${row - up + 1}${final}`;
}
const clickAt = (screen, text, code = LEFT, across = 0, up = 0) =>
  at(screen, text, code, across, up) + at(screen, text, code, across, up, 'm');
const click = (desk, ...where) => desk.press(clickAt(desk.text, ...where));
const aims = (desk) => desk.run.recording.match(/(?<=^aim )\d+/gm)?.map(Number) ?? [];

test('a click attacks toward the pointer, and the recording replays exactly', async () => {
  const desk = await playing();
  for (const [across, up] of [
    [8, 0],
    [-4, 0],
    [8, 4],
    [0, 3],
    [-6, 3],
  ])
    click(desk, '@', LEFT, across, up).tick(60);
  assert.equal(aims(desk), [0, 180, 44, 90, 132]);
  const { run, failures } = await replay(desk.run.recording);
  assert.equal([hashOf(run.world), failures], [hashOf(desk.world), []]);
});

test('a held button attacks again and again, even behind a run, and follows the pointer', async () => {
  const desk = await playing();
  desk.command('spawn dummy -1').press(KEY.hasKeyUp, '\x1b[100u');
  desk.press(at(desk.text, '@', LEFT, -4)).tick(20);
  assert.is(desk.world.enemies[0].hp, 990);
  assert.is(desk.world.heroes[0].vx, 150);
  desk.press(at(desk.text, '@', 32, 20)).tick(25);
  desk.press(at(desk.text, '@', LEFT, 0, 0, 'm')).tick(100);
  assert.equal(aims(desk), [180, 0]);
});

test('the wheel goes round the weapons in hand, and one swipe is one step', async () => {
  const desk = await playing();
  const turn = (code) =>
    desk.press(at(desk.text, '@', code).repeat(3)).tick(10).world.heroes[0].weapon;
  assert.equal([WHEEL_DOWN, WHEEL_DOWN, WHEEL_DOWN, WHEEL_UP].map(turn), [
    'knife',
    'bow',
    'sword',
    'bow',
  ]);
});

test('the back button, and Shift in a run, make the heavy attack; Caps Lock and ? do not', async () => {
  const heavies = async (act) => {
    const desk = await playing();
    act(desk.command('upgrade sword'));
    return desk.tick(5).run.recording.includes('heavy');
  };
  assert.ok(await heavies((desk) => click(desk, '@', BACK)));
  assert.ok(await heavies((desk) => desk.press('d').tick(2).press('D')));
  assert.ok(
    await heavies((desk) => desk.press(KEY.hasKeyUp, '\x1b[100u').tick().press('\x1b[57441;2u')),
  );
  assert.not(await heavies((desk) => desk.press('D').tick(2).press('D')));
  assert.not(await heavies((desk) => desk.press(KEY.hasKeyUp, '\x1b[57441;2u')));
});

test('buttons are rebound in the settings, and the mouse is turned off there', async () => {
  const desk = await playing();
  click(click(desk.press('p'), 'Keys and mouse'), 'Mouse');
  click(click(desk, 'Right click'), 'Dash');
  assert.is(desk.app.settings.buttons.right, 'dash');
  click(click(desk, 'Esc back'), 'Esc back');
  click(click(desk, '< x1 >'), 'Resume');
  assert.is(desk.app.settings.speed, 0.75);
  click(desk, '@', RIGHT).tick(2);
  assert.is(desk.world.heroes[0].dashTicks, 9);
  click(click(desk.tick(60).press('p'), 'Keys and mouse'), 'Mouse');
  click(desk, '< on >', LEFT, 3).press('\x1b', '\x1b', '\x1b');
  click(desk, '@', RIGHT).tick(2);
  assert.is(desk.world.heroes[0].dashTicks, 0);
  await desk.leave();
  const { mouse, buttons } = parseSettings(readFileSync(desk.home.settings, 'utf8'));
  assert.equal([mouse, buttons.left, buttons.right], [false, 'light', 'dash']);
});

test('a faulty button in the settings is named, and costs only itself', () => {
  const { settings, faults } = readSettings(
    '{"buttons":{"Left":"JUMP","midle":"use","back":"fly"}}',
  );
  assert.equal([settings.buttons.left, settings.buttons.back], ['jump', 'heavy']);
  assert.match(faults[0].message, /^buttons: .*"midle".*middle/);
  assert.match(faults[1].message, /^buttons\.back: .*"fly"/);
});

test('the shop can be clicked', async () => {
  const desk = await playing({ ...startOn(null), depth: 3 });
  desk.press('\x1b').command('gold 500');
  desk.world.heroes[0].x = desk.world.level.merchant.x * 1000;
  click(desk.press('e').tick(2), 'Health potion');
  assert.ok(
    desk.world.heroes[0].gold < 500 &&
      desk.world.heroes[0].bag.some(({ item }) => item === 'health'),
  );
  assert.match(click(desk, 'Forge').text, '[Forge]');
  assert.match(click(desk, 'Left/').text, '[Sell]');
  assert.is(click(desk, 'Esc leave').app.top, desk.app.base);
});

test('an offer and the ending can be clicked, but not by the click that brings back the focus', async () => {
  const desk = await playing({ ...startOn(null), depth: 1 });
  desk.press('\x1b[O', '\x1b[I');
  assert.match(click(desk, 'Resume').text, 'Paused');
  click(desk.tick(10), 'Resume');
  const [altar] = desk.world.altars;
  Object.assign(desk.world.heroes[0], { x: altar.x * 1000 + 500, y: altar.y * 1000 + 450 });
  Object.assign(desk.world, { enemies: [] });
  altar.state = 'awake';
  click(desk.press('e').tick(2), 'gold instead');
  assert.match(desk.run.recording, /^choose 4$/m);

  const { world } = desk;
  desk.command('hp 0').press('j', 'j').tick(100);
  click(desk, 'R retry');
  assert.equal([desk.world === world, desk.world.seed], [false, '1']);
});

test('in a pause, pointing at a thing inspects it', async () => {
  const desk = await playing();
  desk.command('spawn slime 8').tick(1);
  click(desk.press('p'), 'Look around');
  desk.press(at(desk.text, '@', MOVE, 16));
  assert.match(desk.text, /Slime \d+\/\d+[\s\S]*dies in \d+ hits/);
  assert.not.match(desk.press(at(desk.text, '@', MOVE, 8)).text, 'dies in');
  assert.match(click(desk, '@').text, 'Paused');
});

test('a terminal with no key-up is told of the mouse once, and its repeats are remembered', async () => {
  const isTold = (desk) => desk.press('d').tick(30).text.includes('The mouse is better');
  const first = await playing();
  assert.ok(isTold(first));
  for (let repeats = 0; repeats < 6; repeats++) first.press('d').tick(2);
  await first.leave();
  const second = await playing(startOn(), first.root);
  assert.equal(
    [isTold(second), second.app.devices.repeats.learnt],
    [false, { delay: 500, interval: 33 }],
  );
  assert.not(isTold((await playing()).press(KEY.hasKeyUp)));
  const inTurns = await playing();
  inTurns.app.settings.pace = 'turn';
  assert.not(isTold(inTurns));

  writeFileSync(first.home.keyboard, '{"format":1,"delay":-4');
  await second.leave();
  assert.is((await Desk.open(first.root)).app.devices.repeats.learnt, null);
});

test('the test of keys shows what is heard, and what the terminal can do', async () => {
  const desk = await playing();
  click(click(desk.press('p'), 'Keys and mouse'), 'Test your keys')
    .press('в')
    .tick(15);
  for (let repeats = 0; repeats < 6; repeats++) desk.press('в').tick(3);
  const { text } = click(desk, 'Key release', RIGHT);
  for (const line of [
    /Key release +no/,
    /Mouse +yes/,
    /after 250 ms, every 50 ms/,
    /D types .* repeat x5 +Move right/,
    /Right click +release +Jump/,
  ])
    assert.match(text, line);
  assert.match(desk.press(KEY.hasKeyUp, '\x1b[113;1:3u').text, /Key release +yes[\s\S]*Q +release/);
});

test('a Cyrillic letter that the settings bind keeps its action', async () => {
  const desk = await playing();
  desk.app.settings.keys = parseSettings('{"keys":{"jump":["в"]}}').keys;
  assert.equal(
    [desk.press('в').tick(2).world.heroes[0].vx, desk.world.heroes[0].grounded],
    [0, false],
  );
});

test('in a real terminal the mouse plays, and its reports follow the setting', async () => {
  const { events } = await recorded(['--seed', '1'], {}, async (game) => {
    const mode = () => game.terminal.modes.mouseTrackingMode;
    await game.waitFor('@');
    assert.is(mode(), 'any');
    await game.press(at(game.text, '@', WHEEL_DOWN), '@:');
    await game.press('p', 'Paused');
    await game.press(clickAt(game.text, 'Keys and mouse'), 'Move left');
    await game.press(clickAt(game.text, 'Mouse'), 'Wheel up');
    await game.press(clickAt(game.text, '< on >', LEFT, 3), '< off >');
    await until(() => mode() === 'none');
  });
  assert.equal(
    events.filter(({ type }) => type === 'equip').map(({ weapon }) => weapon),
    ['knife'],
  );
});

test('the title can be clicked, and a seed typed on any layout', () =>
  inTerminal([], { kitty: true }, async (game) => {
    await game.waitFor('T seed');
    await game.press(clickAt(game.text, 'T seed', LEFT, 4), 'Play a seed');
    await game.press('\x1b[233:50:50;2;50u\x1b[233;1:3u\x1b[223:63:45;2;63u', '> 2?_');
    await game.press(clickAt(game.text, 'Enter play'), 'Seed 2?');
    await game.press('\x1b[1089;5u', () => game.status === 0);
    assert.equal(game.modesLeftOn, []);
  }));

test.run();
