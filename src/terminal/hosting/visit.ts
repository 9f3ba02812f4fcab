// A guest's terminal, for as long as they are in. It watches for their going quiet, and for floods.

import type { Company } from '../../ui/hosting/company.ts';
import type { Connection, Guest } from '../../ui/hosting/guest.ts';
import type { Report } from '../../ui/input/reports.ts';
import { detectAppearance } from '../appearance.ts';
import type { Backend } from '../display.ts';
import { chordOf, Seat } from '../seat.ts';
import type { Streams } from '../tty.ts';
import { Allowance } from './allowance.ts';
import type { Call } from './call.ts';

/** In milliseconds. Silence is counted in beats, so that a stall of the host's makes no one seem silent. */
const BEAT = 100;
const SILENT_AFTER = { terminal: 4, ssh: 10 };
/** More than any hands, or a held key, can send in a second. A menu makes its rows anew for each. */
const MOST = { presses: 120, releases: 240, moves: 240 };

export class Visit implements Connection {
  readonly guest: Guest;
  readonly #seat: Seat;
  readonly #allowances = {
    press: new Allowance(MOST.presses),
    release: new Allowance(MOST.releases),
    move: new Allowance(MOST.moves),
  };
  readonly #beat = setInterval(() => this.#listenForLife(), BEAT);
  #heard = { bytes: 0, answers: 0 };
  #quietBeats = { ssh: 0, terminal: 0 };
  #isOver = false;

  constructor(
    readonly call: Call,
    streams: Streams,
    backend: Backend,
    readonly company: Company,
  ) {
    this.guest = company.admit(this, call.name);
    // Many clients say nothing of their locale. Nearly all of those take UTF-8.
    const detected = detectAppearance({ LANG: 'UTF-8', ...call.env });
    this.#seat = new Seat(streams, backend, detected, {
      settings: this.guest.settings,
      onReport: (report) => this.#hear(report),
      wake: () => this.wake(),
      onClosed: () => this.#end('dropped', 'The connection was lost.'),
    });
    this.#seat.enter();
  }

  get address(): string {
    return this.call.address;
  }

  get isSilent(): boolean {
    const { ssh, terminal } = this.#quietBeats;
    return ssh >= SILENT_AFTER.ssh || terminal >= SILENT_AFTER.terminal;
  }

  wake(): void {
    this.company.app.host.wake();
  }

  now(): number {
    return this.company.app.host.now();
  }

  after(ms: number, act: () => void): () => void {
    return this.company.app.host.after(ms, act);
  }

  quit(): void {
    this.hangUp('You have left the game.');
  }

  hangUp(lastWords: string): void {
    this.#end('left', lastWords);
  }

  draw(): void {
    const isHeard = this.#quietBeats.ssh < SILENT_AFTER.ssh;
    if (isHeard && !this.#isOver) this.#seat.show((canvas) => this.guest.draw(canvas));
  }

  #end(how: 'left' | 'dropped', lastWords: string): void {
    if (this.#isOver) return;
    this.#isOver = true;
    clearInterval(this.#beat);
    this.company.part(this.guest, how);
    void this.#seat.tty.leave().then(() => this.call.end(lastWords));
  }

  #hear(report: Report): void {
    const chord = chordOf(report);
    if (this.#isOver) return;
    if (chord === 'c' || chord === 'd') this.quit();
    else if (this.#allows(report)) this.guest.receive(report, this.now());
  }

  #allows(report: Report): boolean {
    if (!('phase' in report)) return true;
    return this.#allowances[report.phase === 'repeat' ? 'press' : report.phase].spend();
  }

  /** Their ssh answers a ping, and their terminal each frame. Either can stop without the other. */
  #listenForLife(): void {
    const { answers, unanswered } = this.#seat.tty.link;
    const bytes = this.call.socket.bytesRead;
    const { ssh, terminal } = this.#quietBeats;
    const wasSilent = this.isSilent;
    const isOverdue =
      answers > 0 && answers === this.#heard.answers && (unanswered > 0 || terminal > 0);
    this.#quietBeats = {
      ssh: bytes === this.#heard.bytes ? ssh + 1 : 0,
      terminal: isOverdue ? terminal + 1 : 0,
    };
    this.#heard = { bytes, answers };
    if (this.isSilent !== wasSilent) this.wake();
  }
}
