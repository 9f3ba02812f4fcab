// Measures the last duel, with the gear of depth 9: node --import tsx test/secret/balance.ts [RUNS]

import { Button, buttonToward } from '../../src/core/buttons.ts';
import { seconds } from '../../src/core/units.ts';
import { step } from '../../src/run/step.ts';
import { prepared, upTo } from '../support/play.ts';
import { duellist } from './seeker.ts';
import { faceReflection } from './support.ts';

const PLAYERS = {
  expert: (seed) => duellist('expert', seed),
  novice: (seed) => duellist('novice', seed),
  holding:
    () =>
    ({ heroes: [hero, other] }) =>
      buttonToward(other.x - hero.x) | Button.light,
};

for (const [name, policyFor] of Object.entries(PLAYERS)) {
  const fights = upTo(Number(process.argv[2] ?? 30)).map((index) => {
    const { world, run } = prepared('wait');
    world.seed = String(index);
    run('outfit 9');
    faceReflection(world);
    const policy = policyFor(world.seed);
    while (world.outcome === 'playing' && world.tick < seconds(300)) step(world, policy(world));
    return world;
  });
  const wins = fights.filter(({ outcome }) => outcome === 'won').sort((a, b) => a.tick - b.tick);
  const losses = fights.filter(({ outcome }) => outcome === 'died');
  const median = Math.round((wins[wins.length >> 1]?.tick ?? 0) / 60);
  console.log(`${name}: ${wins.length} won (median ${median} s), ${losses.length} lost`);
}
