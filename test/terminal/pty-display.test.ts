import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fileOf } from '../support/home.ts';
import { inTerminal } from '../support/pty.ts';
import { YARD } from '../support/replay.ts';
import { SCREEN } from '../support/screens.ts';

const IN_YARD = ['--seed', '\x1b]0;x\x07{bold}', '--map', fileOf('yard.txt', YARD)];
const BACKENDS = ['neo-blessed', 'blessed'];

const inked = ({ cells }) => cells.filter((cell) => cell.getChars().trim() !== '');
const coloursOf = (game) => [
  ...game.cells.map((cell) => cell.getBgColor()),
  ...inked(game).map((cell) => cell.getFgColor()),
];

/** The terminal's own colour reads as -1. */
const LOOKS = {
  'paints every foreground and background': (game) => {
    assert.ok(Math.min(...coloursOf(game)) >= 0 && Math.max(...coloursOf(game)) > 15);
    assert.match(game.text, /┌─.*┘/s);
  },
  'paints in 16 colours': (game) => {
    assert.ok(coloursOf(game).every((colour) => colour >= 0 && colour < 16));
    assert.not.match(game.output, /[34]8;5;/);
  },
  'uses no colour': (game) => assert.equal([...new Set(coloursOf(game))], [-1]),
  'is pure ASCII': (game) => {
    assert.not.match(game.output, /\P{ASCII}|\(0/u);
    assert.match(game.text, /\+-.*-\+/);
  },
};
const [PAINTED, SIXTEEN, PLAIN, ASCII] = Object.keys(LOOKS);

// Each look is met on both back ends.
const TERMINALS = [
  [{ TERM: 'tmux-256color', TMUX: '/none,1,0' }, PAINTED],
  [{ TERM: 'alacritty' }, PAINTED],
  [{ TERM: 'screen' }, SIXTEEN],
  [{ TERM: 'linux' }, SIXTEEN],
  [{ TERM: 'foot', NO_COLOR: '1' }, PLAIN],
  [{ TERM: 'vt100' }, PLAIN],
  [{ TERM: 'screen-256color', LANG: 'C' }, ASCII],
  [{ TERM: 'Never-Heard-Of', LANG: '' }, ASCII],
];
for (const [index, [env, look]] of TERMINALS.entries()) {
  const backend = BACKENDS[index % 2];
  test(`${backend} under ${JSON.stringify(env)} ${look}, with nothing on standard error`, () =>
    inTerminal([...IN_YARD, '--backend', backend], { env }, async (game) => {
      await game.waitFor(/\\u001b\]0;x\\u0007\{bo.*@/s);
      await game.press('p', SCREEN.pause);
      LOOKS[look](game);
      assert.equal([await game.quit(), game.errors, game.modesLeftOn], [0, '', []]);
      assert.not.match(game.output, '\x1b]');
    }));
}

for (const backend of BACKENDS) {
  test(`${backend} starts at 1x1, pauses when too small, and redraws whole`, () =>
    inTerminal([...IN_YARD, '--backend', backend], { cols: 1, rows: 1 }, async (game) => {
      await game.waitFor(() => game.output.includes('\x1b[?2026l'));
      game.resize(80, 24);
      await game.waitFor(SCREEN.pause);
      await game.waitFor((text) => text.split('\n')[23].includes('help'));
      const before = game.text;
      game.resize(30, 5);
      await game.waitFor(SCREEN.tooSmall);
      game.resize(200, 60);
      await game.waitFor((text) => text.split('\n')[59] !== '');
      game.resize(80, 24);
      await game.waitFor((text) => text === before);
      assert.equal([await game.quit(), game.errors], [0, '']);
    }));
}

test('a dumb terminal is refused', () =>
  inTerminal([], { env: { TERM: 'dumb' } }, async (game) => {
    assert.equal([await game.exited(), game.output], [2, '']);
    assert.match(game.errors, /needs a terminal.*dumb/);
  }));

test.run();
