// The built game hosts on the loopback address, and the real ssh calls it, at 120x36 in 24-bit colour.
// A round trip is a delay between ssh and its terminal, half of it each way.
// A key's delay is that of an attack in a still hall, as in the `latency` row. Frames are counted while both
// heroes run to and fro on the first floor. Each turn at drawing watchers counts as a frame of the host's.
// Memory is what is in use after a collection: after 20 callers, who warm the code, and after 100 more.
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { stream } from '../../../src/core/random.ts';
import { lineOn, sshWords } from '../../support/ssh-line.ts';
import { line, median, megabytes, ms, percentile, rounded, times, under } from '../measure.ts';
import { longestFrame, PROBED, scratchFile, Terminal, VITIUM } from '../processes.ts';

const SIZE = [120, 36];
const ROUND_TRIP = 120;
const PRESSES = 40;
const STILL_MS = 500;
const SECONDS = 12;
const HALL = [...times(20, () => '.'.repeat(60)), '...!................@', '#'.repeat(60)];

/** Runs `use` on a host, and a function that calls it and gives the caller's terminal. */
async function hosted(flags, use, nodeFlags = []) {
  const host = new Terminal([
    ...nodeFlags,
    ...PROBED,
    VITIUM,
    '--host',
    '0',
    '--seed',
    '1',
    ...flags,
  ]);
  await host.frame('SHA256');
  const words = sshWords(
    lineOn(stripVTControlCharacters(host.seen)),
    scratchFile('known_hosts', ''),
    ['-o', 'SendEnv=COLORTERM'],
  );
  const call = async (lag = 0) => {
    const guest = new Terminal(words, ...SIZE, {}, { program: 'ssh', lag });
    await guest.frame('HP');
    return guest;
  };
  return use(host, call).finally(() => host.quit());
}

const keyDelays = (lag) =>
  hosted(['--map', scratchFile('hall.txt', HALL.join('\n'))], async (_, call) => {
    const random = stream('bench', 'hosting');
    const guest = await call(lag);
    await sleep(5000);
    const delays = [];
    while (delays.length < PRESSES) {
      do await sleep(20 + random(17));
      while (performance.now() - guest.lastOutputAt < STILL_MS);
      const answered = guest.frame();
      const pressedAt = performance.now();
      guest.type('j');
      delays.push((await answered) - pressedAt - lag);
    }
    const what = `A guest's key to their screen, less a round trip of ${lag} ms, 95th percentile`;
    return under(what, ms, percentile(delays, 95), 25, `median ${ms(median(delays))}`);
  });

async function runAbout(players) {
  for (let press = 0; press < SECONDS * 30; press++) {
    for (const player of players) player.type(press % 15 === 7 ? ' ' : press % 60 < 30 ? 'd' : 'a');
    await sleep(33);
  }
}

const framesOverLongLink = () =>
  hosted([], async (host, call) => {
    const guest = await call(ROUND_TRIP);
    const [frames, began] = [guest.frames, performance.now()];
    await runAbout([host, guest]);
    const rate = (1000 * (guest.frames - frames)) / (performance.now() - began);
    const what = `A guest's frames a second, at a round trip of ${ROUND_TRIP} ms`;
    return line({ what, measured: rounded(rate), target: 'at least 40', met: rate >= 40 });
  });

const fullHouse = () =>
  hosted([], async (host, call) => {
    const guest = await call();
    for (let watchers = 0; watchers < 8; watchers++) await call();
    const { frames } = await host.during(async () => {
      process.kill(guest.pid, 'SIGSTOP');
      await runAbout([host]).finally(() => process.kill(guest.pid, 'SIGCONT'));
    });
    return longestFrame('Hosting a frozen guest and eight watchers', 'saves', frames);
  });

const comingAndGoing = () =>
  hosted(
    [],
    async (host, call) => {
      const liveAfter = async (callers) => {
        for (let caller = 0; caller < callers; caller++) {
          const guest = await call();
          if (caller % 2) guest.type('\x03');
          else process.kill(guest.pid, 'SIGKILL');
          await guest.exited;
        }
        await sleep(2000);
        return (await host.usage()).live;
      };
      const [before, after] = [await liveAfter(20), await liveAfter(100)];
      const handles = `${before.handles} handles before, ${after.handles} after`;
      return under('Memory kept by 100 joins', megabytes, after.bytes - before.bytes, 2e6, handles);
    },
    ['--expose-gc'],
  );

export default async function hosting() {
  const delays = await Promise.all([keyDelays(0), keyDelays(ROUND_TRIP)]);
  return [...delays, await framesOverLongLink(), await fullHouse(), await comingAndGoing()];
}
