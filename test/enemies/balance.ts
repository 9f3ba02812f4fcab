// Measures the fights of ordinary floors over whole runs:
// node --import tsx test/enemies/balance.ts [RUNS] [PLAYERS] [FIRST SEED]
// A player is a skill or a style, with any vice after a colon: expert,sniper,expert:4

import { createBot } from '../../src/bot/bot.ts';
import { seconds } from '../../src/core/units.ts';
import { NOBODY } from '../../src/engine/actors/actor.ts';
import { isMinion } from '../../src/engine/actors/enemy.ts';
import { ENEMIES, isBoss } from '../../src/engine/actors/enemy-definition.ts';
import { THROWN } from '../../src/engine/actors/throwing.ts';
import { createWorld } from '../../src/run/floors.ts';
import { step } from '../../src/run/step.ts';

const [runs = '30', players = 'expert,novice', firstSeed = '1000'] = process.argv.slice(2);
const STUCK_AFTER = seconds(10 * 60);

const playerOf = (name, seed) =>
  name === 'expert' || name === 'novice'
    ? createBot(name, seed)
    : createBot('expert', seed, { style: name });

/** A throw, a prop, a tile, a machine, a wall, or a fire that no hero lit. */
const isOfTheWorld = (hit) =>
  hit.source === THROWN ||
  hit.tags.includes('hazard') ||
  ENEMIES[hit.source]?.role === 'prop' ||
  hit.owner === NOBODY;

const add = (tally, key, amount = 1) => {
  tally[key] = (tally[key] ?? 0) + amount;
};

/** Adds one run to the totals. A life lasts from an enemy's first wind-up or wound. */
function play(player, seed, totals) {
  const [name, vice = 0] = player.split(':');
  const world = createWorld({ seed, depth: 1, level: null, vice: Number(vice) });
  const bot = playerOf(name, seed);
  let [lives, enteredAt] = [new Map(), 0];
  while (world.outcome === 'playing' && world.tick - enteredAt < STUCK_AFTER) {
    const isFloor = world.stage === 'floor';
    const before = [...world.enemies];
    for (const event of step(world, bot(world))) {
      const { type, target, id, tick } = event;
      if (type === 'floor') [lives, enteredAt] = [new Map(), tick];
      if (!isFloor || !['windup', 'hit', 'kill'].includes(type)) continue;
      if (target === 'player') add(totals.damage, event.by, event.damage ?? 0);
      else if (ENEMIES[target].role === 'enemy' && !isBoss({ type: target })) {
        const enemy = before.find((other) => other.id === id);
        if (!enemy || isMinion(enemy)) continue;
        if (!lives.has(id)) lives.set(id, { type: target, since: tick, attacks: 0 });
        const life = lives.get(id);
        if (type === 'windup') life.attacks++;
        const isByWorld = enemy.fatalHit ? isOfTheWorld(enemy.fatalHit) : enemy.y < 0;
        if (type === 'kill') totals.kills.push({ ...life, isByWorld, ticks: tick - life.since });
      }
    }
  }
  add(
    totals.outcomes,
    world.outcome === 'playing' ? `stuck (seed ${seed}, depth ${world.depth})` : world.outcome,
  );
  if (world.outcome === 'died') add(totals.deaths, `${world.cause} ${world.depth}`);
}

const listed = (tally, per = 1) =>
  Object.entries(tally)
    .sort(([, a], [, b]) => b - a)
    .filter(([, amount]) => amount >= per)
    .map(([key, amount]) => `${key} ${per === 1 ? 'x' : ''}${Math.round(amount / per)}`)
    .join(', ');

for (const name of players.split(',')) {
  const totals = { outcomes: {}, deaths: {}, damage: {}, kills: [] };
  for (let index = 0; index < Number(runs); index++)
    play(name, `${Number(firstSeed) + index}`, totals);
  const { kills } = totals;
  const share = (fits) => `${Math.round((100 * kills.filter(fits).length) / kills.length)}%`;
  const medianLife = (type) => {
    const ticks = kills.filter((kill) => kill.type === type).map((kill) => kill.ticks);
    return `${type} ${(ticks.sort((a, b) => a - b)[ticks.length >> 1] / 60).toFixed(1)}`;
  };
  const byRank = (rank) => {
    const some = kills.filter(({ type }) => ENEMIES[type].rank === rank);
    return `${rank} ${some.length} ${some.filter(({ attacks }) => attacks >= 2).length}`;
  };
  const heavies = [...new Set(kills.map(({ type }) => type))].filter(
    (type) => ENEMIES[type].rank === 'heavy',
  );
  console.log(`${name}: ${listed(totals.outcomes)}
  deaths, by cause and depth: ${listed(totals.deaths)}
  damage a run on floors: ${listed(totals.damage, Number(runs))}
  of ${kills.length} kills: ${share(({ attacks }) => attacks >= 2)} wound up twice or more, ${share(({ isByWorld }) => isByWorld)} by throws, terrain and machines
  by rank, kills and those that wound up twice: ${['fodder', 'specialist', 'heavy'].map(byRank).join(', ')}
  median life of a heavy, in seconds: ${heavies.map(medianLife).join(', ')}`);
}
