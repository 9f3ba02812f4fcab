// Loaded into a process that is being measured. It writes what the process has used to a file, at
// exit and on SIGURG, which the game ignores. Every frame and every save runs from a timer, and work between frames
// from an immediate. A frame is timed with the slice of such work that it had to wait for.
const { renameSync, writeFileSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

let frames = [];
let slice = 0;
const { setImmediate, setTimeout } = globalThis;
function timeOf(callback, values) {
  const began = performance.now();
  callback(...values);
  return performance.now() - began;
}
globalThis.setImmediate = (callback, ...values) =>
  setImmediate(() => {
    slice = timeOf(callback, values);
  });
globalThis.setTimeout = (callback, delay, ...values) =>
  setTimeout(() => {
    frames.push(slice + timeOf(callback, values));
    slice = 0;
  }, delay);

function report() {
  const file = process.env.VITIUM_PROBE;
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  // On Linux, maxRSS starts from the size of the parent process.
  const status =
    process.platform === 'linux' && require('node:fs').readFileSync('/proc/self/status');
  const peak = 1024 * (status ? /VmHWM:\s*(\d+)/.exec(status)[1] : maxRSS);
  const cpu = (userCPUTime + systemCPUTime) / 1000;
  // With --expose-gc, it also says what is still in use.
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  const live = { bytes: heapUsed + arrayBuffers, handles: process.getActiveResourcesInfo().length };
  writeFileSync(
    `${file}.draft`,
    JSON.stringify({ at: performance.now(), cpu, peak, frames, live }),
  );
  renameSync(`${file}.draft`, file);
  frames = [];
}

if (isMainThread) process.on('exit', report).on('SIGURG', report);
