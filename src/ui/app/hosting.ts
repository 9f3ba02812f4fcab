// All that the host's screens ask of whatever lets guests in.

export interface Invitation {
  /** The command that a friend types. It holds the code, so it must reach no file. */
  line: string;
  fingerprint: string;
  /** Whether only this computer can reach it. */
  isLocal: boolean;
}

export interface NetworkAddress {
  address: string;
  /** The system's name for its network. */
  network: string;
  isLocal: boolean;
}

export interface GuestInList {
  readonly name: string;
  readonly address: string;
  readonly state: 'playing' | 'paused' | 'watching' | 'not answering';
}

export interface Hosting {
  /** Null while nothing listens. */
  readonly invitation: Invitation | null;
  /** The latest thing that the host should know of the invitation. */
  readonly news: string;
  readonly guests: readonly GuestInList[];
  /** The guest who has the second seat. */
  readonly seated: GuestInList | null;
  addresses(): NetworkAddress[];
  /** With no port, it finds a free one. It throws an InputError if it cannot listen. */
  invite(address: string, port?: number): Promise<void>;
  /** Those who are in stay in. */
  closeDoor(): void;
  /** The code changes, or they could come straight back. */
  remove(guest: GuestInList): void;
  /** Ends the seated guest's pause for the host. Their hero is safe until they resume. */
  playOn(): void;
}
