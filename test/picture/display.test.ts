// From a canvas to what a terminal shows, by way of scrolling, slack and a budget.
import xterm from '@xterm/headless';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Display } from '../../src/terminal/display.ts';
import { Link } from '../../src/terminal/link.ts';
import { Canvas } from '../../src/ui/canvas.ts';
import { distance, FILLED, LIT, RGB } from '../../src/ui/colour.ts';
import { upTo } from '../support/play.ts';
import { inTerminal } from '../support/pty.ts';
import { watched } from '../support/screen.ts';
import { SCREEN } from '../support/screens.ts';

const TRUE_COLOUR = { colours: 'true', ascii: false };
const TOWER = upTo(40)
  .map((y) => (y === 38 ? '.@' : y % 3 === 0 ? '=' : y % 6 === 1 ? '.....*...##.' : '.'))
  .map((part, y) => (y === 38 ? part : part.repeat(90)).padEnd(90, '.').slice(0, 90))
  .map((row, y) => (y === 39 ? '#'.repeat(90) : row.replaceAll('#', y > 33 ? '.' : '#')))
  .join('\n');

function screenOf(width, height, backend = 'neo-blessed') {
  const terminal = new xterm.Terminal({ cols: width, rows: height, allowProposedApi: true });
  const [canvas, display] = [new Canvas(width, height), new Display(backend)];
  terminal.write('\x1b[?7l');
  const send = (budget) => {
    const codes = display.render(canvas, TRUE_COLOUR, budget);
    terminal.write(codes);
    return codes;
  };
  /** Glyphs and actors' colours must be exact. Gives how far off the lit backgrounds are. */
  async function compare() {
    await new Promise((done) => terminal.write('', done));
    let worst = 0;
    for (const at of upTo(width * height)) {
      const cell = terminal.buffer.active.getLine(Math.floor(at / width)).getCell(at % width);
      const [ink, fill] = [canvas.foregrounds[at], canvas.backgrounds[at]];
      if (ink & FILLED) continue;
      const glyph = String.fromCharCode(canvas.glyphs[at]);
      const isExact = glyph === ' ' || ink & LIT || cell.getFgColor() === (ink & RGB);
      if (cell.getChars() !== glyph || !isExact) assert.unreachable(`cell ${at} is not "${glyph}"`);
      worst = Math.max(worst, distance(cell.getBgColor(), fill));
    }
    return worst;
  }
  return { canvas, display, send, compare };
}

for (const [backend, size] of [
  ['neo-blessed', [80, 24]],
  ['blessed', [160, 43]],
]) {
  test(`${backend} scrolls the terminal all four ways, and it still shows the canvas`, async () => {
    const { run, view, world } = watched(TOWER);
    const { canvas, send, compare } = screenOf(...size, backend);
    let output = '';
    const climb = 'jump 20; wait 10;'.repeat(6);
    for (const lines of ['right 200', climb, 'left 80', 'down 4; wait 16;'.repeat(5)]) {
      run(lines, () => {
        view.draw(canvas, world);
        output += send();
      });
      assert.ok((await compare()) <= 9);
    }
    for (const final of 'P@LM') assert.match(output, new RegExp(`\x1b\\[\\d+${final}`));
  });
}

test('a step of scrolling costs a small part of a whole frame', () => {
  const { run, view, world } = watched(TOWER, { effects: 'calm' });
  const { canvas, display, send } = screenOf(160, 43);
  let bytes = 0;
  run('right 170');
  view.draw(canvas, world);
  const whole = send().length;
  run('right 60', () => {
    view.draw(canvas, world);
    bytes += send().length;
  });
  assert.ok(bytes / 60 < whole / 8 && !display.isRough, `${bytes / 60} of ${whole}`);
});

