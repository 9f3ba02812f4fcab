// Measures how floors play. Usage: npm run pace -- FIRST COUNT
// The expert plays each seed's run, and each floor of its default route is charted with and without skill.

import { createBot } from '../../src/bot/bot.ts';
import { kindOfSource } from '../../src/content/damage-sources.ts';
import { wholeNumber } from '../../src/core/input-error.ts';
import { seconds } from '../../src/core/units.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { chartOf } from '../../src/engine/navigation/navigation.ts';
import { createWorld, createWorldAt } from '../../src/run/floors.ts';
import { defaultRouteTo, LAST_DEPTH } from '../../src/run/route.ts';
import { step } from '../../src/run/step.ts';
import { runTool } from '../support/tool.ts';
import { quickestBy, ticksAlong } from './floor-skill.ts';

const LULL = seconds(4);
const STUCK = seconds(600);
const LIVELY = ['attack', 'windup', 'pogo', 'hurl', 'offer'];

/** A record of each generated floor that the expert plays in a run. */
function floorsPlayed(seed) {
  const world = createWorld({ seed, depth: 1, level: null });
  const bot = createBot('expert', seed);
  const floors = [];
  const lastHits = new Map();
  const enter = () => ({
    ...world.route.at(-1),
    ...{ seed, enemies: world.enemies.length, setPiece: world.level.setPiece?.id },
    ...{ ticks: 0, lulls: 0, calm: 0, kills: 0, byWorld: 0 },
  });
  const endCalm = (floor) => {
    if (floor.calm > LULL) floor.lulls += floor.calm;
    floor.calm = 0;
  };
  floors.push(enter());
  while (world.outcome === 'playing' && floors.at(-1).ticks < STUCK) {
    const [floor, { tick, level }] = [floors.at(-1), world];
    const events = step(world, bot(world));
    floor.ticks += world.tick - tick;
    floor.calm += world.tick - tick;
    for (const event of events) {
      if (LIVELY.includes(event.type)) endCalm(floor);
      if (event.type === 'hit') lastHits.set(event.id, event.by);
      if (event.type !== 'kill' || ENEMIES[event.target].role !== 'enemy') continue;
      floor.kills++;
      if (kindOfSource(lastHits.get(event.id) ?? 'fall') === 'terrain') floor.byWorld++;
    }
    if (world.level !== level) floors.push(enter());
  }
  floors.forEach(endCalm);
  return floors.filter(({ stage }) => stage === 'floor');
}

/** For each floor, the share of the plain way's time that the quickest way with every move saves. */
const savingsOf = (seed) =>
  defaultRouteTo(seed, LAST_DEPTH)
    .filter(({ stage }) => stage === 'floor')
    .map((location) => {
      const { level } = createWorldAt(seed, location);
      const [plain, skilled] = [false, true].map((isSkilled) =>
        ticksAlong(quickestBy(chartOf(level, false, isSkilled), level).route),
      );
      return 1 - skilled / plain;
    });

const percent = (share) => `${Math.round(100 * share)}%`;

function rowOf(name, floors) {
  const sum = (key) => floors.reduce((total, floor) => total + floor[key], 0);
  const mean = (key) => sum(key) / floors.length;
  return [
    name,
    {
      floors: floors.length,
      seconds: Math.round(mean('ticks') / seconds(1)),
      enemies: Math.round(mean('enemies')),
      lulls: percent(sum('lulls') / sum('ticks')),
      'kills by the world': percent(sum('byWorld') / sum('kills')),
    },
  ];
}

runTool((first = '1', count = '30') => {
  const from = wholeNumber('FIRST', first, 0, 1e12);
  const seeds = Array.from({ length: wholeNumber('COUNT', count, 1, 1e6) }, (_, index) =>
    String(from + index),
  );
  const floors = seeds.flatMap(floorsPlayed);
  const rowsBy = (key) =>
    [...new Set(floors.map((floor) => floor[key]))].sort().map((value) =>
      rowOf(
        `${key} ${value ?? 'none'}`,
        floors.filter((floor) => floor[key] === value),
      ),
    );
  const rows = [...['depth', 'shape', 'setPiece'].flatMap(rowsBy), rowOf('all', floors)];
  console.table(Object.fromEntries(rows));
  const savings = seeds.flatMap(savingsOf).sort((a, b) => a - b);
  console.log(
    `Every move saves ${percent(savings[savings.length >> 1])} of the way, at the median.`,
  );
  for (const { seed, depth } of floors.filter(({ ticks }) => ticks >= STUCK)) {
    console.log(`Stuck on seed ${seed}, at depth ${depth}.`);
    process.exitCode = 1;
  }
});
