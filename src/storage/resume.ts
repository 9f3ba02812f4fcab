// Takes up a saved run again: as its owner if no one else is, and otherwise as a copy.

import { InputError } from '../core/input-error.ts';
import { newRunId, newRunInfo, type RunInfo } from '../profile/run-info.ts';
import { headerText, Recorder } from '../replay/recorder.ts';
import { Run } from '../replay/run.ts';
import type { Archive } from './archive.ts';
import { replaceFile } from './files.ts';
import { reopenGhost } from './race.ts';
import { RecordingFile } from './recording-file.ts';
import { copyEarlierParts, partsByRun, recordingFile } from './recordings.ts';
import type { Save } from './save.ts';
import { parseSave } from './save-format.ts';
import { readSave } from './saves.ts';
import { claimRun, StoredRun } from './stored-run.ts';

/** A run whose recording starts here, from the world as it stands. */
const recordedFromHere = ({ world, origin }: Save): Run =>
  new Run(world, new Recorder(headerText(origin, world)));

/** Null if the save has gone, or cannot be used. */
export async function resumeRun(archive: Archive, name: string): Promise<StoredRun | null> {
  const stored = await takeUp(archive, name);
  try {
    if (stored?.info.race) stored.ghost = await reopenGhost(stored.info.race, stored.info.origin);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    archive.report(`The race goes on without its ghost: ${error.message}`);
  }
  return stored;
}

async function takeUp(archive: Archive, name: string): Promise<StoredRun | null> {
  const { home, report } = archive;
  // The lock comes first, so that no one plays the run on between the reading and the claim.
  const claim = await claimRun(archive, name);
  const save = await readSave(home, name, report);
  // A save under another name than its own was copied by hand, and its run may still go on.
  const ownClaim = save?.id === name ? claim : null;
  if (!ownClaim) await claim?.lock?.close();
  if (!save) return null;

  const { world, recorded, savedAt: _savedAt, ...saved } = save;
  const parts = (await partsByRun(home)).get(name) ?? [];
  const recording = new RecordingFile(recordingFile(home, name, save.part), report);
  const text = recorded && (await recording.readTo(recorded));
  const run = text === null ? recordedFromHere(save) : new Run(world, new Recorder(text));
  const part = text === null ? Math.max(save.part, ...parts) + 1 : save.part;
  const info: RunInfo = ownClaim
    ? { ...saved, part }
    : { ...saved, part, id: newRunId(), unranked: 'copy' };
  if (recorded && text === null)
    report(
      `${recording.path} is missing, changed or too long to add to. It is left as it is, and the rest is recorded in ${recordingFile(home, info.id, part)}`,
    );
  if (ownClaim) return new StoredRun(archive, run, info, { claim: ownClaim, recording });

  await copyEarlierParts(archive, name, info);
  return new StoredRun(archive, run, info);
}

/** Takes over a recording of an older release, from that release's save and its recording so far. */
export function adoptRun(archive: Archive, oldSave: string, oldRecording: string): StoredRun {
  const save = parseSave(oldSave);
  const info = { ...newRunInfo(save.origin, save.unranked), part: 2 };
  const file = recordingFile(archive.home, info.id);
  void archive.keep('recording', file, () => replaceFile(file, oldRecording));
  return new StoredRun(archive, recordedFromHere(save), info);
}
