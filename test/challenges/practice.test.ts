import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { bossOf } from '../../src/content/bosses/boss.ts';
import { CHARMS, charmsOf } from '../../src/content/charms/charms.ts';
import { BOSS_IDS } from '../../src/content/enemies/bestiary.ts';
import { bossIn } from '../../src/engine/encounters/members.ts';
import { createWorld } from '../../src/run/floors.ts';
import { step } from '../../src/run/step.ts';
import { vitium } from '../support/cli.ts';
import { scratch } from '../support/home.ts';

for (const boss of BOSS_IDS)
  test(`practice against ${boss} begins in its arena, with gear, and ends with its death`, () => {
    const world = createWorld({ seed: '1', depth: 1, level: null, boss });
    const { depth, name } = bossOf(boss).arena;
    assert.equal([world.depth, world.level.name, world.ranked], [depth, `${name} ${depth}`, false]);
    assert.is(bossIn(world).type, boss);
    assert.ok(world.heroes[0].slots.every(({ tier }) => tier > 1));
    const charms = charmsOf(world.heroes[0]);
    assert.equal([charms.length, charms.filter((id) => CHARMS[id].hasPrice)], [2 * depth - 2, []]);
    for (const enemy of world.enemies) enemy.hp = 0;
    step(world, 0);
    assert.is(world.outcome, 'won');
  });

test("--boss is a script's header too, and the bot's practice replays", async () => {
  const flags = ['--headless', '--json'];
  const home = scratch();
  const bot = ['--boss', 'sexton', '--bot', '--ticks', '400', '--record', 'run.txt'];
  const played = await vitium([...flags, ...bot], { home });
  const replayed = await vitium([...flags, 'run.txt'], { home });
  assert.is(played.json[0].encounter.id, 'sexton');
  assert.equal([replayed.status, replayed.json], [0, played.json]);
});

test('a boss cannot be given another depth, or be one that there is not', async () => {
  const [deep, unknown] = await Promise.all(
    ['boss warden\ndepth 5\n', 'boss bat\n'].map((input) => vitium(['--headless', '-'], { input })),
  );
  assert.equal([deep.status, unknown.status], [2, 2]);
  assert.match(deep.err, 'cannot be given depth 5');
  assert.match(unknown.err, /stdin:1: .*boss "bat"/);
});

test.run();
