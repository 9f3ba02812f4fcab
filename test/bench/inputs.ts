// Recordings and maps to measure on. The bot plays them afresh, so they follow the rules as they are.
import { createBot } from '../../src/bot/bot.ts';
import { stream } from '../../src/core/random.ts';
import { seconds } from '../../src/core/units.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { takeEvents } from '../../src/engine/world.ts';
import { Run } from '../../src/replay/run.ts';
import { isBossDepth, LAST_DEPTH } from '../../src/run/route.ts';
import { times } from './measure.ts';

/** More than any one blow takes. */
const SAFE_HEALTH = 150;

export const startOf = (seed, level = null) => ({ seed, depth: 1, map: null, level });

/** The bot plays for so many ticks, and is kept alive. `detour` may give a command in its place. */
export function botRun(seed, ticks, detour, onStep = (_world, _events) => {}) {
  const run = Run.begin(startOf(seed));
  const { world } = run;
  const bot = createBot('expert', seed);
  onStep(world, takeEvents(world));
  while (world.tick < ticks) {
    if (world.outcome !== 'playing') throw new Error(`the bot's run ended at tick ${world.tick}`);
    const isLow = world.heroes[0].hp < SAFE_HEALTH;
    const input = isLow ? { verb: 'hp', amount: 2 * SAFE_HEALTH } : detour(world);
    onStep(world, run.play(input ?? bot(world)));
  }
  return run;
}

/** Never lets the run be won: from the last depth it begins again. */
export const endless = ({ depth }) => (depth === LAST_DEPTH ? { verb: 'goto', depth: 1 } : null);

export const TOUR_TICKS = seconds(45);

/** Spends an equal time at each depth, and at a boss's depth spends it in the arena. */
export function tour(world) {
  const depth = 1 + Math.floor((world.tick * LAST_DEPTH) / TOUR_TICKS);
  if (depth === world.depth) return null;
  return isBossDepth(depth) ? { verb: 'goto', depth, part: 'arena' } : { verb: 'goto', depth };
}

/** Storeys joined by ladders, with gaps and platforms, and entities at random on the floors. */
export function storeys(width, height, entities = 0) {
  const random = stream('bench', 'storeys');
  const letters = Object.values(ENEMIES).flatMap(({ letter, gold, encounter: boss }) =>
    boss || !gold ? [] : letter,
  );
  const rows = times(height, (y) =>
    times(width, (x) => {
      if (y === 0) return '#';
      if (x % 40 === 5) return 'H';
      if (y % 6 === 0) return x % 20 > 16 ? '.' : '#';
      if (y % 6 === 3 && x % 20 === 8) return '*';
      return y % 6 === 3 && x % 20 > 10 && x % 20 < 15 ? '=' : '.';
    }),
  );
  rows[1][1] = '@';
  rows[1][width - 2] = '>';
  for (let placed = 0; placed < entities; ) {
    const [x, y] = [random(width), 1 + 6 * random(Math.floor((height - 2) / 6))];
    if (rows[y][x] !== '.' || rows[y - 1][x] !== '#') continue;
    rows[y][x] = ['!', '$'][placed++ % 5] ?? letters[random(letters.length)];
  }
  return rows
    .map((row) => row.join(''))
    .reverse()
    .join('\n');
}

/** Runs to and fro, jumping and striking, with health enough to last. */
export function busyScript(ticks) {
  const lap = ['right', 'left'].flatMap((way) =>
    times(5, () => `${way} 20\n${way}+jump 10\n${way}+light 20\n${way}+heavy 10\n`),
  );
  return `seed 1\nhp 1000000000\n${lap.join('').repeat(Math.round(ticks / 600))}`;
}
