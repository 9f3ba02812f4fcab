// Random play at every depth, checking the world's invariants after each step.
// Usage: npm run soak -- TICKS [FIRST_SEED]

import { wholeNumber } from '../src/core/input-error.ts';
import { playAtRandom } from './support/invariants.ts';
import { runTool } from './support/tool.ts';

const LONGEST_RUN = 6000;

function soak(wanted, firstSeed) {
  const outcomes = { playing: 0, died: 0, won: 0 };
  const seen = { floor: 0, offer: 0, choose: 0, tile: 0, join: 0, raised: 0 };
  const count = (events) => {
    for (const { type } of events) if (type in seen) seen[type]++;
  };
  let ticks = 0;
  for (let seed = firstSeed; ticks < wanted; seed++) {
    const world = playAtRandom(
      String(seed),
      1 + (seed % 9),
      Math.min(LONGEST_RUN, wanted - ticks),
      { isForTwo: seed % 2 === 0, onEvents: count },
    );
    ticks += world.tick;
    outcomes[world.outcome]++;
  }
  const { playing, died, won } = outcomes;
  console.log(`${ticks} ticks, no fault: ${playing + died + won} runs, ${died} died, ${won} won`);
  console.log(
    `${seen.floor} floors entered, ${seen.offer} offers, ${seen.choose} taken, ${seen.tile} tiles changed`,
  );
  console.log(`Every other run was for two: ${seen.join} joins, ${seen.raised} heroes raised`);
}

runTool((ticks = '1000000', seed = '1') =>
  soak(wholeNumber('TICKS', ticks, 1, 1e12), wholeNumber('FIRST_SEED', seed, 0, 1e12)),
);
