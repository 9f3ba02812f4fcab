// Judges each zone's floors, in every shape by turns, for a range of seeds. Usage: npm run sweep -- FIRST COUNT

import { wholeNumber } from '../../src/core/input-error.ts';
import { runTool } from '../support/tool.ts';
import { FLOORS, faultsOfSeed } from './floor-faults.ts';

function sweep(first, count) {
  let faults = 0;
  for (let seed = first; seed < first + count; seed++) {
    for (const fault of faultsOfSeed(String(seed), seed)) {
      console.log(fault);
      faults++;
    }
  }
  console.log(`${count} seeds from ${first}, ${count * FLOORS.length} floors: ${faults} faults`);
  return faults;
}

runTool((first = '1', count = '100') => {
  const faults = sweep(wholeNumber('FIRST', first, 0, 1e12), wholeNumber('COUNT', count, 1, 1e9));
  process.exitCode = faults > 0 ? 1 : 0;
});
