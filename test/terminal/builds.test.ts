// The screens that show a build, and what outlasts a run.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CHARMS } from '../../src/content/charms/charms.ts';
import { cellOf } from '../../src/core/units.ts';
import { Desk } from '../support/app.ts';
import { vitium } from '../support/cli.ts';
import { filesIn, read } from '../support/home.ts';
import { refusals, upTo } from '../support/play.ts';
import { startOn } from '../support/replay.ts';
import { scene } from '../support/scene.ts';

const [DOWN, RIGHT] = ['\x1b[B', '\x1b[C'];

test('a weapon on the floor is compared with the one held, and a held E swaps once', async () => {
  const desk = (await Desk.playing()).command('upgrade sword', 'affix sword frigid');
  desk.world.loot = [
    { item: 'hammer', tier: 2, affix: 'thirsty', ...cellOf(desk.world.heroes[0]) },
  ];
  const { text } = desk.tick();
  assert.match(text, /E takes +Thirsty Hammer II +34\+ hit +44\+ a second +2 +reach/);
  assert.match(text, /You have Frigid Sword I\+ +12 +hit +24 +a second +2 +reach/);
  assert.match(text.replace(/[\s#]+/g, ' '), 'You would lose Frigid and the heavy attack');
  desk.press('e').tick(30);
  for (const _ of upTo(10)) {
    assert.is(desk.world.heroes[0].weapon, 'hammer');
    desk.press('e').tick(2);
  }
  await desk.leave();
});

test('at 80x24 the bag shows three weapons and a dozen charms at once, and describes each', async () => {
  const charms =
    'tinder ember wildfire steam mirror spark janus fang leech feather anvil heart'.split(' ');
  const desk = (await Desk.playing()).command(
    ...charms.map((id) => `give ${id}`),
    'give health',
    'give bomb',
  );
  const { text } = desk.press('i');
  for (const name of [
    ...charms.map((id) => CHARMS[id].name),
    'Sword I',
    'Knife I',
    'Bow I',
    'Bomb I x3',
  ])
    assert.match(text, name);
  assert.match(desk.press(DOWN, DOWN, DOWN, RIGHT).text, /\[Ember\].*Now: 7 damage/s);
  await desk.leave();
});

test('the key of the last slot, pressed again, goes to the next kind', async () => {
  const desk = (await Desk.playing()).command('give bomb', 'give dagger');
  assert.equal(
    upTo(3).map(() => desk.press('4').world.heroes[0].weapon),
    ['dagger', 'bomb', 'dagger'],
  );
  await desk.leave();
});

test('the ending and the obituary give the build, and what dealt the damage', async () => {
  const desk = (await Desk.playing()).command(
    'give hammer',
    'give heart',
    'affix hammer smouldering',
    'spawn dummy 2',
  );
  desk.press('j').tick(260).command('hp 0').tick(100);
  await desk.leave();
  const obituary = read(
    `${desk.root}/${filesIn(desk.root).find((name) => name.includes('obituary'))}`,
  );
  for (const text of [desk.text, obituary]) {
    assert.match(text, /Weapons +Smouldering Hammer I, Knife I, Bow I/);
    assert.match(text, /Charms +Heart/);
    assert.match(text, /Dealt +35: fire 51%, hammer 49%/);
  }
});

test('the ending names poison, and not the status that dealt it', async () => {
  const desk = (await Desk.playing()).command('affix sword envenomed', 'spawn dummy 2');
  desk.press('j').tick(300).command('hp 0').tick(100);
  await desk.leave();
  assert.match(desk.text, /Dealt +15: sword 67%, poison 33%/);
});

test('at 80x24 a long pickup message is shown whole', async () => {
  const desk = await Desk.playing();
  desk.world.loot = [{ item: 'downpour', tier: 1, ...cellOf(desk.world.heroes[0]) }];
  const lines = desk.tick().text.split('\n').slice(21, 23);
  assert.match(lines[0], /^ Downpour Charm: Your hits soak/);
  assert.match(lines[1], /shocks\. The wet cannot burn, but freeze at once\./);
  await desk.leave();
});

test('the forge explains its marks, and says plainly what it has done', async () => {
  const desk = (await Desk.playing(startOn('#@M.#\n#####'))).command('gold 500');
  const { text } = desk.press('e').tick(3).press(RIGHT, RIGHT);
  assert.match(text, '+ better - worse');
  assert.match(text, /Temper Sword to II +20\+ hit/);
  assert.match(desk.press('\r', '\r').text, /Your Sword is tier II +│/);
  assert.is(desk.world.heroes[0].gold, 420);
  await desk.leave();
});

test('the codex fills in, and it and the hints are remembered by the next game', async () => {
  const first = (await Desk.playing()).command('give whip', 'give health').tick(600);
  await first.leave();
  const next = await Desk.atTitle(first.root);
  assert.match(next.press('c').text, /Sword.*Knife.*Whip.*Bow.*\?\?\?/s);
  assert.not.match(next.text, 'Hammer');
  assert.ok(first.app.progress.hints.size > 0);
  assert.equal([...next.app.progress.hints], [...first.app.progress.hints].sort());
});

test("a death to an enemy tells its answer, which the next game's codex keeps", async () => {
  const entryAfter = async (...lines) => {
    const desk = (await Desk.playing()).command(...lines).tick(400);
    const ending = desk.text;
    await desk.leave();
    const codex = (await Desk.atTitle(desk.root)).press('c', ...Array(5).fill('\x1b[C'));
    return [ending, codex.text];
  };
  const [, met] = await entryAfter('hp 5000', 'spawn skeleton 2');
  assert.match(met, /raises its blade\. It has not killed you yet/);
  for (const text of await entryAfter('hp 1', 'spawn skeleton 2'))
    assert.match(text, /raises its blade\. (Answer: )?Step back from the/);
});

test('a feat unlocks its kit for good, unless the run is unranked, and a locked kit is unranked', async () => {
  const playWith = async (root, prepare) => {
    const desk = await (await Desk.atTitle(root)).open('n');
    prepare(desk);
    desk.tick(31);
    await desk.leave();
    return desk;
  };
  const slay = ({ world }) => Object.assign(world.heroes[0], { kills: 60 });
  const { root } = await playWith(undefined, (desk) => slay(desk.command('gold 1')));
  const title = (await Desk.atTitle(root)).press('k');
  assert.match(title.text, /Stalker +Locked: Make 60 kills/);
  title.press(DOWN, DOWN, '\r');
  await title.leave();
  const locked = await playWith(root, slay);
  assert.equal([locked.world.kit, locked.app.base.stored.info.unranked], ['stalker', 'locked']);

  await (await Desk.atTitle(root)).press('k', '\x1b[A', '\x1b[A', '\r').leave();
  assert.match((await playWith(root, slay)).text, 'Unlocked: the Stalker');
  await (await Desk.atTitle(root)).press('k', DOWN, DOWN, '\r').leave();
  const open = await playWith(root, () => {});
  assert.equal([open.world.kit, open.app.base.stored.info.unranked], ['stalker', null]);
});

test('vitium codex lists every kind, a line each, and `give` takes all that can be held', async () => {
  const [{ json }, { out }] = await Promise.all([vitium(['codex', '--json']), vitium(['codex'])]);
  const of = (wanted) => json.filter(({ kind }) => kind === wanted);
  assert.equal(
    ['weapon', 'affix', 'potion', 'kit'].map((kind) => of(kind).length),
    [12, 16, 5, 5],
  );
  for (const kind of 'charm status enemy trait boss zone terrain event'.split(' '))
    assert.ok(of(kind).length > 0, kind);
  assert.equal(
    json.filter(({ name, description }) => !name || !description),
    [],
  );
  assert.equal(
    json.filter(({ school }) => school),
    of('charm'),
  );
  assert.is(out.trimEnd().split('\n').length, json.length);
  const gifts = ['weapon', 'potion', 'charm'].flatMap(of).map(({ id }) => `give ${id}`);
  assert.equal(refusals(scene().run(gifts.join(';'))), []);
});

test.run();
