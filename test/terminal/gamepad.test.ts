import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { DEFAULT_PAD, rebindPad } from '../../src/profile/pad-bindings.ts';
import { formatSettings, parseSettings, readSettings } from '../../src/profile/settings.ts';
import { PAD_AT_REST, Pad } from '../../src/ui/input/pad.ts';
import { Desk } from '../support/app.ts';

const tilted = (degrees, by = 1) => ({
  x: by * Math.cos((degrees * Math.PI) / 180),
  y: by * Math.sin((degrees * Math.PI) / 180),
});
const playing = async (overrides) =>
  (await Desk.playing(undefined, undefined, overrides)).plug('xbox');

function choose(desk, label) {
  for (let tries = 0; !desk.text.match(/│>(.*)│/)[1].includes(label); tries++) {
    assert.ok(tries < 40, `no row says ${label}:\n${desk.text}`);
    desk.tap('down');
  }
  return desk.tap('a');
}

/** What is heard as the left stick goes through these places, 100 ms apart. */
function heardOf(places, isFourWay = false) {
  const pad = new Pad();
  return places
    .flatMap((leftStick, at) => pad.read({ ...PAD_AT_REST, leftStick }, at * 100, isFourWay))
    .map(({ name, phase }) => `${phase} ${name.slice(4)}`)
    .join(', ');
}

test('a stick ignores drift and a sagging thumb, and does not flutter at a border', () => {
  assert.is(heardOf([tilted(0, 0.3)]), '');
  assert.is(heardOf([tilted(-35)]), 'press right');
  assert.is(heardOf([tilted(-50)]), 'press right, press down');
  assert.is(
    heardOf([0.42, 0.38, 0.42, 0.2].map((by) => tilted(0, by))),
    'press right, release right',
  );
  assert.is(heardOf([60, 64, 60].map((angle) => tilted(angle))), 'press right, press up');
});

test('in a menu a stick goes one way at a time, and repeats when held', () => {
  const places = [-60, -44, -60, -60, -60].map((angle) => tilted(angle));
  assert.is(heardOf(places, true), 'press down, repeat down');
});

test('its holds are exact on a terminal with no key release, which is still guessed at', async () => {
  const desk = await playing();
  const [hero] = desk.world.heroes;
  const peakAfter = (ticks) => {
    const ground = hero.y;
    let peak = ground;
    for (let tick = 0; tick < 70; tick++) {
      desk.hold({ buttons: tick < ticks ? ['a'] : [] }).tick();
      peak = Math.max(peak, hero.y);
    }
    return peak - ground;
  };
  assert.ok(peakAfter(3) < 0.7 * peakAfter(40));
  desk.hold({ leftStick: tilted(0) }).tick(5);
  const { x } = hero;
  desk.hold().tick(30);
  assert.equal([hero.x, desk.app.devices.hasKeyUp], [x, false]);
  await desk.leave();
});

test('a tilted right stick aims any attack, and a flick of it attacks that way', async () => {
  const desk = await playing();
  const aims = () => desk.run.recording.match(/^aim \d+$/gm);
  desk.hold({ rightStick: tilted(85, 0.5) }).tick(30);
  assert.is(aims(), null);
  desk.hold({ rightStick: tilted(85, 0.5), buttons: ['x'] }).tick(1);
  desk.hold().tick(60).tap('x').tick(60);
  desk
    .hold({ rightStick: tilted(180) })
    .hold()
    .tick(60);
  assert.equal(aims(), ['aim 90', 'aim 180']);
  await desk.leave();
});

test('the screen names the buttons of the pad that is in hand, and keys after a key', async () => {
  const desk = await playing();
  assert.match(desk.text, /X Sword.*RT Vanish.*Start help/);
  assert.match(desk.plug().text, /Paused.*Esc resume.*J Sword/s);
  assert.match(desk.plug('playStation').text, /Circle resume.*Square Sword/s);
  assert.match(desk.press('p').text, 'J Sword');
  assert.match(desk.tap('back').text, /Bag.*Cross use/s);
  assert.match(desk.tap('b', 'ls').text, /Map of.*Circle back/s);
  await desk.leave();
});

test('it types a seed', async () => {
  const desk = (await Desk.atTitle()).plug('xbox');
  choose(desk.tap('y'), 'Type a seed');
  assert.match(desk.tap('start').text, 'cannot be empty');
  desk.tap('right', 'a', 'a', 'x', 'down', 'a', 'left', 'left', 'down', 'down', 'a', 'start');
  assert.is(desk.world.seed, '1bM');
  await desk.leave();
});

test('it rebinds itself, and the menus keep their buttons', async () => {
  const desk = await playing();
  choose(choose(choose(desk.tap('start'), 'Gamepad'), 'A  '), 'Attack');
  assert.match(desk.tap('b', 'b').text, 'A Sword');
  await desk.leave();
  const { pad } = (await Desk.open(desk.root)).app.settings;
  assert.equal([pad.a, pad.x], ['light', 'jump']);
});

test('a main action is lost only by choice, and then the settings say so', async () => {
  assert.equal(rebindPad(DEFAULT_PAD, 'back', 'jump'), { ...DEFAULT_PAD, back: 'jump' });
  const desk = await playing({ pad: rebindPad(DEFAULT_PAD, 'b', 'none') });
  assert.match(choose(desk.tap('start'), 'Gamepad').text, 'No button for: Dash.');
  await desk.leave();
});

test('a button cancels the binding of a key, and leaves the key test and the console', async () => {
  const desk = await playing();
  const { keys } = desk.app.settings;
  choose(choose(desk.tap('start'), 'Keys and mouse'), 'Jump').tap('x');
  assert.is(desk.app.settings.keys, keys);
  assert.match(choose(desk, 'Test your keys').tap('rb').text, /Pad RB +press +Use/);
  desk.tap('b', 'b', 'b').press('`').tap('b');
  assert.is(desk.app.top, desk.app.base);
  await desk.leave();
});

test('a jump that was meant for the fight begins no new run', async () => {
  const desk = (await playing()).command('hp 0').tick(100);
  const { world } = desk;
  assert.not.match(desk.tap('x', 'b', 'start', 'a').text, 'What next?');
  assert.match(desk.tick(70).tap('a').text, 'What next?');
  assert.is.not(choose(desk, 'Retry').world, world);
  await desk.leave();
});

test('it pauses, seeks, steps and takes over in the viewer', async () => {
  const desk = (await Desk.watching('seed 1\nwait 900\n')).plug('xbox');
  assert.match(desk.tap('a', 'right').tick(60).tap('rt').text, /tick 301.*LT\/RT step/s);
  assert.match(choose(desk.tap('y'), 'Go to the end').tick(200).text, /End +0:15/);
  assert.match(choose(desk.tap('y'), 'Take over').text, 'or Start for help');
  await desk.leave();
});

test('the settings file holds its buttons, and a fault costs only its own', () => {
  const { settings, faults } = readSettings(
    '{"pad": {"LB": "Shield", "start": "map", "a": "fly"}}',
  );
  assert.equal([settings.gamepad, settings.pad], [true, { ...DEFAULT_PAD, lb: 'shield' }]);
  assert.match(faults.map(({ message }) => message).join(), /^pad: .*"start".*pad\.a: .*"fly"/);
  assert.equal(parseSettings(formatSettings(settings)), settings);
});

test.run();
