// In a 256x64 level, N boxes walk and jump against tiles, a tenth of them on lifts, and N/4 moving
// sensors report new contacts.
// The peers get merged walls, fixed rotation and collision filters, but also solve impulses, which the
// game has no use for. CPU time: the median of seven batches, each engine in its own process.
import { apart, cpuTime, faster, median, rounded, times } from '../measure.ts';
import { matter, planck, rapier } from '../physics/peers.ts';
import { vitium } from '../physics/vitium.ts';
import { populate } from '../physics/workload.ts';

const ENGINES = { Vitium: vitium, Rapier: rapier, 'matter-js': matter, planck };
const SETTLING_STEPS = 40;
const BATCH_MS = 120;
const BATCHES = { warming: 5, timed: 7 };

/** CPU microseconds and new contacts a step, once the engine is warm. */
export async function measure(name, count) {
  const step = populate(await ENGINES[name](), count);
  times(SETTLING_STEPS, step);
  let contacts = 0;
  let allSteps = 0;
  const batch = () => {
    let steps = 0;
    const end = performance.now() + BATCH_MS;
    const spent = cpuTime(() => {
      // The clock is read once for every 2,500 boxes moved, so that reading it costs nothing.
      while (performance.now() < end)
        for (let moved = 0; moved < 2500; moved += count, steps++) contacts += step();
    });
    allSteps += steps;
    return (1000 * spent) / steps;
  };
  const costs = times(BATCHES.warming + BATCHES.timed, batch).slice(BATCHES.warming);
  return { name, cost: median(costs), contacts: contacts / allSteps };
}

const micros = (value) => `${rounded(value)} µs`;

export default function physics() {
  return [50, 500, 5000].flatMap((count) => {
    const results = Object.keys(ENGINES).map((name) => apart('physics', 'measure', name, count));
    const [ours, ...peers] = results;
    const against = ({ name, cost }, least) =>
      faster(`Physics step, N = ${count}`, micros, ours.cost, name, cost, least);
    const cells = results.map(({ name, cost, contacts }) => [
      name,
      `${micros(cost)} (${rounded(contacts)})`,
    ]);
    return [
      against(peers.toSorted((a, b) => a.cost - b.cost)[0], 20),
      { 'Physics step (new contacts a step)': `N = ${count}`, ...Object.fromEntries(cells) },
    ];
  });
}
