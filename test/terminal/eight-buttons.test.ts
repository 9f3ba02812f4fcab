// The whole game by the directions, and jump, dash, attack, heavy, use, next weapon, item and next item.

import { cpSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { POTION_IDS } from '../../src/content/loot/potions.ts';
import { placeHero } from '../../src/engine/actors/hero-turn.ts';
import { MAIN_ACTIONS } from '../../src/profile/bindings.ts';
import { parseSettings } from '../../src/profile/settings.ts';
import { Desk } from '../support/app.ts';
import { fileOf, scratch } from '../support/home.ts';
import { keyboard } from '../support/keyboard.ts';
import { inTerminal, recorded } from '../support/pty.ts';
import { startOn, YARD } from '../support/replay.ts';
import { ofType } from '../support/scene.ts';
import { KEY, SCREEN } from '../support/screens.ts';

const lastLine = (text) => text.split('\n').at(-1);

/** Goes down a menu with S, and chooses with jump. */
function choose(desk, label) {
  for (let tries = 0; !desk.text.match(/│>(.*)│/)[1].includes(label); tries++) {
    assert.ok(tries < 40, `no row says ${label}:\n${desk.text}`);
    desk.press('s');
  }
  return desk.press(' ');
}

test('in the real binary, they use every weapon slot, potion, shield and Vanish', async () => {
  const flags = ['--map', fileOf('yard.txt', YARD), '--pace', 'turn', '--speed', '2'];
  const { events } = await recorded(flags, { kitty: true }, async (game) => {
    await game.waitFor(SCREEN.play);
    const items = [...POTION_IDS, 'shield', 'dagger', 'bomb'];
    await game.command('hp 10', ...items.map((item) => `give ${item} 1 2`));
    const tap = (key) => {
      const code = key.codePointAt(0);
      return `\x1b[${code}u\x1b[${code};1:3u`;
    };
    const changeBy = (key) => {
      const before = lastLine(game.text);
      return game.press(tap(key), (text) => lastLine(text) !== before);
    };
    for (const _ of items) {
      await changeBy('u');
      await changeBy('o');
    }
    await changeBy('u');
    for (const _ of ['knife', 'bow', 'thrown', 'sword']) await changeBy(']');
    await changeBy('o');
    await game.press(tap('u'), SCREEN.pause);
  });
  const listed = (type, field) => ofType(events, type).map((event) => event[field]);
  assert.equal(listed('drink', 'item'), POTION_IDS);
  assert.equal(listed('attack', 'weapon'), ['dagger', 'bomb']);
  assert.equal(listed('equip', 'weapon'), ['knife', 'bow', 'bomb', 'sword']);
  assert.equal([ofType(events, 'shield').length, ofType(events, 'vanish').length], [1, 1]);
});

test('a held item key does not go on from the last of one item to the next', async () => {
  const desk = (await Desk.playing()).command('give speed', 'give shield');
  for (let repeat = 0; repeat < 20; repeat++) desk.press('u').tick(2);
  assert.equal(
    desk.world.heroes[0].bag.map(({ item }) => item),
    ['shield'],
  );
  await desk.leave();
});

test('they lead from the title to a run, its pause menu and bag, and back', async () => {
  const desk = await Desk.atTitle();
  choose(desk.press('e'), 'New run');
  desk.press('o');
  assert.match(lastLine(desk.text), 'U Menu');
  assert.match(
    choose(choose(desk.press('u'), 'Bag, map'), 'Bag').text,
    /Vanish +ready.*HP 100\/100 .* foes left/s,
  );
  choose(desk, 'Bow').press('l', 'l');
  assert.match(lastLine(desk.text), 'J Bow I  U Vanish');
  choose(desk.tick(70).press('o', 'u'), 'Save and quit');
  assert.ok(desk.hasQuit);
  await desk.leave();
});

test('they buy at a shop, and choose at an altar', async () => {
  const desk = (await Desk.playing(startOn(null))).command('gold 500');
  const { world } = desk;
  const [hero] = world.heroes;
  Object.assign(world, { enemies: [], loot: [] });
  placeHero(world, hero, world.altars[0]);
  const [, wanted] = world.altars[0].charms;
  desk.tick(70).press('e').tick(3).press('s', 'j');
  assert.ok(hero.effects.some(({ id }) => id === wanted));

  desk.command('goto 3');
  placeHero(world, hero, world.level.merchant);
  desk.tick(70).press('e').tick(3).press(' ');
  assert.ok(hero.gold < 500);
  assert.match(desk.press(']').text, '[Sell]');
  assert.not.match(desk.press('k').text, '[Sell]');
  await desk.leave();
});

test('they retry after a death, and practise against a boss once it is met', async () => {
  const desk = await Desk.atTitle();
  assert.not.match(choose(desk.press('e'), 'Practice').text, 'Sexton');
  desk.press('l').app.progress.met.add('actor:sexton');
  choose(choose(desk.press('e'), 'Practice'), 'Sexton')
    .command('hp 0')
    .tick(100);
  const first = desk.world;
  choose(desk.press('j'), 'Retry');
  assert.is.not(desk.world, first);
  assert.equal([desk.world.seed, desk.world.enemies[0].type], [first.seed, 'sexton']);

  await desk.leave();
  const resumed = await Desk.resuming(desk.root);
  resumed.world.enemies[0].hp = 0;
  assert.match(resumed.press('s').tick(400).text, /Practice won.*Sexton is beaten/s);
  await resumed.leave();
});

test('they pause, seek and take over in the viewer', async () => {
  const desk = await Desk.watching('seed 1\nwait 900\n');
  assert.match(desk.press('j', 'd').tick(60).text, /Paused +0:05/);
  choose(desk.press('e'), 'Take over');
  assert.match(desk.text, 'Ready when you are');
  await desk.leave();
});

test('stored keys keep their meaning, and the item buttons get keys that the screen names', async () => {
  const home = scratch();
  cpSync('test/fixtures/0.2.0/veteran/settings.json', `${home}/settings.json`);
  const desk = await Desk.playing(startOn(), home);
  const { dash, bag, item, nextItem } = desk.app.settings.keys;
  assert.equal([dash, bag, item, nextItem], [['u'], ['o'], ['l'], ['i']]);
  assert.match(lastLine(desk.text), /L Vanish.*I next item/);
  assert.match(desk.press('?').text, /L +Use the chosen item.*I +Choose the next item/s);
  await desk.leave();

  const { keys } = parseSettings('{"keys": {"dash": ["l", "u"], "bag": ["i", "tab", "o"]}}');
  assert.equal([keys.item, keys.nextItem], [['y'], ['h']]);
  assert.equal(parseSettings('{"keys": {"dash": ["u", "j"]}}').keys.light, ['l']);
  assert.ok(MAIN_ACTIONS.every((action) => keys[action].length > 0));
});

const CORNER = '#..........#\n#....@.....#\n############';

for (const keyUp of [false, true])
  for (const weapon of ['sword', 'knife', 'bow'])
    test(`a ${weapon} turns to the enemy that was run past, ${keyUp ? 'with' : 'without'} key release`, () => {
      const hands = keyboard(CORNER, { keyUp });
      hands.run(`weapon ${weapon}; spawn dummy 4`);
      hands.tap('d', 0, 1500);
      hands.tap('j', 0, 1500);
      assert.ok(ofType(hands.events, 'hit').length > 1);
    });

test('no turn is made against a held direction, from an enemy ahead, or in a script', () => {
  const facingAfter = (lines, act) => {
    const hands = keyboard(CORNER, { keyUp: true });
    hands.run(lines);
    act(hands);
    return hands.player.facing;
  };
  const attack = (hands) => hands.tap('j', 300);
  assert.is(facingAfter('spawn dummy -2', attack), -1);
  assert.is(facingAfter('spawn dummy -2; spawn dummy 2', attack), 1);
  assert.is(facingAfter('spawn dummy -4', attack), 1);
  assert.is(
    facingAfter('spawn dummy -1', (hands) => [hands.down('d'), attack(hands)]),
    1,
  );
  assert.is(
    facingAfter('spawn dummy -2; light 30', () => {}),
    1,
  );
});

test("the terminal's cursor rests on a menu's chosen row, and is hidden in play", async () => {
  await inTerminal(['--seed', '1'], {}, async (game) => {
    const isShown = () => !game.modesLeftOn.includes('hidden cursor');
    const isOn = (words) => (text) =>
      isShown() && text.split('\n')[game.terminal.buffer.active.cursorY].includes(words);
    await game.waitFor(SCREEN.play);
    await game.press('p', isOn('> Resume'));
    await game.press(KEY.up, isOn('> Save and quit'));
    await game.press('p', () => !isShown());
    await game.press('`gold', isOn('> gold_'));
  });
});

test("the console commands the partner, whose deeds are not the player's news", async () => {
  const desk = (await Desk.playing()).command('join', 'partner give speed', 'partner drink speed');
  assert.ok(desk.world.heroes[1].effects.some(({ id }) => id === 'speed'));
  assert.not.match(desk.press('n').text, 'You drink');
  desk.press('n').command('give speed', 'drink speed');
  assert.match(desk.press('n').text, 'You drink');
  await desk.leave();
});

test.run();
