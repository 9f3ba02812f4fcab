// The key by which guests know this host. It is made once, and only its owner can read it.
import { chmod, mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileError, readText } from './files.ts';

const OWNER_ONLY = 0o600;
const MOST_BYTES = 2 ** 20;

export async function hostKeyIn(file: string, make: () => string): Promise<string> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, make(), { flag: 'wx', mode: OWNER_ONLY, flush: true }).catch(
      async (error: NodeJS.ErrnoException) => {
        // A copy from a backup may have lost its mode.
        if (error.code === 'EEXIST') return chmod(file, OWNER_ONLY);
        if (error.syscall !== 'open') await rm(file, { force: true });
        throw error;
      },
    );
  } catch (error) {
    throw fileError(file, error);
  }
  return readText(file, MOST_BYTES);
}
