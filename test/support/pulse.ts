// A PulseAudio server of a test's own, whose only output is a null sink that can be recorded.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { SAMPLE_RATE } from '../../src/sound/oscillator.ts';
import { scratch } from './home.ts';
import { until } from './wait.ts';

export const hasPulse =
  process.platform === 'linux' &&
  ['pulseaudio', 'parec'].every((tool) => spawnSync(tool, ['--version']).status === 0);

/** An environment in which nothing but this socket leads to a sound device. */
export const onlyThrough = (folder) => ({
  HOME: folder,
  XDG_RUNTIME_DIR: folder,
  PULSE_SERVER: `unix:${join(folder, 'socket')}`,
  ALSA_CONFIG_PATH: '/dev/null',
  JACK_DEFAULT_SERVER: 'none',
  JACK_NO_START_SERVER: '1',
});

/** Runs `use` with the server, its environment, and what its sink has played so far. */
export async function withPulse(use) {
  const folder = scratch();
  const env = onlyThrough(folder);
  const options = { env: { PATH: process.env.PATH, ...env }, stdio: ['ignore', 'pipe', 'ignore'] };
  const server = spawn(
    'pulseaudio',
    [
      ...['-n', '--daemonize=no', '--use-pid-file=no', '--disable-shm', '--exit-idle-time=5'],
      `--load=module-null-sink sink_name=null rate=${SAMPLE_RATE} format=s16le`,
      `--load=module-native-protocol-unix auth-anonymous=1 socket=${join(folder, 'socket')}`,
    ],
    options,
  );
  const stopped = once(server, 'exit');
  let recorder = null;
  try {
    await until(() => spawnSync('pactl', ['info'], options).status === 0);
    const format = [`--rate=${SAMPLE_RATE}`, '--channels=2', '--format=s16le', '--raw'];
    recorder = spawn('parec', ['--device=null.monitor', '--latency-msec=5', ...format], options);
    /** Each piece of the recording, with the time at which it came. */
    const pieces = [];
    recorder.stdout.on('data', (bytes) => pieces.push({ at: performance.now(), bytes }));
    await until(() => pieces.length > 0);
    const recording = () => samplesOf(Buffer.concat(pieces.map(({ bytes }) => bytes)));
    return await use({ server, env, pieces, recording });
  } finally {
    recorder?.kill('SIGKILL');
    server.kill('SIGKILL');
    await stopped;
  }
}

export const samplesOf = (bytes) =>
  new Int16Array(new Uint8Array(bytes).buffer, 0, bytes.length >> 1);
