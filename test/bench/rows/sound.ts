// The real game plays into the null sink of a PulseAudio of its own, which `parec` records. A key's
// delay runs from the write to the terminal until its sound has been recorded. CPU and frames are
// those of watching a boss fight, and that recording is then searched for excerpts of `--wav`.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { stream } from '../../../src/core/random.ts';
import { hasPulse, samplesOf, withPulse } from '../../support/pulse.ts';
import { bestFit, childrenOf, levelOf, samplesIn, statOf } from '../../support/sound.ts';
import { line, median, ms, percentile, rounded, times, under } from '../measure.ts';
import { longestFrame, PROBED, runNode, scratchFile, Terminal, VITIUM } from '../processes.ts';

const PRESSES = 60;
/** Longer than the sword's cooldown, and than the echo of its last blow. */
const STILL_MS = 700;
/** A step between two samples that the bed, which is low, never makes. A sword's hiss does in its first 5 ms. */
const SHARP = 300;
const FIGHT_SECONDS = 30;
const EXCERPT_MS = 20;
const MS_A_JIFFY = 10;

const isSharp = (samples) =>
  samples.some((sample, at) => Math.abs(sample - samples[at + 2]) > SHARP);

async function delaysOfKeys({ env, pieces }) {
  const random = stream('bench', 'sound');
  const room = scratchFile('room.txt', '.....\n..@..\n#####');
  const game = new Terminal([VITIUM, '--seed', '1', '--map', room, '--sound'], 80, 24, env);
  await game.frame('@');
  await sleep(2000);
  const delays = [];
  while (delays.length < PRESSES) {
    await sleep(random(17));
    pieces.length = 0;
    const pressedAt = performance.now();
    game.type('j');
    await sleep(STILL_MS);
    const first = pieces.find(({ bytes }) => isSharp(samplesOf(bytes)));
    delays.push((first?.at ?? Number.POSITIVE_INFINITY) - pressedAt);
  }
  await game.quit();
  return delays;
}

async function watch(script, flag, env) {
  const game = new Terminal([...PROBED, VITIUM, script, flag], 80, 24, env);
  await game.frame('@');
  await sleep(1000);
  const [child] = childrenOf(game.pid);
  const childCpu = () =>
    MS_A_JIFFY * (Number(statOf(child)[11] ?? 0) + Number(statOf(child)[12] ?? 0));
  const lasts = 1000 * (FIGHT_SECONDS - 1);
  const before = childCpu();
  const used = await game.during(() => sleep(lasts));
  const childCore = (100 * (childCpu() - before)) / lasts;
  await game.quit();
  return { ...used, childCore };
}

/** How well the loudest excerpt of each second fits the recording. */
function fitsOf(written, heard) {
  return times(FIGHT_SECONDS - 2, (second) => {
    const excerptAt = (at) => written.subarray(at, at + samplesIn(EXCERPT_MS));
    const [at] = times(1000 / EXCERPT_MS, (index) =>
      samplesIn(1000 * (second + 1) + EXCERPT_MS * index),
    ).sort((a, b) => levelOf(excerptAt(b)) - levelOf(excerptAt(a)));
    return bestFit(excerptAt(at), heard, at, at + samplesIn(1500)).fit;
  });
}

const share = (value) => `${rounded(value)}%`;

export default async function sound() {
  if (!hasPulse) throw new Error('the row "sound" needs pulseaudio and parec, on Linux');
  const [script, wav] = ['fight.txt', 'fight.wav'].map((name) => scratchFile(name, ''));
  const fight = ['--bot', '--boss', 'sexton', '--seed', '1', '--ticks', `${60 * FIGHT_SECONDS}`];
  runNode([VITIUM, '--headless', ...fight, '--record', script, '--wav', wav, '--overwrite']);
  const delays = await withPulse(delaysOfKeys);
  const [loud, silent, heard] = await withPulse(async ({ env, recording }) => [
    // Both at once, so that a busy machine slows them alike.
    ...(await Promise.all(['--sound', '--no-sound'].map((flag) => watch(script, flag, env)))),
    recording(),
  ]);
  const fits = fitsOf(samplesOf(readFileSync(wav).subarray(44)), heard);
  const extra = loud.core - silent.core;
  return [
    under(
      'Attack key to its sound, 95th percentile',
      ms,
      percentile(delays, 95),
      70,
      `median ${ms(median(delays))}, least ${ms(Math.min(...delays))}`,
    ),
    under(
      'Sound in a boss fight: share of a core',
      share,
      loud.childCore + extra,
      6,
      `the child ${share(loud.childCore)}, the game ${share(extra)} more`,
    ),
    longestFrame('A boss fight', 'sound', loud.frames),
    longestFrame('The same fight', 'no sound', silent.frames),
    line({
      what: 'What is played against `--wav`: median correlation',
      measured: rounded(median(fits)),
      beside: `least ${rounded(Math.min(...fits))}, of ${fits.length} excerpts`,
      target: 'over 0.9',
      met: median(fits) > 0.9,
    }),
  ];
}
