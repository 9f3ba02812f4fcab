// Words on the screen are about now, and true.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Desk } from '../support/app.ts';
import { ofType } from '../support/scene.ts';
import { watched } from '../support/screen.ts';
import { KEY } from '../support/screens.ts';

const lineOf = (made, row) => made.frame().split('\n').at(row).trim();
const room = (floor) => [...Array(4).fill('.'), floor, '#'.repeat(50)].join('\n');
const startAt = (depth) => ({ seed: '1', depth, map: null, level: null });

test('the hint on fighting comes before the enemy has seen the player', () => {
  const made = watched(room('@................s'), { hints: true });
  made.run('wait 10');
  assert.equal([made.frame().includes('J attacks'), made.world.enemies[0].sees], [true, false]);
});

test('another hint leaves as a fight begins, and returns after it if it was cut short', () => {
  const made = watched(room('@......H'), { hints: true });
  const hasHint = () => made.frame().includes('A ladder');
  made.run('wait 10');
  assert.ok(hasHint());
  made.run('spawn skeleton 4; wait 20');
  assert.not.ok(hasHint());
  made.world.enemies.length = 0;
  made.run('wait 110');
  assert.ok(hasHint());
});

test("the target's bar goes when it is out of sight, and fire does not bring one", () => {
  const made = watched();
  made.run('spawn dummy 2; light; wait 20');
  assert.match(lineOf(made, 0), /dummy #+ 990 /);
  made.world.enemies[0].x += 40_000;
  assert.not.match(lineOf(made, 0), 'dummy');
  const burning = watched();
  assert.ok(ofType(burning.run('spawn dummy 4; element fire 4 0; wait 70'), 'hit').length > 0);
  assert.not.match(lineOf(burning, 0), 'dummy');
});

test('what a boss is about to do leaves the message line once it has done it', () => {
  const made = watched();
  made.run('hp 9999; goto 3 arena; vanish');
  made.world.heroes[0].effects = [];
  while (ofType(made.run('wait'), 'intent').length === 0);
  const tell = lineOf(made, -2);
  assert.match(tell, /^The Warden /);
  made.run(`wait ${made.world.enemies[0].windup + 1}`);
  assert.is.not(lineOf(made, -2), tell);
});

test('the title rests after 15 seconds and when it loses focus, and a key wakes it', async () => {
  const desk = await Desk.atTitle();
  const steps = [
    () => desk.tick(899),
    () => desk.tick(),
    () => desk.press('z'),
    () => desk.press(KEY.focusLost),
  ];
  const lives = steps.map((step) => step().app.isLive);
  assert.equal(lives, [true, false, true, false]);
});

test('help gives Last Stand and the dash their figures, and says who counts cards', async () => {
  const desk = (await Desk.playing()).press('?');
  const pages = [desk.text, ...Array.from({ length: 6 }, () => desk.press('\x1b[6~').text)];
  const words = pages.join(' ').replace(/[\s│^#]+/g, ' ');
  for (const fact of [
    'under 20% health',
    'x1.5',
    '10s, once in 60s',
    '0.17s of a dash',
    'is an action, and 4',
  ])
    assert.ok(words.includes(fact), words);
});

test('the shop gives an upgrade its look, its figures and its key', async () => {
  const desk = (await Desk.playing(startAt(1))).command('goto 3');
  desk.world.heroes[0].x = 1000 * desk.world.level.merchant.x;
  const words = desk
    .tick()
    .press('e')
    .tick(3)
    .text.replace(/[\s│]+/g, ' ');
  assert.match(words, 'Sword upgrade @+/ to @&/');
  assert.match(words, 'Light attacks deal 12, up from 10. K is a spin for 14');
});

test('inspect names statuses, props and each kind of terrain once', async () => {
  const { level } = watched(room('@..}}}..O..d')).world;
  const desk = await Desk.playing({ ...startAt(1), level });
  desk.command('element fire 11 0').tick(2).text;
  const { text } = desk.press('x');
  assert.equal(text.match(/Shallow water|barrel|Dummy|Burning/g), [
    'Shallow water',
    'barrel',
    'Dummy',
    'Burning',
  ]);
});

test('a win is a picture of its own, with the figures and the keys under it', async () => {
  const { level } = watched('.@>\n###').world;
  const desk = await Desk.playing({ ...startAt(1), level });
  desk.world.heroes[0].x += 900;
  desk.press('e').tick(3);
  await desk.app.store.settled();
  const { text } = desk.tick(200);
  assert.match(text, /==##==.*Victory\..*Seed +1.*Enter new run/s);
  assert.equal([text.includes('┌'), desk.app.isLive], [false, false]);
});

test.run();
