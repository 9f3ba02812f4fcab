// Results go to standard output, and everything else to standard error.
import { once } from 'node:events';
import { causeOf } from '../storage/files.ts';
import { printable } from '../ui/text/wording.ts';
import { Status } from './options.ts';

export function complain(message: string): void {
  console.error(`vitium: ${printable(message)}`);
}

export const warn = (message: string): void => complain(`warning: ${message}`);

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
