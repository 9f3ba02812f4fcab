import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CUES, EVENT_SOUNDS } from '../../src/content/sounds/cues.ts';
import { MUSIC } from '../../src/content/sounds/music.ts';
import { VOICES } from '../../src/content/sounds/voices.ts';
import { WARNINGS } from '../../src/content/sounds/warnings.ts';
import { WEAPONS } from '../../src/content/weapons/armoury.ts';
import { Band, linesOf } from '../../src/sound/band.ts';
import { Bus, newBlock } from '../../src/sound/bus.ts';
import { Mixer } from '../../src/sound/mixer.ts';
import { BLOCK_MS } from '../../src/sound/oscillator.ts';
import {
  cue,
  fingerprintOf,
  levelOf,
  likeness,
  next,
  peakOf,
  rendered,
  samplesIn,
} from '../support/sound.ts';

const VOICED = Object.entries(VOICES).flatMap(([name, voice]) =>
  Object.entries(voice).map(([moment, sound]) => [`${name} ${moment}`, sound]),
);
const ALL = [...[WARNINGS, CUES, EVENT_SOUNDS].flatMap(Object.entries), ...VOICED];
const lengthOf = (sound) =>
  Math.max(...sound.map(({ at = 0, rise = 2, fall }) => at + rise + fall));

test('every sound can be heard, is well short of clipping, has no offset, and dies away', () => {
  for (const [name, sound] of ALL) {
    const samples = rendered([cue(sound)], 5 * Math.ceil(lengthOf(sound) / 5) + 300);
    const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length / 0x8000;
    assert.ok(peakOf(samples) > 0.03 && peakOf(samples) < 0.75, `${name}: ${peakOf(samples)}`);
    assert.ok(Math.abs(mean) < 0.0002, `${name} has an offset of ${mean}`);
    assert.ok(peakOf(samples.slice(-samplesIn(20))) < peakOf(samples) / 5, `${name} rings on`);
  }
});

test('no tone begins or ends with a click, even when it is cut short', () => {
  const tones = ALL.flatMap(([name, sound]) => sound.map((tone) => [name, { ...tone, at: 0 }]));
  for (const [index, [name, tone]] of tones.entries()) {
    const bus = new Bus();
    const block = newBlock();
    bus.play([tone], cue([]));
    for (let count = 0; !bus.isSilent; count++) {
      if (count === 5 && index % 2 === 0) bus.cutDownTo(0);
      bus.addTo(block.fill(0));
      if (count === 0) assert.is(Math.abs(block[0]), 0, name);
    }
    assert.ok(Math.abs(block.at(-1)) < 0.0005, `${name} ends at ${block.at(-1)}`);
  }
});

const SETS = {
  warnings: Object.entries(WARNINGS),
  weapons: Object.entries(WEAPONS).map(([id, { sound }]) => [id, CUES[sound]]),
  'voices as they end': VOICED.filter(([name]) => name.endsWith(' end')),
};
for (const [what, sounds] of Object.entries(SETS))
  test(`no two ${what} have much the same spectrogram`, () => {
    const prints = sounds.map(([name, sound]) => [
      name,
      fingerprintOf(rendered([cue(sound)], 400)),
    ]);
    const alike = prints.flatMap(([name, print], index) =>
      prints
        .slice(0, index)
        .filter(([, other]) => likeness(print, other) > 0.88)
        .map(([twin, other]) => `${name} and ${twin}: ${likeness(print, other).toFixed(2)}`),
    );
    assert.equal(alike, []);
  });

test('every sound at once never clips', () => {
  const crowd = ALL.map(([name, sound], seed) =>
    cue(sound, { seed, gain: 2, pan: -0.85, isWarning: name in WARNINGS }),
  );
  const samples = rendered(crowd, 1000);
  assert.ok(peakOf(samples) > 0.5 && peakOf(samples) < 0.9, String(peakOf(samples)));
  // A sample that overflowed would have come round to the other end of the scale.
  assert.not.ok(samples.some((sample, at) => Math.abs(sample - samples[at + 2]) > 0xc000));
});

