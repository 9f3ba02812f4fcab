// What one release asks of another, to play its recordings: ticks in; cells and a summary out.
// Released code is built against these types, so no member of one may be renamed, or newly required.

export interface Standing {
  outcome: 'playing' | 'died' | 'won';
  depth: number;
  tick: number;
  cause: string | null;
}

/** Its other fields are the business of the release that made it. */
export interface PlayedEvent {
  type: string;
}

/** Hears of each `expect` that does not hold. */
export type OnFailure = (message: string, isCheckpoint: boolean) => void;

/** A script, or the bot, being played. */
export interface Replayer {
  /** How many ticks of input there are. Null if there is no telling. */
  readonly ticks: number | null;
  readonly standing: Standing;
  /** All that has been played, if a recording was asked for. */
  readonly recording: string | null;
  /** The events of the first floor, which come before any input. */
  takeEvents(): PlayedEvent[];
  /** Plays one input. Null at the end, and in place of a tick after `lastTick`. */
  advance(onFailure: OnFailure, lastTick?: number): PlayedEvent[] | null;
  /** Gives a function that comes back to this moment. */
  bookmark(): () => void;
}

/** What `--headless` prints. */
export interface Reporter {
  summary(): object;
  eventAsJson(event: PlayedEvent): object;
  /** The words for a `refused` event. */
  describeRefusal(event: PlayedEvent): string;
}

/** Colours are indices into the standard 256. */
export interface ScreenCell {
  glyph: string;
  foreground: number;
  background: number;
  bold: boolean;
  /** Decoration, which is left out where there is no colour. */
  faint: boolean;
}

/** What a spectator remembers: the camera, sparks and messages. A plain object of functions. */
export interface Spectator {
  observe(events: readonly PlayedEvent[]): void;
  /** Whether anything still moves once the input has ended. `settle` moves it on by a tick. */
  isBusy(): boolean;
  settle(): void;
}

export interface ReleasedReplayer extends Replayer, Reporter {
  readonly warnings: readonly string[];
  /** The run as a save of that release, which a later one can migrate. */
  save(): string;
  spectate(): Spectator & {
    /** A whole screen, row by row, and the last row that shows the world. */
    draw(width: number, height: number): { cells: ScreenCell[]; lastWorldRow: number };
  };
}

/** The caller reads the files. `seed`, `depth` and `map` override the script's header. */
export interface Request {
  file: string;
  text: string;
  seed?: string;
  depth?: number;
  map: { file: string; text: string } | null;
  records: boolean;
}

export interface Release {
  /** A fault in the script is given as its message. */
  open(request: Request): ReleasedReplayer | string;
}
