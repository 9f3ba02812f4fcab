// Measures the fights: node --import tsx test/boss/balance.ts [RUNS] [PLAYERS] [BOSSES] [SEED]

import { createBot } from '../../src/bot/bot.ts';
import { FIRST_HERO } from '../../src/engine/actors/hero.ts';
import { arena, BOSS_DEPTHS } from '../support/arena.ts';
import { upTo } from '../support/play.ts';
import { ofType } from '../support/scene.ts';
import { fightOut } from './policies.ts';

/** The bot is shown no attack but its own. */
const blindfolded = (bot) => (world) =>
  bot({ ...world, hitboxes: world.hitboxes.filter(({ owner }) => owner === FIRST_HERO) });

const outfit = (depth) => `outfit ${depth}`;
const starter = () => 'give heart; give strength; give health 1 2; give shield';
const PLAYERS = {
  expert: { gear: outfit, policy: (seed) => createBot('expert', seed) },
  novice: { gear: outfit, policy: (seed) => createBot('novice', seed) },
  tank: { gear: outfit, policy: (seed) => createBot('expert', seed, { style: 'tank' }) },
  blind: { gear: outfit, policy: (seed) => blindfolded(createBot('expert', seed)) },
  'expert-tier-1': {
    gear: starter,
    policy: (seed) => createBot('expert', seed, { weapon: 'sword' }),
  },
  'novice-tier-1': {
    gear: starter,
    policy: (seed) => createBot('novice', seed, { weapon: 'sword' }),
  },
};

const [
  runs = '40',
  players = 'expert,novice,tank,blind',
  bosses = Object.keys(BOSS_DEPTHS).join(),
  seed = 'balance',
] = process.argv.slice(2);

/** How often each pattern landed, and the damage a fight of all else. */
function harmIn(fights, type) {
  const patterns = {};
  const others = {};
  let latest = null;
  for (const event of fights.flatMap(({ events }) => events)) {
    if (event.type === 'intent' && event.pattern) {
      patterns[event.pattern] ??= { made: 0, landed: 0 };
      latest = patterns[event.pattern];
      latest.made++;
    }
    if (event.type !== 'hit' || event.target !== 'player') continue;
    if (event.by === type) latest.landed++;
    else others[event.by] = (others[event.by] ?? 0) + event.damage / fights.length;
  }
  return [
    ...Object.entries(patterns).map(([name, { made, landed }]) => `${name} ${landed}/${made}`),
    ...Object.entries(others).map(([name, damage]) => `${name} ${Math.round(damage)} hp`),
  ].join(', ');
}

for (const type of bosses.split(',')) {
  for (const name of players.split(',')) {
    const { gear, policy } = PLAYERS[name];
    const fights = upTo(Number(runs)).map((index) => {
      const { world, run } = arena(type, `${seed}-${index}`);
      run(gear(BOSS_DEPTHS[type]));
      return fightOut(world, policy(world.seed));
    });
    const wins = fights.filter(({ isWon }) => isWon).sort((a, b) => a.ticks - b.ticks);
    const deaths = fights.filter(({ events }) => ofType(events, 'died').length > 0);
    const median = Math.round((wins[wins.length >> 1]?.ticks ?? 0) / 60);
    console.log(`${type}, ${name}: ${wins.length} won (median ${median} s), ${deaths.length} lost`);
    console.log(`  ${harmIn(fights, type)}`);
  }
}
