// A run that leaves nothing but its recording: no lock, save, score or obituary.

import type { RunInfo } from '../profile/run-info.ts';
import type { Run } from '../replay/run.ts';
import type { KeptRun } from '../ui/app/store.ts';
import type { Archive } from './archive.ts';
import { RecordingFile } from './recording-file.ts';
import { recordingFile } from './recordings.ts';

export class UnsavedRun implements KeptRun {
  readonly isSaved = false;
  readonly recordingPath: string;
  readonly #file: RecordingFile;

  constructor(
    readonly archive: Archive,
    readonly run: Run,
    readonly info: RunInfo,
  ) {
    this.recordingPath = recordingFile(archive.home, info.id);
    this.#file = new RecordingFile(this.recordingPath, archive.report);
  }

  get isRecorded(): boolean {
    return !this.archive.owes(this.recordingPath);
  }

  save(): void {
    void this.finish();
  }

  async finish(): Promise<void> {
    const text = this.run.recording ?? '';
    await this.archive.keep('recording', this.recordingPath, () => this.#file.write(text));
  }

  abandon(): void {
    this.save();
  }

  /** It holds no lock. */
  release(): void {}
}