test('on a tight budget the glyphs come first, and the shades follow until the picture is whole', async () => {
  const { run, view, world } = watched(TOWER);
  const { canvas, display, send, compare } = screenOf(160, 43);
  run('right 170');
  view.draw(canvas, world);
  const whole = new Display('blessed').render(canvas, TRUE_COLOUR).length;
  assert.ok(send(4000).length < whole / 3);
  assert.ok((await compare()) > 20);
  for (let frames = 0; display.isRough; frames++)
    assert.ok(send(4000).length < 5000 && frames < 60);
  assert.ok((await compare()) <= 9);
  assert.is(send(4000), '');
});

test('the budget follows the link', () => {
  const after = (bytesAMillisecond, roundTrip) => {
    const link = new Link();
    let now = 0;
    for (const bytes of [50, 16_000, 4000, 4000]) {
      link.send(bytes, now);
      now += roundTrip + bytes / bytesAMillisecond;
      link.answer(now);
    }
    return [link.isSlow, Math.round(link.budget / 1000)];
  };
  assert.equal(
    [after(125, 40), after(10, 40), after(5000, 1)],
    [
      [true, 4],
      [true, 3],
      [false, 167],
    ],
  );
});

/** Offers a frame each tick for ten seconds, to a terminal at the end of a simulated link. */
function streamOver(bytesAMillisecond, roundTrip, frameBytes, frozen = [0, 0]) {
  const link = new Link();
  const due = [];
  let [freeAt, frames, behind] = [0, 0, 0];
  const send = (bytes, now) => {
    link.send(bytes, now);
    freeAt = Math.max(freeAt, now) + bytes / bytesAMillisecond;
    const at = freeAt + roundTrip;
    due.push(at > frozen[0] && at < frozen[1] ? frozen[1] : at);
  };
  send(50, 0);
  for (let now = 200; now < 10_000; now++) {
    while (due[0] <= now) link.answer(due.shift());
    if (now % 50 === 0 || now % 50 === 17 || now % 50 === 33) {
      if (!link.hasRoom(now)) continue;
      send(Math.min(frameBytes, link.budget), now);
      if (now >= 6000) frames++;
      behind = Math.max(behind, due.at(-1) - now - roundTrip);
    }
  }
  return { framesASecond: frames / 4, behind, isSlow: link.isSlow };
}

test('a long, wide link carries every frame in full, after a freeze too', () => {
  for (const frozen of [undefined, [1000, 5500]]) {
    const { framesASecond, isSlow } = streamOver(2500, 120, 4000, frozen);
    assert.equal([framesASecond, isSlow], [60, false]);
  }
});

test('a long, narrow link is kept full, and builds no queue', () => {
  const { framesASecond, behind } = streamOver(125, 120, 8000);
  assert.ok(framesASecond >= 25, `${framesASecond} frames a second`);
  assert.ok(behind < 100, `${behind} ms behind`);
});

test('COLORTERM gives 24-bit colour, a large window zoom 2, and --zoom overrides it', async () => {
  const looks = (args, options) =>
    inTerminal(['--seed', '1', ...args], options, async (game) => {
      await game.waitFor(/HP .*@.*help/s);
      return [game.cells.some((cell) => cell.isBgRGB()), game.text.includes('@_')];
    });
  const large = { cols: 160, rows: 43 };
  assert.equal(
    await Promise.all([
      looks([], { ...large, env: { COLORTERM: 'truecolor' } }),
      looks(['--zoom', '1'], large),
      looks(['--zoom', '2'], {}),
    ]),
    [
      [true, true],
      [false, false],
      [false, true],
    ],
  );
});

test('where box glyphs are two cells wide, all is drawn in ASCII', () => {
  // Such a terminal has moved two cells on when it is asked where the cursor is.
  const link = (data, show) => show(data.replace('─\x1b[6n', '──\x1b[6n'));
  return inTerminal(['--seed', '1'], { link }, async (game) => {
    await game.waitFor(SCREEN.play);
    await game.press('p', /\+- Paused/);
    assert.not.match(game.text, /\P{ASCII}/u);
  });
});

test.run();
