// V8's defaults suit a server that runs for days, and a game is not one.
import { setFlagsFromString } from 'node:v8';

/** Node 20 would spend more on optimising code that seldom runs than it saves. Later ones lack the flag. */
const optimiseAfter = (budget: number): string[] =>
  process.versions.node.startsWith('20.') ? [`--interrupt-budget=${budget}`] : [];

/** Optimised code arrives sooner when less is inlined into it. */
const INLINE_LESS = '--max-inlined-bytecode-size-cumulative=200';

/** The physics moves heroes, enemies and plain boxes alike. Past four kinds, V8 would look up every field by name. */
const MANY_KINDS = '--max-valid-polymorphic-map-count=16';

export const FLAGS = {
  headless: [INLINE_LESS, MANY_KINDS, ...optimiseAfter(400_000)],
  terminal: [
    INLINE_LESS,
    MANY_KINDS,
    ...optimiseAfter(1_000_000),
    // A frame's garbage is small and brief, and little else grows. Left alone, the heap would double.
    '--semi-space-growth-factor=1',
    '--heap-growing-percent=50',
  ],
};

export function tuneFor(use: keyof typeof FLAGS): void {
  // Bun is not built on V8.
  if (!process.versions.bun) for (const flag of FLAGS[use]) setFlagsFromString(flag);
}
