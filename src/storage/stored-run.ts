// A run in play, and the files that it owns: its lock, its save and its recording.

import { rm } from 'node:fs/promises';
import type { Ghost } from '../replay/ghost.ts';
import type { Origin } from '../replay/recorder.ts';
import type { Run } from '../replay/run.ts';
import { type Archive, newRunId } from './archive.ts';
import { replaceFile } from './files.ts';
import { lockFile, obituaryFile } from './home.ts';
import { type Lock, takeLock } from './lock.ts';
import { RecordingFile } from './recording-file.ts';
import { recordingFile } from './recordings.ts';
import type { RunInfo } from './save.ts';
import { removeSave, saveWriter } from './saves.ts';
import { type Score, writeScore } from './scores.ts';

/** Null in place of a lock that the system would not give. The game plays on without it. */
export type Claim = { lock: Lock | null };

/** Null if another instance owns the run. */
export async function claimRun(archive: Archive, id: string): Promise<Claim | null> {
  try {
    const lock = await takeLock(lockFile(archive.home, id));
    return lock && { lock };
  } catch (error) {
    archive.cannotKeep(`the lock in ${archive.home.locks}`, error);
    return { lock: null };
  }
}

/** The lock's file goes only with the save. Any sooner, two could each lock a file of that name. */
async function removeRun({ home }: Archive, id: string, claim: Claim | null): Promise<void> {
  try {
    await removeSave(home, id);
  } finally {
    await claim?.lock?.close();
  }
  await rm(lockFile(home, id), { force: true }).catch(() => {});
}

/** Deletes a run that is not being played, and keeps its recording. False if it is in use. */
export async function deleteRun(archive: Archive, id: string): Promise<boolean> {
  const claim = await claimRun(archive, id);
  if (claim) await archive.queue(`${archive.home.saves} tidy`, () => removeRun(archive, id, claim));
  return claim !== null;
}

export const newRunInfo = (
  { seed, depth, kit, vice, map }: Origin,
  unranked: RunInfo['unranked'],
): RunInfo => ({
  id: newRunId(),
  origin: { seed, depth, ...(kit && { kit }), ...(vice && { vice }), map },
  pace: 'realtime',
  speed: 0,
  unranked,
  seen: '',
  part: 1,
});

export class StoredRun {
  ghost: Ghost | undefined;
  readonly #recording: RecordingFile;
  #claim: Claim | null;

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

  /** The recording goes first, so that a save never points past the end of it. */
  save(): Promise<boolean> {
    const text = this.run.recording ?? '';
    const writeSave = this.#saveWriter();
    return this.archive.queue(`the save in ${this.archive.home.saves}`, async () => {
      this.#claim ??= await claimRun(this.archive, this.info.id);
      await (await this.#recording.draft(text))();
      await writeSave();
    });
  }

  /** Lets another instance have the run, once all that is queued has been written. */
  release(): void {
    void this.archive.queue('the lock', async () => this.#claim?.lock?.close());
  }

  /**
   * The score is what ends a run for good, so it is the first to be put in place. Gives whether
   * both that and the recording were kept.
   */
  async finish(score: Score, obituary: string): Promise<boolean> {
    const { archive, info } = this;
    const text = this.run.recording ?? '';
    const writeSave = this.#saveWriter();
    const { runs, saves } = archive.home;
    let isKept = false;
    await archive.queue(`the score in ${archive.home.scores}`, async () => {
      let commitRecording = async (): Promise<void> => {};
      try {
        commitRecording = await this.#recording.draft(text);
        await writeScore(archive.home, info.id, score);
      } catch (error) {
        // A save of the ended world stands in for the score, and continuing it tries again.
        await commitRecording().then(writeSave);
        throw error;
      }
      isKept = await archive.attempt(`the recording in ${runs}`, commitRecording);
      await archive.attempt(`${saves} tidy`, () => removeRun(archive, info.id, this.#claim));
      await archive.attempt(`the obituary in ${runs}`, () =>
        replaceFile(obituaryFile(archive.home, info.id), obituary),
      );
    });
    return isKept;
  }

  /** Ends the run with no score. Its recording stays. */
  abandon(): void {
    const { archive, info } = this;
    void this.save();
    void archive.queue(`${archive.home.saves} tidy`, () =>
      removeRun(archive, info.id, this.#claim),
    );
  }

  #saveWriter(): () => Promise<void> {
    const { world, recorder } = this.run;
    const recorded = recorder && this.#recording.prefixOf(recorder.soFar);
    return saveWriter(this.archive.home, { ...this.info, savedAt: Date.now(), recorded, world });
  }
}
