// Measures of sound, which stand in for ears. Samples are left and right by turns.
import { readFileSync } from 'node:fs';
import { Mixer } from '../../src/sound/mixer.ts';
import { SAMPLE_RATE } from '../../src/sound/oscillator.ts';

export const samplesIn = (ms) => (2 * SAMPLE_RATE * ms) / 1000;

export const cue = (sound, details = {}) => ({
  ...{ sound, isWarning: false, pitch: 1, gain: 1, pan: 0, seed: 1 },
  ...details,
});

/** The mixer's next so many milliseconds, a multiple of 5. */
export function next(mixer, ms) {
  const samples = new Int16Array(samplesIn(ms));
  mixer.render(samples);
  return samples;
}

export function rendered(cues, ms, volume = 100) {
  const mixer = new Mixer();
  mixer.hear({ cues, volume });
  return next(mixer, ms);
}

/** Both are shares of full scale. */
export const peakOf = (samples) =>
  samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0) / 0x8000;
export const levelOf = (samples) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length) / 0x8000;

/** 1 for two that differ only in level. It looks at every `stride`th value, from `offset` in `b`. */
export function likeness(a, b, offset = 0, stride = 1) {
  let [both, first, second] = [0, 0, 0];
  for (let at = 0; at < a.length; at += stride) {
    both += a[at] * b[offset + at];
    first += a[at] * a[at];
    second += b[offset + at] * b[offset + at];
  }
  return both / Math.sqrt(first * second) || 0;
}

/** Where an excerpt fits best in a stretch of a recording, and how well. */
export function bestFit(excerpt, recording, from = 0, to = recording.length) {
  let best = { at: 0, fit: 0 };
  for (let at = Math.max(0, from); at + excerpt.length <= Math.min(to, recording.length); at += 2) {
    // A rough look passes over nearly every place.
    if (likeness(excerpt, recording, at, 61) < 0.5) continue;
    const fit = likeness(excerpt, recording, at);
    if (fit > best.fit) best = { at, fit };
  }
  return best;
}

/** A coarse spectrogram: the energy in half octaves from 150 Hz, every 25 ms. */
export function fingerprintOf(samples) {
  const cells = [];
  for (let hz = 150; hz < 8000; hz *= Math.SQRT2) {
    const tuning = 2 * Math.sin((Math.PI * hz) / SAMPLE_RATE);
    let [low, band, energy] = [0, 0, 0];
    for (let at = 0; at < samples.length; at += 2) {
      low += tuning * band;
      band += tuning * (samples[at] - low - 0.25 * band);
      energy += band * band;
      if ((at + 2) % samplesIn(25) !== 0) continue;
      cells.push(Math.sqrt(energy));
      energy = 0;
    }
  }
  return cells;
}

export function childrenOf(pid) {
  return (readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? []).map(
    Number,
  );
}

/** The fields of /proc/PID/stat from its state on, or none once the process has gone. */
export function statOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
  } catch {
    return [];
  }
}
