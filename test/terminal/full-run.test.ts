import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBot } from '../../src/bot/bot.ts';
import { stackOf } from '../../src/content/loot/bag.ts';
import { SLOTS, WEAPONS } from '../../src/content/weapons/armoury.ts';
import { Button, sideways, upwards } from '../../src/core/buttons.ts';
import { seconds } from '../../src/core/units.ts';
import { DEFAULT_BINDINGS } from '../../src/profile/bindings.ts';
import { Decoder } from '../../src/ui/input/decoder.ts';
import { Desk } from '../support/app.ts';

// The keys blur the bot's aim, so it loses more often than it otherwise would. One win is the proof.
const SEEDS = Array.from({ length: 20 }, (_, index) => String(index + 7));
const TAPPED = ['jump', 'dash', 'light', 'heavy', 'throw', 'shield', 'vanish', 'use'];
const DOWN_ARROW = '\x1b[B';
const keyFor = (action) => DEFAULT_BINDINGS[action][0].replace('space', ' ');

/** The keys that turn what the player did last tick into what the bot wants now. */
function keysFor(wanted, { held, climbing }) {
  const side = sideways(wanted);
  const stops = side === 0 && sideways(held) !== 0;
  const keys = stops ? [keyFor('down')] : [];
  if (upwards(wanted) !== 0) keys.push(keyFor(upwards(wanted) > 0 ? 'up' : 'down'));
  else if (climbing && upwards(held) !== 0 && side === 0) keys.push(keyFor('wait'));
  for (const name of TAPPED) if (wanted & Button[name]) keys.push(keyFor(name));
  if (side !== 0) keys.push(keyFor(side > 0 ? 'right' : 'left'));
  return keys.join('');
}

async function playByKeys(seed) {
  const { app } = await Desk.playing({ seed, depth: 1, map: null, level: null });
  const { world } = app.base.run;
  const bot = createBot('expert', seed);
  const decoder = new Decoder();
  let now = 0;
  const type = (bytes) => {
    for (const report of [...decoder.feed(bytes), ...decoder.flush()]) app.receive(report, now);
  };
  const tick = () => {
    for (const before = world.tick; world.tick === before && app.top === app.base; now += 1000 / 60)
      app.top.tick(now);
  };
  const trade = (command) => {
    for (let tries = 0; tries < 20 && app.top === app.base; tries++) {
      type(keyFor('use'));
      tick();
    }
    if (app.top === app.base) return;
    const { stock } = world;
    const [player] = world.heroes;
    const offer = stock[command.offer - 1];
    const isForged = ({ kind }) => ['temper', 'reforge'].includes(kind);
    const tabs = [stock.filter((one) => !isForged(one)), player.bag, stock.filter(isForged)];
    const wanted = offer ?? stackOf(player.bag, command.item, command.tier);
    const tab = tabs.findIndex((list) => list.includes(wanted));
    type(`${'\t'.repeat(tab)}${DOWN_ARROW.repeat(tabs[tab].indexOf(wanted))}\r`);
  };

  while (world.outcome === 'playing' && world.tick < seconds(3 * 60) * world.depth) {
    const input = bot(world);
    if (app.top !== app.base && input?.verb !== 'choose') type('\x1b');
    if (typeof input === 'number') {
      type(keysFor(input, world.heroes[0]));
      // Down beside a ladder takes the ladder, which the bot has to be left to see.
      const ticks = input === Button.down && world.heroes[0].grounded ? 12 : 1;
      for (let count = 0; count < ticks; count++) tick();
    } else if (input.verb === 'buy' || input.verb === 'sell') trade(input);
    else if (input.verb === 'choose') type(String(input.option));
    else
      type(
        keyFor(
          input.verb === 'sidearm' ? 'dagger' : (input.potion ?? SLOTS[WEAPONS[input.weapon].slot]),
        ),
      );
  }
  app.base.leave();
  await app.store.settled();
  return world;
}

test('a whole run can be won on a terminal with no key-up', async () => {
  const ends = [];
  for (const seed of SEEDS) {
    const { outcome, depth, tick, ranked, cause } = await playByKeys(seed);
    ends.push(`${seed}: ${outcome} at depth ${depth}, tick ${tick}, ${cause}`);
    if (outcome === 'won') return assert.equal({ depth, ranked }, { depth: 9, ranked: true });
  }
  assert.unreachable(ends.join('\n'));
});

test.run();
