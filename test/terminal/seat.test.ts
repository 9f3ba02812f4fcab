// Terminals on streams of their own, as a second player's would be.
import { PassThrough } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import xterm from '@xterm/headless';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Display } from '../../src/terminal/display.ts';
import { Seat } from '../../src/terminal/seat.ts';
import { Canvas } from '../../src/ui/canvas.ts';
import { until } from '../support/wait.ts';

/** A seat that shows the keys that it has heard. */
function seatAt(backend, columns, rows) {
  const terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const [input, output] = [new PassThrough(), Object.assign(new PassThrough(), { columns, rows })];
  output.on('data', (data) => terminal.write(data));
  terminal.onData((reply) => input.write(reply));
  let typed = '';
  const draw = (canvas) => canvas.text(0, 0, `${canvas.width} wide: ${typed}`, 0xffffff);
  const seat = new Seat(
    { input, output, passesSequences: true },
    backend,
    { colours: 256, ascii: true },
    {
      settings: { mouse: true, colours: 'auto', ascii: false },
      onReport(report) {
        typed += report.text ?? '';
      },
      wake: () => setImmediate(() => seat.show(draw)),
      onClosed() {},
    },
  );
  seat.enter();
  const shows = (text) =>
    until(() => terminal.buffer.active.getLine(0).translateToString().trim() === text);
  return { seat, input, output, terminal, shows };
}

test('two seats each have their own size and keys, and one leaves without the other', async () => {
  const [one, other] = [seatAt('neo-blessed', 80, 24), seatAt('blessed', 100, 30)];
  one.input.write('a');
  other.input.write('b');
  await Promise.all([one.shows('80 wide: a'), other.shows('100 wide: b')]);
  await one.seat.tty.leave();
  assert.is(one.terminal.buffer.active.type, 'normal');
  other.output.columns = 90;
  other.output.emit('resize');
  other.input.write('c');
  await other.shows('90 wide: bc');
});

test('a display that is dropped is freed, the last one too', async () => {
  setFlagsFromString('--expose-gc');
  const used = (backend) => {
    const display = new Display(backend);
    display.render(new Canvas(80, 24), { colours: 256, ascii: false });
    return new WeakRef(display);
  };
  const displays = [used('neo-blessed'), used('blessed')];
  await nextTurn();
  runInNewContext('gc')();
  assert.equal(
    displays.map((display) => Boolean(display.deref())),
    [false, false],
  );
});

test.run();
