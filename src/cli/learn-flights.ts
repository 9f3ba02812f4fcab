// The build runs this, and ships what it prints: the flights that some floors have taught it.

import '../content/index.ts';
import { knownFlights } from '../engine/navigation/known-flights.ts';
import { generateFloor } from '../run/generation/generator.ts';
import { defaultRouteTo, LAST_DEPTH } from '../run/route.ts';
import { flightsAsBytes } from '../storage/flights.ts';

/** First floors count most: the others are made between frames. */
const SEEDS = { wholeRuns: 6, firstFloors: 40 };

for (let count = 0; count < SEEDS.firstFloors; count++) {
  const seed = `flights ${count}`;
  for (const location of defaultRouteTo(seed, count < SEEDS.wholeRuns ? LAST_DEPTH : 1))
    if (location.stage === 'floor') generateFloor(seed, location);
}
process.stdout.write(flightsAsBytes(knownFlights()));
