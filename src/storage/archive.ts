// Keeps runs safe while they are played. Writes go one after another, away from the game's loop.
import { randomBytes } from 'node:crypto';
import { LIMITS } from '../core/limits.ts';
import { Recorder } from '../replay/recorder.ts';
import { Run } from '../replay/run.ts';
import { causeOf, readText, replaceFile } from './files.ts';
import { type Home, obituaryFile, recordingFile } from './home.ts';
import { appendToLog } from './log.ts';
import { obituaryOf } from './obituary.ts';
import type { RunInfo, Save } from './save-format.ts';
import { isInUse, removeSave, saveWriter } from './saves.ts';
import { type Score, writeScore } from './scores.ts';

/** Such as 2025-03-09-174502-a1b2c3, which sorts by time. */
export function newRunId(): string {
  const time = new Date().toISOString().slice(0, 19).replaceAll(':', '').replace('T', '-');
  return `${time}-${randomBytes(3).toString('hex')}`;
}

export class Archive {
  #writing: Promise<unknown> = Promise.resolve();

  /** `report` hears of whatever could not be read or kept. */
  constructor(
    readonly home: Home,
    readonly report: (problem: string) => void,
  ) {}

  /** Gives whether the write succeeded. `what` completes "Cannot keep ...". */
  queue(what: string, write: () => Promise<void>): Promise<boolean> {
    const done = this.#writing.then(write).then(
      () => true,
      (error: NodeJS.ErrnoException) => {
        this.report(`Cannot keep ${what}: ${causeOf(error)}`);
        return false;
      },
    );
    this.#writing = done;
    return done;
  }

  /** Resolves once all that was queued has been written, or has failed. */
  async settled(): Promise<void> {
    await this.#writing;
  }

  log(line: string): void {
    void this.queue(`the log in ${this.home.log}`, () => appendToLog(this.home.log, line));
  }

  /** The recording goes first, so that a save never points past the end of it. */
  save(run: Run, info: RunInfo, leaving: boolean): Promise<boolean> {
    const recorded = run.recorder?.soFar.length ?? null;
    const writeRecording = this.#recordingWriter(run, info.id);
    const writeSave = saveWriter(this.home, {
      ...info,
      savedAt: Date.now(),
      pid: leaving ? null : process.pid,
      recorded,
      world: run.world,
    });
    return this.queue(`the save in ${this.home.saves}`, async () => {
      await writeRecording();
      await writeSave();
    });
  }

  /** The save goes last, so that a run is never without either a save or a score. */
  finish(run: Run, info: RunInfo, score: Score, lastFrame: string): Promise<boolean> {
    const writeRecording = this.#recordingWriter(run, info.id);
    const obituary = obituaryOf(run.world, score, lastFrame);
    return this.queue(`the score in ${this.home.scores}`, async () => {
      await writeRecording();
      await writeScore(this.home, info.id, score);
      await removeSave(this.home, info.id);
      await replaceFile(obituaryFile(this.home, info.id), obituary);
    });
  }

  /** Keeps a recording that leads up to a crash, apart from the run's own. Gives its path. */
  async keepCrash(run: Run): Promise<string | null> {
    const id = `${newRunId()}-crash`;
    const kept =
      run.recorder &&
      (await this.queue('a recording of the crash', this.#recordingWriter(run, id)));
    return kept ? recordingFile(this.home, id) : null;
  }

  /** A run that another process is playing goes on here as a copy, with files of its own. */
  async resume(save: Save): Promise<{ run: Run; info: RunInfo }> {
    const { world, recorded, savedAt: _savedAt, pid: _pid, ...info } = save;
    const file = recordingFile(this.home, save.id);
    const text =
      recorded === null ? '' : await readText(file, 4 * LIMITS.scriptBytes).catch(() => '');
    const isWhole = recorded !== null && text.length >= recorded;
    if (recorded !== null && !isWhole)
      this.report(`${file} is missing or cut off, so this run goes on unrecorded`);
    const run = new Run(world, isWhole ? new Recorder(text.slice(0, recorded)) : null);
    return { run, info: isInUse(save) ? { ...info, id: newRunId(), borrowed: true } : info };
  }

  #recordingWriter({ recording }: Run, id: string): () => Promise<void> {
    return async () => {
      if (recording !== null) await replaceFile(recordingFile(this.home, id), recording);
    };
  }
}
