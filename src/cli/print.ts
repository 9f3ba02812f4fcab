// Results go to standard output, and everything else to standard error.
import { once } from 'node:events';
import { causeOf } from '../storage/files.ts';
import { printable } from '../ui/text/wording.ts';
import { Status } from './options.ts';

export function complain(message: string): void {
  console.error(`vitium: ${printable(message)}`);
}

export const warn = (message: string): void => complain(`warning: ${message}`);

/** Warnings begin with a file's name. What several files have in common is said once. */
export function onceEach(warnings: readonly string[]): string[] {
  const filesOf = new Map<string, string[]>();
  for (const warning of warnings) {
    const at = warning.indexOf(': ');
    const [file, news] = [warning.slice(0, at), warning.slice(at)];
    if (!filesOf.get(news)?.push(file)) filesOf.set(news, [file]);
  }
  return [...filesOf].map(([news, [file, ...others]]) =>
    others.length > 0 ? `${file} and ${others.length} more${news}` : file + news,
  );
}

function onBrokenOutput(error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE') process.exit();
  complain(`standard output: ${causeOf(error)}`);
  process.exit(Status.unusable);
}

/** Waits for a slow reader. A reader that has gone, such as `head`, ends the program quietly. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.listeners('error').includes(onBrokenOutput))
    process.stdout.on('error', onBrokenOutput);
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

/** JSON leaves some control codes as they are. Escaping those too changes no value. */
export const jsonLine = (value: unknown): string => printable(JSON.stringify(value));
