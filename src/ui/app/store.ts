// All that the ui asks of what outlasts it. `storage` answers with files; anything else may.
// What is given to keep is written in the background, and never throws.
import type { World } from '../../engine/world.ts';
import type { MapSource } from '../../maps/load-map.ts';
import type { Progress } from '../../profile/progress.ts';
import type { RunInfo } from '../../profile/run-info.ts';
import type { ListedScore, Score } from '../../profile/score.ts';
import type { Settings } from '../../profile/settings.ts';
import type { Ghost } from '../../replay/ghost.ts';
import type { Run } from '../../replay/run.ts';
import type { RepeatTiming } from '../input/repeats.ts';
import type { AnyReplayer } from '../playback/todays-replayer.ts';

/** What is remembered of one person. */
export interface Keeper {
  readonly progress: Progress;
  readonly repeatTiming: RepeatTiming | null;
  keepSettings(changes: Partial<Settings>): void;
  keepProgress(): void;
  keepRepeatTiming(timing: RepeatTiming): void;
}

export interface Store extends Keeper {
  readonly settings: Settings;
  log(line: string): void;
  /** Uses up that day's try. Gives why it cannot rank, or null if it was the first. */
  spendDaily(date: string): RunInfo['unranked'];

  begin(run: Run, info: RunInfo): KeptRun;
  /** Goes on from an older release's save, after its recording so far. */
  adopt(save: string, recording: string): KeptRun;
  /** The last played first. */
  savedNames(): Promise<string[]>;
  /** These two give null for a save that has gone, or cannot be used. */
  peek(name: string): Promise<SaveInList | null>;
  resume(name: string): Promise<KeptRun | null>;
  /** False if it is in use. Its recording stays. */
  delete(name: string): Promise<boolean>;

  scores(): Promise<ListedScore[]>;
  /** The parts of a run's recording, in order. The next three open one, or throw an InputError. */
  recordingsOf(id: string): Promise<string[]>;
  openRecording(file: string): Promise<OpenedScript>;
  openGhost(file: string): Promise<Ghost>;
  mapIn(file: string): Promise<MapSource | null>;

  readonly problems: readonly string[];
  /** What has failed to be written, and is still being tried. */
  readonly unstored: readonly Unstored[];
  /** For a single line of the screen, where a long path would crowd out the rest. */
  withoutFolders(text: string): string;
}

/** A run that is in the player's hands, and in no one else's. */
export interface KeptRun {
  readonly run: Run;
  readonly info: RunInfo;
  ghost?: Ghost;
  readonly recordingPath: string;
  /** False while the latest write of each has failed. */
  readonly isSaved: boolean;
  readonly isRecorded: boolean;
  save(): void;
  /** Resolves once each of its files has had a try. */
  finish(score: Score, obituary: string): Promise<void>;
  /** Ends it with no score. Its recording stays. */
  abandon(): void;
  release(): void;
}

export interface SaveInList extends Pick<RunInfo, 'unranked'> {
  world: World;
  isInUse: boolean;
}

export interface OpenedScript {
  replayer: AnyReplayer;
  /** Why it may not play as the user expects. */
  caveats: string[];
}

export interface Unstored {
  what: string;
  cause: string;
}
