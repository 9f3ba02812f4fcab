import { appendFile, mkdir, rename, stat } from 'node:fs/promises';
import { dirname } from 'node:path';

export const MOST_LOG_BYTES = 128 * 1024;

export const logLine = (text: string): string =>
  `${new Date().toISOString()} ${text.slice(0, 2000)}\n`;

/** Past the limit, the log takes the place of its one older part. */
export async function appendToLog(file: string, lines: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await appendFile(file, lines);
  if ((await stat(file)).size > MOST_LOG_BYTES) await rename(file, `${file}.old`);
}
