// Joins the door to the company, and draws the guests' screens in the time that the host can spare.
import type { App } from '../../ui/app/app.ts';
import type { GuestInList, Hosting, Invitation, NetworkAddress } from '../../ui/app/hosting.ts';
import { Company } from '../../ui/hosting/company.ts';
import type { Guest } from '../../ui/hosting/guest.ts';
import { notice } from '../../ui/widgets/menu.ts';
import type { Backend } from '../display.ts';
import type { Streams } from '../tty.ts';
import { ownAddresses } from './addresses.ts';
import type { Call } from './call.ts';
import type { SshDoor } from './door.ts';
import { Visit } from './visit.ts';

const TOO_MANY_TRIES = 'Ten callers gave a wrong code, so the invitation has ended.';
const NEW_LINE = 'The line has changed. The old one no longer works.';
const FULL = 'This game is full: it has two players and eight watchers.';
/** In milliseconds: the least time between two frames, and how long one turn at drawing may go on. */
const FRAME_GAP = { player: 8, watcher: 30 };
const TURN = { lasts: 2, every: 2 };

export class Reception implements Hosting {
  news = '';
  readonly company: Company;
  #door: SshDoor | null = null;
  #isOver = false;
  /** When each was last drawn. */
  readonly #visits = new Map<Visit, number>();
  readonly #stale = new Set<Visit>();
  #nextTurn: NodeJS.Timeout | undefined;

  constructor(
    readonly app: App,
    readonly keyFile: string,
    readonly backend: Backend,
  ) {
    this.company = new Company(app);
  }

  get invitation(): Invitation | null {
    return this.#door?.invitation ?? null;
  }

  get guests(): readonly Guest[] {
    return this.company.guests;
  }

  get seated(): Guest | null {
    return this.company.seated;
  }

  addresses(): NetworkAddress[] {
    return ownAddresses();
  }

  async invite(address: string, port?: number): Promise<void> {
    const { SshDoor } = await import('./door.ts');
    const keeper = {
      onTerminal: (call: Call, streams: Streams) =>
        queueMicrotask(() => this.#admit(call, streams)),
      onTooManyTries: () => this.#endInvitation(),
    };
    const door = await SshDoor.open(this.keyFile, keeper, address, port);
    this.#door?.close();
    this.#door = door;
    this.news = '';
    if (this.#isOver) this.closeDoor();
  }

  closeDoor(): void {
    this.#door?.close();
    this.#door = null;
    this.news = '';
    if (!this.#isOver) this.company.expectNoOne();
  }

  remove(guest: GuestInList): void {
    this.guests.find((one) => one === guest)?.connection.hangUp('The host has removed you.');
    this.#door?.changeCode();
    if (this.#door) this.news = NEW_LINE;
  }

  playOn(): void {
    if (this.seated) this.seated.isLeftBehind = true;
  }

  get isLive(): boolean {
    return this.guests.some(({ isLive }) => isLive);
  }

  /** For a screen of a guest's own that moves, such as the dawn. The run's time is the host's. */
  tick(now: number): void {
    for (const guest of this.guests) if (guest.isLive) guest.timed?.tick?.(now);
  }

  /** Call after the host's own frame. The player's follows at once, and the watchers' between frames. */
  draw(): void {
    for (const visit of this.#visits.keys()) this.#stale.add(visit);
    this.#takeTurn(({ guest }) => guest.isSeated);
  }

  /** Call once the run is saved: to the run, no one has left. */
  async end(): Promise<void> {
    this.#isOver = true;
    this.closeDoor();
    clearTimeout(this.#nextTurn);
    this.company.disband();
    const visits = [...this.#visits.keys()];
    for (const visit of visits)
      if (visit.isSilent) visit.call.cut();
      else visit.hangUp('The host has ended the game.');
    await Promise.all(visits.map(({ call }) => call.closed));
  }

  #admit(call: Call, streams: Streams): void {
    if (this.#isOver) call.cut();
    else if (!this.company.hasRoom) call.end(FULL, 1);
    else {
      const visit = new Visit(call, streams, this.backend, this.company);
      this.#visits.set(visit, 0);
      void call.closed.then(() => {
        this.#visits.delete(visit);
        this.#stale.delete(visit);
      });
    }
  }

  #endInvitation(): void {
    const { app } = this;
    this.closeDoor();
    this.news = TOO_MANY_TRIES;
    if (!this.company.tell(TOO_MANY_TRIES) && !app.isPaused)
      app.open(notice(app, 'Invitation ended', [TOO_MANY_TRIES]));
  }

  /** Those who have waited longest go first, and the rest get a later turn. */
  #takeTurn(isDue: (visit: Visit) => boolean): void {
    const began = performance.now();
    for (const visit of [...this.#stale].filter(isDue)) {
      const gap = FRAME_GAP[visit.guest.isSeated ? 'player' : 'watcher'];
      if (began - (this.#visits.get(visit) ?? 0) < gap) continue;
      if (performance.now() - began > TURN.lasts) break;
      this.#stale.delete(visit);
      this.#visits.set(visit, began);
      visit.draw();
    }
    clearTimeout(this.#nextTurn);
    if (this.#stale.size > 0)
      this.#nextTurn = setTimeout(() => this.#takeTurn(() => true), TURN.every);
  }
}
