// One ssh connection, from its first byte to its last. All that it can get is one terminal. The
// library refuses every request that has no listener here: commands, sftp, forwarding, agents, X11.
import type { Socket } from 'node:net';
import { PassThrough } from 'node:stream';
import type {
  AuthenticationType,
  Connection,
  ServerChannel,
  Session,
  WindowChangeInfo,
} from 'ssh2';
import { clamp } from '../../core/units.ts';
import type { Streams } from '../tty.ts';
import { Allowance } from './allowance.ts';

/** In milliseconds. Logging in includes reading the fingerprint. */
export const WAITS = { logIn: 60_000, terminal: 10_000, goodbye: 1000, resize: 100 };
/** A larger window has the game in its corner. */
const LARGEST = { columns: 240, rows: 72 };
const A_SECOND = { bytes: 64_000, keyExchanges: 3 };
/** In bytes. */
const MOST_UNSENT = 4_000_000;
const SMALLEST_PACKET = 1024;
const VARIABLES = ['LANG', 'LC_ALL', 'LC_CTYPE', 'COLORTERM', 'NO_COLOR'];
const LONGEST_VALUE = 64;
const NO_TERMINAL = 'Vitium needs a terminal. Call again from one, or add -t to the line.';
/**
 * The one way left to log in, which no client knows, so ssh gives up and prints it. Told that
 * none is left, ssh would try all of its own, and ask for a password.
 */
const WRONG_CODE = 'wrong-or-old-code' as AuthenticationType;

export interface Answerer {
  isCode(code: string): boolean;
  onTerminal(call: Call, streams: Streams): void;
}

export class Call {
  readonly address: string;
  readonly closed: Promise<void>;
  /** The caller's own words, so they may be anything. */
  name = '';
  readonly env: NodeJS.ProcessEnv = {};
  #channel: ServerChannel | null = null;
  #deadline: NodeJS.Timeout | undefined;
  #resizing: NodeJS.Timeout | undefined;

  constructor(readonly socket: Socket) {
    this.address = socket.remoteAddress?.replace(/^::ffff:/, '') ?? '';
    this.closed = new Promise((resolve) => socket.once('close', () => resolve()));
    const bytes = new Allowance(A_SECOND.bytes);
    socket
      .on('error', () => this.cut())
      .on('data', ({ length }) => {
        if (!bytes.spend(length) || socket.writableLength > MOST_UNSENT) this.cut();
      })
      .on('close', () => {
        clearTimeout(this.#deadline);
        clearTimeout(this.#resizing);
      });
    this.#cutAfter(WAITS.logIn);
  }

  get hasTerminal(): boolean {
    return this.#channel !== null;
  }

  cut(): void {
    this.socket.destroy();
  }

  /** The caller's ssh prints the words, and exits with the status. */
  end(lastWords: string, status = 0): void {
    this.#channel?.write(`${lastWords}\r\n`);
    this.#channel?.exit(status);
    this.#channel?.end();
    this.#cutAfter(WAITS.goodbye);
  }

  answer(client: Connection, answerer: Answerer): void {
    const exchanges = new Allowance(A_SECOND.keyExchanges);
    client
      .on('error', () => this.cut())
      .on('rekey', () => exchanges.spend() || this.cut())
      // A call is one try, however many ways of logging in the caller goes on to offer.
      .once('authentication', (context) => {
        const [, code = '', name = ''] = /^([^+]*)\+?(.*)$/s.exec(context.username) ?? [];
        const isInvited = answerer.isCode(code);
        this.name = name.slice(0, LONGEST_VALUE);
        this.#cutAfter(isInvited ? WAITS.terminal : WAITS.goodbye);
        if (isInvited) context.accept();
        else context.reject([WRONG_CODE]);
      })
      .once('session', (accept) => this.#serve(accept(), answerer));
  }

  #serve(session: Session, answerer: Answerer): void {
    let window: WindowChangeInfo | null = null;
    let resize = (): void => {};
    session
      .once('pty', (accept, _reject, pty) => {
        window = pty;
        this.env.TERM = (pty as { term?: string }).term?.slice(0, LONGEST_VALUE);
        accept?.();
      })
      .on('env', (accept, reject, { key, val }) => {
        const isKnown = VARIABLES.includes(key);
        if (isKnown) this.env[key] = val.slice(0, LONGEST_VALUE);
        (isKnown ? accept : reject)?.();
      })
      .on('window-change', (_accept, _reject, size) => {
        window &&= size;
        this.#resizing ??= setTimeout(() => resize(), WAITS.resize);
      })
      .once('shell', (accept) => {
        const channel: ServerChannel | undefined = accept();
        // The library would never finish a write in packets of no size.
        if (!channel || packetSizeOf(channel) < SMALLEST_PACKET) return this.cut();
        this.#channel = channel.on('error', () => this.cut());
        if (!window) return this.end(NO_TERMINAL, 1);
        clearTimeout(this.#deadline);
        const output: Streams['output'] = channel;
        resize = () => {
          this.#resizing = undefined;
          output.columns = clamp(window?.cols ?? 0, 0, LARGEST.columns);
          output.rows = clamp(window?.rows ?? 0, 0, LARGEST.rows);
          output.emit('resize');
        };
        resize();
        answerer.onTerminal(this, { input: this.#inputOf(channel), output, passesSequences: true });
      });
  }

  /** It is handed on in a later turn, or the library would take a fault in the game for one of the caller's. */
  #inputOf(channel: ServerChannel): PassThrough {
    const input = new PassThrough();
    // Compression could make much of little, so it is counted again here.
    const bytes = new Allowance(A_SECOND.bytes);
    const finish = (): void => queueMicrotask(() => input.end());
    channel.on('end', finish).on('data', (chunk: Buffer) => {
      if (!bytes.spend(chunk.length)) this.cut();
      else queueMicrotask(() => input.writable && input.write(chunk));
    });
    void this.closed.then(finish);
    return input;
  }

  #cutAfter(ms: number): void {
    clearTimeout(this.#deadline);
    if (!this.socket.destroyed) this.#deadline = setTimeout(() => this.cut(), ms);
  }
}

const packetSizeOf = ({ outgoing }: ServerChannel): number =>
  (outgoing as { packetSize: number }).packetSize;
