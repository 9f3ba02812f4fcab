import { appendFile, mkdir, rename, stat } from 'node:fs/promises';
import { dirname } from 'node:path';

export const MOST_LOG_BYTES = 128 * 1024;

/** The log and one older part are kept, so together they never pass twice the limit by more than a line each. */
export async function appendToLog(file: string, line: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await appendFile(file, `${new Date().toISOString()} ${line.slice(0, 2000)}\n`);
  if ((await stat(file)).size > MOST_LOG_BYTES) await rename(file, `${file}.old`);
}
