// The port that is open while an invitation lasts, and the code that opens it. Only this file loads ssh2.
import { createHash, randomInt, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import ssh2, { type Algorithms, type Server } from 'ssh2';
import { InputError } from '../../core/input-error.ts';
import { causeOf } from '../../storage/files.ts';
import { hostKeyIn } from '../../storage/host-key.ts';
import type { Invitation } from '../../ui/app/hosting.ts';
import { addressToCall, isLoopback } from './addresses.ts';
import { type Answerer, Call } from './call.ts';

/** Ten of these are 49 bits. None looks like another. */
const CODE = { letters: 'abcdefghjkmnpqrstuvwxyz23456789', length: 10 };
const MOST_WRONG_TRIES = 10;
/** Callers who have no terminal yet. The one who has waited longest makes way for another. */
const MOST_WAITING = 16;
/** In milliseconds. A key exchange takes a few, so callers are answered one at a time. */
const ANSWER_EVERY = 25;
const USUAL_PORT = 2222;
/** A caller who has sent nothing for this long is asked for a sign of life, and is dropped after two minutes. */
const KEEPALIVE = { keepaliveInterval: 250, keepaliveCountMax: 480 };
/** Left out are those that would hold up a frame: large primes, and a cipher that Node lacks. */
const ALGORITHMS = {
  kex: { remove: [/^diffie-hellman/] },
  cipher: { remove: [/^chacha20/] },
} as unknown as Algorithms;

const newCode = (): string =>
  Array.from({ length: CODE.length }, () => CODE.letters[randomInt(CODE.letters.length)]).join('');
const sha256 = (data: string | Buffer): Buffer => createHash('sha256').update(data).digest();

export interface Doorkeeper extends Pick<Answerer, 'onTerminal'> {
  onTooManyTries(): void;
}

export class SshDoor {
  readonly #listener = createServer({ pauseOnConnect: true, noDelay: true }, (socket) =>
    this.#hear(socket),
  );
  readonly #ssh: Server;
  readonly #fingerprint: string;
  #code = newCode();
  #wrongTries = 0;
  readonly #calls = new Set<Call>();
  #unanswered: Call[] = [];
  #answering: NodeJS.Timeout | undefined;

  static async open(
    keyFile: string,
    keeper: Doorkeeper,
    address: string,
    port?: number,
  ): Promise<SshDoor> {
    const key = await hostKeyIn(keyFile, () => ssh2.utils.generateKeyPairSync('ed25519').private);
    const door = new SshDoor(keyFile, key, keeper);
    await (port === undefined
      ? door.#listen(address, USUAL_PORT).catch(() => door.#listen(address, 0))
      : door.#listen(address, port));
    // A failure to accept one caller is no reason to end the game.
    door.#listener.on('error', () => {});
    return door;
  }

  private constructor(
    keyFile: string,
    key: string,
    readonly keeper: Doorkeeper,
  ) {
    const parsed = ssh2.utils.parseKey(key);
    if (parsed instanceof Error || !parsed?.isPrivateKey())
      throw new InputError(`${keyFile}: not a private key; remove it, and a new one is made`);
    this.#fingerprint = `SHA256:${sha256(parsed.getPublicSSH()).toString('base64').replace(/=+$/, '')}`;
    const answerer: Answerer = { isCode: (code) => this.#try(code), onTerminal: keeper.onTerminal };
    const config = { hostKeys: [key], ident: 'Vitium', algorithms: ALGORITHMS, ...KEEPALIVE };
    this.#ssh = new ssh2.Server(config, (client, { ip, port }) => {
      const call = [...this.#calls].find(
        ({ socket }) => socket.remoteAddress === ip && socket.remotePort === port,
      );
      if (call) call.answer(client, answerer);
      else client.on('error', () => {}).end();
    });
  }

  get invitation(): Invitation {
    const { address, port } = this.#listener.address() as AddressInfo;
    return {
      line: `ssh -p ${port} ${this.#code}@${addressToCall(address)}`,
      fingerprint: this.#fingerprint,
      isLocal: isLoopback(address),
    };
  }

  changeCode(): void {
    this.#code = newCode();
    this.#wrongTries = 0;
    this.#cutWaiting(0);
  }

  /** Callers who have a terminal keep it. */
  close(): void {
    this.#listener.close();
    clearTimeout(this.#answering);
    this.#cutWaiting(0);
  }

  async #listen(host: string, port: number): Promise<void> {
    try {
      await once(this.#listener.listen({ host, port }), 'listening');
    } catch (error) {
      throw new InputError(`cannot listen on port ${port} of ${host}: ${causeOf(error)}`);
    }
  }

  #hear(socket: Socket): void {
    this.#cutWaiting(MOST_WAITING - 1);
    const call = new Call(socket);
    this.#calls.add(call);
    void call.closed.then(() => this.#calls.delete(call));
    this.#unanswered.push(call);
    if (!this.#answering) this.#answerNext();
  }

  #answerNext(): void {
    const call = this.#unanswered.shift();
    if (call && !call.socket.destroyed) this.#ssh.injectSocket(call.socket);
    this.#answering = call && setTimeout(() => this.#answerNext(), ANSWER_EVERY);
  }

  #cutWaiting(spared: number): void {
    const waiting = [...this.#calls].filter((call) => !call.hasTerminal && !call.socket.destroyed);
    for (const call of waiting.slice(0, Math.max(0, waiting.length - spared))) call.cut();
    this.#unanswered = this.#unanswered.filter(({ socket }) => !socket.destroyed);
  }

  #try(code: string): boolean {
    if (timingSafeEqual(sha256(code.toLowerCase()), sha256(this.#code))) return true;
    if (++this.#wrongTries === MOST_WRONG_TRIES) this.keeper.onTooManyTries();
    return false;
  }
}
