// What the bot does about the things that generated floors put in its way.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBot } from '../../src/bot/bot.ts';
import { placeHero } from '../../src/engine/actors/hero-turn.ts';
import { createWorld } from '../../src/run/floors.ts';
import { step } from '../../src/run/step.ts';
import { levelWith } from '../support/machines.ts';

const AIR = `${'.'.repeat(24)}\n`.repeat(7);
const FLOOR = '#'.repeat(24);

function played(drawing, machines, from) {
  const level = levelWith(AIR + drawing, ...machines);
  const world = Object.assign(createWorld({ seed: '1', depth: 1, level }), { loot: [] });
  if (from) placeHero(world, world.heroes[0], from);
  const bot = createBot('expert', '1');
  const events = [];
  while (world.outcome === 'playing' && world.tick < 1200) events.push(...step(world, bot(world)));
  return { outcome: world.outcome, types: events.map(({ type }) => type) };
}

test('it gets past a saw that never leaves the way', () => {
  const saw = { type: 'saw', x: 5, y: 1, to: { x: 8, y: 1 } };
  assert.is(played(`...@......>.............\n${FLOOR}`, [saw]).outcome, 'won');
});

test('it walks off a crusher', () => {
  const crusher = { type: 'crusher', x: 8, y: 4, width: 2, height: 2, to: { x: 8, y: 1 } };
  const { outcome } = played(`.@..................>...\n${FLOOR}`, [crusher], { x: 8, y: 6 });
  assert.is(outcome, 'won');
});

test('it throws a barrel that is at hand at an enemy in line', () => {
  // Under a low roof, since it would leap an open stretch, barrel and all.
  const tunnel = `${FLOOR}\n${'.'.repeat(24)}\n.@....O......s.......>..\n${FLOOR}`;
  assert.ok(played(tunnel, []).types.includes('hurl'));
});

test.run();
