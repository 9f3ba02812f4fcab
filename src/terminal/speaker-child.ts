// The process that owns the sound device. It mixes what the game sends it, for as long as the game lives.
import { SOUNDS } from '../content/sounds/sounds.ts';
import { type Heard, Mixer } from '../sound/mixer.ts';
import { BLOCK, SAMPLE_RATE } from '../sound/oscillator.ts';
import { NO_LIBRARY } from './speaker.ts';

/** In milliseconds. With less, the device runs dry. */
const BUFFER = 20;
const CHUNK = 4 * BLOCK;

/** Has the mixer compiled before the device waits on it, or the first blow would stutter. */
function warmUp(): void {
  const mixer = new Mixer();
  const cue = { sound: SOUNDS.hurt, isWarning: false, pitch: 1.01, gain: 3.1, pan: 0.1, seed: 1 };
  const time = { theme: { music: 'duel', phase: 3 }, pace: 1 } as const;
  mixer.hear({ cues: [cue, { ...cue, isWarning: true }], volume: 50, time });
  mixer.render(new Int16Array(2 * 50 * CHUNK));
}

async function play(mixer: Mixer): Promise<void> {
  const library = await import('@audio/speaker').catch(() => process.exit(NO_LIBRARY));
  warmUp();
  // Left to choose, the library may start some other program to play for it.
  const write = library.default({
    backend: 'miniaudio',
    sampleRate: SAMPLE_RATE,
    bufferSize: BUFFER,
  });
  const samples = new Int16Array(2 * CHUNK);
  const bytes = Buffer.from(samples.buffer);
  const feed = (error?: Error | null): void => {
    if (error) throw error;
    mixer.render(samples);
    write(bytes, feed);
  };
  feed();
}

// An orderly exit would wait for the thread that writes, which a dead device never lets go.
const die = (): void => void process.kill(process.pid, 'SIGKILL');
const mixer = new Mixer();
process.on('disconnect', die).on('uncaughtException', die);
process.on('message', (heard: Heard) => mixer.hear(heard));
if (process.connected) void play(mixer);
