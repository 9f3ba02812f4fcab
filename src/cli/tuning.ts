// V8's defaults suit a server that runs for days. docs/performance.md has what these are worth.
import { setFlagsFromString } from 'node:v8';

/** Optimised code arrives sooner when less is inlined into it, and most commands end in seconds. */
export function tuneForOneRun(): void {
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
}

export function tuneForPlay(): void {
  // A frame's garbage is small and brief, and little else grows. Left alone, the heap would double.
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=10');
  // Node 20 would spend more on optimising code that runs once a frame than it saves. Later ones lack the flag.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=1000000');
}
