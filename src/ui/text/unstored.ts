import type { Unstored } from '../app/store.ts';

/** Such as "Not stored yet: the score, the recording (no space left on device)". Empty if all is. */
export function describeUnstored(unstored: readonly Unstored[]): string {
  const things = new Set(unstored.map(({ what }) => what));
  return unstored[0] ? `Not stored yet: ${[...things].join(', ')} (${unstored[0].cause}).` : '';
}
