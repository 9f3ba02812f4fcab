// Reading what users give us, and writing what they trust us with.
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import stubborn from 'stubborn-fs';
import { InputError } from '../core/input-error.ts';

export const STANDARD_INPUT = '-';

/** "no such file or directory", without the code and the path that Node adds. */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** Reads no more than it must to refuse a file that is too large. */
export async function readBytes(file: string, mostBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === STANDARD_INPUT ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > mostBytes) break;
    }
  } catch (error) {
    throw fileError(file, error);
  }
  if (size > mostBytes) throw tooLarge(file, mostBytes);
  return Buffer.concat(chunks);
}

export const decode = (bytes: Uint8Array): string => legacyHookDecode(bytes, 'utf-8');

export const readText = async (file: string, mostBytes: number): Promise<string> =>
  decode(await readBytes(file, mostBytes));

/** For the game's own files. It reads thousands of small ones in the time that `readText` reads hundreds. */
export function readStored(file: string, mostBytes: number): string {
  try {
    if (statSync(file).size <= mostBytes) return decode(readFileSync(file));
  } catch (error) {
    throw fileError(file, error);
  }
  throw tooLarge(file, mostBytes);
}

export const fileError = (file: string, cause: unknown): InputError =>
  new InputError(`${file}: ${causeOf(cause)}`, { cause });

const tooLarge = (file: string, mostBytes: number): InputError =>
  new InputError(`${file}: larger than the limit of ${mostBytes / 2 ** 20} MB`);

export function isMissing(error: Error): boolean {
  const { code } = (error.cause ?? error) as NodeJS.ErrnoException;
  return code === 'ENOENT' || code === 'ENOTDIR';
}

export const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

/** On Windows, a virus scanner that has a file open makes a rename fail for a moment. */
export const RENAME_PATIENCE = { timeout: 1000 };

const rename = (from: string, to: string): Promise<void> =>
  stubborn.retry.rename(RENAME_PATIENCE)(from, to);

/** Called once a draft is written. It throws if the draft must not be put in place after all. */
export type Confirm = () => Promise<void>;

export const draftName = (file: string): string => `${file}.${process.pid}.draft`;

/**
 * Writes a file's new text beside it, and gives the function that puts that in its place.
 * write-file-atomic is not used: on a full disk it reports success and keeps a cut-off file.
 */
export async function draftFile(
  file: string,
  text: string,
  confirm?: Confirm,
): Promise<() => Promise<void>> {
  const draft = draftName(file);
  const discard = async (error: unknown): Promise<never> => {
    await rm(draft, { force: true }).catch(() => {});
    throw error;
  };
  await mkdir(dirname(file), { recursive: true });
  await writeFile(draft, text, { flush: true }).then(confirm).catch(discard);
  return () => rename(draft, file).catch(discard);
}

/** Replaces a file whole, or not at all. With `keepOldAs`, the old one is moved there. */
export async function replaceFile(
  file: string,
  text: string,
  keepOldAs?: string,
  confirm?: Confirm,
): Promise<void> {
  const commit = await draftFile(file, text, confirm);
  if (keepOldAs) await rename(file, keepOldAs).catch(() => {});
  await commit();
}

/** Moves a file that we cannot use out of the way. Gives its new name, which keeps `ending` last. */
export async function setAside(file: string, kind: string, ending = ''): Promise<string> {
  const aside = `${file.slice(0, file.length - ending.length)}.${kind}-${Date.now()}${ending}`;
  await rename(file, aside);
  return aside;
}
