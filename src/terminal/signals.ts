import { constants } from 'node:os';

/**
 * The signals that would end the program where it stands, or, for SIGUSR1, open Node's debugger.
 * Left out are those of a fault in Node itself, and SIGPROF, which its profiler needs.
 */
export const ENDING_SIGNALS = (
  'INT TERM HUP QUIT BREAK ABRT USR1 USR2 ALRM VTALRM XCPU IO PWR STKFLT'
    .split(' ')
    .map((name) => `SIG${name}`) as NodeJS.Signals[]
).filter((name) => name in constants.signals && (name !== 'SIGIO' || process.platform === 'linux'));
