// CPU time of many fires, barrels, slimes, lifts or boss parts against a tenth as many: the median
// of three, in a warm process.
import { cellOf } from '../../../src/core/units.ts';
import { addEnemy } from '../../../src/engine/actors/spawning.ts';
import { touchCell } from '../../../src/engine/effects/afflicting.ts';
import { machineAt } from '../../../src/engine/machines/machine.ts';
import { parseTextMap } from '../../../src/maps/text-map.ts';
import { createWorld } from '../../../src/run/floors.ts';
import { step } from '../../../src/run/step.ts';
import { cpuTime, median, ms, times, within } from '../measure.ts';

const TICKS = 600;
const ROOM = [
  ...times(8, () => `#${'.'.repeat(20)}#`),
  `#${'.'.repeat(10)}@${'.'.repeat(9)}#`,
  '#'.repeat(22),
].join('\n');

/** Storeys that are each `row`, with the player shut in a corner. */
const storeysOf = (row, count) =>
  [...times(count, () => `.#${row}\n.#${'#'.repeat(row.length)}`), '@#', '##'].join('\n');

/** The CPU time of playing a map, once `prepare` has had its way with the world. */
function cost(drawing, prepare, ticks = TICKS) {
  const { level } = parseTextMap('bench', drawing);
  return median(
    times(3, () => {
      const world = createWorld({ seed: '1', depth: 1, level });
      step(world, { verb: 'hp', amount: 1e9 });
      prepare(world);
      return cpuTime(() => times(ticks, () => step(world, 0)));
    }),
  );
}

/** Lights so many storeys, each in so many places. */
const light = (storeys, places) => (world) =>
  times(storeys, (storey) =>
    times(places, (place) => touchCell(world, { x: 2 + 60 * place, y: 3 + 2 * storey }, 'fire')),
  );

const ferries = (count) => (world) => {
  world.level.solids = times(count, (index) => {
    const [x, y] = [4 + 20 * (index % 50), 3 + 2 * Math.floor(index / 50)];
    return machineAt({ type: 'ferry', x, y, width: 3, height: 1, to: { x: x + 9, y } }, index + 1);
  });
  for (const lift of world.level.solids) addEnemy(world, 'barrel', cellOf(lift));
};

const serpents = (count) => (world) =>
  times(count, (index) => addEnemy(world, 'undertow', { x: 1 + (index % 20), y: 3 }));

export default function reactions() {
  const [field, bare] = [';', '.'].map((mark) => storeysOf(mark.repeat(1022), 127));
  const kegs = (storeys) => cost(storeysOf('O.'.repeat(10), storeys), light(storeys, 1));
  const pack = (count) => (world) =>
    times(count, (index) => addEnemy(world, 'slime', { x: 1 + (index % 20), y: 1 }));
  const crowd = (count) => cost(ROOM, pack(count), 300);
  const lifts = (count) => cost(bare, ferries(count));
  const parts = (count) => cost(ROOM, serpents(count), 300);
  const quiet = (drawing) => cost(drawing, () => {}, 100 * TICKS);
  // The first of each warms the code.
  const pair = (measure, small, large) => [measure(large), measure(large), measure(small)].slice(1);
  const rows = [
    [
      'A 1024x256 field of grass, with ten times the fires',
      pair((storeys) => cost(field, light(storeys, 17)), 12, 120),
    ],
    ['1,000 chained barrels', pair(kegs, 10, 100)],
    ['4,990 slimes in one room', pair(crowd, 499, 4990)],
    ['500 ferries, each by a barrel', pair(lifts, 50, 500)],
    ['20 bosses of a dozen parts', pair(parts, 2, 20)],
  ];
  const [unlit, without] = pair(quiet, bare, field);
  return [
    ...rows.map(([what, [large, small]]) => within(what, ms, large, 'a tenth', small, 15)),
    within('That field unlit, for 60,000 ticks', ms, unlit, 'no grass', without, 1.2),
  ];
}
