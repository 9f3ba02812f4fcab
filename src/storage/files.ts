// Reading what users give us, and writing what they trust us with.
import { createReadStream } from 'node:fs';
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../core/input-error.ts';

export const STANDARD_INPUT = '-';

/** "no such file or directory", without the code and the path that Node adds. */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** Reads no more than it must to refuse a file that is too large. */
export async function readText(file: string, mostBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === STANDARD_INPUT ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > mostBytes) break;
    }
  } catch (error) {
    throw new InputError(`${file}: ${causeOf(error)}`, { cause: error });
  }
  if (size > mostBytes)
    throw new InputError(`${file}: larger than the limit of ${mostBytes / 2 ** 20} MB`);
  return legacyHookDecode(Buffer.concat(chunks), 'utf-8');
}

export function isMissing(error: Error): boolean {
  const { code } = (error.cause ?? error) as NodeJS.ErrnoException;
  return code === 'ENOENT' || code === 'ENOTDIR';
}

export const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

/**
 * Replaces a file whole, or not at all. With `keepOldAs`, the old one is moved there.
 * write-file-atomic is not used: on a full disk it reports success and keeps a cut-off file.
 */
export async function replaceFile(file: string, text: string, keepOldAs?: string): Promise<void> {
  const draft = `${file}.${process.pid}.draft`;
  await mkdir(dirname(file), { recursive: true });
  try {
    await writeFile(draft, text, { flush: true });
    if (keepOldAs) await rename(file, keepOldAs).catch(() => {});
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw error;
  }
}

/** Moves a file that we cannot read out of the way. Gives its new name. */
export async function setAside(file: string): Promise<string> {
  const aside = `${file}.damaged-${Date.now()}`;
  await rename(file, aside);
  return aside;
}
