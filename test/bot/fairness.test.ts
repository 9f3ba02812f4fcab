import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBot } from '../../src/bot/bot.ts';
import { digest } from '../../src/core/digest.ts';
import { hashOf } from '../../src/engine/world.ts';
import { createWorld } from '../../src/run/floors.ts';
import { step } from '../../src/run/step.ts';
import { playBot } from './support.ts';

const start = (seed, depth = 1) => createWorld({ seed, depth, level: null });

/** A view of a value that throws on any write, at any depth, and on reading a `hidden` key. */
function guarded(value, hidden, views = new WeakMap()) {
  if (typeof value !== 'object' || value === null) return value;
  const refuse = (_, key) => assert.unreachable(`the bot touched "${String(key)}"`);
  const get = (target, key) =>
    hidden.includes(key) ? refuse(target, key) : guarded(target[key], hidden, views);
  if (!views.has(value))
    views.set(value, new Proxy(value, { get, set: refuse, deleteProperty: refuse }));
  return views.get(value);
}

test('it never writes to the world, nor reads the seed, a drop or what a chest holds', () => {
  for (const depth of [2, 6]) {
    const world = start('1', depth);
    step(world, { verb: 'gold', amount: 200 });
    const view = guarded(world, ['seed', 'drop', 'contents']);
    const bot = createBot('expert', '1');
    while (world.tick < 1500 && world.outcome === 'playing') step(world, bot(view));
    assert.ok(world.heroes[0].kills + world.heroes[0].upgrades.length > 0);
  }
});

test('both bots meet the same floors, loot, drops and shops', () => {
  const sights = (skill) => {
    const world = start('7');
    // Enough health that both see every depth.
    step(world, { verb: 'hp', amount: 5000 });
    const seen = [];
    while (world.outcome === 'playing') {
      const { level, loot, coins, chests, stock } = world;
      const enemies = world.enemies.map(({ type, x, y, gold, drop }) => [type, x, y, gold, drop]);
      seen.push(digest([level, loot, coins, chests, stock, enemies]));
      playBot(world, { skill, ticks: 36_000, until: () => world.level !== level });
      assert.ok(world.level !== level || world.outcome === 'won', `stuck in ${level.name}`);
    }
    return { seen, ticks: world.tick };
  };
  const [novice, expert] = [sights('novice'), sights('expert')];
  assert.is(expert.seen.length, 12);
  assert.equal(novice.seen, expert.seen);
  assert.is.not(novice.ticks, expert.ticks);
});

test('one seed and one skill give one run', () => {
  const [first, second] = [start('3'), start('3')];
  for (const world of [first, second]) playBot(world, { skill: 'novice', ticks: 2000 });
  assert.is(hashOf(first), hashOf(second));
});

test('a new bot can take over at any moment', () => {
  const world = start('4');
  while (world.depth === 1 && world.outcome === 'playing' && world.tick < 20_000)
    playBot(world, { ticks: 307 });
  assert.is(world.depth, 2);
});

test.run();
