// Judges every floor that any route leads to, for a range of seeds, as it stands or under random input.
// Usage: npm run sweep -- FIRST COUNT [still|random]

import { oneOf, wholeNumber } from '../../src/core/input-error.ts';
import { allLocations } from '../../src/run/route.ts';
import { runTool } from '../support/tool.ts';
import { faultsAt } from './floor-faults.ts';
import { tumblesAt } from './floor-tumbles.ts';

function sweep(first, count, judge) {
  let faults = 0;
  let floors = 0;
  for (let seed = first; seed < first + count; seed++) {
    const locations = allLocations(String(seed)).filter(({ stage }) => stage === 'floor');
    floors += locations.length;
    for (const fault of faultsAt(String(seed), locations, judge)) {
      console.log(fault);
      faults++;
    }
  }
  console.log(`${count} seeds from ${first}, ${floors} floors: ${faults} faults`);
  return faults;
}

runTool((first = '1', count = '100', how = 'still') => {
  const judge = oneOf('HOW', how, ['still', 'random']) === 'random' ? tumblesAt : undefined;
  const faults = sweep(
    wholeNumber('FIRST', first, 0, 1e12),
    wholeNumber('COUNT', count, 1, 1e9),
    judge,
  );
  process.exitCode = faults > 0 ? 1 : 0;
});
