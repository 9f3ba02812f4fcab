// What the player may see, on the screen, the map and the inspect screen.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { setTile } from '../../src/engine/terrain/changes.ts';
import { Canvas } from '../../src/ui/canvas.ts';
import { brightnessOf } from '../../src/ui/colour.ts';
import { Explored } from '../../src/ui/scene/explored.ts';
import { Desk } from '../support/app.ts';
import { vitium } from '../support/cli.ts';
import { fileOf } from '../support/home.ts';
import { ofType } from '../support/scene.ts';
import { cellsIn, drawn, watched } from '../support/screen.ts';

/** Two rooms, and a way between them over the top of the wall. */
const ROOMS = `
  ##########################
  #........................#
  #.......H######H.........#
  ########H######H##########
  ########H######H##########
  ########H######H##########
  #.......H######H.........#
  #.@.....H######H..!.C.d.>#
  ##########################`.replace(/^\s+/gm, '');
const ACROSS = 'right 40; up 70; right 47; down 70';
const BACK = 'up 70; left 47; down 70; wait 60';
const SECRETS = ['[]', '-D-', '>>'];

const worldRows = (text) => text.split('\n').slice(1, -1).join('\n');
const found = (text) => SECRETS.filter((secret) => worldRows(text).includes(secret));

test('what lies behind rock is hidden, and once seen stays, dim, without its creatures', () => {
  const { run, frame, world, view } = watched(ROOMS);
  const chestInk = () =>
    cellsIn(drawn(world, 1, view), world).findLast(({ glyph }) => glyph === ']').ink;
  assert.equal(found(frame()), []);
  run(ACROSS);
  assert.equal(found(frame()), SECRETS);
  const lit = chestInk();
  run(BACK);
  assert.equal(found(frame()), ['[]', '>>']);
  assert.ok(brightnessOf(chestInk()) < brightnessOf(lit) / 2);
});

test('--frame keeps the same secret', async () => {
  const args = ['--headless', '-', '--map', fileOf('rooms.txt', ROOMS), '--frame'];
  const frames = ['wait 5', ACROSS].map((lines) =>
    vitium(args, { input: lines.replaceAll(';', '\n') }),
  );
  assert.equal(
    (await Promise.all(frames)).map(({ out }) => found(out)),
    [[], SECRETS],
  );
});

test('so do the map and the inspect screen, and a save keeps what was seen', async () => {
  const desk = await Desk.playing({
    seed: '1',
    depth: 1,
    map: null,
    level: watched(ROOMS).world.level,
  });
  const told = (one) => {
    const pages = ['m', 'x'].map((key) => {
      one.text;
      const { text } = one.press(key);
      one.press('\x1b');
      return text;
    });
    return [
      /C +>/.test(pages[0]),
      ...['Chest', 'Exit', 'Dummy'].map((name) => pages[1].includes(name)),
    ];
  };
  const goTo = (x) => {
    desk.world.heroes[0].x = x;
    desk.tick(60);
  };
  assert.equal(told(desk), [false, false, false, false]);
  goTo(16_500);
  assert.equal(told(desk), [true, true, true, true]);
  goTo(7500);
  await desk.leave();
  assert.equal(told(await Desk.resuming(desk.root)), [true, true, true, false]);
});

test('a large window shows no more than a small one', () => {
  const { world } = watched(`@${'.'.repeat(59)}C\n${'#'.repeat(61)}`);
  const canvas = new Canvas(200, 60);
  watched().view.drawWorld(canvas, world, { left: 0, top: 0, width: 200, height: 40 });
  assert.not.match(canvas.toText(), '[');
});

test('the floor of a shaft shows from a leap away, and what waits there', () => {
  const shaft = [
    '.@..............',
    ...Array(7).fill('#####.##########'),
    '###.....d#######',
    '#'.repeat(16),
  ];
  assert.match(watched(shaft.join('\n')).frame(), '-D-');
  assert.not.match(watched(shaft.join('\n').replace('#####.', '######')).frame(), '-D-');
});

