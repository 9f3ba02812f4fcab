// What a headless run would have sounded like: `--wav`.
import { InputError } from '../core/input-error.ts';
import { TICKS_PER_SECOND } from '../core/units.ts';
import type { GameEvent } from '../engine/events.ts';
import { defaultSettings } from '../profile/settings.ts';
import type { Run } from '../replay/run.ts';
import type { PlayedEvent } from '../replay/seam.ts';
import { Mixer } from '../sound/mixer.ts';
import { SAMPLE_RATE } from '../sound/oscillator.ts';
import { Soundtrack } from '../sound/soundtrack.ts';
import { StreamedFile } from '../storage/streamed-file.ts';
import { type AnyReplayer, TodaysReplayer } from '../ui/playback/todays-replayer.ts';

const BYTES_A_FRAME = 4;
const HEADER_BYTES = 44;
/** The format counts bytes in 32 bits, which comes to a little over six hours. */
const MOST_BYTES = 6 * 60 * 60 * SAMPLE_RATE * BYTES_A_FRAME;
const TOO_LONG = new Error('a WAV file can hold only the first six hours');
/** After the last sound, so long is left for its echo. */
const ECHO_TICKS = 45;

function headerFor(bytes: number): Buffer {
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  header.writeUInt32LE(HEADER_BYTES - 8 + bytes, 4);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(1, 20); // PCM
  header.writeUInt16LE(2, 22); // Channels
  header.writeUInt32LE(SAMPLE_RATE, 24);
  header.writeUInt32LE(SAMPLE_RATE * BYTES_A_FRAME, 28);
  header.writeUInt16LE(BYTES_A_FRAME, 32);
  header.writeUInt16LE(16, 34); // Bits
  header.writeUInt32LE(bytes, 40);
  return header;
}

/** It is written as the run goes, so a long one takes no more memory than a short one. */
export class Wav {
  readonly #mixer = new Mixer();
  readonly #soundtrack = new Soundtrack(
    { ...defaultSettings(), sound: true },
    { fault: null, turn() {}, send: (heard) => this.#mixer.hear(heard) },
  );
  readonly #samples = new Int16Array((2 * SAMPLE_RATE) / TICKS_PER_SECOND);
  readonly #run: Run;
  readonly #file: StreamedFile;
  #tick: number;
  #bytes = 0;

  constructor(file: string, replayer: AnyReplayer) {
    if (!(replayer instanceof TodaysReplayer))
      throw new InputError('--wav: this recording is of an earlier release, which had no sound');
    this.#run = replayer.run;
    this.#tick = replayer.standing.tick;
    this.#file = new StreamedFile(file);
    // A pipe cannot be gone back over, so its reader is told to expect all that there could be.
    this.#file.append(headerFor(MOST_BYTES));
  }

  observe(events: readonly PlayedEvent[]): void {
    const { world } = this.#run;
    for (; this.#tick < world.tick; this.#tick++) this.#writeTick();
    if (!this.#file.hasFailed)
      this.#soundtrack.observe(world, world.heroes[0], events as GameEvent[], 1);
  }

  close(): void {
    while (!this.#mixer.isSilent && !this.#file.hasFailed) this.#writeTick();
    for (let tick = 0; tick < ECHO_TICKS; tick++) this.#writeTick();
    this.#file.close(headerFor(this.#bytes));
  }

  #writeTick(): void {
    const file = this.#file;
    if (this.#bytes >= MOST_BYTES) file.fail(TOO_LONG);
    if (file.hasFailed) return;
    this.#mixer.render(this.#samples);
    file.append(this.#samples);
    if (!file.hasFailed) this.#bytes += this.#samples.byteLength;
  }
}
