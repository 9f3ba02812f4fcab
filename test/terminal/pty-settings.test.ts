// Settings, keys and the terminal's own ways, through the real program.
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { parseSettings } from '../../src/profile/settings.ts';
import { vitium } from '../support/cli.ts';
import { fileOf, filesIn, read, scratch } from '../support/home.ts';
import { inTerminal } from '../support/pty.ts';
import { YARD } from '../support/replay.ts';
import { savesIn, scoresIn } from '../support/saves.ts';
import { KEY, SCREEN } from '../support/screens.ts';

const IN_YARD = ['--seed', '1', '--map', fileOf('yard.txt', YARD)];
const AT_EXIT = ['--map', fileOf('exit.txt', '#   #\n#@> #\n#####\n')];
const paste = (text) => `\x1b[200~${text}\x1b[201~`;

function homeWith(settings) {
  const home = scratch();
  fileOf('settings.json', settings, home);
  return home;
}

const FAULTS = {
  '{"colors":"16","pace":"turn"}': 'unknown setting "colors"; did you mean "colours"?',
  '{"pace":"turn",}': 'not valid JSON: line 1, column 16',
  '{"speed":3,"pace":"turn"}': 'speed: expected <=2, found 3',
  '{"keys":{"jmp":"z"},"pace":"turn"}': 'keys: unknown action "jmp"',
  '{"format":2,"pace":"turn"}': 'a newer Vitium wrote this (format 2)',
  '': 'the file is empty',
};
for (const [text, fault] of Object.entries(FAULTS)) {
  test(`settings of '${text}' play, keep what is good, and name the fault`, async () => {
    const home = homeWith(text);
    await inTerminal(IN_YARD, { home }, async (game) => {
      await game.waitFor(`settings.json: ${fault}`);
      await game.press('p', text === '' ? /Pace +< realtime >/ : /Pace +< turn >/);
      assert.is(await game.quit(), 0);
      assert.match(game.errors, /^vitium: .*settings.json: .*\n$/);
    });
    assert.is(read(join(home, 'settings.json')), text);
  });
}

test('the title names a fault in the settings, and a change keeps the faulty file', async () => {
  const text = '{"speed":3,"hints":false}';
  const home = homeWith(text);
  await inTerminal([], { home }, async (game) => {
    await game.waitFor(/could not be used.*speed:/s);
    await game.press('\ro', 'Settings');
    await game.choose('Pace', '< turn >');
    await game.quit();
  });
  const [now, kept] = filesIn(home).map((name) => read(join(home, name)));
  const { pace, hints } = parseSettings(now);
  assert.equal([pace, hints, kept], ['turn', false, text]);
});

test('a paste is ignored on the title and in play, and is text for a prompt', () =>
  inTerminal([], {}, async (game) => {
    await game.waitFor(SCREEN.title);
    assert.ok(game.terminal.modes.bracketedPasteMode);
    await game.press(`${paste('code')}t`, 'Play a seed');
    await game.press(paste('my cave\r'), '> my cave_');
    await game.press('\r', 'Seed my cave');
    await game.press(`${paste('qq')}${KEY.f1}${paste('gold 7\r')}`, '> gold 7_');
    await game.press('\r', '$7');
    await game.quit();
    assert.not.ok(existsSync(join(game.home, 'settings.json')));
  }));

test('menus work whatever Enter, Esc and the arrows are bound to', async () => {
  for (const action of ['left', 'down', 'quit', 'help', 'console']) {
    const home = homeWith(
      JSON.stringify({ keys: { [action]: ['enter'], jump: ['down', 'escape'] } }),
    );
    await inTerminal(IN_YARD, { home }, async (game) => {
      await game.waitFor(SCREEN.play);
      await game.press('p', SCREEN.pause);
      await game.choose('Keys', 'Enter rebind');
      await game.press(KEY.escape, SCREEN.pause);
    });
  }
});

