// The sweep's judgement of what the moves beyond the plain ones are good for: a short cut, and a cache.

import { centreOf } from '../../src/core/units.ts';
import { MOVES } from '../../src/engine/navigation/moves.ts';
import { movesFrom } from '../../src/engine/navigation/navigation.ts';
import { nearest } from '../../src/engine/navigation/search.ts';
import { cellAt, placeOf } from '../../src/physics/grid.ts';
import { isClear } from '../../src/physics/sweep.ts';

/** In ticks. A dash-jump on level ground gains about 40. */
const WORTH_TAKING = 60;

/** The quickest route from the start to the first exit. */
export const quickestBy = (chart, { spawn, exits: [exit] }) =>
  nearest(
    chart,
    placeOf(chart.grid, spawn),
    () => 0,
    ({ x, y }) => (x === exit.x && y === exit.y) || undefined,
  );

export const ticksAlong = (route) => [...route.values()].reduce((sum, { ticks }) => sum + ticks, 0);

/** The ticks from one place to each that some links lead to. `links` has a list of [to, ticks] by place. */
function ticksFrom(first, links) {
  const ticks = new Map([[first, 0]]);
  const queue = [first];
  for (const place of queue) {
    for (const [to, taken] of links.get(place) ?? []) {
      if (ticks.get(to) <= ticks.get(place) + taken) continue;
      ticks.set(to, ticks.get(place) + taken);
      queue.push(to);
    }
  }
  return ticks;
}

/** `chart` is the plain one, `reached` what it gets to, and `unreached` the treasure that it never does. */
export function judgeSkill(level, chart, reached, unreached) {
  const way = quickestBy(chart, level)?.route;
  if (!way) return { faults: [], cached: [] };
  const skilled = { ...chart, skilled: true, moves: [] };
  const leapsFrom = (place) => movesFrom(skilled, place).filter(({ kind }) => !MOVES[kind].isPlain);
  const onTheWay = [...way.keys()].map((place) => cellAt(level, place));
  const isSeen = ({ x, y }) =>
    onTheWay.some(
      (eye) =>
        Math.abs(eye.x - x) <= 19 &&
        Math.abs(eye.y - y) <= 9 &&
        [0, 1, 2, 3].some((rise) =>
          isClear(level, centreOf(eye.x), centreOf(eye.y + rise), centreOf(x), centreOf(y)),
        ),
    );

  const distanceTo = (cell) => (place) => {
    const { x, y } = cellAt(level, place);
    return Math.abs(x - cell.x) + Math.abs(y - cell.y);
  };
  const isWon = (cell) => {
    const [distance, ledge] = [distanceTo(cell), chart.ledges[placeOf(level, cell)]];
    return reached.list
      .filter((place) => distance(place) <= 14)
      .some((place) => leapsFrom(place).some(({ to }) => chart.ledges[to] === ledge));
  };
  const cached = unreached.filter(isWon);

  const faults = [];
  if (cached.length === 0) faults.push('no cache');
  else if (!cached.some(isSeen)) faults.push('the cache is out of sight');
  const cuts = shortCutsOf(level, chart, reached, leapsFrom);
  const first = cuts.next().value;
  if (!first) faults.push('no short cut');
  else if (!isSeen(first) && ![...cuts].some(isSeen)) faults.push('the short cut is out of sight');
  return { faults, cached };
}

/** The cells from which one leap that is not plain makes the way from start to exit much quicker. */
function* shortCutsOf(level, chart, reached, leapsFrom) {
  const [onward, back] = [new Map(), new Map()];
  for (let place = 0; place < chart.ledges.length; place++) {
    if (!chart.ledges[place]) continue;
    const moves = movesFrom(chart, place);
    onward.set(
      place,
      moves.map(({ to, ticks }) => [to, ticks]),
    );
    for (const { to, ticks } of moves)
      if (!back.get(to)?.push([place, ticks])) back.set(to, [[place, ticks]]);
  }
  const exit = placeOf(level, level.exits[0]);
  const spent = ticksFrom(placeOf(level, level.spawn), onward);
  const left = ticksFrom(exit, back);
  const isEnd = (place) =>
    [-1, 1].some((side) => chart.ledges[place + side] !== chart.ledges[place]);
  // To rehearse is slow, so it begins where a take-off is likeliest: at the end of a ledge, far off the way.
  const promise = (place) => 10_000 * isEnd(place) + spent.get(place) + left.get(place);
  for (const place of reached.list.toSorted((a, b) => promise(b) - promise(a))) {
    const saves = ({ to, ticks }) =>
      spent.get(place) + ticks + left.get(to) <= spent.get(exit) - WORTH_TAKING;
    if (leapsFrom(place).some(saves)) yield cellAt(level, place);
  }
}