test('an enemy out of sight shows itself, and its marks, as it begins an attack', () => {
  const { run, frame, world } = watched('#######\n#@#...#\n#######');
  run('spawn urchin 3');
  assert.not.match(frame(), 'oo');
  Object.assign(world.enemies[0], { windup: 20 });
  assert.match(frame(), '>oo<');
});

test('nothing is shown or said of a boss until it is met, and then it makes its entrance', () => {
  const walled = ['#.....####', '#.....####', '#.....####', '#....@####'].map((row) =>
    row.padEnd(39, '.'),
  );
  const { run, frame, world, view } = watched(
    ['#'.repeat(40), ...walled, '#'.repeat(40)].join('\n'),
    { hints: true },
  );
  const signs = () => frame().match(/WARDEN|W A R D E N|Warden:?|o o|intent/g) ?? [];
  run('vanish; spawn warden 31');
  assert.ok(
    ofType(
      run('wait 200', () => assert.equal(signs(), [])),
      'intent',
    ).length > 0,
  );
  assert.not.match(view.narrator.log.join(), 'Warden');
  world.heroes[0].x = world.enemies[0].x - 9000;
  run('wait 5');
  for (const sign of ['WARDEN', 'W A R D E N', 'Warden:']) assert.ok(signs().includes(sign), sign);
  world.heroes[0].x = 3500;
  run('wait 300');
  assert.match(frame(), 'WARDEN');
});

test('an attack from outside a small window is pointed to from its edge', () => {
  const { run, world, view } = watched(undefined, { zoom: '2' });
  run('spawn archer 11');
  while (ofType(run('wait'), 'windup').length === 0);
  const canvas = new Canvas(60, 18);
  view.draw(canvas, world);
  assert.match(canvas.toText(), /^.{59}!$/m);
});

test('what happens out of sight makes no message', () => {
  const { run, frame, view } = watched(ROOMS);
  assert.is(ofType(run('element fire 20 0; wait 70'), 'hit').length > 0, true);
  assert.equal([view.narrator.log, /\d/.test(worldRows(frame()))], [[], false]);
});

test('a tile that changes is redrawn in sight, and remembered as it was out of it', () => {
  const { run, frame, world } = watched(ROOMS);
  run(`${ACROSS}; ${BACK}`);
  for (const x of [4, 17]) setTile(world, { x, y: 1 }, 'spikes');
  run('wait');
  assert.equal(frame().match(/\^\^/g), ['^^']);
});

test('the HUD points to the exit once it has been seen, or after 90 seconds', () => {
  const pointer = ({ frame }) => frame().match(/Exit[ <>^v-]*$/m)?.[0];
  const idle = watched(ROOMS);
  idle.run('wait 5399');
  assert.is(pointer(idle), undefined);
  idle.run('wait 2');
  assert.is(pointer(idle), 'Exit ->');

  const roaming = watched(ROOMS);
  roaming.run(ACROSS);
  assert.is(pointer(roaming), undefined);
  roaming.run('up 70; left 30; wait 60');
  assert.is(pointer(roaming), 'Exit -> v');
});

test('the bits that 0.1.0 saved open, and so does a damaged string', () => {
  const { level } = watched('@...\n####').world;
  const old = new Explored(level, Buffer.from([0b0010_0001]).toString('base64'));
  assert.equal(
    [old.has({ x: 0, y: 0 }), old.has({ x: 1, y: 0 }), old.has({ x: 1, y: 1 }), old.ticks],
    [true, false, true, 0],
  );
  old.ticks = 77;
  const again = new Explored(level, old.toString());
  assert.equal([again.marks, again.ticks], [old.marks, 77]);
  for (const damaged of ['!?', 'A', '____'])
    assert.not.ok(new Explored(level, damaged).has({ x: 0, y: 0 }));
});

test.run();
