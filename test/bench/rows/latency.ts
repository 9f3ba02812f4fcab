// The map has no torch or enemy, so the screen is still, and the next frame after a key is its attack.
// The key is pressed 100 times, at random moments. The baseline is a Node process that only echoes.
import { setTimeout as sleep } from 'node:timers/promises';
import { stream } from '../../../src/core/random.ts';
import { median, ms, percentile, times, under } from '../measure.ts';
import { scratchFile, Terminal, VITIUM } from '../processes.ts';

const GAMES = 2;
const PRESSES = 50;
/** As long as the sword's cooldown, or a press would be timed waiting for that. */
const STILL_MS = 500;
const HALL = [...times(20, () => '.'.repeat(60)), '...!................@', '#'.repeat(60)].join(
  '\n',
);
/** Answers every key at once: what the pseudo-terminal and Node cost by themselves. */
const ECHO = `process.stdin.setRawMode(true).on('data', (key) =>
  key[0] === 3 ? process.exit() : process.stdout.write('\\x1b[?2026l'));
  process.stdout.write('\\x1b[?2026l');`;

async function delaysOf(words, stillMs, random) {
  const terminal = new Terminal(words);
  await terminal.frame();
  const delays = [];
  while (delays.length < PRESSES) {
    // The random part spreads the presses over the tick.
    do await sleep(20 + random(17));
    while (performance.now() - terminal.lastOutputAt < stillMs);
    const answered = terminal.frame();
    const pressedAt = performance.now();
    terminal.type('j');
    delays.push((await answered) - pressedAt);
  }
  await terminal.quit();
  return delays;
}

export default async function latency() {
  const random = stream('bench', 'latency');
  const game = [VITIUM, '--seed', '1', '--map', scratchFile('hall.txt', HALL)];
  const ours = (await Promise.all(times(GAMES, () => delaysOf(game, STILL_MS, random)))).flat();
  const echo = await delaysOf(['-e', ECHO], 0, random);
  const beside = `median ${ms(median(ours))}; an echo ${ms(percentile(echo, 99))}`;
  return [
    under('Attack key to changed screen, 99th percentile', ms, percentile(ours, 99), 25, beside),
  ];
}
