import { closeSync, fstatSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { fileError } from './files.ts';

/** A file that is written as a run goes. A failure waits for `close`, so that it cannot stop the run. */
export class StreamedFile {
  readonly #descriptor: number;
  #failure: unknown = null;

  constructor(readonly path: string) {
    this.#descriptor = openSync(path, 'w');
  }

  get hasFailed(): boolean {
    return this.#failure !== null;
  }

  append(data: string | NodeJS.ArrayBufferView): void {
    if (!this.hasFailed) this.#attempt(() => writeFileSync(this.#descriptor, data));
  }

  /** Nothing more is appended. */
  fail(cause: unknown): void {
    this.#failure ??= cause;
  }

  /** `header` replaces the first bytes, unless this is a pipe, which cannot be gone back over. */
  close(header?: Uint8Array): void {
    if (header && fstatSync(this.#descriptor).isFile())
      this.#attempt(() => writeSync(this.#descriptor, header, 0, header.length, 0));
    closeSync(this.#descriptor);
    if (this.hasFailed) throw fileError(this.path, this.#failure);
  }

  #attempt(write: () => void): void {
    try {
      write();
    } catch (error) {
      this.fail(error);
    }
  }
}
