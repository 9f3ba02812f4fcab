import { setTimeout as sleep } from 'node:timers/promises';

/** Only a failing test waits this long. */
const PATIENCE = 40_000;

/** Waits until `test` gives something truthy, and gives that. */
export async function until(test, describe = () => String(test)) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(5)) {
    const found = await test();
    if (found) return found;
  }
  throw new Error(`gave up waiting for ${describe()}`);
}
