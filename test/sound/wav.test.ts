import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { vitium } from '../support/cli.ts';
import { fileOf, read, scratch } from '../support/home.ts';
import { samplesOf } from '../support/pulse.ts';
import { peakOf, samplesIn } from '../support/sound.ts';

const FIGHT = [
  '--headless',
  '--json',
  '--bot',
  '--boss',
  'warden',
  '--seed',
  '1',
  '--ticks',
  '300',
];

test('--wav writes the same 16-bit PCM each time, and changes nothing in the run', async () => {
  const [file, again] = [join(scratch(), 'a.wav'), fileOf('b.wav', 'old')];
  const runs = await Promise.all(
    [[], ['--wav', file], ['--wav', again, '--overwrite']].map((more) =>
      vitium([...FIGHT, ...more]),
    ),
  );
  assert.equal(
    runs.map(({ status, out }) => [status, out]),
    Array(3).fill([0, runs[0].out]),
  );
  const bytes = readFileSync(file);
  assert.ok(bytes.equals(readFileSync(again)));
  assert.match(bytes.toString('latin1', 0, 44), /^RIFF.{4}WAVEfmt .{20}data/s);
  assert.equal(
    [20, 22, 34].map((at) => bytes.readUInt16LE(at)),
    [1, 2, 16],
  );
  assert.equal(
    [4, 24, 40].map((at) => bytes.readUInt32LE(at)),
    [bytes.length - 8, 48_000, bytes.length - 44],
  );
  const samples = samplesOf(bytes.subarray(44));
  assert.ok(samples.length > samplesIn(5000) && samples.length < samplesIn(8000));
  assert.ok(peakOf(samples) > 0.1 && peakOf(samples.slice(-samplesIn(10))) < 0.001);
});

test('a sound is in the file at the tick of its cause', async () => {
  const file = join(scratch(), 'a.wav');
  const input = 'embed room.txt ".@.\\n###"\nwait 120\nlight\nwait 30\n';
  await vitium(['--headless', '-', '--seed', '1', '--wav', file], { input });
  const samples = samplesOf(readFileSync(file).subarray(44)).slice(samplesIn(1500));
  const ms = 1500 + samples.findIndex((sample) => Math.abs(sample) > 2500) / samplesIn(1);
  assert.ok(ms > 2016 && ms < 2050, String(ms));
});

test('--wav is refused in one line where it would cost a file, or cannot be made', async () => {
  const [taken, fresh] = [fileOf('a.wav', 'mine'), join(scratch(), 'b.wav')];
  const old = resolve('test/fixtures/0.2.0/winning-run.txt');
  const cases = [
    [[...FIGHT, '--wav', taken], /a\.wav: it exists already/],
    [[...FIGHT, '--wav', fresh, '--record', fresh, '--overwrite'], /already uses that file/],
    [[...FIGHT, '--wav', join(taken, 'c.wav')], /c\.wav: /],
    [['--bot', '--wav', fresh], /--wav needs --headless/],
    [['--headless', old, '--wav', taken, '--overwrite'], /earlier release|rules 2/],
  ];
  if (existsSync('/dev/full')) cases.push([[...FIGHT, '--wav', '/dev/full'], /\/dev\/full: /]);
  for (const [words, message] of cases) {
    const { status, err } = await vitium(words);
    assert.is(status, 2, err);
    assert.match(err.trim().split('\n').at(-1), message);
  }
  assert.equal([read(taken), existsSync(fresh)], ['mine', false]);
});

test.run();
