// The store that the game has when it is played from a shell: the files of one user.
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import type { MapSource } from '../maps/load-map.ts';
import type { Progress } from '../profile/progress.ts';
import { newRunId, type RunInfo } from '../profile/run-info.ts';
import type { ListedScore } from '../profile/score.ts';
import { formatSettings, parseSettings, type Settings } from '../profile/settings.ts';
import type { Ghost } from '../replay/ghost.ts';
import { readLabel } from '../replay/label.ts';
import type { Run } from '../replay/run.ts';
import type { KeptRun, OpenedScript, SaveInList, Store } from '../ui/app/store.ts';
import type { RepeatTiming } from '../ui/input/repeats.ts';
import { Archive } from './archive.ts';
import { causeOf, replaceFile } from './files.ts';
import { type Home, lockFile } from './home.ts';
import { readRepeatTiming, writeRepeatTiming } from './keyboard.ts';
import { isLocked } from './lock.ts';
import { appendToLog, logLine } from './log.ts';
import { mapFor, readScriptText } from './open.ts';
import { openScript } from './open-script.ts';
import { ProgressFile } from './progress-file.ts';
import { openGhost } from './race.ts';
import { partsByRun, recordingFile, recordingsAmong } from './recordings.ts';
import { adoptRun, resumeRun } from './resume.ts';
import { readSave, saveFile, saveNames } from './saves.ts';
import { listScores } from './scores.ts';
import { SettingsFile } from './settings-file.ts';
import { claimRun, removeRun, StoredRun } from './stored-run.ts';
import { UnsavedRun } from './unsaved-run.ts';

export class FileStore extends Archive implements Store {
  repeatTiming: RepeatTiming | null = null;
  readonly #settingsFile = new SettingsFile(this.home.settings);
  readonly #progressFile = new ProgressFile(this.home, this.report);
  /** The runs of this sitting. Where a save could not be written or removed, these know better. */
  readonly #runs = new Map<string, StoredRun>();
  readonly #unlogged: string[] = [];

  static async open(home: Home, onChange: () => void): Promise<FileStore> {
    const store = new FileStore(home, onChange);
    await store.#settingsFile.load();
    for (const { message } of store.#settingsFile.faults) store.report(message);
    store.repeatTiming = await readRepeatTiming(home.keyboard);
    return store;
  }

  get settings(): Settings {
    return this.#settingsFile.stored;
  }

  get progress(): Progress {
    return this.#progressFile.progress;
  }

  keepSettings(changes: Partial<Settings>): void {
    try {
      // A key that the file cannot name is refused here, or it would be a fault at each start.
      parseSettings(formatSettings({ ...this.settings, ...changes }));
    } catch (error) {
      this.report(`Cannot keep the settings in ${this.home.settings}: ${causeOf(error)}`);
      return;
    }
    void this.keep('settings', this.home.settings, async () => {
      const aside = await this.#settingsFile.change(changes);
      if (aside) this.report(`The faulty settings are kept as ${aside}`);
    });
  }

  keepProgress(): void {
    void this.keep('progress', this.home.progress, () => this.#progressFile.write());
  }

  keepRepeatTiming(timing: RepeatTiming): void {
    const file = this.home.keyboard;
    void this.keep('keyboard', file, () => writeRepeatTiming(file, timing));
  }

  log(line: string): void {
    this.#unlogged.push(logLine(line));
    void this.keep('log', this.home.log, async () => {
      const { length } = this.#unlogged;
      if (length > 0) await appendToLog(this.home.log, this.#unlogged.join(''));
      this.#unlogged.splice(0, length);
    });
  }

  /** The system lets only one window make the day's file, and an empty file takes no room. */
  spendDaily(date: string): RunInfo['unranked'] {
    const isKnown = this.progress.dailies.has(date);
    this.progress.dailies.add(date);
    try {
      mkdirSync(this.home.dailies, { recursive: true });
      closeSync(openSync(join(this.home.dailies, date), 'wx'));
      return isKnown ? 'retried' : null;
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (isKnown || (code === 'EEXIST' && syscall === 'open')) return 'retried';
      this.report(`Cannot keep the daily's try in ${this.home.dailies}: ${causeOf(error)}`);
      return 'uncounted';
    }
  }

  begin(run: Run, info: RunInfo): KeptRun {
    if (info.origin.tutorial) return new UnsavedRun(this, run, info);
    return this.#note(new StoredRun(this, run, info));
  }

  adopt(save: string, recording: string): StoredRun {
    return this.#note(adoptRun(this, save, recording));
  }

  async savedNames(): Promise<string[]> {
    await this.settled();
    const unsaved = [...this.#runs.keys()].filter((name) => this.#unsaved(name)).reverse();
    const names = new Set([...unsaved, ...(await saveNames(this.home))]);
    return [...names].filter((name) => !this.#runOf(name)?.isOver);
  }

  async peek(name: string): Promise<SaveInList | null> {
    const own = this.#unsaved(name);
    if (own) return { world: own.run.world, unranked: own.info.unranked, isInUse: false };
    const save = await readSave(this.home, name, this.report);
    return save && { ...save, isInUse: await isLocked(lockFile(this.home, name)) };
  }

  async resume(name: string): Promise<StoredRun | null> {
    await this.settled();
    const stored = this.#unsaved(name) ?? (await resumeRun(this, name));
    return stored && this.#note(stored);
  }

  async delete(name: string): Promise<boolean> {
    const own = this.#unsaved(name);
    const claim = own ? null : await claimRun(this, name);
    own?.abandon();
    if (claim)
      await this.keep('save', saveFile(this.home, name), () =>
        removeRun(this.home, name, async () => claim.lock?.close()),
      );
    return Boolean(own ?? claim);
  }

  async scores(): Promise<ListedScore[]> {
    await this.settled();
    return listScores(this.home, this.report);
  }

  async recordingsOf(id: string): Promise<string[]> {
    await this.settled();
    return recordingsAmong(this.home, id, await partsByRun(this.home));
  }

  openRecording(file: string): Promise<OpenedScript> {
    return openScript(file, { records: true, warn: () => {} });
  }

  openGhost(file: string): Promise<Ghost> {
    return openGhost(file);
  }

  async mapIn(recording: string): Promise<MapSource | null> {
    const { file, text } = await readScriptText(recording);
    return mapFor({}, { file, header: readLabel(text).header });
  }

  withoutFolders(text: string): string {
    const { settings, saves, log } = this.home;
    const folders = [settings, saves, log].map((path) => path.replace(/[^\\/]*$/, ''));
    return folders.reduce((shorter, folder) => shorter.replaceAll(folder, ''), text);
  }

  /** Keeps a recording that leads up to a crash, apart from the run's own. Gives its path. */
  async keepCrash({ recording }: Run): Promise<string | null> {
    if (recording === null) return null;
    const file = recordingFile(this.home, `${newRunId()}-crash`);
    return (await this.keep('recording', file, () => replaceFile(file, recording))) ? file : null;
  }

  #note(stored: StoredRun): StoredRun {
    this.#runs.set(stored.info.id, stored);
    return stored;
  }

  /** One that has become a copy no longer answers to its first name. */
  #runOf(name: string): StoredRun | undefined {
    const stored = this.#runs.get(name);
    return stored?.info.id === name ? stored : undefined;
  }

  #unsaved(name: string): StoredRun | undefined {
    const stored = this.#runOf(name);
    return stored?.isSaved ? undefined : stored;
  }
}
