import { StreamedFile } from '../storage/streamed-file.ts';

/** An asciicast, version 2: a line of JSON for the header, then one for each piece of output. */
export class Cast {
  readonly #file: StreamedFile;
  #size: string;
  #time = 0;

  constructor(file: string, width: number, height: number) {
    this.#file = new StreamedFile(file);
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

  close(): void {
    // Whatever plays the cast leaves the colours and the cursor as the cast does.
    this.#line([this.#time, 'o', '\x1b[m\x1b[?25h\x1b[999B\r\n']);
    this.#file.close();
  }

  #line(value: unknown): void {
    this.#file.append(`${JSON.stringify(value)}
`);
  }
}
