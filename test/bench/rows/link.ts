// The game behind a simulated link, whose buffer takes all that it is given, as ssh does.
import { setTimeout as sleep } from 'node:timers/promises';
import { fileOf } from '../../support/home.ts';
import { recorded } from '../../support/pty.ts';
import { keyDown, SCREEN } from '../../support/screens.ts';

const MEGABITS = 1;
const SECONDS = 6;
const ROUND_TRIP = 40;
const END_OF_FRAME = '\x1b[?2026l';

const row = (pattern) => pattern.repeat(1024).slice(0, 1024);
const ceiling = Array.from({ length: 40 }, (_, y) => row(`${'#'.repeat(2 + (y % 5))}  * H `));
const road = fileOf('road.txt', [...ceiling, row('  *  |'), '.@', row('#'), row('#')].join('\n'));
const PLAYS = {
  'the bot': { args: ['--bot', '--seed', '1'], keys: '' },
  'scrolling without end': { args: ['--map', road], keys: keyDown('d') },
};

async function measure({ args, keys }, cols, rows) {
  const delays = [];
  let arrival = Promise.resolve();
  let freeAt = 0;
  const link = (data, show) => {
    const sentAt = performance.now();
    freeAt = Math.max(freeAt, sentAt) + (Buffer.byteLength(data) * 8) / (MEGABITS * 1000);
    const due = freeAt + ROUND_TRIP;
    arrival = arrival.then(async () => {
      await sleep(Math.max(0, due - performance.now()));
      show(data);
      if (data.includes(END_OF_FRAME)) delays.push({ sentAt, delay: performance.now() - sentAt });
    });
  };
  let elapsed = 0;
  const { summary } = await recorded(
    args,
    { cols, rows, kitty: true, link, env: { COLORTERM: 'truecolor' } },
    async (game) => {
      await game.waitFor(SCREEN.play);
      game.send(keys);
      await sleep(SECONDS * 1000);
      elapsed = (performance.now() - delays[0].sentAt) / 1000;
    },
  );
  const sorted = delays.map(({ delay }) => Math.round(delay)).sort((a, b) => a - b);
  return {
    'ticks/s': Number((summary.tick / elapsed).toFixed(1)),
    'frames/s': Math.round(sorted.length / elapsed),
    'median ms behind': sorted[sorted.length >> 1],
    'most ms behind': sorted.at(-1),
  };
}

export default async function link() {
  const heading = `At ${MEGABITS} Mbit/s, ${ROUND_TRIP} ms round trip`;
  const lines = [];
  for (const [name, play] of Object.entries(PLAYS)) {
    for (const size of ['80x24', '200x60']) {
      const figures = await measure(play, ...size.split('x').map(Number));
      lines.push({ [heading]: `${name}, ${size}`, ...figures });
    }
  }
  return lines;
}