test('binding Dash to E swaps the two keys, so the exit can still be taken', () =>
  inTerminal(AT_EXIT, {}, async (game) => {
    await game.waitFor(SCREEN.play);
    await game.press('p', SCREEN.pause);
    await game.choose('Keys', 'Enter rebind');
    await game.choose('Dash', 'press a key');
    await game.press('e', /Dash +E .*Use, swap a weapon +L /s);
    await game.press(KEY.escape, SCREEN.pause);
    await game.press('pd', 'L go on');
    await game.press('l', SCREEN.won);
  }));

test('a file in which 0.1.0 left an action with no key gets the swap too', () => {
  const keysOf = (keys) => parseSettings(JSON.stringify({ keys })).keys;
  assert.equal(keysOf({ dash: ['e'], use: [] }).use, ['l']);
  assert.equal(keysOf({ dash: ['e'], light: ['l'] }).use, ['j']);
  assert.equal(keysOf({ use: [] }).use, []);
});

test('dying with R held starts no run, and a fresh press does', () =>
  inTerminal(IN_YARD, {}, async (game) => {
    await game.waitFor(SCREEN.play);
    await game.command('hp 0');
    // The key repeats until the ending is up, and a little longer.
    await game.waitFor((text) => game.send('r') ?? text.includes(SCREEN.died));
    await game.press('rrrv', SCREEN.replayEnd);
    assert.equal(await savesIn(game.home), []);
    await game.press('q', SCREEN.title);
    await game.press('n', SCREEN.play);
    await game.command('hp 0');
    await game.waitFor(SCREEN.died);
    await game.press('r', '100/100');
    await game.quit();
    assert.equal([(await scoresIn(game.home)).length, (await savesIn(game.home)).length], [2, 1]);
  }));

test('a stored number of colours wins over NO_COLOR, and --no-color wins over both', async () => {
  const home = homeWith('{"colours":"256"}');
  for (const [flags, isColoured] of [
    [[], true],
    [['--no-color'], false],
  ]) {
    await inTerminal([...IN_YARD, ...flags], { home, env: { NO_COLOR: '1' } }, async (game) => {
      await game.waitFor('@');
      assert.is(game.output.includes('38;5;'), isColoured);
    });
  }
});

test('a relative XDG path is ignored, and an absolute one is used', async () => {
  const cwd = scratch();
  const score = read('test/fixtures/formats/scores/run.json');
  const listed = async (XDG_DATA_HOME) =>
    (await vitium(['scores'], { cwd, env: { VITIUM_HOME: '', HOME: scratch(), XDG_DATA_HOME } }))
      .out;
  mkdirSync(join(cwd, 'data/vitium/scores'), { recursive: true });
  fileOf('data/vitium/scores/run.json', score, cwd);
  assert.is(await listed('data'), '');
  assert.match(await listed(join(cwd, 'data')), 'version 1');
});

test('with no alternate screen, as in GNU screen and mosh, quitting leaves a clean one', () => {
  // The sequence is made meaningless as it is parsed, since a chunk may end in the middle of it.
  const ignoreAlternateScreen = ({ terminal }) => {
    for (const final of 'hl')
      terminal.parser.registerCsiHandler({ prefix: '?', final }, (modes) => modes.includes(1049));
  };
  return inTerminal(IN_YARD, {}, async (game) => {
    ignoreAlternateScreen(game);
    await game.waitFor('@');
    assert.is(game.terminal.buffer.active.type, 'normal');
    await game.quit();
    assert.match(game.text.trimEnd(), /^Saved at depth 1[^\n]*$/);
  });
});

test('a script of 20,000 commands in a row does not keep the viewer from Ctrl-C or a signal', async () => {
  const script = fileOf('s.txt', `seed 1\n${'goto 2\ngoto 1\n'.repeat(10_000)}`);
  for (const [stop, status] of [
    [(game) => game.send('\x03'), 0],
    [(game) => game.child.kill('SIGTERM'), 143],
  ]) {
    await inTerminal([script], {}, async (game) => {
      await game.waitFor(/^ x1 /m);
      stop(game);
      assert.is(await game.exited(), status);
    });
  }
});

test.run();