test('a warning is louder than any din that it comes in, however many sounds follow it', () => {
  const din = Array.from({ length: 100 }, (_, seed) => cue(CUES.explosion, { seed }));
  for (const [name, sound] of Object.entries(WARNINGS)) {
    const warning = cue(sound, { isWarning: true });
    const [alone, within] = [rendered([warning], 300), rendered([warning, ...din], 300)];
    const peak = peakOf(alone) * 0x8000;
    const loudest = alone.findIndex((sample) => Math.abs(sample) === peak) & ~1;
    const from = Math.max(0, loudest - samplesIn(10));
    const own = alone.slice(from, from + samplesIn(40));
    const rest = own.map((sample, at) => within[from + at] - sample);
    assert.ok(levelOf(own) > 1.5 * levelOf(rest), `${name}: ${levelOf(own) / levelOf(rest)}`);
  }
});

test('a cue is louder on its own side, and the volume scales it', () => {
  const warning = cue(WARNINGS.thrust, { isWarning: true, pan: -0.7 });
  const samples = rendered([warning], 200);
  const side = (ear) => levelOf(samples.filter((_, at) => at % 2 === ear));
  assert.ok(side(0) > 3 * side(1));
  assert.is((levelOf(rendered([warning], 200, 50)) / levelOf(samples)).toFixed(2), '0.25');
});

test('the lines of a piece are well formed, and those of a fight all come round together', () => {
  for (const [name, { phases, parts }] of Object.entries(MUSIC)) {
    const lines = parts.flatMap((part) =>
      linesOf(part).map((line) => [line, line.length * part.beat]),
    );
    const longest = Math.max(...lines.map(([, steps]) => steps));
    for (const [line, steps] of lines) {
      assert.match(line, /^[\da-gxo.][\da-gxo.-]*$/, name);
      if (phases.length > 1) assert.is(longest % steps, 0, `${name}: ${line}`);
    }
  }
});

/** So many tenths of a second of a piece, told of as the game does. */
function played(mixer, music, phase, tenths, pace = 1) {
  const samples = new Int16Array(tenths * samplesIn(100));
  for (let tenth = 0; tenth < tenths; tenth++) {
    mixer.hear({ cues: [], volume: 100, time: { theme: { music, phase }, pace } });
    samples.set(next(mixer, 100), tenth * samplesIn(100));
  }
  return samples;
}

test("a bed is quiet, and a boss's music is louder, and grows from its first phase to its last", () => {
  for (const [name, { phases }] of Object.entries(MUSIC)) {
    const level = (phase) => levelOf(played(new Mixer(), name, phase, 30));
    const [first, last] = [level(1), level(9)];
    if (phases.length === 1) assert.ok(first > 0.004 && first < 0.025, `${name}: ${first}`);
    else assert.ok(first > 0.02 && last > 1.1 * first && last < 0.08, `${name}: ${first}, ${last}`);
  }
});

test('music stops soon after time does, and then goes on from where it was', () => {
  const mixer = new Mixer();
  played(mixer, 'mind', 1, 5);
  assert.ok(levelOf(next(mixer, 200)) > 0.01, 'a hit-stop leaves it playing');
  next(mixer, 3000);
  assert.is(peakOf(next(mixer, 100)), 0);
  // The organ's first chord has a second and a half yet to go, and no other note is due.
  assert.ok(levelOf(played(mixer, 'mind', 1, 3).slice(-samplesIn(50))) > 0.01);
});

test("music keeps to the game's speed", () => {
  const notesIn = (pace) => {
    const band = new Band(MUSIC.scales, 1);
    const notes = [];
    for (let ms = 0; ms < 3000 / pace; ms += BLOCK_MS)
      band.playOn({ play: (_, { pitch, length }) => notes.push([pitch, length * pace]) }, pace);
    return notes;
  };
  assert.ok(notesIn(1).length > 20);
  assert.equal(notesIn(0.5), notesIn(1));
});

test.run();
