// Who has called in, and where each of them sits. It follows the host from one run to the next.

import type { Settings } from '../../profile/settings.ts';
import { heroInSeat, partnerAway, partnerIn } from '../../run/party.ts';
import type { Station } from '../app/station.ts';
import { bold } from '../canvas.ts';
import { Ink } from '../palette.ts';
import { Play } from '../screens/play/play.ts';
import type { Table } from '../screens/play/table.ts';
import { readableSeed, shortened } from '../text/wording.ts';
import { type Connection, Guest } from './guest.ts';
import { waitingScreen } from './guest-menus.ts';
import { GuestPlay } from './guest-play.ts';
import { Spectating } from './spectating.ts';

const MOST_WATCHERS = 8;
const LONGEST_NAME = 16;

export class Company {
  readonly guests: Guest[] = [];
  /** Hears when someone sits down. */
  onSeated = (): void => {};
  #table: Table | null = null;
  /** The tutorial is for one. */
  #hasTwoSeats = false;
  /** What each guest sees of the table. */
  readonly #screens = new Map<Guest, GuestPlay | Spectating>();
  #lastSeated: Pick<Guest, 'name' | 'address' | 'settings' | 'progress'> | undefined;
  /** The host's own pace, while a guest holds them to real time. */
  #ownPace: Settings['pace'] | null = null;
  #wasPaused = false;

  constructor(readonly app: Station) {}

  get seated(): Guest | null {
    return this.guests.find(({ isSeated }) => isSeated) ?? null;
  }

  get hasRoom(): boolean {
    return !this.seated || this.guests.length <= MOST_WATCHERS;
  }

  /** The first to come plays, and the rest watch. */
  admit(connection: Connection, givenName: string): Guest {
    const name = shortened(readableSeed(givenName), LONGEST_NAME) || this.#freeName();
    const last = this.#lastSeated;
    const isBack = last?.name === name && last.address === connection.address;
    const guest = new Guest(name, connection, isBack ? last : undefined);
    guest.show(waitingScreen(guest));
    this.guests.push(guest);
    if (this.seated) this.tell(`${name} is watching.`);
    else this.#seat(guest);
    this.arrange();
    return guest;
  }

  /** The hero of one who has dropped is kept safe for them. Any other gives up the seat. */
  part(guest: Guest, how: 'left' | 'dropped'): void {
    if (!this.guests.includes(guest)) return;
    this.#show(guest, null);
    this.guests.splice(this.guests.indexOf(guest), 1);
    const isMissed = guest.isSeated && how === 'dropped';
    if (guest.isSeated) {
      const { name, address, settings, progress } = guest;
      this.#lastSeated = { name, address, settings, progress };
    }
    this.arrange();
    if (guest.isSeated && !isMissed) this.expectNoOne();
    this.tell(`${guest.name} ${isMissed ? 'has dropped out. Their hero is safe.' : 'has left.'}`);
  }

  /** An empty second seat goes back to the stand-in, or its hero leaves. */
  expectNoOne(): void {
    const table = this.#table;
    if (this.seated || table?.run.world.outcome !== 'playing') return;
    if (partnerAway(table.run.world)) table.play({ verb: table.standIn ? 'join' : 'leave' });
  }

  /** The game is ending. Whoever goes now does so with no word to the run. */
  disband(): void {
    this.guests.length = 0;
  }

  /** False if the host is in no run, and so has no line of messages. */
  tell(news: string): boolean {
    const table = this.#table?.run.world.outcome === 'playing' ? this.#table : null;
    table?.host.view.narrator.say([news, bold(Ink.exit)]);
    this.app.host.wake();
    return table !== null;
  }

  /** Brings the run and each guest's screen into line with who is there. Call before each frame. */
  arrange(): void {
    const { seated } = this;
    this.#follow();
    this.#holdToRealTime(seated !== null);
    const table = this.#table;
    if (!table) return;
    const { world } = table.run;
    const isOn = this.#hasTwoSeats && world.outcome === 'playing';
    if (seated) seated.isLeftBehind &&= seated.isPaused;
    const player = isOn && seated?.isAtHand ? seated : null;
    const arrival = player && !partnerIn(world) ? table.play({ verb: 'join' }) : [];
    if (!player && isOn && table.guest && partnerIn(world)) table.play({ verb: 'away' });

    for (const guest of world.outcome === 'playing' ? this.guests : []) {
      const plays = guest.isSeated && isOn && heroInSeat(world, 1) !== undefined;
      if (this.#screens.get(guest) instanceof (plays ? GuestPlay : Spectating)) continue;
      const screen = plays ? new GuestPlay(guest, table) : this.#spectating(guest, table);
      this.#show(guest, screen);
      screen.observe(plays ? arrival : []);
    }
    const screen = player && (this.#screens.get(player) as GuestPlay);
    const isPaused = table.pausedBy !== undefined;
    // Releases are missed while one is away, and what was pressed in a pause was not meant.
    if (screen !== table.guest || (this.#wasPaused && !isPaused)) screen?.letGo();
    if (this.#wasPaused && !isPaused) table.host.letGo();
    this.#wasPaused = isPaused && screen !== null;
    table.guest = screen;
  }

  #follow(): void {
    const { base } = this.app;
    const play = base instanceof Play ? base : null;
    if ((play?.table ?? null) === this.#table) return;
    for (const guest of this.guests) this.#show(guest, null);
    this.#table = play?.table ?? null;
    this.#hasTwoSeats = !play?.stored.info.origin.tutorial;
  }

  #show(guest: Guest, screen: GuestPlay | Spectating | null): void {
    const before = this.#screens.get(guest);
    if (before) this.#table?.onlookers.delete(before);
    this.#screens.delete(guest);
    guest.show(screen ?? waitingScreen(guest));
    if (!screen) return;
    this.#screens.set(guest, screen);
    this.#table?.onlookers.add(screen);
  }

  /** A watcher may take a seat that is empty, or whose guest is not answering: it may be their own. */
  #spectating(guest: Guest, table: Table): Spectating {
    const isFree = (): boolean => this.#hasTwoSeats && (this.seated?.connection.isSilent ?? true);
    return new Spectating(guest, table, { isFree, take: () => isFree() && this.#seat(guest) });
  }

  #seat(guest: Guest): void {
    for (const other of this.guests) other.isSeated = other === guest;
    this.tell(`${guest.name} has joined.`);
    this.onSeated();
  }

  #freeName(): string {
    for (let number = 1; ; number++)
      if (!this.guests.some(({ name }) => name === `Guest ${number}`)) return `Guest ${number}`;
  }

  /** Like a flag, it is laid over the stored setting and changes no file. */
  #holdToRealTime(isHeld: boolean): void {
    const { settings } = this.app;
    this.#ownPace ??= settings.pace;
    settings.pace = isHeld ? 'realtime' : this.#ownPace;
    if (!isHeld) this.#ownPace = null;
  }
}
