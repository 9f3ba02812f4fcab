import { closeSync, openSync, writeFileSync } from 'node:fs';
import { fileError } from '../storage/files.ts';

/** An asciicast, version 2: a line of JSON for the header, then one for each piece of output. */
export class Cast {
  readonly #file: string;
  readonly #descriptor: number;
  #size: string;
  #time = 0;
  #failure: unknown = null;

  constructor(file: string, width: number, height: number) {
    this.#file = file;
    this.#descriptor = openSync(file, 'w');
    this.#size = `${width}x${height}`;
    this.#line({ version: 2, width, height, title: 'Vitium', env: { TERM: 'xterm-256color' } });
    this.#line([0, 'o', '\x1b[?25l']);
  }

  add(seconds: number, codes: string, { width, height }: { width: number; height: number }): void {
    this.#time = Number(seconds.toFixed(3));
    if (this.#size !== `${width}x${height}`) {
      this.#size = `${width}x${height}`;
      this.#line([this.#time, 'r', this.#size]);
    }
    if (codes) this.#line([this.#time, 'o', codes]);
  }

  /** A failed write is reported here, so that it cannot stop a game. */
  close(): void {
    // Whatever plays the cast leaves the colours and the cursor as the cast does.
    this.#line([this.#time, 'o', '\x1b[m\x1b[?25h\x1b[999B\r\n']);
    closeSync(this.#descriptor);
    if (this.#failure) throw fileError(this.#file, this.#failure);
  }

  #line(value: unknown): void {
    try {
      if (!this.#failure) writeFileSync(this.#descriptor, `${JSON.stringify(value)}\n`);
    } catch (error) {
      this.#failure = error;
    }
  }
}
