// A run for two on the screen, in saves, in the scores and in the viewer.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { centreOf } from '../../src/core/units.ts';
import { HERO_PLATE, PARTNER_PLATE } from '../../src/ui/scene/loudness.ts';
import { Desk } from '../support/app.ts';
import { scratch } from '../support/home.ts';
import { upTo } from '../support/play.ts';
import { startOn } from '../support/replay.ts';
import { scoresIn } from '../support/saves.ts';
import { cellsIn, drawn, watched } from '../support/screen.ts';

/** The plates of the heroes on the screen, from the left. */
function platesOn({ text, canvas }) {
  return text
    .split('\n')
    .flatMap((line, row) =>
      [...line.matchAll(/@/g)].map(({ index }) => canvas.backgroundAt(index, row)),
    );
}

test('two heroes on one spot can both be seen, at each zoom', () => {
  const { world, run } = watched();
  run('join; wait');
  const [player, partner] = world.heroes;
  for (const zoom of [1, 2]) {
    for (const eighths of upTo(17)) {
      partner.x = player.x + ((eighths - 8) * (centreOf(1) - centreOf(0))) / 8;
      const heads = cellsIn(drawn(world, zoom), world).filter(({ glyph }) => glyph === '@');
      assert.equal(new Set(heads.map(({ fill }) => fill)), new Set([HERO_PLATE, PARTNER_PLATE]));
    }
  }
});

test("the HUD gives a friend's health, the way to them, and what a fallen one needs", () => {
  const { run, frame } = watched();
  run('join; partner hp 60; wait');
  assert.match(frame(), 'Friend 60');
  run('right 200');
  assert.match(frame(), /^ < friend/m);
  run('partner hp 0; wait');
  assert.match(frame(), /Friend DOWN[\s\S]*Go to them and press E[\s\S]*< friend down/);
  run('left 205; wait');
  assert.match(frame(), 'E raise, for 50 health');
  run('use; away');
  assert.match(frame(), 'Friend away');
});

test("one who is down watches their friend, whose blows are not told as one's own", () => {
  const { run, frame, view } = watched();
  run('join; hp 0; wait / right 250; partner spawn dummy 2; wait / light; wait 20');
  assert.match(frame(), /You are down[\s\S]*@.*-D-/);
  assert.not.match(view.narrator.log.map(([text]) => text).join(), 'Your sword');
});

test("each side is told of an exit's count", () => {
  const { run, frame, view } = watched(
    `${'.'.repeat(20)}\n........@>..........\n${'#'.repeat(20)}`,
  );
  run('join; right 6; use; wait 70');
  assert.match(frame(), 'Leaving in 2. Walk away');
  view.scene.seat = 1;
  assert.match(frame(), 'Leaving in 2. Your friend is at the exit');
});

test('B on the title begins a run with the bot, which a save keeps', async () => {
  const desk = await Desk.atTitle();
  desk.press('b').tick(5).command('partner gold 77');
  await desk.leave();
  assert.match((await Desk.atTitle(desk.root)).text, 'for two');
  const resumed = await Desk.resuming(desk.root);
  assert.equal(
    [resumed.world.heroes[1].gold, typeof resumed.app.base.table.standIn],
    [77, 'function'],
  );
});

test("a friend's hero is away in a resumed run, with all that they had", async () => {
  const desk = await Desk.playing();
  await desk.command('join', 'partner gold 77').tick(5).leave();
  const resumed = await Desk.resuming(desk.root);
  assert.match(resumed.text, 'Friend away');
  assert.is(resumed.command('join').world.heroes[1].gold, 77);
});

test('runs for two rank among themselves', async () => {
  const home = scratch();
  for (const partner of [false, true, true]) {
    const desk = await Desk.playing({ ...startOn(null), partner }, home);
    const [{ x, y }] = desk.world.level.exits;
    desk.world.onward = [];
    for (const hero of desk.world.heroes) Object.assign(hero, { x: centreOf(x), y: centreOf(y) });
    desk.tick().press('e').tick(200);
    await desk.app.store.settled();
  }
  const ranks = (await scoresIn(home)).map(({ players, rank }) => `${players}:${rank}`);
  assert.equal(ranks, ['1:1', '2:1', '2:2']);
});

test('the viewer shows either side, each on the white plate', async () => {
  const desk = await Desk.watching(
    'embed a.txt "......@......\\n#############"\njoin\npartner hp 60\nwait / left 20\nwait 99',
  );
  assert.equal(platesOn(desk.tick(30)), [PARTNER_PLATE, HERO_PLATE]);
  assert.equal(platesOn(desk.press('\t').tick()), [HERO_PLATE, PARTNER_PLATE]);
  assert.match(desk.text, /HP 60\/100.*Friend 100/);
});

test.run();
