// A run in play, and the files that it owns: its lock, its save and its recording.

import { rm } from 'node:fs/promises';
import { newRunId, type RunInfo } from '../profile/run-info.ts';
import type { Score } from '../profile/score.ts';
import type { Ghost } from '../replay/ghost.ts';
import type { Run } from '../replay/run.ts';
import type { KeptRun } from '../ui/app/store.ts';
import type { Archive } from './archive.ts';
import { type Confirm, causeOf, replaceFile } from './files.ts';
import { type Home, lockFile, obituaryFile, scoreFile } from './home.ts';
import { type Lock, takeLock } from './lock.ts';
import { RecordingFile } from './recording-file.ts';
import { copyEarlierParts, recordingFile } from './recordings.ts';
import { noteAsLastPlayed, removeDrafts, removeSave, saveFile, saveWriter } from './saves.ts';
import { writeScore } from './scores.ts';

/** Null in place of a lock that the system would not give. The game plays on without it. */
export type Claim = { lock: Lock | null };

/** Null if another instance owns the run. */
export async function claimRun(archive: Archive, id: string): Promise<Claim | null> {
  try {
    const lock = await takeLock(lockFile(archive.home, id));
    // A game that was suspended in the middle of a write can then never finish it.
    if (lock) await removeDrafts(archive.home, id).catch(() => {});
    return lock && { lock };
  } catch (error) {
    archive.report(`Cannot keep the lock in ${archive.home.locks}: ${causeOf(error)}`);
    return { lock: null };
  }
}

export async function removeRun(
  home: Home,
  id: string,
  unlock: () => Promise<void>,
): Promise<void> {
  await removeSave(home, id);
  await rm(lockFile(home, id), { force: true }).catch(() => {});
  await unlock();
}

export class StoredRun implements KeptRun {
  ghost: Ghost | undefined;
  /** It has ended or been given up, whatever its files still say. */
  isOver = false;
  #recording: RecordingFile;
  #claim: Claim | null;
  #isLeft = false;

  /** A new run has no claim yet, nor a recording file to go on with. */
  constructor(
    readonly archive: Archive,
    readonly run: Run,
    readonly info: RunInfo,
    { claim, recording }: { claim?: Claim; recording?: RecordingFile } = {},
  ) {
    const path = recordingFile(archive.home, info.id, info.part);
    this.#recording =
      recording?.path === path ? recording : new RecordingFile(path, archive.report);
    this.#claim = claim ?? null;
  }

  get recordingPath(): string {
    return this.#recording.path;
  }

  get isRecorded(): boolean {
    return !this.archive.owes(this.recordingPath);
  }

  get isSaved(): boolean {
    return !this.archive.owes(saveFile(this.archive.home, this.info.id));
  }

  /** The recording goes first, so that a kill never leaves a save that points past its end. */
  save(): void {
    const { archive, info } = this;
    void archive.inTurn(async () => {
      this.#isLeft = false;
      this.#claim ??= await claimRun(archive, info.id);
    });
    this.#keepRecording();
    this.#keepSave();
    void archive.keep('recent', archive.home.recent, () => noteAsLastPlayed(archive.home, info.id));
  }

  /** Lets another instance have the run, as soon as its save has been written. */
  release(): void {
    void this.archive.inTurn(async () => {
      this.#isLeft = true;
      if (this.isSaved) await this.#unlock();
    });
  }

  /** The score is what ends a run for good, so it is asked for before anything else. */
  async finish(score: Score, obituary: string): Promise<void> {
    const { archive } = this;
    const { home } = archive;
    this.isOver = true;
    const isOwn = await archive.inTurn(() => this.#stillOwns(this.info.id));
    const { id } = this.info;
    const [scorePath, obituaryPath] = [scoreFile(home, id), obituaryFile(home, id)];
    let standsIn = false;
    await archive.keep('score', scorePath, async () => {
      await writeScore(home, id, { ...score, ranked: score.ranked && isOwn });
      if (standsIn) void this.#remove();
    });
    // Scored or not, the saves of the living run go. On a full disk, that makes room too.
    await this.#remove();
    await archive.retry();
    // A save of the ended world stands in for a missing score, and continuing it tries again.
    standsIn = archive.owes(scorePath);
    if (standsIn) this.#keepSave();
    this.#keepRecording();
    await archive.keep('obituary', obituaryPath, () => replaceFile(obituaryPath, obituary));
  }

  abandon(): void {
    this.isOver = true;
    void this.#remove();
    this.#keepRecording();
  }

  async #unlock(): Promise<void> {
    const lock = this.#claim?.lock;
    this.#claim = null;
    await lock?.close();
  }

  /** If another window has taken the run while this one was suspended, it goes on here as a copy. */
  async #stillOwns(id: string): Promise<boolean> {
    const { archive, info } = this;
    if (id === info.id && (await this.#claim?.lock?.isLost())) {
      await this.#unlock();
      Object.assign(info, { id: newRunId(), unranked: 'copy' });
      const path = recordingFile(archive.home, info.id, info.part);
      this.#recording = new RecordingFile(path, archive.report);
      archive.report('Another window has taken up this run, so this is now an unranked copy.');
      await copyEarlierParts(archive, id, info);
      this.#keepRecording();
      if (!this.isOver) this.#keepSave();
    }
    return id === info.id;
  }

  #keep(
    kind: 'save' | 'recording',
    file: string,
    write: (confirm: Confirm) => Promise<void>,
  ): Promise<boolean> {
    const { id } = this.info;
    const confirm: Confirm = async () => {
      if (await this.#claim?.lock?.isLost()) throw new Error('another window has the run');
    };
    return this.archive.keep(kind, file, async () => {
      if (!(await this.#stillOwns(id))) return;
      await write(confirm).catch(async (error: unknown) => {
        if (await this.#stillOwns(id)) throw error;
      });
    });
  }

  #remove(): Promise<boolean> {
    const { home } = this.archive;
    const { id } = this.info;
    return this.#keep('save', saveFile(home, id), () => removeRun(home, id, () => this.#unlock()));
  }

  #keepRecording(): void {
    const [file, text] = [this.#recording, this.run.recording ?? ''];
    void this.#keep('recording', file.path, (confirm) => file.write(text, confirm));
  }

  #keepSave(): void {
    const { archive, info } = this;
    const { world, recorder } = this.run;
    const recorded = recorder && this.#recording.prefixOf(recorder.soFar);
    const write = saveWriter(archive.home, { ...info, savedAt: Date.now(), recorded, world });
    void this.#keep('save', saveFile(archive.home, info.id), async (confirm) => {
      await write(confirm);
      if (this.#isLeft) await this.#unlock();
    });
  }
}
