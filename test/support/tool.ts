import { InputError } from '../../src/core/input-error.ts';

/** Runs a developer's tool on the command line's words. A bad one gets one line and status 2. */
export function runTool(tool) {
  try {
    tool(...process.argv.slice(2));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(error.message);
    process.exitCode = 2;
  }
}
