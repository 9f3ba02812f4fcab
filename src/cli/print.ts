// Results go to standard output, and everything else to standard error.

import { once } from 'node:events';
import { groupBy } from '../core/groups.ts';
import { causeOf } from '../storage/files.ts';
import { printable } from '../ui/text/wording.ts';
import { Status } from './options.ts';

export function complain(message: string): void {
  console.error(`vitium: ${printable(message)}`);
}

export const warn = (message: string): void => complain(`warning: ${message}`);

/** Warnings begin with a file's name. What several files have in common is said once. */
export function onceEach(warnings: readonly string[]): string[] {
  const newsOf = (warning: string): string => warning.slice(warning.indexOf(': '));
  return [...groupBy(warnings, newsOf)].map(([news, [first = '', ...others]]) =>
    others.length > 0 ? `${first.slice(0, -news.length)} and ${others.length} more${news}` : first,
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
