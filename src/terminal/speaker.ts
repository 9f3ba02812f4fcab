// The game's end of the sound device. The device is in a child process, whose output goes nowhere:
// sound libraries print as they fail, and may hang or crash.
import { type ChildProcess, fork } from 'node:child_process';
import type { Heard } from '../sound/mixer.ts';
import type { Speaker } from '../sound/soundtrack.ts';

const CHILD = new URL('../../dist/app/speaker.cjs', import.meta.url);
/** The child's exit status where the optional library was left out. */
export const NO_LIBRARY = 20;
const FAULTS = {
  noLibrary: 'Sound needs the optional package @audio/speaker, which is missing.',
  stopped: 'Sound has failed. Turn it off and on to try again.',
};
/** A child that has this many messages yet to read has hung, and is sent no more. */
const LONGEST_QUEUE = 100;
/** PulseAudio's own buffer, in milliseconds. Its usual one would delay every sound by 13 more. */
const PULSE_LATENCY_MSEC = '12';

export class ChildSpeaker implements Speaker {
  fault: string | null = null;
  #child: ChildProcess | null = null;
  #queued = 0;

  constructor(readonly onFault: () => void) {}

  turn(isOn: boolean): void {
    if (isOn) this.#child ??= this.#start();
    else {
      this.#child?.kill('SIGKILL');
      this.#child = this.fault = null;
    }
  }

  send(heard: Heard): void {
    if (!this.#child?.connected || this.#queued >= LONGEST_QUEUE) return;
    this.#queued++;
    this.#child.send(heard, () => this.#queued--);
  }

  #start(): ChildProcess {
    const child = fork(CHILD, {
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      env: { PULSE_LATENCY_MSEC, ...process.env },
      execArgv: [],
    });
    const fail = (status: unknown): void => {
      if (child !== this.#child) return;
      this.fault = FAULTS[status === NO_LIBRARY ? 'noLibrary' : 'stopped'];
      this.onFault();
    };
    // It must not keep the game from ending, and it ends itself when the game does.
    child.unref();
    child.channel?.unref();
    return child.on('error', fail).on('exit', fail);
  }
}
